"""Open threads: promises, planted clues, and the items, skills and people that the story has left lying.

They come from the state alone, so that finding them reads no text. Closing one is dismissing its hint.
"""

from bisect import bisect_right
from collections import defaultdict
from collections.abc import Iterator
from enum import StrEnum
from typing import NamedTuple

from storygate.gate.report import Report
from storygate.memory.phrasing import lexicon_of, shortened
from storygate.story.anchors import anchor_at, anchor_if_placed, locate
from storygate.story.bible import EntityKind
from storygate.story.book import Span, new_id
from storygate.story.canon import Dismissal, Entry
from storygate.story.claims import Attribute, Claim, Key, Source, Telling
from storygate.story.findings import Finding, Kind, Severity
from storygate.story.message import Message
from storygate.story.snapshot import Change, Story
from storygate.story.threads import CLUE, PROMISE_KEPT

RULE_ID = "open-thread"
IDLE_CHAPTERS = 10
_FAMILIAR_CHAPTERS = 4
"""Somebody who was on stage in fewer chapters than this is not missed."""
_SOON_CHAPTERS = 3
_MOST_OF_A_KIND = 4
_LONGEST_WORDING = {"zh": 60, "en": 110}


class ThreadKind(StrEnum):
    PROMISE = "promise"
    CLUE = "clue"
    ITEM = "item"
    SKILL = "skill"
    CHARACTER = "character"


_FINDING_KINDS = {
    ThreadKind.PROMISE: Kind.PROMISE,
    ThreadKind.CLUE: Kind.REVEAL,
    ThreadKind.ITEM: Kind.ITEM_HOLDER,
    ThreadKind.SKILL: Kind.RANK,
    ThreadKind.CHARACTER: Kind.PLACE,
}


class Thread(NamedTuple):
    hint: Finding
    fact: Claim
    closed_by: str = ""
    """The id of the dismissal."""


class _Loose(NamedTuple):
    rank: tuple[float, int]
    fact: Claim
    idle: int


def open_threads(report: Report, chapter: str, offset: int | None = None) -> list[Finding]:
    """The few of each kind that matter most at that position."""
    return [thread.hint for thread in threads_at(report, chapter, offset) if not thread.closed_by]


def threads_at(report: Report, chapter: str, offset: int | None = None, most: int = _MOST_OF_A_KIND) -> list[Thread]:
    """Up to `most` open threads of each kind, and the closed ones that rank among them."""
    story = report.story
    closings: defaultdict[str, list[Dismissal]] = defaultdict(list)
    for dismissal in story.decisions.of(Dismissal):
        if dismissal.clash.startswith(RULE_ID):
            closings[dismissal.clash].append(dismissal)
    threads = []
    for kind, loose in _Search(report, chapter, offset).by_kind().items():
        wanted = most
        for each in sorted(loose, key=lambda each: each.rank, reverse=True):
            if kind is ThreadKind.PROMISE and _has_lapsed(story, each):
                continue
            hint = _hint(story, kind, each)
            closing = next((one.id for one in closings.get(hint.clash, ()) if _closes(story, one, hint.span)), "")
            threads.append(Thread(hint, each.fact, closing))
            if not (wanted := wanted - (not closing)):
                break
    return threads


def close_thread(story: Story, hint: Finding) -> Change:
    return Change(put=(Dismissal(anchor=anchor_if_placed(story.book, hint.span), clash=hint.clash),))


def plant_clue(story: Story, span: Span, wording: str) -> Change:
    return Change(
        put=(Entry(anchor=anchor_at(story.book, span), attribute=CLUE, subject="", slot=new_id(), value=wording),)
    )


def _has_lapsed(story: Story, promise: _Loose) -> bool:
    """An arrangement for tomorrow, or by nobody in particular, is seldom closed in so many words."""
    fact = promise.fact
    if fact.source is Source.WRITER or promise.idle < _SOON_CHAPTERS:
        return False
    if not fact.subject and promise.idle >= IDLE_CHAPTERS:
        return True
    return bool(lexicon_of(story.book.language).find("threads.imminent", str(fact.value).lower()))


def _closes(story: Story, dismissal: Dismissal, span: Span) -> bool:
    if dismissal.anchor is None or dismissal.anchor.chapter != span.chapter:
        return dismissal.anchor is None and not span.chapter
    found = locate(story.book, dismissal.anchor)
    return bool(found and found.overlaps(span))


class _Search:
    def __init__(self, report: Report, chapter: str, offset: int | None) -> None:
        self._history, self._bible = report.history, report.story.bible
        self._chapter, self._offset = chapter, offset
        self._run = report.history.positions[chapter]

    def by_kind(self) -> dict[ThreadKind, Iterator[_Loose]]:
        people = [each.id for each in self._bible.of_kind(EntityKind.CHARACTER) if not self._is_dead(each.id)]
        return {
            ThreadKind.PROMISE: self._promises(["", *people]),
            ThreadKind.CLUE: (self._recent(fact) for fact in self._facts(CLUE, "") if not self._is_taken_up(fact)),
            ThreadKind.ITEM: self._items(),
            ThreadKind.SKILL: self._skills(people),
            ThreadKind.CHARACTER: self._people(people),
        }

    def _promises(self, people: list[str]) -> Iterator[_Loose]:
        for person in people:
            for promise in self._facts(Attribute.PROMISE, person):
                # Narration that names no one who promised is a passing arrangement.
                pledged = person or promise.telling is Telling.SPOKEN or promise.source is not Source.READER
                if pledged and not self._fact((PROMISE_KEPT, person, promise.slot)):
                    yield self._recent(promise)

    def _is_taken_up(self, clue: Claim) -> bool:
        """The item in it has been handled in a later chapter."""
        handled = (self._fact((attribute, str(clue.detail), "")) for attribute in (Attribute.HOLDER, Attribute.USE))
        return bool(clue.detail) and any(fact and self._idle(fact) < self._idle(clue) for fact in handled)

    def _items(self) -> Iterator[_Loose]:
        for item in self._bible.of_kind(EntityKind.ITEM):
            keys = [(attribute, item.id, "") for attribute in (Attribute.HOLDER, Attribute.USE, Attribute.INTACT)]
            held, used, intact = map(self._fact, keys)
            if held and held.value and not self._is_dead(str(held.value)) and not (intact and intact.value is False):
                last = used if used and self._idle(used) < self._idle(held) else held
                yield from self._forgotten(last, sum(map(self._chapters_with, keys)))

    def _skills(self, people: list[str]) -> Iterator[_Loose]:
        for person in people:
            for skill in self._facts(Attribute.SKILL, person):
                yield from self._forgotten(skill, self._chapters_with((Attribute.PRESENT, person, "")))

    def _people(self, people: list[str]) -> Iterator[_Loose]:
        for person in people:
            key = (Attribute.PRESENT, person, "")
            if (count := self._chapters_with(key)) >= _FAMILIAR_CHAPTERS and (seen := self._fact(key)):
                yield from self._forgotten(seen, count)

    def _forgotten(self, fact: Claim, prominence: int) -> Iterator[_Loose]:
        # What has been gone for very long was most likely meant to go.
        if (idle := self._idle(fact)) >= IDLE_CHAPTERS:
            yield _Loose((prominence / (idle + 3 * IDLE_CHAPTERS), fact.span.start), fact, idle)

    def _recent(self, fact: Claim) -> _Loose:
        """What the writer has marked comes before anything that was only read."""
        idle = self._idle(fact)
        return _Loose((1 / (1 + idle) + (fact.source is Source.WRITER), fact.span.start), fact, idle)

    def _fact(self, key: Key) -> Claim | None:
        return self._history.at(key, self._chapter, self._offset) if key in self._history.writers else None

    def _facts(self, attribute: str, subject: str) -> list[Claim]:
        if (attribute, subject) not in self._history.slots:
            return []
        return self._history.facts(attribute, subject, self._chapter, self._offset)

    def _is_dead(self, person: str) -> bool:
        life = self._fact((Attribute.ALIVE, person, ""))
        return bool(life and life.value is False)

    def _idle(self, fact: Claim) -> int:
        return self._run - self._history.positions[fact.span.chapter]

    def _chapters_with(self, key: Key) -> int:
        return bisect_right(self._history.writers.get(key, ()), self._run)


def _hint(story: Story, kind: ThreadKind, loose: _Loose) -> Finding:
    fact = loose.fact
    # The claim leaves the wording out, so that a closed thread stays closed when its sentence is polished.
    slot = fact.slot if kind is ThreadKind.SKILL or not fact.span.chapter else ""
    claim = Claim("thread", fact.subject, kind.value, fact.span, slot)
    return Finding(RULE_ID, _FINDING_KINDS[kind], Severity.HINT, _message(story, kind, loose), claim)


def _message(story: Story, kind: ThreadKind, loose: _Loose) -> Message:
    fact, count = loose.fact, loose.idle
    name, words = story.bible.name(fact.subject), shortened(str(fact.value), _LONGEST_WORDING[story.book.language])
    if kind is ThreadKind.PROMISE and name:
        return Message("{name} has a promise to keep: {words}", name=name, words=words)
    if kind is ThreadKind.PROMISE:
        return Message("A promise is still open: {words}", words=words)
    if kind is ThreadKind.CLUE:
        return Message("A clue is planted: {words}", words=words)
    if kind is ThreadKind.ITEM:
        return Message("{item} has not been used for {count} chapters.", item=name, count=count)
    if kind is ThreadKind.SKILL:
        return Message("{name} has not used {skill} for {count} chapters.", name=name, skill=fact.slot, count=count)
    return Message("{name} has not appeared for {count} chapters.", name=name, count=count)
