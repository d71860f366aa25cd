"""Who is alive, and where each character was last on stage.

ALIVE holds True or False; a reader's None means mortal danger, after which a death may have gone untold.
PRESENT holds "acts" or "speaks".
"""

from storygate.gate.registry import Tracker
from storygate.gate.state import State
from storygate.story.bible import Bible
from storygate.story.claims import FACTUAL, NARRATION, Attribute, Claim, Source, Telling
from storygate.story.life import Death, Presence, Sign
from storygate.story.message import Message

PERIL = "_peril"
SURVIVAL = "_survival"
"""The last passage to say that they came through."""
CONFIRMATION = "_death_confirmed"
"""A second passage that tells of the death."""
DOUBTFUL = "_doubtful_death"
"""Hearsay or a guess. It becomes a death when another passage bears it out, and lapses when they are next seen."""
SIGHTINGS = "_sightings"
"""How often somebody has acted since their death."""
SIGHTINGS_TO_REVIVE = 4
"""Somebody who goes on acting this often is meant to be alive."""
_LAST_WORDS = 160
"""The text may dwell on the dying for this many characters after a death that is implied or discovered."""
_SAME_REPORT = 60


def is_hearsay(death: Claim) -> bool:
    """Speaking of somebody's body or grave is more than hearsay."""
    if death.source is not Source.READER or death.telling in NARRATION:
        return False
    return (
        death.event
        or death.telling is not Telling.SPOKEN
        or (isinstance(death.detail, Death) and death.detail.long_ago)
    )


def is_guess(death: Claim) -> bool:
    return isinstance(death.detail, Death) and death.detail.guessed


def defied_death(claim: Claim, state: State) -> Claim | None:
    """The death, sure or doubtful, that this presence contradicts."""
    life = state.get(Attribute.ALIVE, claim.subject)
    death = life if life and life.value is False else state.get(DOUBTFUL, claim.subject)
    if (
        death is None
        or claim.telling is not Telling.NARRATED
        or (not (death.sure and death.event) and claim.span.past_end_of(death.span) < _LAST_WORDS)
    ):
        return None
    presence = presence_of(claim)
    chapters = state.chapters_since(death)
    # Those who were dead before the book began are mostly shown in memories, and the newly dead as corpses.
    if presence.doubted and not (chapters and state.get(Attribute.PRESENT, claim.subject)):
        return None
    if presence.sign is Sign.STILL:
        return death if chapters > 1 and not (presence.doubted or is_guess(death)) else None
    return death if presence.sign is Sign.PLAIN else None


def presence_of(claim: Claim) -> Presence:
    return claim.detail if isinstance(claim.detail, Presence) else Presence()


def _apply_life(claim: Claim, state: State, contradicted: bool) -> None:
    if claim.value is None and claim.source is Source.READER:
        state.set(claim._replace(attribute=PERIL))
    elif contradicted or claim.telling not in FACTUAL:
        return
    elif claim.source is not Source.READER:
        _settle(claim, state)
    elif claim.value:
        _note_survival(claim, state)
    else:
        _note_death(claim, state)


def _note_survival(claim: Claim, state: State) -> None:
    state.forget(DOUBTFUL, claim.subject)
    known = state.get(Attribute.ALIVE, claim.subject)
    # People lie, and hope: only narration, or the living themselves, undo a narrated death.
    if known is None or claim.telling in NARRATION or (known.value is False and (claim.event or is_hearsay(known))):
        _settle(claim, state)
    state.set(claim._replace(attribute=SURVIVAL))


def _note_death(claim: Claim, state: State) -> None:
    known = state.get(Attribute.ALIVE, claim.subject)
    firm = not is_hearsay(claim) and not is_guess(claim)
    if known and known.value is False:
        if firm and claim.event and is_hearsay(known) and state.chapters_since(known) > 0:
            _settle(claim, state)
        elif firm and not state.get(CONFIRMATION, claim.subject):
            state.set(claim._replace(attribute=CONFIRMATION))
        return
    doubt = state.get(DOUBTFUL, claim.subject)
    if doubt and (firm or _bears_out(claim, doubt)):
        retold = firm and claim.event and state.chapters_since(doubt) > 0
        _settle(claim if retold else doubt._replace(attribute=Attribute.ALIVE), state)
        if firm and not retold:
            state.set(claim._replace(attribute=CONFIRMATION))
    elif firm or (known is None and not is_guess(claim)):
        _settle(claim, state)
    elif doubt is None or (is_guess(doubt) and (claim.detail.likely or not doubt.detail.likely)):
        state.set(claim._replace(attribute=DOUBTFUL))


def _bears_out(claim: Claim, doubt: Claim) -> bool:
    return not (is_guess(claim) and is_guess(doubt)) and claim.span.past_end_of(doubt.span) >= _SAME_REPORT


def _settle(claim: Claim, state: State) -> None:
    state.set(claim)
    for bookkeeping in (SIGHTINGS, DOUBTFUL, CONFIRMATION):
        state.forget(bookkeeping, claim.subject)


def _apply_presence(claim: Claim, state: State, contradicted: bool) -> None:
    if claim.telling is not Telling.NARRATED:
        return
    life = state.get(Attribute.ALIVE, claim.subject)
    if life and life.value is False:
        if not _proves_alive(claim, life, state, contradicted):
            return
        life = None
    elif state.get(DOUBTFUL, claim.subject):
        if not _proves_alive(claim, None, state, contradicted):
            return
        state.forget(DOUBTFUL, claim.subject)
    if life is None:
        _settle(claim._replace(attribute=Attribute.ALIVE, value=True, words="", focus=None, detail=None), state)
    state.set(claim)


def _proves_alive(claim: Claim, death: Claim | None, state: State, contradicted: bool) -> bool:
    if death and death.source is Source.WRITER:
        return False
    if presence_of(claim).sign is Sign.REMARKED:
        return True
    if not contradicted:
        return defied_death(claim, state) is not None and "R3" not in state.world.rules_off
    sightings = int(state.value(SIGHTINGS, claim.subject) or 0) + 1
    state.set(claim._replace(attribute=SIGHTINGS, value=sightings))
    return sightings >= SIGHTINGS_TO_REVIVE


def _describe_life(fact: Claim, bible: Bible) -> tuple[Message, Message]:
    if fact.value is not False:
        return Message("Life"), Message("alive")
    return Message("Life"), Message("said to be dead") if is_hearsay(fact) else Message("dead")


def _describe_presence(fact: Claim, bible: Bible) -> tuple[Message, Message]:
    return Message("Last on stage"), Message("speaking") if fact.value == "speaks" else Message("acting")


TRACKERS = (
    Tracker((Attribute.ALIVE,), _apply_life, Attribute.ALIVE, _describe_life),
    Tracker((Attribute.PRESENT,), _apply_presence, Attribute.PRESENT, _describe_presence),
)
