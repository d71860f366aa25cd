"""The gate's loop. Given the last history, it replays only the claims that an edit can have changed."""

import logging
import operator
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence, Set
from typing import NamedTuple, TypeAlias

from storygate.gate.history import Barrier, History, Run
from storygate.gate.lanes import Group, Lane, Lanes, stays_within, to_replay
from storygate.gate.registry import Rule, Tracker, rules, trackers
from storygate.gate.state import State, World
from storygate.story.book import Span
from storygate.story.claims import Claim, Key, Source
from storygate.story.findings import Finding, Notice, Severity
from storygate.story.message import Message

_log = logging.getLogger(__name__)
_Trace: TypeAlias = tuple[set[Key | Group], set[Key | Group], list[tuple[int, Finding]]]
"""A lane in the making."""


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

    def play(self, batch: Batch, state: State, only: Set[str] | None = None) -> Run:
        """With `only`, the claims of other attributes are passed over."""
        traces: dict[str, _Trace] = {}
        failures: dict[str, Exception] = {}
        for index, claim in enumerate(batch.claims):
            if only is None or claim.attribute in only:
                trace = traces.get(claim.attribute) or traces.setdefault(claim.attribute, (set(), set(), []))
                state.reads, state.written, raised = trace
                if findings := self._play_claim(claim, state, failures):
                    raised += [(index, finding) for finding in findings]
        lanes = {
            attribute: Lane(frozenset(reads), frozenset(written), tuple(raised))
            for attribute, (reads, written, raised) in traces.items()
        }
        notices = tuple(_failure(name, error, batch.chapter) for name, error in failures.items())
        return Run(batch.chapter, batch.claims, lanes, state.writes, _in_order(lanes), notices)

    def _play_claim(self, claim: Claim, state: State, failures: dict[str, Exception]) -> list[Finding]:
        state.offset = claim.span.start
        findings: list[Finding] = []
        by_writer = claim.source is Source.WRITER
        for rule in self._rules.get(claim.attribute, ()):
            if rule.checks_writer or not by_writer:
                try:
                    findings += rule.check(claim, state)
                except Exception as error:
                    failures.setdefault(rule.id, error)
        contradicted = bool(findings) and any(finding.is_alarm for finding in findings)
        for tracker in self._trackers.get(claim.attribute, ()):
            try:
                tracker.apply(claim, state, contradicted)
            except Exception as error:
                failures.setdefault(claim.attribute, error)
        return findings


def _in_order(lanes: Lanes) -> tuple[Finding, ...]:
    raised = [pair for lane in lanes.values() for pair in lane.findings]
    return tuple(finding for _, finding in sorted(raised, key=operator.itemgetter(0)))


def _failure(name: str, error: Exception, chapter: str) -> Notice:
    _log.error("The check %s failed", name, exc_info=error)
    message = Message("The check “{name}” failed and was skipped: {error}", name=str(name), error=repr(error))
    return Notice("rule-failed", Severity.WARNING, message, chapter)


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

    def _play(self, batch: Batch, index: int, only: Set[str] | None = None) -> Run:
        return self._gate.play(batch, State(self._gate.world, self.history, index), only)

    def _play_again(self, batch: Batch, index: int, stale: Set[Key | Group]) -> Run:
        """The old run itself, if nothing that it rests on has changed."""
        old = self.history.runs[index]
        if old.claims is not batch.claims and old.claims != batch.claims:
            return self._play(batch, index)
        if not stale or not (chosen := to_replay(old.lanes, stale)):
            return old
        part = self._play(batch, index, chosen)
        if old.notices or part.notices or not stays_within(part.lanes, old.lanes, stale):
            return self._play(batch, index)
        replaced = frozenset().union(*(old.lanes[attribute].writes for attribute in chosen))
        kept = {key: writes for key, writes in old.writes.items() if key not in replaced}
        lanes = {**old.lanes, **part.lanes}
        return old._replace(lanes=lanes, writes=kept | part.writes, findings=_in_order(lanes))

    def _refresh(self, index: int, batch: Batch, stale: set[Key | Group]) -> None:
        """`stale` holds the keys whose value here may differ from the previous replay's."""
        history = self.history
        old, new = history.runs[index], self._play_again(batch, index, stale)
        if new is old:
            if stale:
                stale -= old.writes.keys()
            return
        history.runs[index] = new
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
