"""Planted clues, and which promises have been kept."""

from storygate.gate.registry import Tracker
from storygate.gate.state import State
from storygate.gate.tracking.keeping import keep
from storygate.story.claims import Attribute, Claim
from storygate.story.threads import CLUE, PROMISE_KEPT


def _keep_latest_promise(claim: Claim, state: State, contradicted: bool) -> None:
    for promise in reversed(state.all(Attribute.PROMISE, claim.subject)):
        if not state.get(PROMISE_KEPT, claim.subject, promise.slot):
            state.set(claim._replace(slot=promise.slot))
            return


TRACKERS = (Tracker((CLUE,), keep), Tracker((PROMISE_KEPT,), _keep_latest_promise))
