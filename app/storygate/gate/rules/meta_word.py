"""The story speaks of its own chapters."""

from collections.abc import Iterator

from storygate.gate.registry import Rule
from storygate.gate.state import State
from storygate.story.claims import Attribute, Claim
from storygate.story.findings import Finding, Kind, Severity
from storygate.story.message import Message
from storygate.story.spelling import Spelling


def _check(claim: Claim, state: State) -> Iterator[Finding]:
    if claim.detail is Spelling.META:
        message = Message("“{words}” speaks of the manuscript, which nobody in the story can see.", words=claim.words)
        yield RULE.finding(claim, message, severity=Severity.WARNING, right=str(claim.value or ""))


RULE = Rule("meta-word", Kind.WORLD_RULE, Message("A word about the manuscript is left in"), (Attribute.NAME,), _check)
