"""Someone is said not to know what they were told."""

from collections.abc import Iterator

from storygate.gate.registry import Rule
from storygate.gate.state import State
from storygate.gate.tracking.truths import learned_by
from storygate.story.claims import Claim
from storygate.story.findings import Finding, Kind, Severity
from storygate.story.message import Message
from storygate.story.truths import IGNORANT

_SHARE_KNOWN = 0.65


def _check(claim: Claim, state: State) -> Iterator[Finding]:
    unknown = claim.detail
    for learned in reversed(learned_by(claim.subject, state)):
        gist = learned.detail
        covered = len(unknown.atoms & gist.atoms) >= _SHARE_KNOWN * len(unknown.atoms) and unknown.names <= gist.names
        if covered and len(unknown.words & gist.words) + len(unknown.names) >= 2:
            message = Message(
                "{name} does not know this here, but learned it earlier.", name=state.bible.name(claim.subject)
            )
            yield RULE.finding(claim, message, learned, severity=Severity.WARNING)
            return


RULE = Rule("knowledge-forgotten", Kind.KNOWLEDGE, Message("Someone forgets what they know"), (IGNORANT,), _check)
