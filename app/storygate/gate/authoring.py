"""What the writer tells the gate by hand, as decisions."""

from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

from storygate.gate.describe import describe
from storygate.gate.report import Report
from storygate.story.anchors import anchor_at, anchor_if_placed, locate
from storygate.story.bible import Bible
from storygate.story.body import SOMEONE_HURT
from storygate.story.book import NOWHERE, Span
from storygate.story.canon import Correction, Dismissal, Entry, Lock, Statement, StoryEvent
from storygate.story.claims import FACTUAL, Attribute, Claim, Source
from storygate.story.decisions import Decision
from storygate.story.events import EntityUpdate, Event, EventTime, EventType, StatePatch, Where, Who
from storygate.story.message import Message, verbatim
from storygate.story.snapshot import Change, Story
from storygate.story.truths import HIDING_PLACE
from storygate.story.whereabouts import ENTRANCE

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


_READ_AS: dict[str, str] = {
    Attribute.ALIVE: Attribute.PRESENT,
    Attribute.HOLDER: Attribute.USE,
    Attribute.USE: Attribute.HOLDER,
    Attribute.INTACT: Attribute.HOLDER,
    Attribute.PLACE: ENTRANCE,
    Attribute.INJURY: SOMEONE_HURT,
    Attribute.KNOWS: HIDING_PLACE,
}
"""The other kind of claim from which a tracker may have drawn a fact."""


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
    anchor = anchor_if_placed(story.book, fact.span)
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
        if old.key == fact.key and span_of(old, story) == span_of(made, story):
            return made.model_copy(update={"id": old.id})
    return made


def unlocking(fact: Claim, story: Story) -> Change:
    locks = story.decisions.of(Lock)
    return Change(remove=tuple(lock.id for lock in locks if lock.key == fact.key))


def misreading(claim: Claim, story: Story) -> Change:
    """The passage does not say that."""
    anchor = anchor_at(story.book, claim.span)
    return Change(put=(Correction(anchor=anchor, attribute=claim.attribute, subject=claim.subject, slot=claim.slot),))


def span_of(decision: Decision, story: Story) -> Span | None:
    """None when it is orphaned."""
    return locate(story.book, decision.anchor) if decision.anchor else NOWHERE


def readings_in(span: Span, report: Report) -> Iterator[tuple[Message, Claim]]:
    """What was read in a passage and kept as true, each with the claim that `misreading` must be given to undo it."""
    bible = report.story.bible
    facts: dict[Message, Claim] = {}
    for _, writes in sorted(report.history.run(span.chapter).writes.items()):
        kept = (fact for _, fact in writes if fact and fact.source is not Source.WRITER and fact.telling in FACTUAL)
        fact = next((fact for fact in kept if fact.span.overlaps(span)), None)
        if fact and (line := describe(fact, bible)):
            facts.setdefault(_sentence(fact.subject, line.label, line.value, bible), fact)
    of_a_kind = Counter(fact.key[:2] for fact in facts.values())
    for words, fact in facts.items():
        claim = _read_as(fact, report)
        # One fact may be kept under two slots, so a slot is named only to tell several facts apart.
        yield words, claim if of_a_kind[fact.key[:2]] > 1 else claim._replace(slot="")


def _read_as(fact: Claim, report: Report) -> Claim:
    """A tracker may keep a claim under another owner, as it does a panel that names nobody, or another attribute."""
    read = [claim for claim in report.claims(fact.span.chapter) if claim.span == fact.span and claim.slot == fact.slot]
    alike = [claim for claim in read if claim.attribute == fact.attribute]
    alike += [claim for claim in read if claim.attribute == _READ_AS.get(fact.attribute)]
    return next((claim for claim in alike if claim.subject == fact.subject), alike[0] if alike else fact)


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
