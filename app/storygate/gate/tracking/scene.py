"""The current scene, so that rules can ask whether a fact was set in it."""

from storygate.gate.registry import Tracker
from storygate.gate.state import State
from storygate.gate.tracking.keeping import keep
from storygate.story.claims import Attribute, Claim


def in_this_scene(fact: Claim, state: State) -> bool:
    scene = state.get(Attribute.SCENE)
    return scene is None or (fact.span.chapter == scene.span.chapter and fact.span.start >= scene.span.start)


TRACKERS = (Tracker((Attribute.SCENE,), keep),)
