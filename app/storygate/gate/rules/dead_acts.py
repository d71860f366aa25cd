"""R3: a dead character acts or speaks in the story's present."""

from collections.abc import Iterator

from storygate.gate.registry import Rule
from storygate.gate.state import State
from storygate.gate.tracking.life import (
    CONFIRMATION,
    PERIL,
    SIGHTINGS,
    SIGHTINGS_TO_REVIVE,
    defied_death,
    is_guess,
    is_hearsay,
    presence_of,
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
    # Once asked, the question is asked again, so that one who goes on living turns it into a hint.
    if not (confirmation or state.get(SIGHTINGS, claim.subject) or _outweighs(death, presence_of(claim), state)):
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


def _outweighs(death: Claim, presence: Presence, state: State) -> bool:
    """Whether the death is likelier true than false or misread. A misread death shows at once: they carry on."""
    chapters = state.chapters_since(death)
    if is_guess(death):
        borne_out = chapters > 0 and death.detail.likely and len(state.bible.by_id) < _CROWD
        return borne_out and presence.sightings <= 1 and not presence.ailing
    if is_hearsay(death):
        # A report that is soon given the lie was meant to be false, above all a cry from the crowd.
        from_the_crowd = death.speaker is None and state.get(Attribute.PRESENT, death.subject)
        return chapters > (1 if from_the_crowd else 0) and presence.sightings <= 1
    return death.sure or presence.sightings <= 2


def _stand_ins(claim: Claim, state: State) -> list[Edit]:
    if not claim.focus:
        return []
    living = [other for other in presence_of(claim).stand_ins if state.value(Attribute.ALIVE, other) is not False]
    return [Edit(claim.focus, state.bible.name(other)) for other in living[:_MOST_STAND_INS]]


RULE = Rule(
    "R3",
    Kind.DEAD_ACTS,
    Message("A dead character acts"),
    (Attribute.PRESENT,),
    _check,
    intended_after=SIGHTINGS_TO_REVIVE,
)
