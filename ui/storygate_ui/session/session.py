"""The story as the writer changes it. The file, the page and the other threads each have a helper."""

from __future__ import annotations

from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import QObject, QTimer, Signal

from storygate.gate.last_report import RecalledReport
from storygate.gate.report import Report
from storygate.store import Project
from storygate.story.book import NOWHERE, Span
from storygate.story.errors import StorygateError
from storygate.story.shift import carry_change, carry_position, carry_span, edits_between, rewritten_chapters
from storygate.story.snapshot import Change, Story
from storygate.story.undo import UndoHistory
from storygate_ui.editor.text_edit import TextEdit
from storygate_ui.session.desk import Desk
from storygate_ui.session.keeper import Keeper
from storygate_ui.session.work import Work
from storygate_ui.wording import explain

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
    notified = Signal(str)
    """Emit a sentence to show it for a while in the status bar."""
    failed = Signal(object)
    """Emit an exception to show it above the page."""

    def __init__(self, editor: TextEdit, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self.editor = editor
        self.report: Report | None = None
        self.is_open = False
        self.undo_history = UndoHistory()
        self.work = Work(self)
        self._desk = Desk(editor)
        self._keeper = Keeper(self)
        self._story = self._keeper.story
        self._typing_unsaved = False
        self._autosave = QTimer(self, singleShot=True, interval=_AUTOSAVE_MS)
        self._autosave.timeout.connect(self.save)
        self._keeper.saved.connect(self.saved)
        self._keeper.failed.connect(self.save_failed)
        self.work.checked.connect(self._take_report)
        self.work.chapter_checked.connect(self.chapter_findings_ready)
        self.work.failed.connect(self.failed)
        editor.step_ended.connect(self._end_step)
        editor.overdue.connect(self._save_typing)
        editor.cursor_rested.connect(lambda: self.cursor_moved.emit(self.selection()))
        editor.undo_pressed.connect(self.undo)
        editor.redo_pressed.connect(self.redo)

    @property
    def story(self) -> Story:
        self._take_typing()
        return self._story

    @property
    def is_saved(self) -> bool:
        return self.story is self._keeper.story

    @property
    def whole_report(self) -> Report | None:
        """None also while `report` is the one recalled at opening, which has no state and may lack findings."""
        return None if isinstance(self.report, RecalledReport) else self.report

    @property
    def project(self) -> Project | None:
        return self._keeper.project

    @property
    def chapter(self) -> str:
        return self._desk.chapter

    @property
    def busy(self) -> bool:
        """Whether a check, a job or long work has yet to deliver."""
        return self.work.busy

    def open(
        self, story: Story | None, project: Project | None = None, at: Span = NOWHERE, *, on_page: str = ""
    ) -> None:
        """Leaves the present story without saving it. With no project, nothing is written.

        `on_page` names a chapter that is in the editor already. It stays as it is, and any difference counts as typing.
        """
        self.work.stop()
        self._autosave.stop()
        self._story, self.is_open, self.report = story or Story(), story is not None, None
        self.undo_history, self._typing_unsaved = UndoHistory(), False
        self._keeper.open(self._story, project)
        self._desk.open(self._story.book, at, on_page)
        if story:
            self.work.start(project.path if project else None)
        # Before any typing is taken in: the last findings are recalled for the story as it was saved.
        self._check()
        self.opened.emit()
        self.story_changed.emit(self._story)
        self.chapter_changed.emit(self.chapter)
        self._end_step()

    def open_chapter(self, chapter: str) -> None:
        if chapter != self.chapter and chapter in self._story.book.positions:
            self.editor.finish_composing()
            self.flushing.emit()
            self._desk.turn_to(self.story.book, chapter)
            self.chapter_changed.emit(chapter)

    def selection(self) -> Span:
        """In `story`. It is empty where nothing is selected, and NOWHERE with no chapter open."""
        self._take_typing()
        return self._desk.selection()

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
        self._keeper.write_as(path, self.story)

    def when_checked(self, then: Callable[[Report], object]) -> None:
        """Saves, and calls back with a whole report of what has been typed so far."""
        self.save()
        self.work.run_job(lambda _, report: report, then)

    def as_plain_text(self) -> str:
        """For an emergency: it runs nothing that could fail again."""
        return "\n\n".join(
            f"{chapter.title}\n{self.editor.text() if chapter.id == self.chapter else chapter.text}"
            for chapter in self._story.book.chapters
        )

    def _take_typing(self) -> None:
        if not self.chapter:
            return
        before, text = self._story.book.chapter(self.chapter), self.editor.text()
        if text != before.text:
            self._story = self._story.with_text(self.chapter, text)
            self.undo_history.record_typing(before, self._story.book.chapter(self.chapter))
            self._typing_unsaved = True
            self.typed.emit(before.text, text)
            self.story_changed.emit(self._story)

    def _end_step(self) -> None:
        # Reading `story` must not lead to a save: each check's answer would start the next while keys still fall.
        self._take_typing()
        if self._typing_unsaved:
            self._autosave.start()

    def _save_typing(self) -> None:
        self._take_typing()
        if self._typing_unsaved:
            self.save()

    def _show(self, story: Story) -> None:
        old, chapter, self._story = self._story, self.chapter, story
        self._desk.follow(old.book, story.book)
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
        self._typing_unsaved = False
        return self._keeper.write(story, snapshot)

    def _check(self) -> None:
        self.work.check(self._story, self.chapter)

    def _take_report(self, report: Report) -> None:
        self.report = report
        self.report_ready.emit(report)
