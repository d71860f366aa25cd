"""R4 in prose: a character is shown in another faction with no event, or in one that they have left."""

from collections.abc import Iterator

from storygate.gate.registry import Rule
from storygate.gate.state import State
from storygate.gate.tracking.factions import ALSO, LEFT, UNSETTLED, can_hold_both, is_anothers
from storygate.story.claims import TOLD_NOW, Attribute, Claim
from storygate.story.findings import Finding, Kind
from storygate.story.message import Message


def _check(claim: Claim, state: State) -> Iterator[Finding]:
    known = state.get(*claim.key)
    if known is None or claim.event or claim.value in (None, known.value):
        return
    if claim.telling not in TOLD_NOW or _in_doubt(known, state):
        return
    if is_anothers(claim, state) or not (known.sure or known.event) or known.span == claim.span:
        return
    name, faction = state.bible.name(claim.subject), state.bible.name(claim.value)
    right = (known.words or state.bible.name(known.value)) if known.value else None
    if left := state.get(LEFT, claim.subject, str(claim.value)):
        message = Message("{name} is shown in {faction}, but has left it.", name=name, faction=faction)
        yield RULE.finding(claim, message, left._replace(attribute=Attribute.FACTION, slot=""), known, right=right)
    elif (
        known.value
        and not can_hold_both(known, claim, state.bible)
        and not state.get(ALSO, claim.subject, str(claim.value))
    ):
        message = Message(
            "{name} is shown in {faction}, but belongs to {own} and never changed sides.",
            name=name,
            faction=faction,
            own=state.bible.name(known.value),
        )
        yield RULE.finding(claim, message, known, right=right)


def _in_doubt(known: Claim, state: State) -> bool:
    doubt = state.get(UNSETTLED, known.subject)
    return doubt is not None and (bool(doubt.value) or state.position(doubt) > state.end_of(known))


RULE = Rule(
    "R4", Kind.ALLEGIANCE, Message("A faction changes with no event"), (Attribute.FACTION,), _check, intended_after=4
)
