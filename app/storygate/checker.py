"""The one pipeline that the window and the command line both call."""

import copy
from collections.abc import Callable, Iterable, Iterator
from contextlib import closing
from dataclasses import replace
from itertools import chain
from typing import NamedTuple

from storygate.gate.history import History
from storygate.gate.inputs import Placed, barriers, chapter_claims, place_decisions
from storygate.gate.replay import Batch, Gate, Replay
from storygate.gate.report import Report
from storygate.gate.reviewed import Reviews, with_model_claims
from storygate.gate.settle import cause, fold, sift
from storygate.gate.state import World
from storygate.memory.outline.checks import outline_notices
from storygate.memory.review import review
from storygate.reader.cache import ReadingCache
from storygate.reader.shelf import Shelf
from storygate.reader.source import Reading
from storygate.story.cache import Cache
from storygate.story.canon import ChapterMode, CheckSettings, Mode
from storygate.story.claims import Claim
from storygate.story.findings import Finding, Severity
from storygate.story.progress import Progress, ignore_progress
from storygate.story.snapshot import Story

_READING_PERCENT = 90


class _Input(NamedTuple):
    reading: Reading
    from_model: tuple[Claim, ...]
    placed: tuple[Placed, ...]
    flashback: bool
    batch: Batch


class Checker:
    """Keeps what it has read and replayed, so that a check after an edit is quick. Use it from one thread."""

    def __init__(self, cache: Cache | None = None, *, processes: bool = False) -> None:
        """With a `cache`, readings outlast the process. With `processes`, a long book is read in other processes."""
        self._shelf = Shelf(ReadingCache(cache) if cache else None, processes=processes)
        self._gate: Gate | None = None
        self._history: History | None = None
        self._inputs: dict[str, _Input] = {}
        self._intended: set[object] = set()
        self._trial = False

    def fork(self) -> "Checker":
        """A checker for trying a change out, which leaves this one as it is. Its reports are not for showing."""
        forked = copy.copy(self)
        forked._shelf = self._shelf.fork()
        forked._trial = True
        return forked

    def warm_up(self, story: Story) -> None:
        """Call it when idle after the first check."""
        self._shelf.warm_up(story)

    def check(
        self,
        story: Story,
        *,
        open_chapter: str = "",
        on_open_chapter: Callable[[list[Finding]], None] | None = None,
        progress: Progress = ignore_progress,
    ) -> Report:
        """`on_open_chapter` gets that chapter's findings before the rest of the book has settled.

        `progress` is called between chapters, and cancels the check by raising. What was read by then is kept.
        """
        settings = story.decisions.single(CheckSettings)
        world = World(story.bible, settings.alternate_history, frozenset(settings.rules_off))
        if self._gate is None or self._gate.world != world:
            self._gate, self._history = Gate(world), None
        placed = place_decisions(story)
        reviews = Reviews(story)
        chapters = ["", *(chapter.id for chapter in story.book.chapters)]
        kept: list[Finding] = []
        dismissed: list[Finding] = []
        reading = self._shelf.read(story, lambda done, total: progress(done * _READING_PERCENT // total, 100))
        with closing(reading):
            # The replay goes along with the reading, unless a cancelled check could waste it.
            readings = reading if progress is ignore_progress else list(reading)
            batches = self._batches(story, readings, reviews, placed)
            replay = Replay(self._gate, chapters, batches, barriers(story), self._history, trial=self._trial)
            for done, run in enumerate(replay):
                decisions = placed.get(run.chapter, ())
                raised = reviews.added_to(run.findings, run.chapter, decisions)
                shown, hidden = sift(raised, decisions) if raised else ([], [])
                kept += shown
                dismissed += hidden
                if on_open_chapter and run.chapter == open_chapter:
                    on_open_chapter([finding for finding in shown if cause(finding) not in self._intended])
                progress(_READING_PERCENT + done * (100 - _READING_PERCENT) // len(chapters), 100)
        notices = [notice for known in self._inputs.values() for notice in known.reading.notices]
        notices += [notice for run in replay.history.runs for notice in run.notices]
        self._history = replay.history
        findings = fold(kept)
        self._intended = {cause(finding) for finding in findings if finding.severity is Severity.HINT}
        distinct_notices = tuple({notice.message: notice for notice in notices}.values())
        report = Report(story, replay.history, findings, tuple(dismissed), distinct_notices)
        hints, facts_notices = review(report)
        return replace(
            report,
            findings=tuple(sorted((*findings, *hints), key=lambda finding: story.book.order(finding.span))),
            notices=(*report.notices, *facts_notices, *outline_notices(report)),
        )

    def _batches(
        self,
        story: Story,
        readings: Iterable[tuple[str, Reading]],
        reviews: Reviews,
        placed: dict[str, tuple[Placed, ...]],
    ) -> Iterator[Batch]:
        flashbacks = {mark.chapter for mark in story.decisions.of(ChapterMode) if mark.mode is Mode.FLASHBACK}
        inputs = {}
        for chapter, reading in chain([("", Reading(()))], readings):
            parts = reading, reviews.claims(chapter), placed.get(chapter, ()), chapter in flashbacks
            known = self._inputs.get(chapter)
            if known is None or known[:-1] != parts:
                claims = with_model_claims(reading.claims, parts[1])
                known = _Input(*parts, Batch(chapter, chapter_claims(claims, *parts[2:])))
            inputs[chapter] = known
            yield known.batch
        self._inputs = inputs
