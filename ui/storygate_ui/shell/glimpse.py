"""The findings as the window last showed them. They stand in at launch, while the project and the real panel load."""

from pathlib import Path
from typing import NamedTuple, cast

from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtGui import QColor, QResizeEvent
from PySide6.QtWidgets import QHBoxLayout, QTabWidget, QTreeWidget, QTreeWidgetItem, QWidget

from storygate.story.cache import Cache
from storygate_ui.editor.text_edit import TextEdit
from storygate_ui.finding_looks import LIST_AND_DETAIL, severity_dot, shape_list, underline
from storygate_ui.theme import colors
from storygate_ui.wording import language

ROWS_KEPT = 30
_NAME = "glimpse"
_SEVERITIES = ("error", "warning", "hint")


class Glimpse(NamedTuple):
    title: str
    rows: list[tuple[str, str, str]]
    """Each is a severity, a message and a chapter's title."""
    chapter: str
    underlines: list[tuple[int, int, str]]
    """In that chapter, each with its severity."""


def keep_glimpse(project: Path, glimpse: Glimpse) -> None:
    """Call it after the last save: it is recalled only for the file as it is now."""
    Cache(project).store([(_NAME, _fingerprint(project), glimpse)])


def recall_glimpse(project: Path) -> Glimpse | None:
    for _, glimpse in Cache(project).load([(_NAME, _fingerprint(project))]):
        if _is_sound(glimpse):
            return cast(Glimpse, glimpse)
    return None


def _is_sound(glimpse: object) -> bool:
    """A damaged entry may still unpickle, and an error here would stop every launch."""
    match glimpse:
        case Glimpse(str(), list(rows), str(), list(underlines)):
            return all(_fits(row, (str, str, str)) and row[0] in _SEVERITIES for row in rows) and all(
                _fits(line, (int, int, str)) and line[2] in _SEVERITIES for line in underlines
            )
    return False


def _fits(row: object, types: tuple[type, ...]) -> bool:
    return isinstance(row, tuple) and tuple(map(type, row)) == types


def _fingerprint(project: Path) -> str:
    try:
        status = project.stat()
    except OSError:
        return ""
    return f"{status.st_size} {status.st_mtime_ns} {language()}"


class GlimpsePanel(QTabWidget):
    """Covers the panels' area, which is filled behind it, and underlines the page."""

    def __init__(self, glimpse: Glimpse, area: QWidget, editor: TextEdit, chapter: str) -> None:
        super().__init__(area)
        self._editor = editor
        self.list = QTreeWidget(columnCount=2)
        self.list.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.list.ensurePolished()
        shape_list(self.list)
        for severity, message, title in glimpse.rows:
            item = QTreeWidgetItem(self.list, [message, title])
            item.setIcon(0, severity_dot(severity))
            item.setForeground(1, QColor(colors().muted))
        page = QWidget()
        halves = QHBoxLayout(page)
        halves.setContentsMargins(0, 0, 0, 0)
        halves.addWidget(self.list, LIST_AND_DETAIL[0])
        halves.addStretch(LIST_AND_DETAIL[1])
        self.addTab(page, glimpse.title)
        self.setAutoFillBackground(True)
        area.installEventFilter(self)
        if chapter == glimpse.chapter:
            editor.set_marks(_NAME, [(start, end, underline(severity)) for start, end, severity in glimpse.underlines])

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if isinstance(event, QResizeEvent):
            self.resize(event.size())
        return False

    def dismiss(self) -> None:
        self._editor.set_marks(_NAME, ())
        self.hide()
        self.deleteLater()
