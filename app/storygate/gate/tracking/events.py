"""How hand-built events, and locks, change the state."""

from collections.abc import Iterator

from storygate.gate.effects import ORDER, effects
from storygate.gate.inputs import LOCK
from storygate.gate.registry import Tracker, trackers
from storygate.gate.state import State
from storygate.story.bible import EntityKind
from storygate.story.claims import Attribute, Claim, Source
from storygate.story.events import Event, EventType

MOMENT = "_moment"
"""Where an event put a character; the slot is the event's `time.order`."""
STATED_PLACE = "_stated_place"
"""Where the writer said an item is. R2 compares this, since prose moves an item with its holder."""
HANDED = "_handed"
"""The last holder that an event gave an item."""


def positions(claim: Claim, state: State) -> Iterator[Claim]:
    """Where the event leaves each character. On a journey only the destination counts."""
    event: Event = claim.detail
    if event.time.order is None or event.time.flashback:
        return
    places: dict[str, object] = {}
    if event.type != EventType.TRAVEL:
        places = dict.fromkeys(event.who.actors, event.where.location_id)
    places |= {fact.subject: fact.value for fact in effects(event, claim.span) if fact.attribute == Attribute.PLACE}
    for person, place in places.items():
        if isinstance(place, str) and state.bible.kind_of(person) is EntityKind.CHARACTER:
            yield Claim(MOMENT, person, place, claim.span, str(event.time.order), source=Source.WRITER)


def establish(fact: Claim, state: State) -> None:
    """Makes a fact true through its own trackers, so that their bookkeeping follows."""
    for tracker in trackers():
        if fact.attribute in tracker.attributes:
            tracker.apply(fact, state, False)
    if state.value(*fact.key) != fact.value:
        state.set(fact)


def _apply_event(claim: Claim, state: State, contradicted: bool) -> None:
    # A faulty event still happens, or each later one would be reported for the same cause.
    event: Event = claim.detail
    for position in list(positions(claim, state)):
        state.set(position)
    for fact in effects(event, claim.span):
        establish(fact, state)
        if fact.attribute == Attribute.HOLDER:
            state.set(fact._replace(attribute=HANDED))
    clock = state.value(ORDER)
    order = event.time.order
    if order is not None and not event.time.flashback and (not isinstance(clock, int) or order >= clock):
        state.set(Claim(ORDER, "", order, claim.span, source=Source.WRITER))


def _apply_lock(claim: Claim, state: State, contradicted: bool) -> None:
    state.set(claim)
    if not claim.span.chapter and state.get(*claim.detail.key) is None:
        establish(claim.detail, state)


def _apply_place(claim: Claim, state: State, contradicted: bool) -> None:
    if claim.source is Source.WRITER and state.bible.kind_of(claim.subject) is EntityKind.ITEM:
        state.set(claim._replace(attribute=STATED_PLACE))


TRACKERS = (
    Tracker((Attribute.EVENT,), _apply_event),
    Tracker((LOCK,), _apply_lock),
    Tracker((Attribute.PLACE,), _apply_place),
)
