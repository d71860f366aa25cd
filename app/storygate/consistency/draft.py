"""R10 in its strict form: no event is pending, so a draft may change nothing and must agree with the state."""

from collections.abc import Iterator

from storygate.gate.registry import Rule
from storygate.gate.state import State
from storygate.story.bible import EntityKind
from storygate.story.claims import Attribute, Claim, Telling
from storygate.story.findings import Finding, Kind
from storygate.story.message import Message

_KINDS: dict[str, Kind] = {
    Attribute.PRESENT: Kind.DEAD_ACTS,
    Attribute.ALIVE: Kind.LIVING_DEAD,
    Attribute.PLACE: Kind.PLACE,
    Attribute.HOLDER: Kind.ITEM_HOLDER,
    Attribute.USE: Kind.ITEM_HOLDER,
    Attribute.FACTION: Kind.ALLEGIANCE,
}
_COMPARED_WITH: dict[str, str] = {Attribute.PRESENT: Attribute.ALIVE, Attribute.USE: Attribute.HOLDER}


def _check(claim: Claim, state: State) -> Iterator[Finding]:
    past_death = claim.attribute == Attribute.ALIVE and claim.value is False and claim.telling is Telling.BACKSTORY
    if not claim.sure or claim.value is None or not (claim.telling is Telling.NARRATED or past_death):
        return
    fact = state.get(_COMPARED_WITH.get(claim.attribute, claim.attribute), claim.subject)
    if fact and (message := _conflict(claim, fact, state)):
        yield STRICT_DRAFT.finding(claim, message, fact, kind=_KINDS[claim.attribute])


def _conflict(claim: Claim, fact: Claim, state: State) -> Message | None:
    bible = state.bible
    name = bible.name(claim.subject)
    if fact.attribute == Attribute.ALIVE:
        if fact.value == bool(claim.value):
            return None
        if fact.value:
            return Message("The draft has {name} dead, but {name} is alive.", name=name)
        return Message("The draft has {name} alive, but {name} is dead.", name=name)
    if bible.kind_of(claim.value) is None or bible.same_place(str(claim.value), str(fact.value)):
        return None
    values = {"name": name, "draft": bible.name(claim.value), "truth": bible.name(fact.value)}
    if fact.attribute == Attribute.PLACE:
        return Message("The draft has {name} in {draft}, but {name} is in {truth}.", **values)
    if fact.attribute == Attribute.FACTION:
        return Message("The draft has {name} in {draft}, but {name} belongs to {truth}.", **values)
    if bible.by_id[claim.subject].unique and bible.kind_of(claim.value) is EntityKind.CHARACTER:
        return Message("The draft has {name} with {draft}, but it is with {truth}.", **values)
    return None


STRICT_DRAFT = Rule("R10", Kind.LIVING_DEAD, Message("A draft contradicts the state"), (*_KINDS,), _check, strict=True)
