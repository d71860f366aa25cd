"""R4: life or faction changes in an event of another type."""

from collections.abc import Iterator

from storygate.gate.effects import changes_to
from storygate.gate.rules.events.base import event_rule
from storygate.gate.state import State
from storygate.story.claims import Attribute, Claim
from storygate.story.events import EventType
from storygate.story.findings import Finding, Kind
from storygate.story.message import Message


def _check(claim: Claim, state: State) -> Iterator[Finding]:
    for change in changes_to(Attribute.ALIVE, claim):
        name = state.bible.name(change.subject)
        before = state.get(*change.key)
        was_dead = before is not None and before.value is False
        if change.value is False and not was_dead and claim.value != EventType.DEATH:
            yield RULE.finding(change, Message("{name} dies, but the event is not a death.", name=name), before)
        elif change.value and was_dead and claim.value != EventType.REVIVAL:
            yield RULE.finding(
                change, Message("{name} lives again, but the event is not a revival.", name=name), before
            )
    for change in changes_to(Attribute.FACTION, claim):
        if change.value != state.value(*change.key) and claim.value != EventType.FACTION_CHANGE:
            message = Message(
                "{name} changes sides, but the event is not a change of faction.", name=state.bible.name(change.subject)
            )
            yield RULE.finding(change, message, state.get(*change.key), kind=Kind.ALLEGIANCE)


RULE = event_rule("R4", Kind.LIVING_DEAD, Message("Life or faction changes with no event"), _check)
