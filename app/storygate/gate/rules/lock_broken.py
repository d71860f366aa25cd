"""R8: prose, an entry or an event changes a locked fact. Alternate history (架空) lifts every lock."""

from collections.abc import Iterator

from storygate.gate.describe import describe
from storygate.gate.effects import effects, payload_id
from storygate.gate.inputs import LOCK, lock_slot
from storygate.gate.registry import Rule
from storygate.gate.state import State
from storygate.story.claims import Attribute, Claim, Source, Telling
from storygate.story.events import Event
from storygate.story.findings import Finding, Kind, Severity
from storygate.story.message import Message, verbatim

_KINDS: dict[str, Kind] = {
    Attribute.ALIVE: Kind.LIVING_DEAD,
    Attribute.PLACE: Kind.PLACE,
    Attribute.HOLDER: Kind.ITEM_HOLDER,
    Attribute.INTACT: Kind.ITEM_GONE,
    Attribute.FACTION: Kind.ALLEGIANCE,
    Attribute.KIN: Kind.RELATION,
    Attribute.INJURY: Kind.INJURY,
    Attribute.TRAIT: Kind.TRAIT,
    Attribute.AGE: Kind.TRAIT,
    Attribute.RANK: Kind.RANK,
    Attribute.FIGURE: Kind.QUANTITY,
}
LOCKABLE = frozenset(_KINDS)


def _check(claim: Claim, state: State) -> Iterator[Finding]:
    if state.world.alternate_history:
        return
    if claim.attribute != Attribute.EVENT:
        if claim.telling is Telling.NARRATED and claim.sure:
            yield from _check_fact(claim, state)
        return
    event: Event = claim.detail
    for target in dict.fromkeys((event.event_id, payload_id(event, "target_event_id"))):
        if target and (lock := state.get(LOCK, target, lock_slot(Attribute.EVENT, ""))):
            message = Message("The event “{event}” is immutable, and cannot be changed or deleted.", event=target)
            yield RULE.finding(claim, message, lock, severity=Severity.ERROR)
    for change in effects(event, claim.span):
        yield from _check_fact(change, state)


def _check_fact(claim: Claim, state: State) -> Iterator[Finding]:
    lock = state.get(LOCK, claim.subject, lock_slot(claim.attribute, claim.slot))
    if lock is None or lock.value == claim.value:
        return
    if claim.value is None and claim.source is not Source.WRITER and claim.attribute != Attribute.INJURY:
        return  # The reader could not tell.
    if claim.attribute == Attribute.PLACE and state.bible.same_place(str(claim.value), str(lock.value)):
        return
    if claim.attribute == Attribute.FIGURE and claim.event and claim.source is not Source.WRITER:
        return  # A gain or a spend is not the figure itself.
    line = describe(lock.detail, state.bible)
    message = Message(
        "This changes a locked fact about {name} ({label}: {value}).",
        name=state.bible.name(claim.subject),
        label=line.label if line else verbatim(claim.slot or claim.attribute),
        value=line.value if line else verbatim(state.bible.name(lock.value)),
    )
    yield RULE.finding(claim, message, lock, severity=Severity.ERROR, kind=_KINDS.get(claim.attribute))


RULE = Rule(
    "R8", Kind.WORLD_RULE, Message("A locked fact is broken"), (Attribute.EVENT, *_KINDS), _check, checks_writer=True
)
