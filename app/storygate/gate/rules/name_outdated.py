"""The narration goes back to a name that its bearer has given up."""

from collections.abc import Iterator

from storygate.gate.registry import Rule
from storygate.gate.state import State
from storygate.gate.tracking.names import RENAMING
from storygate.story.claims import Attribute, Claim, Telling
from storygate.story.findings import Finding, Kind, Severity
from storygate.story.message import Message
from storygate.story.spelling import Spelling


def _check(claim: Claim, state: State) -> Iterator[Finding]:
    if claim.detail is not Spelling.NARRATED or claim.telling is not Telling.NARRATED:
        return
    renaming = state.get(RENAMING, claim.subject, claim.slot)
    # The chapter of the renaming may go on with the old name.
    if renaming and renaming.span.chapter != claim.span.chapter:
        message = Message(
            "“{old}” took the name “{new}”, and is called “{old}” again here.", old=claim.words, new=renaming.words
        )
        yield RULE.finding(claim, message, renaming, severity=Severity.WARNING, right=renaming.words)


RULE = Rule("name-outdated", Kind.NAME, Message("An old name comes back"), (Attribute.NAME,), _check, intended_after=3)
