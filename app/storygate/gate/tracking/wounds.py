"""Keeps wounds until they heal.

The slot is a side and a part ("left arm", "both eye", "voice"). The value is a `Gravity` or the writer's own words;
None heals that limb or, with no slot, every wound that can heal.
"""

from storygate.gate.registry import Tracker
from storygate.gate.state import State
from storygate.story.bible import Bible
from storygate.story.body import (
    DIAGNOSIS,
    HEALING_TIME,
    LASTING,
    SOMEONE_HURT,
    STRUCK,
    Gravity,
    Wound,
    gravity_of,
    part_in,
)
from storygate.story.claims import FACTUAL, TOLD_AS_PAST, Attribute, Claim, Source
from storygate.story.message import Message, verbatim

EVER_HURT = "_ever_hurt"
"""Each wound as it was first told, healed or not, with the chapter that last spoke of it as the value."""
LATELY_HURT = "_lately_hurt"
"""The latest wound to each part, whoever's it is."""
ONCE_STRUCK = "_struck"
"""The latest passage in which a part may have been hurt."""
_OPEN = "_open_wounds"
_FADES_AFTER_CHAPTERS = 12
_WORST_LAST = list(Gravity)
_GRAVITIES = {
    Gravity.HURT: Message("hurt"),
    Gravity.DISABLED: Message("out of use until it heals"),
    Gravity.LAME: Message("lame"),
    Gravity.USELESS: Message("of no use"),
    Gravity.LOST: Message("lost"),
}


def named(wound: Claim) -> str:
    return wound.detail.named if isinstance(wound.detail, Wound) else wound.slot


def _apply(claim: Claim, state: State, contradicted: bool) -> None:
    if contradicted or claim.telling not in FACTUAL:
        return
    if claim.value is None:
        _heal(claim, state)
        return
    gravity = gravity_of(claim.value)
    first = state.get(EVER_HURT, claim.subject, claim.slot)
    kept = state.get(*claim.key)
    worse = kept is None or _WORST_LAST.index(gravity) > _WORST_LAST.index(gravity_of(kept.value))
    proof = first.detail if first and (kept or not claim.event) else claim
    state.set(claim._replace(attribute=EVER_HURT, value=state.chapter, detail=proof))
    over = claim.telling in TOLD_AS_PAST and gravity not in LASTING
    # Talk of a wound that has healed does not open it again.
    if over or (first and not kept and not claim.event):
        return
    confirmed = kept and claim.sure and not kept.sure and claim.value == kept.value
    if worse or confirmed or claim.source is Source.WRITER:
        state.set(claim)
    if gravity not in LASTING and claim.source is not Source.WRITER:
        _keep_open(claim, state, {*_open(state), claim.key[1:]})


def _adopt(claim: Claim, state: State, contradicted: bool) -> None:
    """A diagnosis that names nobody is of whoever has just been hurt there."""
    slots = (claim.slot,) if claim.subject else (claim.slot, part_in(claim.slot).name)
    kept = next(filter(None, (state.get(LATELY_HURT, "", slot) for slot in slots)), None)
    unnamed = isinstance(claim.detail, Wound) and not claim.detail.owner_named and part_in(claim.slot).side
    since = state.chapters_since(kept) if kept else None
    if kept and unnamed and kept.detail.subject and since in ((0,) if claim.subject else (0, 1)):
        claim = claim._replace(attribute=Attribute.INJURY, subject=kept.detail.subject)
    if claim.attribute == Attribute.INJURY:
        _apply(_with_its_side(claim, state), state, contradicted)
    _note(claim, state, contradicted)


def _with_its_side(claim: Claim, state: State) -> Claim:
    """ "The arm was broken" tells more of the one arm that is known to be hurt."""
    part = part_in(claim.slot)
    if part.side or claim.value is None or claim.source is not Source.READER or part.limb not in ("arm", "leg"):
        return claim
    hurt = [each for each in state.all(Attribute.INJURY, claim.subject) if part_in(each.slot).adjoins(part)]
    if len(hurt) != 1:
        return claim
    return hurt[0]._replace(value=claim.value, telling=claim.telling, sure=hurt[0].sure and claim.sure)


def _note(claim: Claim, state: State, contradicted: bool) -> None:
    if claim.value is not None and not contradicted and claim.telling in FACTUAL:
        state.set(claim._replace(attribute=LATELY_HURT, subject="", detail=claim))


def _worsen(claim: Claim, state: State, contradicted: bool) -> None:
    limbs = [each.detail for each in state.all(LATELY_HURT) if part_in(each.slot).limb in ("arm", "leg")]
    wound = limbs and state.get(Attribute.INJURY, limbs[-1].subject, limbs[-1].slot)
    if wound and wound.value == Gravity.HURT and state.chapters_since(wound) <= 1:
        state.set(wound._replace(value=claim.value, sure=False))


def _note_blow(claim: Claim, state: State, contradicted: bool) -> None:
    state.set(claim._replace(attribute=ONCE_STRUCK, detail=claim))


def _heal(claim: Claim, state: State) -> None:
    healed = part_in(claim.slot)
    for wound in state.all(Attribute.INJURY, claim.subject):
        part = part_in(wound.slot)
        if claim.slot:
            mended = part.limb == healed.limb and healed.side in ("", part.side)
        else:
            mended = gravity_of(wound.value) is not Gravity.LOST
        if mended or part.name == "body":
            state.forget(*wound.key)


def _open(state: State) -> frozenset[tuple[str, str]]:
    kept = state.get(_OPEN)
    return kept.detail if kept else frozenset()


def _keep_open(claim: Claim, state: State, wounds: set[tuple[str, str]]) -> None:
    if wounds != _open(state):
        state.set(Claim(_OPEN, "", None, claim.span, detail=frozenset(wounds)))


def _fade(claim: Claim, state: State, contradicted: bool) -> None:
    """Novels seldom say that an ordinary wound has healed."""
    if claim.attribute == Attribute.SCENE and claim.value != "chapter":
        return
    still_open = set()
    for subject, slot in _open(state):
        wound = state.get(Attribute.INJURY, subject, slot)
        if wound is None or wound.source is Source.WRITER or gravity_of(wound.value) in LASTING:
            continue
        last_told = state.value(EVER_HURT, subject, slot)
        forgotten = not isinstance(last_told, int) or state.chapter - last_told > _FADES_AFTER_CHAPTERS
        if forgotten or claim.value == "months" or (claim.value == "weeks" and wound.value == Gravity.HURT):
            state.forget(*wound.key)
        else:
            still_open.add((subject, slot))
    _keep_open(claim, state, still_open)


def _describe(wound: Claim, bible: Bible) -> tuple[Message, Message]:
    label = Message("Wound") if wound.slot in ("", "body") else verbatim(named(wound))
    gravity = gravity_of(wound.value)
    return label, _GRAVITIES[gravity] if gravity == wound.value else verbatim(str(wound.value))


TRACKERS = (
    Tracker((Attribute.INJURY, SOMEONE_HURT), _adopt, Attribute.INJURY, _describe),
    Tracker((DIAGNOSIS,), _worsen),
    Tracker((STRUCK,), _note_blow),
    Tracker((Attribute.SCENE, HEALING_TIME), _fade),
)
