"""A name is written a little differently from before."""

from collections.abc import Iterator

from storygate.gate.registry import Rule
from storygate.gate.state import State
from storygate.gate.tracking.names import FIRST_USE, INTRODUCTION, LAST_USE, NEWCOMER
from storygate.story.claims import Attribute, Claim
from storygate.story.findings import Finding, Kind, Severity
from storygate.story.message import Message
from storygate.story.spelling import Spelling

_CHAPTERS_IN_MIND = 30
"""After so long an absence, a name that is only somewhat like it is more likely somebody new."""


def _check(claim: Claim, state: State) -> Iterator[Finding]:
    if claim.detail is not Spelling.MISWRITTEN or state.get(NEWCOMER, claim.subject, claim.slot):
        return
    last = state.get(LAST_USE, claim.subject)
    if not last or (not claim.sure and state.chapters_since(last) > _CHAPTERS_IN_MIND):
        return
    known = (state.get(attribute, claim.subject, str(claim.value)) for attribute in (INTRODUCTION, FIRST_USE))
    proof = [fact for fact in known if fact]
    if proof:
        name = proof[0].words
        message = Message("“{written}” looks like a slip for “{name}”.", written=claim.words, name=name)
        yield RULE.finding(
            claim, message, *proof, severity=Severity.ERROR if claim.sure else Severity.WARNING, right=name
        )


RULE = Rule("name-miswritten", Kind.NAME, Message("A name is miswritten"), (Attribute.NAME,), _check, intended_after=4)
