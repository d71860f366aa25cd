"""A wound moves to the other side of the body."""

from collections.abc import Iterator
from itertools import chain, islice

from storygate.gate.registry import Rule
from storygate.gate.state import State
from storygate.gate.tracking.wounds import EVER_HURT, LATELY_HURT, ONCE_STRUCK, named
from storygate.story.body import LASTING, SOMEONE_HURT, Wound, gravity_of, other_side, part_in
from storygate.story.claims import FACTUAL, Attribute, Claim, Telling
from storygate.story.findings import Finding, Kind, Severity
from storygate.story.message import Message
from storygate.story.traits import Trait

_RECALLED_FOR_CHAPTERS = 30
_OPEN_FOR_CHAPTERS = 10
_MIRRORED_FOR_CHAPTERS = 6
_SAME_FIGHT = 300
_SCARRED_PARTS = {"cheek": "face", "forehead": "head", "brow": "head", "wrist": "hand", "waist": "belly"}


def _check_wound(claim: Claim, state: State) -> Iterator[Finding]:
    part = part_in(claim.slot)
    if claim.value is None or claim.telling not in FACTUAL or not other_side(part.side):
        return
    told = [each for each in state.all(EVER_HURT, claim.subject) if part_in(each.slot).adjoins(part)]
    if any(part_in(each.slot).side in (part.side, "both") for each in told):
        return
    if not claim.event and not any(part_in(each.slot).side for each in told):
        yield from islice(chain(_check_blows(claim, state), _check_whoever(claim, state)), 1)
    for each in told:
        wound: Claim = each.detail
        earlier = part_in(wound.slot)
        limit = (
            _RECALLED_FOR_CHAPTERS if isinstance(claim.detail, Wound) and claim.detail.long_ago else _OPEN_FOR_CHAPTERS
        )
        recent = isinstance(each.value, int) and state.chapter - each.value <= limit
        lasting = gravity_of(wound.value) in LASTING and wound.sure and claim.sure
        if earlier.side and (recent or lasting) and _is_same_wound(claim, wound, state):
            yield _moved(claim, wound, state)
            return


def _moved(claim: Claim, wound: Claim, state: State) -> Finding:
    message = Message(
        "{name} was hurt in the {earlier}, but here it is the {later}.",
        name=state.bible.name(claim.subject),
        earlier=named(wound),
        later=named(claim),
    )
    return RULE.finding(claim, message, wound, right=other_side(claim.words))


def _check_blows(claim: Claim, state: State) -> Iterator[Finding]:
    """A wound is taken for granted that was never told, and only the other side has been in harm's way."""
    part = part_in(claim.slot)
    blows = [each.detail for each in state.all(ONCE_STRUCK, claim.subject) if part_in(each.slot).adjoins(part)]
    recent = blows and state.chapters_since(blows[-1]) <= _MIRRORED_FOR_CHAPTERS
    if recent and all(part_in(each.slot).side != part.side for each in blows):
        yield _moved(claim, blows[-1], state)


def _check_scar(claim: Claim, state: State) -> Iterator[Finding]:
    """A scar that is spoken of as known belongs where the wound was."""
    mark = claim.detail.mark if isinstance(claim.detail, Trait) else None
    if mark and mark.recalled and mark.what.startswith("scar") and not state.get(*claim.key):
        place = mark.what.partition(": ")[2]
        slot = f"{claim.value} {_SCARRED_PARTS.get(place, place)}"
        wound = Wound(claim.detail.phrase, mark.owner_named, long_ago=True)
        yield from _check_wound(claim._replace(slot=slot, value="hurt", detail=wound), state)


def _check(claim: Claim, state: State) -> Iterator[Finding]:
    return _check_scar(claim, state) if claim.attribute == Attribute.TRAIT else _check_wound(claim, state)


def _check_whoever(claim: Claim, state: State) -> Iterator[Finding]:
    """An old wound that nobody has had, just after its mirror image: one of the two owners was misread or unknown."""
    part = part_in(claim.slot)
    lately = [each.detail for each in state.all(LATELY_HURT) if part_in(each.slot).adjoins(part)]
    if any(part_in(wound.slot).side == part.side for wound in lately):
        return
    for wound in reversed(lately):
        both_named = all(not isinstance(each.detail, Wound) or each.detail.owner_named for each in (claim, wound))
        recent = state.chapters_since(wound) <= _MIRRORED_FOR_CHAPTERS
        if part_in(wound.slot).side == other_side(part.side) and recent and not both_named:
            message = Message(
                "This wound was in the {earlier}, but here it is the {later}.", earlier=named(wound), later=named(claim)
            )
            yield RULE.finding(claim, message, wound, severity=Severity.WARNING, right=other_side(claim.words))
            return


def _is_same_wound(claim: Claim, wound: Claim, state: State) -> bool:
    """A wound that is looked back on is an old one, and few people break or lose both limbs in turn."""
    if not claim.event:
        return True
    if claim.span.past_end_of(wound.span) < _SAME_FIGHT:
        return False
    grave = claim.value == wound.value and claim.value != "hurt"
    return grave or claim.telling is not Telling.NARRATED


RULE = Rule(
    "wound-side",
    Kind.INJURY,
    Message("A wound changes side"),
    (Attribute.INJURY, SOMEONE_HURT, Attribute.TRAIT),
    _check,
)
