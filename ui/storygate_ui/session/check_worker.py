"""The checker's thread."""

from __future__ import annotations

import logging
import threading
from collections.abc import Callable, Hashable, Iterable, Iterator
from functools import partial
from importlib import import_module
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple

from PySide6.QtCore import QTimer, Signal

from storygate.story.cache import Cache
from storygate.story.snapshot import Story
from storygate_ui.background import Cancelled, Failed, Threaded

if TYPE_CHECKING:
    from storygate.checker import Checker
    from storygate.gate.report import Report

_log = logging.getLogger(__name__)
_IDLE_SECONDS = 0.5


class Job(NamedTuple):
    work: Callable[[Checker, Report], Any]
    done: Callable[[Any], object]
    failed: Failed


class _PacedCache(Cache):
    """A whole book's readings take seconds to pickle, and no progress is reported meanwhile."""

    def __init__(self, project: Path, pause: Callable[[], None]) -> None:
        super().__init__(project)
        self._pause = pause

    def store(self, entries: Iterable[tuple[str, str, Any]]) -> None:
        def paced() -> Iterator[tuple[str, str, Any]]:
            for entry in entries:
                self._pause()
                yield entry

        super().store(paced())


class CheckWorker(Threaded):
    """Owns one project's Checker. The newest story is checked first, then the jobs run in order."""

    chapter_checked = Signal(object, str, object)
    checked = Signal(object)
    failed = Signal(object)

    def __init__(self, project: Path | None) -> None:
        super().__init__()
        self._project = project
        self._remembered: Report | None = None
        self._checker: Checker | None = None
        self._report: Report | None = None
        self._wake = threading.Condition()
        self._waiting: tuple[Story, str] | None = None
        self._jobs: dict[Hashable, Job] = {}
        self._unanswered = 0
        # Started from the event loop, so that the page is drawn before the engine's imports compete with it.
        thread = threading.Thread(target=self._serve, name="checker", daemon=True)
        QTimer.singleShot(0, self, lambda: thread.start())

    @property
    def busy(self) -> bool:
        return self._unanswered > 0

    def check(self, story: Story, open_chapter: str) -> None:
        with self._wake:
            self._unanswered += self._waiting is None
            self._waiting = story, open_chapter
            self._wake.notify()

    def submit(self, job: Job, key: Hashable) -> None:
        with self._wake:
            self._unanswered += key not in self._jobs
            self._jobs[key] = job
            self._wake.notify()

    def stop(self) -> None:
        with self._wake:
            self._stopped = True
            self._wake.notify()

    def _serve(self) -> None:
        def wanted() -> bool:
            return bool(self._stopped or self._waiting or (self._jobs and self._report))

        while True:
            with self._wake:
                idle = not self._wake.wait_for(wanted, _IDLE_SECONDS)
            if idle:
                self._use_idle_time()
            with self._wake:
                self._wake.wait_for(wanted)
                if self._stopped:
                    break
                waiting, self._waiting = self._waiting, None
                turn = partial(self._check, *waiting) if waiting else partial(self._run, self._next_job())
            turn()
            self._post(self._answered)
        # The checker's cache refers back to this worker, and a cycle that has lasted is never collected.
        self._checker = self._report = self._remembered = None

    def _start(self, story: Story) -> Checker:
        """The engine is imported here, so that the window is open to typing, and shows its findings, first."""
        from storygate.gate.last_report import recall_report

        if self._project and (recalled := recall_report(Cache(self._project), story)):
            self._post(self.checked.emit, recalled)
        # The UI thread would otherwise stop to import these, at the first save and the first report.
        for module in ("rapidfuzz", "storygate.gate.profile"):
            import_module(module)
        from storygate.checker import Checker

        return Checker(_PacedCache(self._project, self._give_way), processes=True) if self._project else Checker()

    def _use_idle_time(self) -> None:
        from storygate.gate.last_report import remember_report

        if self._project and self._checker and self._report and self._report is not self._remembered:
            self._remembered = self._report
            try:
                remember_report(Cache(self._project), self._report)
                self._checker.warm_up(self._report.story)
            except Exception:
                _log.exception("Preparing for the next check failed")

    def _next_job(self) -> Job:
        return self._jobs.pop(next(iter(self._jobs)))

    def _answered(self) -> None:
        self._unanswered -= 1

    def _check(self, story: Story, chapter: str) -> None:
        anew = self._report is None or self._report.story.bible != story.bible

        def progress(done: int, total: int) -> None:
            # Typing does not interrupt the reading of a whole book: the next check needs all of it too.
            if (waiting := self._waiting) and not (anew and waiting[0].bible == story.bible):
                raise Cancelled
            self._progress(done, total)

        try:
            progress(0, 1)
            self._checker = self._checker or self._start(story)
            self._report = self._checker.check(
                story,
                open_chapter=chapter,
                on_open_chapter=partial(self._post, self.chapter_checked.emit, story, chapter),
                progress=progress,
            )
            self._post(self.checked.emit, self._report)
        except Cancelled:
            pass
        except Exception as error:
            self._post_failure(self.failed.emit, error)

    def _run(self, job: Job) -> None:
        assert self._checker and self._report
        self._give_way()
        try:
            self._post(job.done, job.work(self._checker, self._report))
        except Exception as error:
            self._post_failure(job.failed, error)
