"""What happens on an exception that nothing expected: the text is saved, and the cause is logged."""

import logging
from contextlib import suppress
from datetime import datetime
from pathlib import Path
from types import TracebackType

from PySide6.QtCore import QObject, QThread, QUrl
from PySide6.QtGui import QDesktopServices

from storygate.story.errors import StorygateError
from storygate.story.folders import user_folder
from storygate_ui.shell.window import MainWindow

_log = logging.getLogger(__name__)


def start_log() -> None:
    """A second call changes nothing."""
    from logging.handlers import RotatingFileHandler

    with suppress(OSError):
        user_folder("log").mkdir(parents=True, exist_ok=True)
        log = RotatingFileHandler(user_folder("log") / "storygate.log", "a", 1_000_000, 2, "utf-8", delay=True)
        logging.basicConfig(handlers=[log], format="%(asctime)s %(levelname)s %(name)s: %(message)s")


def show_logs() -> None:
    QDesktopServices.openUrl(QUrl.fromLocalFile(user_folder("log")))


class CrashGuard(QObject):
    def __init__(self, window: MainWindow) -> None:
        super().__init__(window)
        self._window = window
        self._handling = False

    def handle(self, kind: type[BaseException], error: BaseException, traceback: TracebackType | None) -> None:
        if isinstance(error, StorygateError) and not self._window.is_opening:
            self._window.session.failed.emit(error)
            return
        start_log()
        _log.error("Unexpected exception", exc_info=(kind, error, traceback))
        if self._handling or not QThread.isMainThread():
            return
        self._handling = True
        try:
            self._window.banner.announce(self._keep_text(), {self.tr("Show the log"): show_logs})
        finally:
            self._handling = False

    def _keep_text(self) -> str:
        try:
            if not self._window.is_opening and self._window.session.save():
                return self.tr("Something went wrong in Storygate. Your text has been saved.")
        except Exception:
            _log.exception("The save after an exception failed too")
        try:
            message = self.tr("Something went wrong, and the project could not be saved. Your text is in {file}.")
            return message.format(file=self._rescue())
        except OSError:
            return self.tr("Something went wrong, and nothing could be saved. Copy your text somewhere safe.")

    def _rescue(self) -> Path:
        """Plain text, written with as little of the program as possible."""
        path = user_folder("data") / f"rescued-{datetime.now():%Y%m%d-%H%M}.txt"
        path.parent.mkdir(parents=True, exist_ok=True)
        window = self._window
        path.write_text(
            window.editor.text() if window.is_opening else window.session.as_plain_text(), "utf-8", "replace"
        )
        return path
