"""What each character has already done for the first time."""

from storygate.gate.registry import Tracker
from storygate.gate.state import State
from storygate.story.claims import Claim
from storygate.story.times import FIRST


def _apply(claim: Claim, state: State, contradicted: bool) -> None:
    if not state.get(*claim.key):
        state.set(claim)


TRACKERS = (Tracker((FIRST,), _apply),)
