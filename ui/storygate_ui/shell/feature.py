"""The commands for projects and for the window itself."""

from functools import partial

from PySide6.QtCore import QObject
from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QMenu

from storygate_ui.dialogs import Dialog, Table, show_dialog
from storygate_ui.shell import recent
from storygate_ui.shell.crash import show_logs
from storygate_ui.shell.preferences_dialog import PreferencesDialog
from storygate_ui.shell.view_modes import ViewModes
from storygate_ui.shell.window import MainWindow
from storygate_ui.wording import menu_text

_Keys = QKeySequence.StandardKey


class ShellCommands(QObject):
    def __init__(self, window: MainWindow) -> None:
        super().__init__(window)
        self._window = window
        projects, always = window.projects, partial(window.add_action, needs_story=False)
        always("file/open", self.tr("New…"), projects.ask_new, "Ctrl+Shift+N")
        always("file/open", self.tr("Open…"), projects.ask_open, _Keys.Open)
        self._recent = QMenu(self.tr("Open recent"), window)
        self._recent.aboutToShow.connect(self._list_recent)
        window.menus.place("file/open", self._recent.menuAction())
        window.add_action("file/save", self.tr("Save"), projects.save, _Keys.Save)
        window.add_action("file/save", self.tr("Save As…"), projects.ask_save_as, "Ctrl+Shift+S")
        window.add_action("file/close", self.tr("Close project"), projects.close, _Keys.Close)
        always("file/close", self.tr("Quit"), window.close, "Ctrl+Q").setMenuRole(QAction.MenuRole.QuitRole)
        preferences = always("edit/preferences", self.tr("Preferences…"), self._show_preferences, "Ctrl+,")
        preferences.setMenuRole(QAction.MenuRole.PreferencesRole)
        always("help", self.tr("Keyboard shortcuts"), self._show_shortcuts, _Keys.HelpContents)
        always("help", self.tr("Show the log"), show_logs)
        always("help", self.tr("About Storygate"), self._show_about).setMenuRole(QAction.MenuRole.AboutRole)
        window.start_page.add_choice("pen", self.tr("New"), self.tr("Begin a book on a blank page."), projects.ask_new)
        window.start_page.add_choice("folder", self.tr("Open"), self.tr("Go on with a project."), projects.ask_open)
        window.session.story_changed.connect(self._show_title)
        self._show_title()

    def _show_title(self) -> None:
        title = self._window.session.story.book.title.replace("[*]", "[*][*]")
        self._window.setWindowTitle(f"{title} — Storygate" if title else "Storygate")

    def _list_recent(self) -> None:
        self._recent.clear()
        for path in recent.paths():
            self._recent.addAction(menu_text(path.stem), partial(self._window.projects.open, path))
        if self._recent.isEmpty():
            self._recent.addAction(self.tr("Nothing yet")).setEnabled(False)

    def _show_preferences(self) -> None:
        show_dialog(PreferencesDialog(self._window))

    def _show_shortcuts(self) -> None:
        dialog = Dialog(self._window, self.tr("Keyboard shortcuts"))
        actions = (action for menu in self._window.menus.by_name.values() for action in menu.actions())
        rows = ((each.iconText(), each.shortcut().toString(QKeySequence.SequenceFormat.NativeText)) for each in actions)
        dialog.body.addWidget(Table((row for row in rows if row[1]), 170))
        dialog.resize(500, 560)
        show_dialog(dialog)

    def _show_about(self) -> None:
        from importlib.metadata import version

        about = self.tr(
            "An editor for serial fiction that keeps track of the story. MIT licence; built with Qt (LGPL)."
        )
        show_dialog(Dialog(self._window, f"Storygate {version('storygate')}", explanation=about))


def install(window: MainWindow) -> None:
    ShellCommands(window)
    ViewModes(window)
