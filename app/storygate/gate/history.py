"""Every value that the state has had, chapter by chapter."""

from bisect import bisect_left, bisect_right
from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from operator import itemgetter
from typing import NamedTuple, TypeAlias

from storygate.gate.lanes import Group, Lanes
from storygate.story.claims import Claim, Key
from storygate.story.findings import Finding, Notice

Write: TypeAlias = tuple[int, Claim | None]
"""The offset from which a value holds. None forgets it."""

OPENING = 0
"""The index of the run that holds the opening state. Chapters count from 1."""


class Run(NamedTuple):
    """One chapter's replay: what went in, what it looked at, and what came out."""

    chapter: str
    claims: tuple[Claim, ...]
    lanes: Lanes
    writes: dict[Key, list[Write]]
    """In no particular order."""
    findings: tuple[Finding, ...]
    notices: tuple[Notice, ...]


class Barrier(NamedTuple):
    """A reset or a new world: from this run on, older facts hold only for these subjects and attributes."""

    run: int
    subjects: frozenset[str]
    attributes: frozenset[str]


@dataclass
class History:
    """Never changed once its replay has ended, so any thread may read it."""

    runs: list[Run] = field(default_factory=list)
    positions: dict[str, int] = field(default_factory=dict)
    barriers: tuple[Barrier, ...] = ()
    writers: dict[Key, tuple[int, ...]] = field(default_factory=dict)
    slots: dict[Group, frozenset[str]] = field(default_factory=dict)

    def before(self, key: Key, run: int) -> Claim | None:
        """The fact as that run begins."""
        writers = self.writers.get(key)
        if not writers or not (count := bisect_left(writers, run)):
            return None
        written = writers[count - 1]
        for barrier in self.barriers:
            if written < barrier.run <= run and key[1] not in barrier.subjects and key[0] not in barrier.attributes:
                return None
        return self.runs[written].writes[key][-1][1]

    def at(self, key: Key, chapter: str, offset: int | None = None) -> Claim | None:
        """The fact at an offset in a chapter or, with no offset, at its end. The chapter "" is the opening state."""
        run = self.positions[chapter]
        writes = self.runs[run].writes.get(key, [])
        count = len(writes) if offset is None else bisect_right(writes, offset, key=itemgetter(0))
        return writes[count - 1][1] if count else self.before(key, run)

    def facts(self, attribute: str, subject: str, chapter: str, offset: int | None = None) -> list[Claim]:
        """Every slot of one attribute of one subject, at that position."""
        slots = sorted(self.slots.get((attribute, subject), ()))
        return [fact for slot in slots if (fact := self.at((attribute, subject, slot), chapter, offset))]

    def subjects(self, attribute: str) -> list[str]:
        """Whoever has the attribute anywhere in the book."""
        return sorted(subject for name, subject in self.slots if name == attribute)

    def changes(self, key: Key) -> Iterator[Claim]:
        """Each value that the key takes, in reading order."""
        for run in self.writers.get(key, ()):
            yield from (fact for _, fact in self.runs[run].writes[key] if fact)

    def run(self, chapter: str) -> Run:
        return self.runs[self.positions[chapter]]

    def index(self, run: int, added: Iterable[Key], removed: Iterable[Key]) -> None:
        """Records which keys a run writes. Entries are replaced, not changed, since older histories share them."""
        new_slots: defaultdict[Group, list[str]] = defaultdict(list)
        for key in added:
            writers = self.writers.get(key, ())
            at = bisect_left(writers, run)
            self.writers[key] = (*writers[:at], run, *writers[at:])
            if not writers:
                new_slots[key[:2]].append(key[2])
        for group, slots in new_slots.items():
            self.slots[group] = self.slots.get(group, frozenset()).union(slots)
        for key in removed:
            self.writers[key] = tuple(writer for writer in self.writers[key] if writer != run)
            if not self.writers[key]:
                del self.writers[key]
                self.slots[key[:2]] -= {key[2]}
                if not self.slots[key[:2]]:
                    del self.slots[key[:2]]
