"""The symbolic check: what a change must not touch, and what a replay must show."""

from collections import Counter
from collections.abc import Iterable, Sequence
from functools import cached_property
from typing import NamedTuple

from storygate.checker import Checker
from storygate.fixes.model import Fix
from storygate.gate.report import Report
from storygate.story.anchors import locate
from storygate.story.book import Book
from storygate.story.canon import Lock
from storygate.story.findings import Finding, Notice, Severity, unfolded
from storygate.story.message import Message
from storygate.story.snapshot import Change

OUTLINE_NOTICE = "outline"
"""How the codes of the outline's notices begin."""


class Slip(NamedTuple):
    """A finding in terms that hold before and after an edit."""

    rule: str
    subject: str
    slot: str
    paragraph: int


class Outcome(NamedTuple):
    report: Report
    remaining: Counter[Slip]
    added: list[Finding]
    broken: list[Notice]
    """What is newly wrong with the outline."""

    @property
    def objection(self) -> Message | None:
        if self.added:
            return Message("It adds a finding: {finding}", finding=self.added[0].message)
        return Message("It breaks the outline: {problem}", problem=self.broken[0].message) if self.broken else None


class SymbolicCheck:
    """Tries changes against one report. `checker` must be the one that made it; it is left as it is."""

    def __init__(self, report: Report, checker: Checker) -> None:
        self.report = report
        self._checker = checker

    def objection(self, finding: Finding, change: Change) -> Message | None:
        if forbidden := self.forbidden(change):
            return forbidden
        outcome = self.replay(change)
        return outcome.objection if self.removes(finding, outcome) else Message("It does not remove the finding.")

    def forbidden(self, change: Change) -> Message | None:
        """A change that contradicts a locked fact is caught by the replay, as R8."""
        story = self.report.story
        locks = story.decisions.of(Lock)
        for edit in change.edits:
            chapter = story.book.chapter(edit.span.chapter)
            if chapter.published:
                return Message("{chapter} is published.", chapter=chapter.title)
            spans = (locate(story.book, lock.anchor) for lock in locks if lock.anchor)
            if any(span and span.overlaps(edit.span) for span in spans):
                return Message("It changes the sentence of a locked fact.")
        return None

    def replay(self, change: Change) -> Outcome:
        after = self._checker.fork().check(self.report.story.apply(change))
        slips = [(_slip(finding, after.story.book), finding) for finding in _alarms(after)]
        remaining = Counter(slip for slip, _ in slips)
        added = remaining - self._slips
        outline = (notice for notice in after.notices if notice.code.startswith(OUTLINE_NOTICE))
        broken = [notice for notice in outline if notice not in self.report.notices]
        return Outcome(after, remaining, [finding for slip, finding in slips if slip in added], broken)

    def removes(self, finding: Finding, outcome: Outcome) -> bool:
        slip = _slip(finding, self.report.story.book)
        if finding.severity is Severity.HINT:
            return all(_slip(each, outcome.report.story.book) != slip for each in outcome.report.findings)
        return outcome.remaining[slip] < self._slips[slip]

    @cached_property
    def _slips(self) -> Counter[Slip]:
        return Counter(_slip(finding, self.report.story.book) for finding in _alarms(self.report))


def redundancy(fix: Fix, accepted: Sequence[Fix]) -> Message | None:
    """Least change: a fix falls if an accepted one does the same, or does it with fewer of the same words."""
    for other in accepted:
        if other.change == fix.change:
            return Message("It duplicates a simpler fix: {other}", other=other.label)
        for edit, smaller in zip(fix.change.edits, other.change.edits, strict=False):
            wider = edit.span != smaller.span and edit.span.contains(smaller.span)
            if wider and other.approach is fix.approach and smaller.text in edit.text:
                return Message("A smaller change is enough: {other}", other=other.label)
    return None


def _alarms(report: Report) -> Iterable[Finding]:
    # The dismissed count too, or a change that only lapses a dismissal would seem to add a slip.
    everything = (*unfolded(report.findings), *report.dismissed)
    return (finding for finding in everything if finding.is_alarm)


def _slip(finding: Finding, book: Book) -> Slip:
    paragraph = 0
    if finding.span.chapter:
        chapter = book.chapter(finding.span.chapter)
        paragraph = chapter.paragraph_ids[chapter.line_and_column(finding.span.start)[0] - 1]
    return Slip(finding.rule, finding.claim.subject, finding.claim.slot, paragraph)
