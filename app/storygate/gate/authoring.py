"""What the writer tells the gate by hand, as decisions."""

from collections.abc import Iterator
from typing import NamedTuple

from storygate.gate.describe import describe
from storygate.gate.report import Report
from storygate.story.anchors import anchor_at, locate
from storygate.story.bible import Bible
from storygate.story.book import NOWHERE, Span
from storygate.story.canon import Correction, Dismissal, Entry, Lock, Statement, StoryEvent
from storygate.story.claims import FACTUAL, Claim, Source
from storygate.story.decisions import Decision
from storygate.story.events import EntityUpdate, Event, EventTime, EventType, StatePatch, Where, Who
from storygate.story.message import Message, verbatim
from storygate.story.snapshot import Change, Story

PAYLOAD_FIELDS: dict[str, tuple[str, ...]] = {
    EventType.DEATH: ("character_id",),
    EventType.REVIVAL: ("character_id",),
    EventType.TRAVEL: ("character_id", "from_location_id", "to_location_id"),
    EventType.OWNERSHIP_CHANGE: ("item_id", "old_owner_id", "new_owner_id"),
    EventType.ITEM_CREATE: ("item_id", "new_owner_id"),
    EventType.ITEM_DESTROY: ("item_id",),
    EventType.FACTION_CHANGE: ("character_id", "old_faction_id", "new_faction_id"),
    EventType.RELATIONSHIP_CHANGE: ("character_id", "target_id", "relation"),
}
"""What each type of event says in its payload."""


class EventForm(NamedTuple):
    type: str
    summary: str
    order: int | None
    flashback: bool
    place: str | None
    actors: list[str]
    payload: dict[str, object]
    updates: dict[str, dict[str, object]]

    def event(self, event_id: str) -> Event:
        return Event(
            event_id=event_id,
            type=self.type,
            summary=self.summary,
            time=EventTime(order=self.order, flashback=self.flashback),
            where=Where(location_id=self.place),
            who=Who(actors=self.actors),
            payload={name: value for name in PAYLOAD_FIELDS.get(self.type, ()) if (value := self.payload.get(name))},
            state_patch=StatePatch(
                entity_updates={key: EntityUpdate(updates=fields) for key, fields in self.updates.items()}
            ),
        )


def stated(fact: Claim, story: Story, *, lock: bool = False) -> Statement:
    """An entry or a lock at the fact's span. It takes the place of one for the same thing at the same spot."""
    anchor = anchor_at(story.book, fact.span) if fact.span.chapter else None
    kind: type[Statement] = Lock if lock else Entry
    made = kind(
        anchor=anchor,
        attribute=fact.attribute,
        subject=fact.subject,
        slot=fact.slot,
        value=fact.value,
        words=fact.words,
    )
    for old in story.decisions.of(kind):
        if (old.attribute, old.subject, old.slot) == fact.key and span_of(old, story) == span_of(made, story):
            return made.model_copy(update={"id": old.id})
    return made


def unlocking(fact: Claim, story: Story) -> Change:
    locks = story.decisions.of(Lock)
    return Change(remove=tuple(lock.id for lock in locks if (lock.attribute, lock.subject, lock.slot) == fact.key))


def misreading(claim: Claim, story: Story) -> Change:
    """The passage does not say that."""
    anchor = anchor_at(story.book, claim.span)
    return Change(put=(Correction(anchor=anchor, attribute=claim.attribute, subject=claim.subject),))


def span_of(decision: Decision, story: Story) -> Span | None:
    """None when it is orphaned."""
    return locate(story.book, decision.anchor) if decision.anchor else NOWHERE


def readings_in(span: Span, report: Report) -> Iterator[tuple[Message, Claim]]:
    """What was read in a passage and kept as true."""
    bible = report.story.bible
    seen = set()
    for _, writes in sorted(report.history.run(span.chapter).writes.items()):
        for _, fact in writes:
            wanted = fact and fact.span.overlaps(span) and fact.source is not Source.WRITER and fact.telling in FACTUAL
            if fact and wanted and (line := describe(fact, bible)) and fact.key not in seen:
                seen.add(fact.key)
                yield _sentence(fact.subject, line.label, line.value, bible), fact


def canon_of(story: Story) -> Iterator[tuple[Decision, Message]]:
    """Each of the writer's decisions about the story, in words."""
    bible = story.bible
    for statement in (*story.decisions.of(Entry), *story.decisions.of(Lock)):
        line = describe(statement.claim(NOWHERE), bible)
        label, value = line[:2] if line else (verbatim(statement.slot), verbatim(bible.name(statement.value)))
        said = _sentence(statement.subject, label, value, bible)
        yield statement, Message("Locked: {fact}", fact=said) if isinstance(statement, Lock) else said
    for placed in story.decisions.of(StoryEvent):
        yield placed, Message("Event: {event}", event=placed.event.summary or placed.event.type)
    for correction in story.decisions.of(Correction):
        yield correction, Message("Corrected reading")
    for dismissal in story.decisions.of(Dismissal):
        yield dismissal, Message("Dismissed finding")


def _sentence(subject: str, label: Message, value: Message, bible: Bible) -> Message:
    if not subject:
        return Message("{label}: {value}", label=label, value=value)
    return Message("{name} · {label}: {value}", name=bible.name(subject), label=label, value=value)
