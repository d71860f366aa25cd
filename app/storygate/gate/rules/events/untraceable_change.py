"""R9: a change of faction or relationship cannot be traced to an event that records it."""

from collections.abc import Iterator

from storygate.gate.effects import changes_to, named_characters, payload_id
from storygate.gate.rules.events.base import event_rule
from storygate.gate.state import State
from storygate.story.claims import Attribute, Claim
from storygate.story.events import Event, EventType
from storygate.story.findings import Finding, Kind
from storygate.story.message import Message


def _check(claim: Claim, state: State) -> Iterator[Finding]:
    event: Event = claim.detail
    if event.type == EventType.FACTION_CHANGE and not named_characters(event):
        yield RULE.finding(claim, Message("This change of faction does not say whose it is (character_id)."))
    else:
        yield from _check_factions(claim, state)
    if event.type == EventType.RELATIONSHIP_CHANGE:
        return
    for change in changes_to(Attribute.KIN, claim):
        if change.value != state.value(*change.key):
            message = Message(
                "A relationship of {name} changes, but no event records it.", name=state.bible.name(change.subject)
            )
            yield RULE.finding(change, message, state.get(*change.key), kind=Kind.RELATION)


def _check_factions(claim: Claim, state: State) -> Iterator[Finding]:
    event: Event = claim.detail
    name = state.bible.name
    left = payload_id(event, "old_faction_id")
    for change in changes_to(Attribute.FACTION, claim):
        before = state.value(*change.key)
        if change.value == before:
            continue
        if event.type != EventType.FACTION_CHANGE or change.subject not in named_characters(event):
            message = Message("{name} changes sides, but no event records it.", name=name(change.subject))
        elif left and before and left != before:
            message = Message(
                "{name} leaves {left}, but belongs to {faction}.",
                name=name(change.subject),
                left=name(left),
                faction=name(before),
            )
        else:
            continue
        yield RULE.finding(change, message, state.get(*change.key))


RULE = event_rule("R9", Kind.ALLEGIANCE, Message("A faction or relationship changes untraceably"), _check)
