"""The gate's loop. Given the last history, it replays only the chapters that an edit can have changed."""

import logging
import operator
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import NamedTuple

from storygate.gate.history import Barrier, Group, History, Run
from storygate.gate.registry import Rule, Tracker, rules, trackers
from storygate.gate.state import State, World
from storygate.story.book import Span
from storygate.story.claims import Claim, Key, Source
from storygate.story.findings import Finding, Notice, Severity
from storygate.story.message import Message

_log = logging.getLogger(__name__)


class Batch(NamedTuple):
    """One chapter's claims, in order. The first batch is the opening state, with the chapter ""."""

    chapter: str
    claims: tuple[Claim, ...]


class Gate:
    def __init__(self, world: World, active: Sequence[Rule] | None = None) -> None:
        self.world = world
        self._rules: defaultdict[str, list[Rule]] = defaultdict(list)
        self._trackers: defaultdict[str, list[Tracker]] = defaultdict(list)
        for rule in rules() if active is None else active:
            for attribute in rule.attributes if rule.id not in world.rules_off else ():
                self._rules[attribute].append(rule)
        for tracker in trackers():
            for attribute in tracker.attributes:
                self._trackers[attribute].append(tracker)

    def play(self, batch: Batch, state: State) -> Run:
        findings: list[Finding] = []
        failures: dict[str, Notice] = {}
        for claim in batch.claims:
            state.offset = claim.span.start
            contradicted = False
            for rule in self._rules.get(claim.attribute, ()):
                if claim.source is Source.WRITER and not rule.checks_writer:
                    continue
                try:
                    for finding in rule.check(claim, state):
                        findings.append(finding)
                        contradicted |= finding.severity is not Severity.HINT
                except Exception as error:
                    _note_failure(failures, rule.id, error, batch.chapter)
            for tracker in self._trackers.get(claim.attribute, ()):
                try:
                    tracker.apply(claim, state, contradicted)
                except Exception as error:
                    _note_failure(failures, claim.attribute, error, batch.chapter)
        reads = frozenset(state.reads)
        return Run(batch.chapter, batch.claims, reads, state.writes, tuple(findings), tuple(failures.values()))


def _note_failure(failures: dict[str, Notice], name: str, error: Exception, chapter: str) -> None:
    if name not in failures:
        _log.exception("The check %s failed", name)
        message = Message("The check “{name}” failed and was skipped: {error}", name=str(name), error=repr(error))
        failures[name] = Notice("rule-failed", Severity.WARNING, message, chapter)


class Replay:
    """Iterating yields each batch's run in order; `history` is complete once that ends.

    There is one batch for each of the `chapters`, and it is not asked for until its turn.

    `previous` must come from the same gate, and is left as it was. A `trial` lets a fact that has only moved within
    its chapter count as unchanged: the same slips are found far sooner, but their evidence may be a little off.
    """

    def __init__(
        self,
        gate: Gate,
        chapters: Sequence[str],
        batches: Iterable[Batch],
        barriers: tuple[Barrier, ...] = (),
        previous: History | None = None,
        *,
        trial: bool = False,
    ) -> None:
        self._same: Callable[[object, object], bool] = _same_but_for_offsets if trial else operator.eq
        self._gate = gate
        self._batches = batches
        positions = {chapter: index for index, chapter in enumerate(chapters)}
        if previous is None or previous.barriers != barriers:
            previous = History()
        self.history = History(
            previous.runs.copy(), positions, barriers, previous.writers.copy(), previous.slots.copy()
        )
        self._drop_moved_runs(chapters)

    def __iter__(self) -> Iterator[Run]:
        history = self.history
        stale: set[Key | Group] = set()
        for index, batch in enumerate(self._batches):
            if index == len(history.runs):
                history.runs.append(self._play(batch, index))
                history.index(index, history.runs[index].writes, ())
            else:
                self._refresh(index, batch, stale)
            yield history.runs[index]

    def finish(self) -> History:
        for _ in self:
            pass
        return self.history

    def _play(self, batch: Batch, index: int) -> Run:
        return self._gate.play(batch, State(self._gate.world, self.history, index))

    def _refresh(self, index: int, batch: Batch, stale: set[Key | Group]) -> None:
        """`stale` holds the keys whose value here may differ from the previous replay's."""
        history = self.history
        old = history.runs[index]
        if (old.claims is batch.claims or old.claims == batch.claims) and stale.isdisjoint(old.reads):
            if stale:
                stale -= old.writes.keys()
            return
        new = history.runs[index] = self._play(batch, index)
        history.index(index, new.writes.keys() - old.writes.keys(), old.writes.keys() - new.writes.keys())
        for key in old.writes.keys() | new.writes.keys():
            if key in old.writes and key in new.writes and self._same(old.writes[key][-1][1], new.writes[key][-1][1]):
                stale.discard(key)
            else:
                stale.update((key, key[:2]))

    def _drop_moved_runs(self, chapters: Sequence[str]) -> None:
        runs = self.history.runs
        pairs = enumerate(zip(runs, chapters, strict=False))
        kept = next((index for index, (run, chapter) in pairs if run.chapter != chapter), len(chapters))
        while len(runs) > kept:
            self.history.index(len(runs) - 1, (), runs.pop().writes)


def _same_but_for_offsets(first: object, second: object) -> bool:
    if first is second or first == second:
        return True
    if isinstance(first, Span) and isinstance(second, Span):
        return first.chapter == second.chapter
    if isinstance(first, tuple) and isinstance(second, tuple):
        return len(first) == len(second) and all(map(_same_but_for_offsets, first, second))
    return False
