"""Which panels show, and the focus and typewriter modes."""

from functools import partial

from PySide6.QtCore import QObject
from PySide6.QtGui import QAction, QKeySequence, QShortcut
from PySide6.QtWidgets import QToolButton

from storygate_ui.preferences import FONT_SIZES, settings
from storygate_ui.shell.window import MainWindow
from storygate_ui.shell.workspace import Area
from storygate_ui.theme import icon


class ViewModes(QObject):
    def __init__(self, window: MainWindow) -> None:
        super().__init__(window)
        self._window = window
        self._panels: dict[Area, QAction] = {}
        panels: tuple[tuple[Area, str, str], ...] = (
            ("left", self.tr("Left panel"), "Ctrl+Shift+1"),
            ("bottom", self.tr("Bottom panel"), "Ctrl+Shift+2"),
            ("right", self.tr("Right panel"), "Ctrl+Shift+3"),
        )
        for area, title, shortcut in panels:
            action = window.add_action("view/panels", title, partial(self._toggle_panel, area), shortcut)
            self._panels[area] = self._switch(action, not window.workspace.areas[area].isHidden())
            self._add_button(action, f"sidebar-{area}")
        window.add_action("view/panels", self.tr("Go to the next panel"), self._focus_next, "F6")
        self._focus = self._switch(window.add_action("view/modes", self.tr("Focus mode"), self._arrange, "F9"), False)
        self._add_button(self._focus, "focus")
        self._escape = QShortcut(QKeySequence.StandardKey.Cancel, window.editor, self._leave_focus)
        self._typewriter = window.add_action("view/modes", self.tr("Typewriter mode"), self._toggle_typewriter)
        self._switch(self._typewriter, window.preferences.typewriter)
        keys = QKeySequence.StandardKey
        window.add_action("view/modes", self.tr("Full screen"), self._toggle_full_screen, keys.FullScreen)
        larger = window.add_action("view", self.tr("Larger text"), partial(self._zoom, 1), keys.ZoomIn)
        larger.setShortcuts([QKeySequence("Ctrl+="), *larger.shortcuts()])
        window.add_action("view", self.tr("Smaller text"), partial(self._zoom, -1), keys.ZoomOut)
        window.panel_wanted.connect(self._reveal)
        window.session.opened.connect(self._leave_focus)
        self._arrange()

    def _switch(self, action: QAction, checked: bool) -> QAction:
        action.setCheckable(True)
        action.setChecked(checked)
        return action

    def _add_button(self, action: QAction, drawing: str) -> None:
        button = QToolButton()
        button.setIcon(icon(drawing))
        button.setAccessibleName(action.text())
        button.setToolTip(f"{action.text()}  {action.shortcut().toString(QKeySequence.SequenceFormat.NativeText)}")
        button.clicked.connect(action.trigger)
        self._window.workspace.tools.addWidget(button)

    def _arrange(self) -> None:
        focused, workspace = self._focus.isChecked(), self._window.workspace
        for area, action in self._panels.items():
            workspace.areas[area].setVisible(action.isChecked() and not focused)
        for widget in (workspace.bar, self._window.menus):
            widget.setVisible(not focused)
        self._escape.setEnabled(focused)
        if focused:
            self._window.show_page()
            self._window.session.notified.emit(self.tr("Press Esc to leave focus mode."))

    def _toggle_panel(self, area: Area) -> None:
        settings().setValue(f"panels/{area}", self._panels[area].isChecked())
        self._leave_focus()

    def _reveal(self, area: Area) -> None:
        self._panels[area].setChecked(True)
        self._leave_focus()

    def _leave_focus(self) -> None:
        self._focus.setChecked(False)
        self._arrange()

    def _focus_next(self) -> None:
        areas = self._window.workspace.areas
        stops = [self._window.page, *(areas[area].currentWidget() for area in self._panels)]
        stops = [stop for stop in stops if stop and stop.isVisible()]
        focused = self._window.focusWidget()
        at = next((index for index, stop in enumerate(stops) if focused and stop.isAncestorOf(focused)), -1)
        if stops:
            stops[(at + 1) % len(stops)].setFocus()

    def _toggle_typewriter(self) -> None:
        self._window.change_preferences(typewriter=self._typewriter.isChecked())
        self._window.editor.center_cursor()

    def _toggle_full_screen(self) -> None:
        (self._window.showNormal if self._window.isFullScreen() else self._window.showFullScreen)()

    def _zoom(self, step: int) -> None:
        if (size := self._window.preferences.font_size + step) in FONT_SIZES:
            self._window.change_preferences(font_size=size)
