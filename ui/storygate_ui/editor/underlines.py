"""Wavy underlines for the findings in the open chapter."""

from collections.abc import Iterator

from PySide6.QtCore import QObject

from storygate.story.book import Span
from storygate.story.findings import Finding, Severity
from storygate.story.sentences import sentence_around
from storygate.story.snapshot import Story
from storygate_ui.finding_looks import underline
from storygate_ui.session import Session

_STOPS = "。！？.!?…\n"
_CLOSERS = " \"'”’」』】）)"


def _has_ended(sentence: str) -> bool:
    return sentence.rstrip(_CLOSERS)[-1:] in _STOPS


class Underlines(QObject):
    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self._session = session
        self.checked = Story()
        """The story that the findings refer to."""
        self._findings: list[Finding] = []
        self._typing_at: Span | None = None
        session.chapter_findings_ready.connect(self._take)
        session.report_ready.connect(self._take_report)
        session.chapter_changed.connect(self._change_chapter)
        session.typed.connect(self._note_typing)
        session.flushing.connect(self._on_saving)
        session.story_changed.connect(self.draw)
        session.cursor_moved.connect(self._follow_cursor)

    def at(self, offset: int) -> list[Finding]:
        return [finding for finding, span in self._placed() if span.start <= offset < span.end]

    def draw(self) -> None:
        placed = sorted(self._placed(), key=lambda each: each[0].severity is Severity.ERROR)
        self._session.editor.set_marks("slips", [(*span[1:], underline(finding.severity)) for finding, span in placed])

    def _placed(self) -> Iterator[tuple[Finding, Span]]:
        unfinished = self._unfinished_sentence()
        for finding in self._findings:
            if finding.is_alarm and finding.span.chapter == self._session.chapter:
                span = self._session.present(finding.span, self.checked)
                if span and not (unfinished and span.overlaps(unfinished)):
                    yield finding, span

    def _unfinished_sentence(self) -> Span | None:
        book, caret = self._session.story.book, self._typing_at
        if caret is None or caret != self._session.selection() or not caret.start:
            return None
        sentence = sentence_around(book, caret._replace(start=caret.start - 1))
        # What follows the caret is part of the same sentence until a full stop has been typed.
        return None if _has_ended(book.quote(sentence._replace(end=caret.end))) else sentence

    def _take(self, story: Story, chapter: str, findings: list[Finding]) -> None:
        if chapter == self._session.chapter:
            self.checked, self._findings = story, findings
            self.draw()

    def _take_report(self) -> None:
        chapter, report = self._session.chapter, self._session.report
        self._take(report.story if report else Story(), chapter, report.findings_in(chapter) if report else [])

    def _change_chapter(self) -> None:
        self._typing_at = None
        self._take_report()

    def _note_typing(self) -> None:
        self._typing_at = self._session.selection()

    def _on_saving(self) -> None:
        """Saving by hand says that a change inside a whole sentence is done."""
        sentence = self._unfinished_sentence()
        if sentence and _has_ended(self._session.story.book.quote(sentence)):
            self._typing_at = None
            self.draw()

    def _follow_cursor(self, cursor: Span) -> None:
        if self._typing_at not in (None, cursor):
            self._typing_at = None
            self.draw()
