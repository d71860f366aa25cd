"""The findings as the window last showed them. They stand in at launch, while the project and the real panel load."""

from pathlib import Path
from typing import NamedTuple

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
    return next((glimpse for _, glimpse in Cache(project).load([(_NAME, _fingerprint(project))])), None)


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
