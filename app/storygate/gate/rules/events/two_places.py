"""R6: two events put a character in different places at the same time."""

from collections.abc import Iterator

from storygate.gate.rules.events.base import event_rule
from storygate.gate.state import State
from storygate.gate.tracking.events import positions
from storygate.story.claims import Claim
from storygate.story.findings import Finding, Kind
from storygate.story.message import Message


def _check(claim: Claim, state: State) -> Iterator[Finding]:
    name = state.bible.name
    for here in positions(claim, state):
        there = state.get(*here.key)
        if there and not state.bible.same_place(str(here.value), str(there.value)):
            message = Message(
                "{name} is in both {there} and {here} at time {order}.",
                name=name(here.subject),
                there=name(there.value),
                here=name(here.value),
                order=here.slot,
            )
            yield RULE.finding(here, message, there)


RULE = event_rule("R6", Kind.PLACE, Message("A character is in two places at once"), _check)
