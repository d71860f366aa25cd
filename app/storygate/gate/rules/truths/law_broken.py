"""Something is done where a law of the world forbids it, and nobody remarks on it."""

from collections.abc import Iterator

from storygate.gate.registry import Rule
from storygate.gate.state import State
from storygate.gate.tracking.truths import laws_on, watching
from storygate.story.claims import Attribute, Claim
from storygate.story.findings import Finding, Kind, Severity
from storygate.story.message import Message
from storygate.story.truths import ABILITY, DECLARED_WORDS


def _check(claim: Claim, state: State) -> Iterator[Finding]:
    if claim.attribute == ABILITY:
        laws = laws_on(claim, state) if claim.value else []
    else:
        here = ("", *state.bible.enclosing(str(state.value(Attribute.PLACE))))
        laws = [law for law in watching(claim, Attribute.LAW, state) if law.subject in here]
    for law in laws[:1]:
        message = Message("“{words}” breaks a law of this world: {law}", words=claim.words, law=law.words)
        yield RULE.finding(claim, message, law, severity=Severity.WARNING)


RULE = Rule("law-broken", Kind.WORLD_RULE, Message("A law of the world is broken"), (ABILITY, DECLARED_WORDS), _check)
