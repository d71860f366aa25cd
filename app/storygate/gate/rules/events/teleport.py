"""R5: a character moves with no journey, or on a journey that does not fit."""

from collections.abc import Iterator

from storygate.gate.effects import changes_to, named_characters, payload_id
from storygate.gate.rules.events.base import event_rule
from storygate.gate.state import State
from storygate.story.bible import EntityKind
from storygate.story.claims import Attribute, Claim
from storygate.story.events import Event, EventType
from storygate.story.findings import Finding, Kind
from storygate.story.message import Message


def _check(claim: Claim, state: State) -> Iterator[Finding]:
    for move in changes_to(Attribute.PLACE, claim):
        is_character = state.bible.kind_of(move.subject) is EntityKind.CHARACTER
        if is_character and (message := _fault(claim.detail, move, state)):
            yield RULE.finding(move, message, state.get(*move.key))


def _fault(event: Event, move: Claim, state: State) -> Message | None:
    bible = state.bible
    before = state.value(*move.key)

    def differ(first: object, second: object) -> bool:
        return isinstance(first, str) and isinstance(second, str) and not bible.same_place(first, second)

    name, was, now = bible.name(move.subject), bible.name(before), bible.name(move.value)
    if event.type != EventType.TRAVEL or move.subject not in named_characters(event):
        if not differ(before, move.value):
            return None
        if event.type == EventType.TRAVEL:
            return Message(
                "{name} moves from {was} to {now} on a journey that is not theirs.", name=name, was=was, now=now
            )
        return Message("{name} moves from {was} to {now} with no journey.", name=name, was=was, now=now)
    start, goal = payload_id(event, "from_location_id"), payload_id(event, "to_location_id")
    if differ(start, before):
        return Message("{name} sets out from {start}, but is in {was}.", name=name, start=bible.name(start), was=was)
    if differ(goal, move.value):
        return Message("{name} travels to {goal}, but ends up in {now}.", name=name, goal=bible.name(goal), now=now)
    return None


RULE = event_rule("R5", Kind.PLACE, Message("A character moves with no journey"), _check)
