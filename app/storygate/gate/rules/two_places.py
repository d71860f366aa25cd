"""R6: the narration puts a character in two distant places, with no journey and no time between."""

from collections.abc import Iterator

from storygate.gate.registry import Rule
from storygate.gate.state import State
from storygate.gate.tracking.places import region_of
from storygate.story.claims import Attribute, Claim, Telling
from storygate.story.findings import Finding, Kind
from storygate.story.message import Message
from storygate.story.whereabouts import Sighting


def _check(claim: Claim, state: State) -> Iterator[Finding]:
    sighting = claim.detail
    if not isinstance(sighting, Sighting) or not sighting.unmoved or claim.telling is not Telling.NARRATED:
        return
    seen = state.get(*claim.key)
    if seen and seen.sure and claim.sure and sighting.region and region_of(seen) not in (None, sighting.region):
        name = state.bible.name
        message = Message(
            "{name} is in both {there} and {here} at the same time.",
            name=name(claim.subject),
            there=name(seen.value),
            here=name(claim.value),
        )
        yield RULE.finding(claim, message, seen, right=sighting.instead)


RULE = Rule("R6", Kind.PLACE, Message("A character is in two places at once"), (Attribute.PLACE,), _check)
