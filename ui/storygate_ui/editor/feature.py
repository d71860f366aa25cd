"""The Edit menu, the page's own menu, and what is drawn over the text."""

from PySide6.QtCore import QObject, QPoint, Qt
from PySide6.QtGui import QKeySequence
from PySide6.QtWidgets import QApplication, QLineEdit, QMenu, QPlainTextEdit, QTextEdit

from storygate_ui.editor.heading import Heading
from storygate_ui.editor.hover import Hover
from storygate_ui.editor.underlines import Underlines
from storygate_ui.shell.window import MainWindow
from storygate_ui.wording import menu_text

_Keys = QKeySequence.StandardKey


class EditCommands(QObject):
    def __init__(self, window: MainWindow) -> None:
        super().__init__(window)
        self._window = window
        self._undo = window.add_action("edit/undo", self.tr("Undo"), window.session.undo, _Keys.Undo)
        self._redo = window.add_action("edit/undo", self.tr("Redo"), window.session.redo, _Keys.Redo)
        self._clipboard = [
            window.add_action("edit/clipboard", self.tr("Cut"), lambda: self._field().cut(), _Keys.Cut),
            window.add_action("edit/clipboard", self.tr("Copy"), lambda: self._field().copy(), _Keys.Copy),
            window.add_action("edit/clipboard", self.tr("Paste"), lambda: self._field().paste(), _Keys.Paste),
            window.add_action("edit/clipboard", self.tr("Select all"), lambda: self._field().selectAll()),
        ]
        for action in self._clipboard:
            # Shown in the menu, and left to whichever widget has the keyboard.
            action.setShortcutContext(Qt.ShortcutContext.WidgetShortcut)
        underlines = Underlines(window.session)
        window.preferences_changed.connect(underlines.draw)
        hover = Hover(window.session, underlines)
        window.editor.hovered.connect(hover.show_at)
        window.add_action("story/names", self.tr("Explain what is at the cursor"), hover.show_at_cursor, "Ctrl+K")
        window.editor.setContextMenuPolicy(Qt.ContextMenuPolicy.CustomContextMenu)
        window.editor.customContextMenuRequested.connect(self._show_menu)
        window.session.story_changed.connect(self._name_steps)
        window.session.chapter_changed.connect(self._name_steps)

    def _field(self) -> QLineEdit | QPlainTextEdit | QTextEdit:
        focused = QApplication.focusWidget()
        return focused if isinstance(focused, QLineEdit | QPlainTextEdit | QTextEdit) else self._window.editor

    def _name_steps(self) -> None:
        session = self._window.session
        for action, bare, named in (
            (self._undo, self.tr("Undo"), self.tr("Undo: {command}")),
            (self._redo, self.tr("Redo"), self.tr("Redo: {command}")),
        ):
            step = session.undo_history.next_step(session.chapter, redo=action is self._redo)
            action.setText(named.format(command=menu_text(step.label[:40])) if step and step.label else bare)

    def _show_menu(self, point: QPoint) -> None:
        editor, session = self._window.editor, self._window.session
        if not session.chapter:
            return
        start, end = editor.selection()
        clicked = editor.cursorForPosition(point)
        if not start <= editor.range_of(clicked)[0] <= end:
            editor.setTextCursor(clicked)
        menu = QMenu(editor)
        menu.aboutToHide.connect(menu.deleteLater)
        self._window.editor_menu_opening.emit(menu, session.selection())
        menu.addSeparator()
        menu.addActions([self._undo, *self._clipboard])
        menu.popup(editor.viewport().mapToGlobal(point))


def install(window: MainWindow) -> None:
    Heading(window.page, window.session)
    EditCommands(window)
