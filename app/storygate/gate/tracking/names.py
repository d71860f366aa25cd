"""Where each name was first written, which near spellings are names in their own right, and who has been renamed."""

from storygate.gate.registry import Tracker
from storygate.gate.state import State
from storygate.story.claims import Attribute, Claim
from storygate.story.spelling import Spelling

FIRST_USE = "_name_used"
LAST_USE = "_name_last_used"
INTRODUCTION = "_name_introduced"
NEWCOMER = "_name_newcomer"
RENAMING = "_name_changed"
_KEPT_AS = {Spelling.USED: FIRST_USE, Spelling.INTRODUCED: INTRODUCTION, Spelling.NEWCOMER: NEWCOMER}


def _apply(claim: Claim, state: State, contradicted: bool) -> None:
    if claim.detail is Spelling.USED:
        state.set(claim._replace(attribute=LAST_USE, slot=""))
    if claim.detail is Spelling.RENAMED:
        state.set(claim._replace(attribute=RENAMING))
        state.forget(RENAMING, claim.subject, str(claim.value))
    elif (attribute := _KEPT_AS.get(claim.detail)) and not state.get(attribute, claim.subject, claim.slot):
        state.set(claim._replace(attribute=attribute))


TRACKERS = (Tracker((Attribute.NAME,), _apply),)
