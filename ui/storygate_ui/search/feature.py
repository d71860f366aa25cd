"""The search panel's commands."""

import sys

from PySide6.QtCore import QObject
from PySide6.QtGui import QKeySequence
from PySide6.QtWidgets import QLineEdit

from storygate_ui.search.panel import SearchPanel
from storygate_ui.shell.window import MainWindow

_LONGEST_SEED = 60


class SearchCommands(QObject):
    def __init__(self, window: MainWindow) -> None:
        super().__init__(window)
        self._window = window
        self._panel = panel = SearchPanel(window.session)
        keys = QKeySequence.StandardKey
        window.add_panel("left", self.tr("Search"), panel)
        window.add_action("edit/find", self.tr("Find…"), lambda: self._begin(panel.field), keys.Find)
        window.add_action("edit/find", self.tr("Find next"), panel.step, keys.FindNext)
        window.add_action("edit/find", self.tr("Find previous"), lambda: panel.step(back=True), keys.FindPrevious)
        replace = "Ctrl+Alt+F" if sys.platform == "darwin" else "Ctrl+H"
        window.add_action("edit/find", self.tr("Replace…"), lambda: self._begin(panel.replacement), replace)
        window.mentions_wanted.connect(self._show_mentions)

    def _begin(self, field: QLineEdit) -> None:
        session = self._window.session
        self._window.show_panel(self._panel)
        selected = session.story.book.quote(session.selection())
        if selected and "\n" not in selected and len(selected) <= _LONGEST_SEED:
            self._panel.look_for(selected)
        field = field if self._panel.field.text() else self._panel.field
        field.setFocus()
        field.selectAll()

    def _show_mentions(self, entity: str) -> None:
        self._window.show_panel(self._panel)
        self._panel.show_mentions(entity)


def install(window: MainWindow) -> None:
    SearchCommands(window)
