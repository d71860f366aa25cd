"""The scene numbers that a script has used."""

from storygate.gate.registry import Tracker
from storygate.gate.state import State
from storygate.story.claims import Claim
from storygate.story.script import SCENE_NUMBER


def _apply(claim: Claim, state: State, contradicted: bool) -> None:
    if not contradicted:
        state.set(claim)


TRACKERS = (Tracker((SCENE_NUMBER,), _apply),)
