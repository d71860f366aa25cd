"""R7: an event is earlier than the one before it, and is not a flashback."""

from collections.abc import Iterator

from storygate.gate.effects import ORDER
from storygate.gate.rules.events.base import event_rule
from storygate.gate.state import State
from storygate.story.claims import Claim
from storygate.story.events import Event
from storygate.story.findings import Finding, Kind
from storygate.story.message import Message


def _check(claim: Claim, state: State) -> Iterator[Finding]:
    event: Event = claim.detail
    clock = state.get(ORDER)
    order = event.time.order
    if order is None or event.time.flashback:
        return
    if clock and isinstance(clock.value, int) and order < clock.value:
        message = Message(
            "Time runs backwards, from {clock} to {order}, and this is not a flashback.", clock=clock.value, order=order
        )
        yield RULE.finding(claim._replace(value=order), message, clock)


RULE = event_rule("R7", Kind.TIME, Message("Time runs backwards"), _check)
