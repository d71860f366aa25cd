"""What runs off the UI thread for the open story: its checks, short jobs on the checker, and long tasks."""

from __future__ import annotations

from collections.abc import Callable, Hashable
from pathlib import Path
from typing import TYPE_CHECKING, TypeVar

from PySide6.QtCore import QObject, Signal

from storygate.story.progress import Progress
from storygate.story.snapshot import Story
from storygate_ui.background import Failed, Task
from storygate_ui.session.check_worker import CheckWorker, Job

if TYPE_CHECKING:
    from storygate.checker import Checker
    from storygate.gate.report import Report

T = TypeVar("T")


class Work(QObject):
    checked = Signal(object)
    chapter_checked = Signal(object, str, object)
    check_progressed = Signal(int, int)
    task_started = Signal(object)
    failed = Signal(object)

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._checked: Story | None = None
        self._worker: CheckWorker | None = None
        self._tasks: set[Task] = set()

    @property
    def busy(self) -> bool:
        return bool(self._tasks) or bool(self._worker and self._worker.busy)

    def start(self, project: Path | None) -> None:
        self._worker = worker = CheckWorker(project)
        worker.checked.connect(self.checked)
        worker.chapter_checked.connect(self.chapter_checked)
        worker.progressed.connect(self.check_progressed)
        worker.failed.connect(self.failed)

    def stop(self) -> None:
        """Nothing that is under way will deliver."""
        for task in tuple(self._tasks):
            task.cancel()
        if self._worker:
            self._worker.stop()
        self._worker = self._checked = None

    def check(self, story: Story, open_chapter: str) -> None:
        if self._worker and story is not self._checked:
            self._checked = story
            self._worker.check(story, open_chapter)

    def run_job(
        self,
        job: Callable[[Checker, Report], T],
        done: Callable[[T], object],
        failed: Failed | None = None,
        *,
        key: Hashable = None,
    ) -> None:
        """Runs once the last save is checked. Keep it short. It replaces a waiting job that has the same key."""
        if self._worker:
            self._worker.submit(Job(job, done, failed or self.failed.emit), key or object())

    def run_long(
        self, label: str, work: Callable[[Progress], T], done: Callable[[T], object], failed: Failed | None = None
    ) -> Task:
        """`work` calls `progress(done, total)`, which raises once the task is cancelled or the story is closed."""
        task = Task(label)
        self._tasks.add(task)
        task.finished.connect(lambda: self._tasks.discard(task))
        self.task_started.emit(task)
        task.start(work, done, failed or self.failed.emit)
        return task
