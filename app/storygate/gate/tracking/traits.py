"""Keeps each trait as it was first told.

The slot names the trait ("eyes", "scar: face", "swimming"). An event replaces the value, or with None forgets it.
"""

from storygate.gate.registry import Tracker
from storygate.gate.state import State
from storygate.story.bible import Bible
from storygate.story.body import HEALING_TIME
from storygate.story.claims import FACTUAL, Attribute, Claim
from storygate.story.message import Message, verbatim
from storygate.story.traits import DOES, FAINT_TRAIT, Trait, as_read

ANYONES_MARK = "_mark"
"""The latest mark of a kind, region and side, whoever has it."""
MONTHS_PASSED = "_months_passed"
"""The latest skip of months or years."""
_FAINT = "_faint_trait"
_MARKS = ("mole", "birthmark", "tattoo")
_LABELS = {
    "eyes": Message("Eyes"),
    "hair": Message("Hair"),
    "brows": Message("Eyebrows"),
    "beard": Message("Beard"),
    "whiskers": Message("Beard"),
    "colour vision": Message("Eyesight"),
    "skin": Message("Skin"),
    "scar": Message("Scar"),
    "mole": Message("Mole"),
    "birthmark": Message("Birthmark"),
    "tattoo": Message("Tattoo"),
    "dimple": Message("Dimple"),
    "handedness": Message("Handedness"),
    "height": Message("Height"),
    "stature": Message("Height"),
    "university": Message("University"),
    "birthday": Message("Birthday"),
    "ancestral home": Message("Ancestral home"),
    "hair texture": Message("Hair"),
    "upbringing": Message("Upbringing"),
    "smell": Message("Sense of smell"),
    "taste": Message("Sense of taste"),
    "blood": Message("The sight of blood"),
    "sailing": Message("Seasickness"),
    "english": Message("English"),
    "japanese": Message("Japanese"),
    "spirit roots": Message("Spirit root"),
    "career": Message("Profession"),
    "build": Message("Build"),
    "eyelids": Message("Eyelids"),
    "face": Message("Face"),
    "hair length": Message("Hair length"),
    "eyesight": Message("Eyesight"),
    "heights": Message("Head for heights"),
    "zodiac": Message("Zodiac animal"),
    "star sign": Message("Star sign"),
    "blood type": Message("Blood type"),
    "spirit root": Message("Spirit root"),
    "birth order": Message("Birth order"),
    "swimming": Message("Swimming"),
    "reading": Message("Reading"),
    "drinking": Message("Drinking"),
    "smoking": Message("Smoking"),
    "driving": Message("Driving"),
    "riding": Message("Riding"),
    "cooking": Message("Cooking"),
    "fighting": Message("Martial arts"),
    "cats": Message("Cats"),
    "spice": Message("Diet"),
    "sweets": Message("Diet"),
    "meat": Message("Diet"),
    "eats": Message("Diet"),
    "profession": Message("Profession"),
    "speciality": Message("Speciality"),
    "subject": Message("Field"),
    "birthplace": Message("Birthplace"),
    "home town": Message("Home town"),
}


def label(slot: str) -> Message:
    return _LABELS.get(slot.partition(":")[0]) or verbatim(slot)


def known(state: State, person: str, slot: str) -> Claim | None:
    faint = state.get(_FAINT, person, slot)
    return state.get(Attribute.TRAIT, person, slot) or (faint.detail if faint else None)


def wording(claim: Claim) -> str:
    return (isinstance(claim.detail, Trait) and claim.detail.phrase) or claim.wording


def _apply(claim: Claim, state: State, contradicted: bool) -> None:
    if contradicted or claim.telling not in FACTUAL or (claim.value == DOES and not claim.event):
        return
    claim = as_read(claim)
    if claim.value in (None, DOES):
        state.forget(*claim.key)
        state.forget(_FAINT, claim.subject, claim.slot)
        return
    if isinstance(claim.detail, Trait) and claim.detail.mark:
        state.set(claim._replace(attribute=ANYONES_MARK, subject=claim.slot, slot=str(claim.value), detail=claim))
    if claim.attribute == FAINT_TRAIT:
        if claim.event or not state.get(_FAINT, claim.subject, claim.slot):
            state.set(claim._replace(attribute=_FAINT, detail=claim))
        return
    kept = state.get(*claim.key)
    if kept and claim.slot in _MARKS and isinstance(kept.detail, Trait) and isinstance(claim.detail, Trait):
        # A second tattoo does not take the first away.
        state.set(kept._replace(detail=kept.detail._replace(also=kept.detail.also | claim.detail.also)))
    elif kept is None or claim.event or (claim.sure and not kept.sure and claim.value != kept.value):
        state.set(claim)


def _describe(fact: Claim, bible: Bible) -> tuple[Message, Message]:
    return label(fact.slot), verbatim(wording(fact))


def _note_skip(claim: Claim, state: State, contradicted: bool) -> None:
    if claim.value == "months":
        state.set(claim._replace(attribute=MONTHS_PASSED))


TRACKERS = (
    Tracker((HEALING_TIME,), _note_skip),
    Tracker((Attribute.TRAIT, FAINT_TRAIT), _apply, Attribute.TRAIT, _describe, fixed=True),
)
