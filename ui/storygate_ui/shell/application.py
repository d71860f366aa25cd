"""Starts the application, and ends it without losing anything."""

import gc
import multiprocessing
import os
import sys
from pathlib import Path

from PySide6.QtCore import QCoreApplication, QEvent, QLibraryInfo, QObject
from PySide6.QtGui import QFileOpenEvent
from PySide6.QtWidgets import QApplication

from storygate_ui.preferences import Preferences
from storygate_ui.shell.crash import CrashGuard, start_log
from storygate_ui.shell.window import MainWindow
from storygate_ui.wording import install_language


class _OpenedFiles(QObject):
    """macOS passes a double-clicked file as an event."""

    def __init__(self, window: MainWindow) -> None:
        super().__init__(window)
        self._window = window

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if isinstance(event, QFileOpenEvent):
            self._window.projects.open(Path(event.file()))
        return False


def input_method_advice() -> str:
    plugins = Path(QLibraryInfo.path(QLibraryInfo.LibraryPath.PluginsPath), "platforminputcontexts")
    if not os.environ.get("QT_IM_MODULE", "").startswith("fcitx") or any(plugins.glob("*fcitx*")):
        return ""
    return QCoreApplication.translate(
        "Application",
        "This copy of Qt has no Fcitx plug-in. If you cannot type Chinese, turn on Fcitx’s IBus frontend and start "
        "Storygate with QT_IM_MODULE=ibus IBUS_USE_PORTAL=1.",
    )


def keep_collections_short(window: MainWindow) -> None:
    """A full collection stops every thread, for most of a second on a long book.

    So whatever survives one is left out of the next, until another project is opened.
    """

    def freeze_survivors(phase: str, collection: dict[str, int]) -> None:
        if phase == "stop" and collection["generation"] == 2:
            gc.freeze()

    gc.freeze()
    gc.callbacks.append(freeze_survivors)
    gc.enable()
    window.session.opened.connect(lambda: gc.unfreeze())


def run(arguments: list[str]) -> int:
    start_log()
    application = QApplication(arguments)
    application.setApplicationName("Storygate")
    application.setDesktopFileName("storygate")
    install_language(application, Preferences.load().language)
    window = MainWindow()
    sys.excepthook = CrashGuard(window).handle
    if sys.platform == "darwin":
        application.installEventFilter(_OpenedFiles(window))
    application.commitDataRequest.connect(lambda _: window.projects.save())
    window.show()
    if files := application.arguments()[1:]:
        window.projects.open(Path(files[0]))
    else:
        window.projects.reopen_last()
    if (advice := input_method_advice()) and not window.banner.isVisible():
        window.banner.announce(advice)
    keep_collections_short(window)
    status = application.exec()
    # Python would wait for the processes that are still reading a long book.
    for reader in multiprocessing.active_children():
        reader.terminate()
    return status
