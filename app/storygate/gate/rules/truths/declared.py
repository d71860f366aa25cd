"""The writer's own declarations that watch for some words."""

from storygate.gate.state import State
from storygate.gate.tracking.truths import WATCHED
from storygate.story.claims import Attribute, Claim


def watching(claim: Claim, attribute: Attribute, state: State) -> list[Claim]:
    """Those of one attribute, the latest first, leaving out any that was made at this very passage."""
    watched = state.get(WATCHED, "", claim.slot)
    found = [each for each in reversed(watched.detail if watched else ()) if each.attribute == attribute]
    return [] if any(each.span.overlaps(claim.span) for each in found) else found
