"""Starts the application, and ends it without losing anything."""

import os
import sys
from pathlib import Path

from PySide6.QtCore import QCoreApplication, QEvent, QLibraryInfo, QObject
from PySide6.QtGui import QFileOpenEvent
from PySide6.QtWidgets import QApplication

from storygate_ui.preferences import Preferences
from storygate_ui.shell import recent
from storygate_ui.shell.collector import keep_collections_short
from storygate_ui.shell.crash import CrashGuard, start_log
from storygate_ui.shell.opening import Opening
from storygate_ui.theme import STYLE
from storygate_ui.wording import install_language


class _OpenedFiles(QObject):
    """macOS passes a double-clicked file as an event."""

    def __init__(self, opening: Opening) -> None:
        super().__init__(opening)
        self._opening = opening

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if isinstance(event, QFileOpenEvent):
            self._opening.finish()
            self._opening.window.projects.open(Path(event.file()))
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


def run(arguments: list[str]) -> int:
    application = QApplication([arguments[0], "-style", STYLE, *arguments[1:]])
    application.setApplicationName("Storygate")
    application.setDesktopFileName("storygate")
    install_language(application, Preferences.load().language)
    files = application.arguments()[1:]
    opening = Opening(Path(files[0]) if files else recent.last())
    window = opening.window
    sys.excepthook = CrashGuard(window).handle

    def settle_in() -> None:
        start_log()
        if (advice := input_method_advice()) and not window.banner.isVisible():
            window.banner.announce(advice)
        keep_collections_short()

    def save() -> None:
        opening.finish()
        window.projects.save()

    opening.finished.connect(settle_in)
    application.commitDataRequest.connect(save)
    if sys.platform == "darwin":
        application.installEventFilter(_OpenedFiles(opening))
    status = application.exec()
    _end_readers()
    return status


def _end_readers() -> None:
    """Python would wait for the processes that are still reading a long book."""
    import multiprocessing

    for reader in multiprocessing.active_children():
        reader.terminate()
