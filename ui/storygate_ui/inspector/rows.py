"""The list of entities. A row's state is looked up only when it is painted."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from PySide6.QtCore import Qt
from PySide6.QtGui import QColor

from storygate.story.bible import Entity, Standing
from storygate.story.book import NOWHERE, Span
from storygate_ui.row_model import Index, TwoColumnRows
from storygate_ui.theme import colors
from storygate_ui.wording import say

if TYPE_CHECKING:
    from storygate.gate.report import Report


class EntityRows(TwoColumnRows):
    """None stands for the story itself."""

    def __init__(self) -> None:
        super().__init__()
        self.rows: list[Entity | None] = []
        self._report: Report | None = None
        self._at = NOWHERE

    def show(self, rows: list[Entity | None]) -> None:
        if rows != self.rows:
            self.beginResetModel()
            self.rows = rows
            self.endResetModel()

    def move_to(self, report: Report | None, at: Span) -> None:
        self._report, self._at = report, at

    def data(self, index: Index, role: int = Qt.ItemDataRole.DisplayRole) -> Any:
        entity = self.rows[index.row()]
        if role == Qt.ItemDataRole.DisplayRole:
            if index.column():
                return self._gist(entity) if entity else ""
            return entity.name if entity else self.tr("Clock and world")
        if role == Qt.ItemDataRole.ForegroundRole and (
            index.column() or (entity and entity.standing is Standing.REJECTED)
        ):
            return QColor(colors().muted)
        return None

    def _gist(self, entity: Entity) -> str:
        if self._report is None or entity.id not in self._report.story.bible.by_id:
            return ""
        from storygate.gate.profile import gist

        return say(gist(entity.id, self._report, self._at))
