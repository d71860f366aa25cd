"""The open story, and the one way to change it. Use it from the UI thread only.

Reading:  `story` (immutable, with all that has been typed), `report` (the latest check, or None), `chapter` (the open
          chapter's id, or ""), `selection()`. A report's spans refer to `report.story`, which may be older than
          `story`: `present(span)` carries one to the present text and `in_report(span)` carries one back.
Changing: `apply(change, label)` or `replace(story, label)`, each one undo step. Saving and checking follow.
Working:  `run_job` on the checker's thread, `run_long` on a thread of its own with progress and Cancel.
"""

from __future__ import annotations

from collections.abc import Callable, Hashable
from pathlib import Path
from typing import TYPE_CHECKING, TypeVar

from PySide6.QtCore import QObject, QTimer, Signal

from storygate.store import Project
from storygate.story.book import NOWHERE, Span
from storygate.story.errors import StorygateError
from storygate.story.shift import carry_change, carry_position, carry_span, edits_between, rewritten_chapters
from storygate.story.snapshot import Change, Story
from storygate.story.undo import UndoHistory
from storygate_ui.background import CheckWorker, Failed, Job, Progress, Task
from storygate_ui.editor.text_edit import TextEdit
from storygate_ui.wording import explain

if TYPE_CHECKING:
    from storygate.checker import Checker
    from storygate.gate.report import Report

T = TypeVar("T")
_AUTOSAVE_MS = 400


class Session(QObject):
    opened = Signal()
    """Another story is open, or none. Forget everything about the last."""
    story_changed = Signal(object)
    """(Story) After a command, an undo or a pause in typing; never for each key."""
    typed = Signal(str, str)
    """The open chapter's text before and after."""
    typing_undone = Signal(str, str)
    """The same, when typing is undone or redone."""
    report_ready = Signal(object)
    """(Report)"""
    chapter_findings_ready = Signal(object, str, object)
    """(Story, chapter id, list[Finding]) The open chapter's findings, ahead of the report."""
    cursor_moved = Signal(object)
    """(Span) Once the cursor has come to rest."""
    chapter_changed = Signal(str)
    revealed = Signal()
    """`go_to` wants the page in view."""
    flushing = Signal()
    """The writer is saving or leaving: apply whatever a field still holds."""
    saved = Signal()
    save_failed = Signal(object)
    check_progressed = Signal(int, int)
    task_started = Signal(object)
    notified = Signal(str)
    """Emit a sentence to show it for a while in the status bar."""
    failed = Signal(object)
    """Emit an exception to show it above the page."""

    def __init__(self, editor: TextEdit, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self.editor = editor
        self.project: Project | None = None
        self.report: Report | None = None
        self.chapter = ""
        self.is_open = False
        self.undo_history = UndoHistory()
        self._story = self._saved = Story()
        self._checked: Story | None = None
        self._cursors: dict[str, int] = {}
        self._worker: CheckWorker | None = None
        self._tasks: set[Task] = set()
        self._autosave = QTimer(self, singleShot=True, interval=_AUTOSAVE_MS)
        self._autosave.timeout.connect(self.save)
        editor.step_ended.connect(self._take_typing)
        editor.cursor_rested.connect(lambda: self.cursor_moved.emit(self.selection()))
        editor.undo_pressed.connect(self.undo)
        editor.redo_pressed.connect(self.redo)

    @property
    def story(self) -> Story:
        self._take_typing()
        return self._story

    @property
    def is_saved(self) -> bool:
        return self.story is self._saved

    @property
    def busy(self) -> bool:
        """Whether a check, a job or long work has yet to deliver."""
        return bool(self._tasks) or bool(self._worker and self._worker.busy)

    def open(self, story: Story | None, project: Project | None = None, at: Span = NOWHERE) -> None:
        """Leaves the present story without saving it. With no project, nothing is written."""
        for task in tuple(self._tasks):
            task.cancel()
        if self._worker:
            self._worker.stop()
        if self.project:
            self.project.close()
        self._autosave.stop()
        self.project, self.is_open, self.chapter = project, story is not None, ""
        self.report = self._checked = None
        self._story = self._saved = story or Story()
        self._cursors = {at.chapter: at.start}
        self.undo_history = UndoHistory()
        self._worker = self._start_worker() if story else None
        chapters = self._story.book.positions
        self._load(at.chapter if at.chapter in chapters else next(iter(chapters), ""))
        self.opened.emit()
        self.story_changed.emit(self._story)
        self.chapter_changed.emit(self.chapter)
        self._check()

    def open_chapter(self, chapter: str) -> None:
        if chapter != self.chapter and chapter in self._story.book.positions:
            self.editor.finish_composing()
            self.flushing.emit()
            self._cursors[self.chapter] = self.selection().end
            self._load(chapter)
            self.chapter_changed.emit(chapter)

    def selection(self) -> Span:
        """In `story`. It is empty where nothing is selected, and NOWHERE with no chapter open."""
        self._take_typing()
        return Span(self.chapter, *self.editor.selection()) if self.chapter else NOWHERE

    def go_to(self, span: Span, base: Story | None = None) -> bool:
        """Selects a span of `base` (such as `report.story`), or of the present text."""
        found = self.present(span, base or self.story)
        if found is None:
            self.open_chapter(span.chapter)
            self.notified.emit(self.tr("That passage has changed since it was checked."))
            return False
        self.open_chapter(found.chapter)
        self.revealed.emit()
        self.editor.select(found.start, found.end)
        return True

    def present(self, span: Span, base: Story | None = None) -> Span | None:
        """Where a span of `base` (by default the report's story) is now, or None if its text has changed."""
        base = base or (self.report.story if self.report else self.story)
        return carry_span(span, base.book, self.story.book)

    def in_report(self, span: Span) -> Span | None:
        """Where a present span stood when it was checked. A position in newer text gives the start of that text."""
        if self.report is None:
            return None
        carry = carry_position if span.start == span.end else carry_span
        return carry(span, self.story.book, self.report.story.book)

    def apply(self, change: Change, label: str, base: Story | None = None, *, snapshot: bool = False) -> bool:
        """Give `base` for a change made for an older story, such as a fix. If it no longer fits, it is refused.

        An empty label keeps the change out of the undo history: for a model's stored answers and the like.
        """
        fitting = carry_change(change, base, self.story) if base else change
        if fitting is None:
            self.notified.emit(self.tr("The text has changed since then, so nothing was done."))
            return False
        self.replace(self.story.apply(fitting), label, snapshot=snapshot)
        return True

    def replace(self, story: Story, label: str, *, snapshot: bool = False) -> None:
        """`story` must have been made from the present one. Rewriting several chapters leaves a snapshot."""
        rewritten = rewritten_chapters(self._story.book, story.book)
        if rewritten:
            self._write()
        if label:
            self.undo_history.record_command(label, self._story, story)
        self._show(story)
        self._write(label if snapshot or rewritten > 1 else "")
        self._check()

    def undo(self) -> None:
        self._travel(redo=False)

    def redo(self) -> None:
        self._travel(redo=True)

    def save(self) -> bool:
        """Writes the story and has it checked. A failure is announced, and the text stays here."""
        written = self._write()
        self._check()
        return written

    def save_as(self, path: Path) -> None:
        """Goes on in another file, replacing what is there. Raises ProjectError."""
        story = self.story
        if self.project:
            self.project.save_as(path, story, overwrite=True)
        else:
            self.project = Project.create(path, story, overwrite=True)
        self._saved = story
        self.saved.emit()

    def as_plain_text(self) -> str:
        """For an emergency: it runs nothing that could fail again."""
        return "\n\n".join(
            f"{chapter.title}\n{self.editor.text() if chapter.id == self.chapter else chapter.text}"
            for chapter in self._story.book.chapters
        )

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

    def _take_typing(self) -> None:
        if not self.chapter:
            return
        before, text = self._story.book.chapter(self.chapter), self.editor.text()
        if text != before.text:
            self._story = self._story.with_text(self.chapter, text)
            self.undo_history.record_typing(before, self._story.book.chapter(self.chapter))
            self._autosave.start()
            self.typed.emit(before.text, text)
            self.story_changed.emit(self._story)

    def _load(self, chapter: str) -> None:
        self.chapter = ""
        self.editor.load(self._story.book.chapter(chapter).text if chapter else "")
        self.editor.setReadOnly(not chapter)
        self.chapter = chapter
        offset = self._cursors.get(chapter, 0)
        self.editor.select(offset, offset)

    def _show(self, story: Story) -> None:
        old, self._story = self._story.book, story
        chapter, chapters = self.chapter, story.book.chapters
        if chapter in story.book.positions:
            text = story.book.chapter(chapter).text
            self.editor.make_edits(edits_between(chapter, old.chapter(chapter).text, text), text)
        else:
            self._load(chapters[min(old.positions.get(chapter, 0), len(chapters) - 1)].id if chapters else "")
        self.story_changed.emit(story)
        if chapter != self.chapter:
            self.chapter_changed.emit(self.chapter)

    def _travel(self, *, redo: bool) -> None:
        self.editor.finish_composing()
        before, chapter = self.story, self.chapter
        step = self.undo_history.next_step(chapter, redo=redo)
        if step is None:
            return
        try:
            self._show(self.undo_history.take(step, before))
        except StorygateError as error:
            self.notified.emit(explain(error))
            return
        if step.typed_in:
            was, now = before.book.chapter(chapter).text, self.editor.text()
            end = max((edit.span.end for edit in edits_between(chapter, now, was)), default=0)
            self.editor.select(end, end)
            self.typing_undone.emit(was, now)
            self._autosave.start()
        else:
            done = self.tr("Redone: {command}") if redo else self.tr("Undone: {command}")
            self.notified.emit(done.format(command=step.label))
            self.save()

    def _write(self, snapshot: str = "") -> bool:
        story = self.story
        self._autosave.stop()
        try:
            if self.project and story is not self._saved:
                self.project.save(story, snapshot=snapshot)
        except StorygateError as error:
            self.save_failed.emit(error)
            return False
        self._saved = story
        self.saved.emit()
        return True

    def _check(self) -> None:
        if self._worker and self._story is not self._checked:
            self._checked = self._story
            self._worker.check(self._story, self.chapter)

    def _start_worker(self) -> CheckWorker:
        worker = CheckWorker(self.project.path if self.project else None)
        worker.checked.connect(self._take_report)
        worker.chapter_checked.connect(self.chapter_findings_ready)
        worker.progressed.connect(self.check_progressed)
        worker.failed.connect(self.failed)
        return worker

    def _take_report(self, report: Report) -> None:
        self.report = report
        self.report_ready.emit(report)
