"""The frame that features plug into. features.py lists what they may use."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from pathlib import Path
from typing import Any, TypeAlias

from PySide6.QtCore import QByteArray, QSize, QTimer, Signal
from PySide6.QtGui import QAction, QCloseEvent, QDragEnterEvent, QDropEvent, QGuiApplication, QKeySequence
from PySide6.QtWidgets import QMainWindow, QStackedWidget, QWidget

from storygate_ui.editor.page import Page
from storygate_ui.editor.text_edit import TextEdit
from storygate_ui.preferences import Preferences, settings
from storygate_ui.shell.banner import Banner
from storygate_ui.shell.menus import Menus
from storygate_ui.shell.workspace import Area, Workspace, with_strip
from storygate_ui.theme import apply_theme, icon
from storygate_ui.wording import explain, plain_label

Shortcut: TypeAlias = str | QKeySequence.StandardKey | None
_TITLE_BAR = 28


class MainWindow(QMainWindow):
    editor_menu_opening = Signal(object, object)
    entity_chosen = Signal(str)
    mentions_wanted = Signal(str)
    rename_wanted = Signal(str)
    preferences_changed = Signal()
    panel_wanted = Signal(str)
    closing = Signal(object)
    """(QCloseEvent) Ignore the event to keep the window open."""

    def __init__(self, *, bare: bool = False) -> None:
        """A `bare` window is only the frame and the page, until `furnish` has run: see opening.py."""
        super().__init__()
        self.is_opening = bare
        """The page holds text that no session has taken over yet."""
        self.preferences = Preferences.load()
        apply_theme(self.preferences.theme)
        self.setWindowIcon(icon("storygate"))
        self.editor = TextEdit()
        self.page = Page(self.editor)
        self.page.set_preferences(self.preferences)
        self.banner = Banner()
        self.workspace = Workspace()
        self.menus = Menus()
        self._screens = QStackedWidget()
        self._story_actions: list[QAction] = []
        self._lay_out()
        self.add_view(self.tr("Manuscript"), lambda: self.page)
        QGuiApplication.styleHints().colorSchemeChanged.connect(self._apply_preferences)
        if not bare:
            for _ in self.furnish():
                pass
            self.session.open(None)

    def furnish(self) -> Iterator[None]:
        """Adds the session and the features, a short step at a time. Only these import the engine."""
        from storygate_ui.features import install_features
        from storygate_ui.session import Session
        from storygate_ui.shell.projects import Projects
        from storygate_ui.shell.start_page import StartPage
        from storygate_ui.shell.status import StatusBar

        yield
        self.session = Session(self.editor, self)
        self.projects = Projects(self)
        self.start_page = StartPage(self.projects)
        self._screens.addWidget(self.start_page)
        self.setStatusBar(StatusBar(self.session))
        self.session.revealed.connect(self.show_page)
        self.session.opened.connect(self._on_opened)
        self.session.failed.connect(lambda error: self.banner.announce(explain(error)))
        yield from install_features(self)

    def add_panel(self, area: Area, title: str, widget: QWidget) -> None:
        self.workspace.areas[area].addTab(widget, title)

    def show_panel(self, widget: QWidget) -> None:
        area = self.workspace.area_of(widget)
        self.panel_wanted.emit(area)
        self.workspace.areas[area].setCurrentWidget(widget)

    def set_panel_title(self, widget: QWidget, title: str) -> None:
        tabs = self.workspace.areas[self.workspace.area_of(widget)]
        tabs.setTabText(tabs.indexOf(widget), title)

    def add_view(self, title: str, build: Callable[[], QWidget], shortcut: Shortcut = None) -> QAction:
        """Triggering the action shows the view. Its shortcut is by default Ctrl and the view's number."""
        index = self.workspace.add_view(title, build)
        tabs = self.workspace.view_tabs
        return self.add_action(
            "view/views", title, lambda: tabs.setCurrentIndex(index), shortcut or f"Ctrl+{index + 1}"
        )

    def add_action(
        self, menu: str, text: str, run: Callable[[], object], shortcut: Shortcut = None, *, needs_story: bool = True
    ) -> QAction:
        action = QAction(text, self)
        action.triggered.connect(lambda: run())
        if isinstance(shortcut, str):
            action.setShortcut(QKeySequence(shortcut))
        elif shortcut is not None:
            action.setShortcuts(shortcut)
        self.menus.place(menu, action)
        # The window holds it too, so that its shortcut works while the menu bar is hidden.
        self.addAction(action)
        if needs_story:
            action.setEnabled(False)
            self._story_actions.append(action)
        return action

    def show_page(self) -> None:
        self.workspace.view_tabs.setCurrentIndex(0)
        self.editor.setFocus()

    def change_preferences(self, **changes: Any) -> None:
        self.preferences = replace(self.preferences, **changes)
        self.preferences.store()
        self._apply_preferences()

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        event.setAccepted(any(url.isLocalFile() for url in event.mimeData().urls()))

    def dropEvent(self, event: QDropEvent) -> None:
        paths = [Path(url.toLocalFile()) for url in event.mimeData().urls() if url.isLocalFile()]
        if len(paths) > 1:
            self.banner.announce(self.tr("Drop one file at a time, or the folder that holds the chapters."))
        elif paths:
            QTimer.singleShot(0, self, lambda: self.projects.open(paths[0]))

    def closeEvent(self, event: QCloseEvent) -> None:
        self.closing.emit(event)
        if event.isAccepted():
            settings().setValue("geometry", self.saveGeometry())
            self.workspace.store_sizes()
            self.session.open(None)

    def _lay_out(self) -> None:
        self.setMenuBar(self.menus)
        self.statusBar().setSizeGripEnabled(False)
        # As tall as the real bar will be, so that nothing shifts when that takes its place.
        self.statusBar().addWidget(plain_label(" "))
        self.setAcceptDrops(True)
        self._screens.addWidget(self.workspace)
        self.setCentralWidget(with_strip(self.banner, self._screens))
        self.resize(QSize(1360, 860).boundedTo(self.screen().availableSize() - QSize(0, _TITLE_BAR)))
        if isinstance(geometry := settings().value("geometry"), QByteArray):
            self.restoreGeometry(geometry)
        self.workspace.restore_layout()

    def _apply_preferences(self) -> None:
        apply_theme(self.preferences.theme)
        self.page.set_preferences(self.preferences)
        self.preferences_changed.emit()

    def _on_opened(self) -> None:
        self.is_opening = False
        for action in self._story_actions:
            action.setEnabled(self.session.is_open)
        self.banner.hide()
        self._screens.setCurrentWidget(self.workspace if self.session.is_open else self.start_page)
        if self.session.is_open:
            self.show_page()
        else:
            self.start_page.setFocus()
