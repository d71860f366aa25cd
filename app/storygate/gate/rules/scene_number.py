"""A script gives two scenes the same number."""

from collections.abc import Iterator

from storygate.gate.registry import Rule
from storygate.gate.state import State
from storygate.story.claims import Claim
from storygate.story.findings import Finding, Kind
from storygate.story.message import Message
from storygate.story.script import SCENE_NUMBER


def _check(claim: Claim, state: State) -> Iterator[Finding]:
    earlier = state.get(*claim.key)
    # Numbers may start again with each episode.
    if earlier and earlier.span.chapter == claim.span.chapter:
        message = Message("Scene number {number} has been used already.", number=claim.words)
        yield RULE.finding(claim, message, earlier, right=claim.detail)


RULE = Rule("scene-number", Kind.QUANTITY, Message("A scene number is repeated"), (SCENE_NUMBER,), _check)
