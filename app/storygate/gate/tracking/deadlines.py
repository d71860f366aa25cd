"""Deadlines and appointments that still hold, filed under their kind and under their words."""

from storygate.gate.registry import Tracker
from storygate.gate.state import State
from storygate.gate.tracking.clock import Stamped, now, today
from storygate.gate.tracking.keeping import add_to_list, listed
from storygate.story.claims import Claim
from storygate.story.gist import Gist
from storygate.story.times import DEADLINE, Timing

_DEADLINES = "_deadlines"
_RESCHEDULED = "_rescheduled"
_SAME_SENTENCE = 6
_KEPT = 8
_MOST_WORDS = 32


def deadlines(state: State, slot: str, gist: Gist | None = None) -> list[Stamped]:
    """The latest that still hold or, given a gist, those that share a word with it. Oldest first."""
    moved = state.get(_RESCHEDULED)
    headings = _headings(gist) if gist else [slot]
    found = {entry.claim.focus: entry for heading in headings for entry in listed((_DEADLINES, "", heading), state)}
    entries = sorted(found.values(), key=lambda entry: state.position(entry.claim))
    return [entry for entry in entries if not (moved and _puts_off(moved, entry.claim, state))]


def _puts_off(moved: Claim, deadline: Claim, state: State) -> bool:
    recent = state.chapter_of(moved.span) - state.chapter_of(deadline.span) <= 1
    named = not moved.detail.gist.words.isdisjoint(deadline.detail.gist.words)
    chapter, start = state.position(deadline)
    # "Ten more days" sets a deadline as it moves the last.
    return (chapter, start + _SAME_SENTENCE) < state.position(moved) and (recent or named)


def _headings(gist: Gist) -> list[str]:
    return [f"/{atom}" for atom in (*sorted(gist.rare)[:_MOST_WORDS], gist.topic) if atom]


def _apply(claim: Claim, state: State, contradicted: bool) -> None:
    timing = claim.detail
    if contradicted or not isinstance(timing, Timing):
        return
    headings = (claim.slot, *_headings(timing.wide if claim.event else timing.gist))
    if timing.length.high if timing.length else timing.when:
        entry = Stamped(claim, now(state), today(state))
        for heading in headings:
            add_to_list((_DEADLINES, "", heading), entry, _KEPT, state)
    elif claim.event:
        state.set(claim._replace(attribute=_RESCHEDULED, slot=""))
    elif claim.sure:
        for heading in headings[0 if claim.slot else 1 :]:
            state.forget(_DEADLINES, "", heading)


TRACKERS = (Tracker((DEADLINE,), _apply),)
