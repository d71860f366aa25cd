"""Skills. The slot is the name; what is kept is the last use or, until there is one, the learning."""

from storygate.gate.registry import Tracker
from storygate.gate.state import State
from storygate.story.bible import Bible
from storygate.story.claims import FACTUAL, Attribute, Claim
from storygate.story.message import Message, verbatim


def _apply(claim: Claim, state: State, contradicted: bool) -> None:
    if claim.telling in FACTUAL:
        state.set(claim)


def _describe(fact: Claim, bible: Bible) -> tuple[Message, Message]:
    return verbatim(fact.slot), Message("learned, not used yet") if fact.event else Message("last used")


TRACKERS = (Tracker((Attribute.SKILL,), _apply, Attribute.SKILL, _describe),)
