"""Someone who is hurt is whole again, with no recovery told."""

from collections.abc import Iterator

from storygate.gate.registry import Rule
from storygate.gate.state import State
from storygate.gate.tracking.wounds import named
from storygate.story.body import BODY_USE, Use
from storygate.story.claims import Attribute, Claim
from storygate.story.findings import Finding, Kind, Severity
from storygate.story.message import Message


def _check(claim: Claim, state: State) -> Iterator[Finding]:
    if claim.value == Use.WHOLE and (wounds := state.all(Attribute.INJURY, claim.subject)):
        message = Message(
            "{name} is unhurt here, but was hurt earlier ({wound}) and has not recovered.",
            name=state.bible.name(claim.subject),
            wound=named(wounds[-1]),
        )
        yield RULE.finding(claim, message, wounds[-1], severity=Severity.WARNING)


RULE = Rule("wound-vanishes", Kind.INJURY, Message("A wound vanishes"), (BODY_USE,), _check)
