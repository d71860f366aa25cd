"""The state of the story as a rule sees it, in the middle of a replay."""

from dataclasses import dataclass

from storygate.gate.history import History, Write
from storygate.gate.lanes import Group
from storygate.story.bible import Bible
from storygate.story.book import Span
from storygate.story.claims import Claim, Key, Value


@dataclass(frozen=True)
class World:
    """All that a rule may know apart from the state. When it changes, everything is replayed."""

    bible: Bible
    alternate_history: bool = False
    rules_off: frozenset[str] = frozenset()


class State:
    """Notes what is read and written, so that an edit replays only the claims that looked at what it changed.

    That is why rules and trackers keep nothing anywhere else. Attributes that start with "_" are their bookkeeping,
    and are not shown to the writer.
    """

    def __init__(self, world: World, history: History, run: int) -> None:
        self.world = world
        self.bible = world.bible
        self.chapter = run
        """The chapter being replayed, from 1."""
        self.offset = 0
        self.reads: set[Key | Group] = set()
        self.written: set[Key | Group] = set()
        """The gate exchanges these two for each lane's own."""
        self.writes: dict[Key, list[Write]] = {}
        self._history = history
        self._values: dict[Key, Claim | None] = {}
        self._new_slots: dict[Group, set[str]] = {}

    def get(self, attribute: str, subject: str = "", slot: str = "") -> Claim | None:
        key = (attribute, subject, slot)
        self.reads.add(key)
        if key in self._values:
            return self._values[key]
        fact = self._values[key] = self._history.before(key, self.chapter)
        return fact

    def value(self, attribute: str, subject: str = "", slot: str = "") -> Value:
        fact = self.get(attribute, subject, slot)
        return fact.value if fact else None

    def all(self, attribute: str, subject: str = "") -> list[Claim]:
        """Every slot of one attribute of one subject, oldest first. Its cost grows with the book: prefer `get`."""
        group = (attribute, subject)
        self.reads.add(group)
        slots = self._history.slots.get(group, frozenset()).union(self._new_slots.get(group, ()))
        facts = [fact for slot in slots if (fact := self.get(attribute, subject, slot))]
        return sorted(facts, key=lambda fact: (self.position(fact), fact.slot))

    def set(self, fact: Claim) -> None:
        """Keeps the claim under its own attribute, subject and slot."""
        self._write(fact.key, fact)

    def forget(self, attribute: str, subject: str = "", slot: str = "") -> None:
        if self.get(attribute, subject, slot):
            self._write((attribute, subject, slot), None)

    def chapter_of(self, span: Span) -> int:
        """From 1; the opening state is 0."""
        return self._history.positions[span.chapter]

    def chapters_since(self, fact: Claim) -> int:
        """0 for a fact of the chapter being replayed."""
        return self.chapter - self._history.positions[fact.span.chapter]

    def position(self, fact: Claim) -> tuple[int, int]:
        """The chapter and offset at which its clause begins: a key in reading order."""
        return self._history.positions[fact.span.chapter], fact.span.start

    def end_of(self, fact: Claim) -> tuple[int, int]:
        """As `position`, where its clause ends."""
        return self._history.positions[fact.span.chapter], fact.span.end

    def _write(self, key: Key, fact: Claim | None) -> None:
        self._values[key] = fact
        if key not in self.written:
            self.written.update((key, key[:2]))
        writes = self.writes.get(key)
        if writes is None:
            self.writes[key] = [(self.offset, fact)]
            self._new_slots.setdefault(key[:2], set()).add(key[2])
        elif writes[-1][0] == self.offset or key[0][0] == "_":
            writes[-1] = (self.offset, fact)
        else:
            writes.append((self.offset, fact))
