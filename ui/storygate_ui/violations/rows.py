"""The list of findings and notices."""

from typing import Any

from PySide6.QtCore import Qt
from PySide6.QtGui import QColor

from storygate.story.book import Book
from storygate.story.findings import Finding, Notice
from storygate_ui.finding_looks import severity_dot
from storygate_ui.row_model import Index, TwoColumnRows
from storygate_ui.theme import colors
from storygate_ui.wording import escaped, say


class FindingRows(TwoColumnRows):
    def __init__(self) -> None:
        super().__init__()
        self.rows: list[Finding | Notice] = []
        self._book = Book()

    def show(self, rows: list[Finding | Notice], book: Book) -> None:
        self.beginResetModel()
        self.rows, self._book = rows, book
        self.endResetModel()

    def data(self, index: Index, role: int = Qt.ItemDataRole.DisplayRole) -> Any:
        row = self.rows[index.row()]
        if role == Qt.ItemDataRole.DisplayRole:
            return self._chapter(row) if index.column() else self._text(row)
        if role == Qt.ItemDataRole.ToolTipRole:
            return escaped(self._chapter(row) if index.column() else say(row.message))
        if role == Qt.ItemDataRole.DecorationRole and not index.column():
            return severity_dot(row.severity)
        if role == Qt.ItemDataRole.ForegroundRole and index.column():
            return QColor(colors().muted)
        return None

    def lines(self) -> list[tuple[str, str, str]]:
        """Each row as its severity, its message and its chapter's title."""
        return [(row.severity.value, self._text(row), self._chapter(row)) for row in self.rows]

    def _text(self, row: Finding | Notice) -> str:
        text = say(row.message)
        if isinstance(row, Finding) and row.layer == "semantic":
            text = self.tr("[Model] {message}").format(message=text)
        return f"{text}  (+{len(row.repeats)})" if isinstance(row, Finding) and row.repeats else text

    def _chapter(self, row: Finding | Notice) -> str:
        chapter = row.span.chapter if isinstance(row, Finding) else row.chapter
        return self._book.chapter(chapter).title if chapter in self._book.positions else ""
