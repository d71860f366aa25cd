"""Runs reviews in the background, stores their answers, and says whether the open chapter has had one."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, Qt, QTimer, Signal

from storygate.story.findings import Notice
from storygate.story.progress import Progress
from storygate.story.reviews import Review, is_reviewed
from storygate.story.snapshot import Change
from storygate_ui.background import Task
from storygate_ui.dialogs import confirm
from storygate_ui.wording import plain_label, say

if TYPE_CHECKING:
    from storygate.gate.report import Report
    from storygate.semantic.client import ModelClient
    from storygate_ui.shell.window import MainWindow

PAUSE_MS = 20_000
"""Autosave comes at every breath, and each request costs money."""


class Reviewing(QObject):
    _answered = Signal(object, object)

    def __init__(self, window: MainWindow, client: Callable[[], ModelClient | None]) -> None:
        super().__init__(window)
        self._window, self._session, self._client = window, window.session, client
        self._task: Task | None = None
        self._edited: dict[str, None] = {}
        self._opening = object()
        self.automatic = False
        self.status = plain_label()
        self.pause = QTimer(self, singleShot=True, interval=PAUSE_MS)
        self.pause.timeout.connect(self._review_edited)
        self._answered.connect(self._take, Qt.ConnectionType.QueuedConnection)
        self._session.opened.connect(self._start_over)
        self._session.typed.connect(self._note_edit)
        self._session.story_changed.connect(self.show_status)
        self._session.chapter_changed.connect(self.show_status)

    def review_chapter(self) -> None:
        self._start([self._session.chapter])

    def review_book(self) -> None:
        from storygate.semantic.endpoint import host_of
        from storygate.semantic.review import Cost, cost_of

        story, client = self._session.story, self._client()
        if client is None:
            return

        def ask(cost: Cost) -> None:
            if not cost.requests:
                self._session.notified.emit(self.tr("Every chapter has been reviewed."))
                return
            text = self.tr(
                "Chapters to review: {chapters}. Requests to {host}: {requests}, of at most about {tokens:,} tokens in "
                "all. You can cancel at any time, and go on later from where it stopped."
            ).format(host=host_of(client.endpoint.base_url), **cost._asdict())
            title = self.tr("Review the whole book")
            confirm(self._window, title, text, self.tr("Review"), lambda: self._start(list(story.book.positions)))

        label = self.tr("Estimating")
        self._session.work.run_long(label, lambda progress: cost_of(story, story.book.chapters, client.endpoint), ask)

    def stop(self) -> None:
        self.pause.stop()
        if self._task:
            self._task.cancel()

    def show_status(self) -> None:
        story, chapter = self._session.story, self._session.chapter
        if self._task:
            self.status.setText(self.tr("Model: reviewing…"))
        elif chapter in story.book.positions and is_reviewed(story.decisions, story.book.chapter(chapter)):
            self.status.setText(self.tr("Model: reviewed"))
        else:
            self.status.setText(self.tr("Model: not reviewed"))

    def _start(self, chapters: list[str]) -> None:
        # Going through the checker's queue puts the symbolic results on screen first.
        self._session.when_checked(lambda report: self._run(report, chapters))

    def _run(self, report: Report, chapters: list[str]) -> None:
        client, opening, book = self._client(), self._opening, report.story.book
        if client is None or self._task:
            return

        def work(progress: Progress) -> None:
            from storygate.semantic.review import Reviewer

            wanted = set(chapters)
            for outcome in Reviewer(report, client).review(
                [each for each in book.chapters if each.id in wanted], progress
            ):
                self._answered.emit(opening, outcome)

        self._task = self._session.work.run_long(self.tr("The model is reviewing"), work, lambda _: None)
        self._task.finished.connect(self._ended)
        self.show_status()

    def _take(self, opening: object, outcome: Review | Notice) -> None:
        """An answer that arrives after Cancel has been paid for, and is kept."""
        if opening is not self._opening:
            return
        if isinstance(outcome, Notice):
            self._window.banner.announce(say(outcome.message))
        else:
            self._session.apply(Change(put=(outcome,)), "")

    def _ended(self) -> None:
        self._task = None
        self.show_status()

    def _note_edit(self) -> None:
        if self.automatic:
            self._edited[self._session.chapter] = None
            self.pause.start()

    def _review_edited(self) -> None:
        if self._task:
            self.pause.start()
        elif self.automatic:
            edited, self._edited = list(self._edited), {}
            self._start(edited)

    def _start_over(self) -> None:
        self._opening, self._edited = object(), {}
        self.stop()
