"""Who is alive, and where each character was last on stage.

ALIVE holds True or False; a reader's None means mortal danger, after which a death may have gone untold.
PRESENT holds "acts" or "speaks".
"""

from storygate.gate.registry import Tracker
from storygate.gate.state import State
from storygate.story.bible import Bible
from storygate.story.claims import FACTUAL, Attribute, Claim, Source, Telling
from storygate.story.life import Death, Presence, Sign
from storygate.story.message import Message

PERIL = "_peril"
_SIGHTINGS = "_sightings"
"""How often somebody has acted since their death."""
CONFIRMATION = "_death_confirmed"
SIGHTINGS_TO_REVIVE = 4
"""Somebody who goes on acting this often is meant to be alive."""
_LAST_WORDS = 160
"""The text may dwell on the dying for this many characters after the word that kills them."""


def is_established(death: Claim) -> bool:
    """Hearsay is not enough: reports of a death are often wrong."""
    return death.source is not Source.READER or death.telling in (Telling.NARRATED, Telling.BACKSTORY)


def defied_death(claim: Claim, state: State) -> Claim | None:
    """The death that this presence contradicts."""
    death = state.get(Attribute.ALIVE, claim.subject)
    if death is None or death.value is not False or claim.telling is not Telling.NARRATED:
        return None
    sign = claim.detail.sign if isinstance(claim.detail, Presence) else Sign.PLAIN
    if sign is Sign.STILL:
        return death if state.chapter - state.chapter_of(death.span) > 1 else None
    return death if sign is Sign.PLAIN else None


def is_dying(claim: Claim, death: Claim) -> bool:
    recent = claim.span.chapter == death.span.chapter and claim.span.start - death.span.end < _LAST_WORDS
    return recent and not death.sure


def _apply_life(claim: Claim, state: State, contradicted: bool) -> None:
    if claim.value is None and claim.source is Source.READER:
        state.set(claim._replace(attribute=PERIL))
        return
    if contradicted or claim.telling not in FACTUAL:
        return
    known = state.get(Attribute.ALIVE, claim.subject)
    if claim.source is not Source.READER or known is None:
        _settle(claim, state)
    elif claim.value:
        # People lie, and hope: only narration, or the living themselves, undo a narrated death.
        if known.value is False and (claim.telling is Telling.NARRATED or claim.event or not is_established(known)):
            _settle(claim, state)
    elif known.value is not False or _supersedes(claim, known, state):
        _settle(claim, state)
    elif is_established(claim) and claim.sure and not state.get(CONFIRMATION, claim.subject):
        state.set(claim._replace(attribute=CONFIRMATION))


def _supersedes(claim: Claim, death: Claim, state: State) -> bool:
    """A death that is told outright replaces hearsay, and one after which the dead went on acting."""
    if not claim.event or claim.telling is not Telling.NARRATED or death.source is Source.WRITER:
        return False
    distant = state.chapter_of(death.span) < state.chapter
    guessed = isinstance(death.detail, Death) and death.detail.guessed
    return not is_established(death) or ((distant or guessed) and claim.sure and not death.sure)


def _settle(claim: Claim, state: State) -> None:
    state.set(claim)
    state.forget(_SIGHTINGS, claim.subject)
    state.forget(CONFIRMATION, claim.subject)


def _apply_presence(claim: Claim, state: State, contradicted: bool) -> None:
    if claim.telling is not Telling.NARRATED:
        return
    life = state.get(Attribute.ALIVE, claim.subject)
    if life is None or (life.value is False and _proves_alive(claim, life, state, contradicted)):
        _settle(claim._replace(attribute=Attribute.ALIVE, value=True, words="", focus=None, detail=None), state)
    elif life.value is False:
        return
    state.set(claim)


def _proves_alive(claim: Claim, death: Claim, state: State, contradicted: bool) -> bool:
    if death.source is Source.WRITER:
        return False
    if isinstance(claim.detail, Presence) and claim.detail.sign is Sign.REMARKED:
        return True
    if not contradicted:
        return defied_death(claim, state) is not None and not is_dying(claim, death)
    sightings = int(state.value(_SIGHTINGS, claim.subject) or 0) + 1
    state.set(claim._replace(attribute=_SIGHTINGS, value=sightings))
    return sightings >= SIGHTINGS_TO_REVIVE


def _describe_life(fact: Claim, bible: Bible) -> tuple[Message, Message]:
    if fact.value is not False:
        return Message("Life"), Message("alive")
    return Message("Life"), Message("dead") if is_established(fact) else Message("said to be dead")


def _describe_presence(fact: Claim, bible: Bible) -> tuple[Message, Message]:
    return Message("Last on stage"), Message("speaking") if fact.value == "speaks" else Message("acting")


TRACKERS = (
    Tracker((Attribute.ALIVE,), _apply_life, Attribute.ALIVE, _describe_life),
    Tracker((Attribute.PRESENT,), _apply_presence, Attribute.PRESENT, _describe_presence),
)
