"""R3: a dead character acts or speaks in the story's present."""

import math
from collections.abc import Iterator

from storygate.gate.registry import Rule
from storygate.gate.state import State
from storygate.gate.tracking.life import (
    CONFIRMATION,
    PERIL,
    SIGHTINGS_TO_REVIVE,
    defied_death,
    is_guess,
    is_hearsay,
)
from storygate.story.book import Edit
from storygate.story.claims import Attribute, Claim
from storygate.story.findings import Finding, Kind
from storygate.story.life import Presence
from storygate.story.message import Message

_MOST_STAND_INS = 2
_CROWD = 120
"""In a bible this large, many come and go, and a long absence says nothing."""


def _check(claim: Claim, state: State) -> Iterator[Finding]:
    death = defied_death(claim, state)
    if death is None:
        return
    confirmation = state.get(CONFIRMATION, claim.subject)
    sightings = claim.detail.sightings if isinstance(claim.detail, Presence) else 1
    if not confirmation and sightings > _doubt_limit(death, state):
        return
    name = state.bible.name(claim.subject)
    if claim.value == "speaks":
        message = Message("{name} speaks here, but died earlier.", name=name)
    else:
        message = Message("{name} acts here, but died earlier.", name=name)
    question = Message("Is {name} really dead? This may be somebody else, a flashback or a revival.", name=name)
    # Where the death is only looked back on, the last danger they were in is where it happened.
    peril = None if death.event else state.get(PERIL, claim.subject)
    yield RULE.finding(claim, message, death, confirmation, peril, edits=_stand_ins(claim, state), question=question)


def _doubt_limit(death: Claim, state: State) -> float:
    """With more sightings than this in one chapter, it is the death that was false or misread."""
    if is_guess(death):
        # A misread death shows at once: they carry on. A long absence and one stray return bear it out.
        away = state.chapter > state.chapter_of(death.span) and not is_hearsay(death)
        return 1 if away and death.detail.likely and len(state.bible.by_id) < _CROWD else 0
    if is_hearsay(death):
        # A report that its own chapter gives the lie to was meant to be false.
        return int(state.chapter > state.chapter_of(death.span))
    return math.inf if death.sure else 2


def _stand_ins(claim: Claim, state: State) -> list[Edit]:
    if not claim.focus or not isinstance(claim.detail, Presence):
        return []
    living = [other for other in claim.detail.stand_ins if state.value(Attribute.ALIVE, other) is not False]
    return [Edit(claim.focus, state.bible.name(other)) for other in living[:_MOST_STAND_INS]]


RULE = Rule(
    "R3",
    Kind.DEAD_ACTS,
    Message("A dead character acts"),
    (Attribute.PRESENT,),
    _check,
    intended_after=SIGHTINGS_TO_REVIVE,
)
