"""Work on other threads, whose results always arrive on the UI thread."""

import logging
import threading
import time
from collections.abc import Callable
from functools import partial
from typing import Any, TypeAlias

from PySide6.QtCore import QObject, Qt, QTimer, Signal

from storygate.story.errors import StorygateError
from storygate.story.progress import Progress

Failed: TypeAlias = Callable[[Exception], object]

_log = logging.getLogger(__name__)
_TURN_SECONDS = 0.004
_LONGEST_WAIT_SECONDS = 0.1


class Cancelled(BaseException):
    """Raised by `progress`. Not an Exception, so that no guard on the way mistakes it for a failure."""


class Threaded(QObject):
    progressed = Signal(int, int)
    _posted = Signal(object)

    def __init__(self) -> None:
        super().__init__()
        self._stopped = False
        self._percent = -1
        self._turn_ends = 0.0
        self._posted.connect(self._deliver, Qt.ConnectionType.QueuedConnection)

    def _post(self, function: Callable[..., object], *arguments: object) -> None:
        if not self._stopped:
            self._posted.emit(partial(function, *arguments))

    def _deliver(self, call: Callable[[], object]) -> None:
        if not self._stopped:
            call()

    def _post_failure(self, failed: Failed, error: Exception) -> None:
        if not (self._stopped or isinstance(error, StorygateError)):
            _log.error("Background work failed", exc_info=error)
        self._post(failed, error)

    def _progress(self, done: int, total: int) -> None:
        if self._stopped:
            raise Cancelled
        percent = 100 * done // max(total, 1)
        if percent != self._percent:
            self._percent = percent
            self._post(self.progressed.emit, done, total)
        self._give_way()

    def _give_way(self) -> None:
        """Waits until the UI thread has nothing to do. Sharing the interpreter would slow its every step."""
        if time.monotonic() > self._turn_ends:
            idle = threading.Event()
            # A timer fires after the repaints that are due, which a posted call would come before.
            self._post(QTimer.singleShot, 0, idle.set)
            idle.wait(_LONGEST_WAIT_SECONDS)
            self._turn_ends = time.monotonic() + _TURN_SECONDS


class Task(Threaded):
    """Long work on a thread of its own. After `cancel`, neither `done` nor `failed` is called."""

    finished = Signal()

    def __init__(self, label: str) -> None:
        super().__init__()
        self.label = label

    def start(self, work: Callable[[Progress], Any], done: Callable[[Any], object], failed: Failed) -> None:
        def run() -> None:
            try:
                self._post(self._finish, done, work(self._progress))
            except Cancelled:
                pass
            except Exception as error:
                self._post_failure(partial(self._finish, failed), error)

        threading.Thread(target=run, name="task", daemon=True).start()

    def cancel(self) -> None:
        if not self._stopped:
            self._stopped = True
            self.finished.emit()

    def _finish(self, callback: Callable[[Any], object], outcome: object) -> None:
        self.cancel()
        callback(outcome)
