"""What the rules on events share."""

from collections.abc import Callable, Iterable

from storygate.gate.registry import Rule
from storygate.gate.state import State
from storygate.story.claims import Attribute, Claim
from storygate.story.findings import Finding, Kind
from storygate.story.message import Message


def event_rule(rule_id: str, kind: Kind, title: Message, check: Callable[[Claim, State], Iterable[Finding]]) -> Rule:
    return Rule(rule_id, kind, title, (Attribute.EVENT,), check, checks_writer=True, strict=True)
