"""Something that stays the same about a person is told otherwise."""

from collections.abc import Iterator

from storygate.gate.registry import Rule
from storygate.gate.state import State
from storygate.gate.tracking.traits import ANYONES_MARK, MONTHS_PASSED, known, label, wording
from storygate.story.body import other_side, part_in
from storygate.story.claims import FACTUAL, TOLD_AS_PAST, Attribute, Claim, Source, Telling
from storygate.story.findings import Finding, Kind, Severity
from storygate.story.message import Message
from storygate.story.traits import CAN, DOES, FAINT_TRAIT, NEVER, SOME, Trait, as_read

_AGEING = ("hair", "brows", "beard")
_CHANGES_SLOWLY = ("height", "stature", "build", "hair length", "whiskers", "skin", "profession", "face")
_HAIRLESS = ("bald", "none")
_DISTINCTIVE = ("handedness", "subject", "speciality", "career")
_SLOWLY_IN_CHAPTERS = 20
_HABITS_IN_CHAPTERS = 60
_FAR_IN_CHAPTERS = 10


def _check(claim: Claim, state: State) -> Iterator[Finding]:
    if claim.event or claim.value is None or claim.telling not in FACTUAL:
        return
    claim = as_read(claim)
    fact = _earlier(claim, state) or _mirrored_mark(claim, state)
    if fact is None or _agree(claim, fact) or _is_too_doubtful(claim, fact, state):
        return
    if _has_had_time(claim, fact, state) or _spares_an_arm(fact, state):
        return
    name, later, earlier = state.bible.name(fact.subject), wording(claim), wording(fact)
    swap = _detail(claim).swap
    if claim.value != DOES:
        message = Message(
            "{name} is described as “{later}” here, but earlier as “{earlier}” ({trait}).",
            name=name,
            later=later,
            earlier=earlier,
            trait=label(claim.slot),
        )
        swappable = claim.value not in (NEVER, CAN) and not {claim.value, fact.value} & {SOME, *_HAIRLESS}
        right = swap or _fitted(fact.words, claim) if swappable else None
        yield RULE.finding(claim, message, fact, right=right, severity=Severity.WARNING if _may_change(claim) else None)
    elif fact.value in (NEVER, "left"):
        message = Message(
            "{name} does here ({later}) what an earlier passage rules out ({earlier}).",
            name=name,
            later=later,
            earlier=earlier,
        )
        yield RULE.finding(claim, message, fact, severity=Severity.WARNING, right=swap)


def _detail(claim: Claim) -> Trait:
    return claim.detail if isinstance(claim.detail, Trait) else Trait()


def _spares_an_arm(fact: Claim, state: State) -> bool:
    wounds = state.all(Attribute.INJURY, fact.subject) if fact.slot == "handedness" else ()
    return any(part_in(wound.slot).limb == "arm" for wound in wounds)


def _is_too_doubtful(claim: Claim, fact: Claim, state: State) -> bool:
    """The further apart two passages are, the more people a guess may have been about, and the more lies told."""
    doubt = _detail(claim).doubt + _detail(fact).doubt
    if state.chapters_since(fact) > _FAR_IN_CHAPTERS:
        return doubt > 0 or claim.telling is fact.telling is Telling.SPOKEN
    most = 1 if claim.slot in _CHANGES_SLOWLY and fact.value not in _HAIRLESS else 2
    return doubt > most or (_detail(claim).doubt > 1 and claim.slot.partition(":")[0] not in _DISTINCTIVE)


def _mirrored_mark(claim: Claim, state: State) -> Claim | None:
    """ "That scar", which nobody has on this side: one of its two owners was misread."""
    mark = _detail(claim).mark
    if mark is None or not mark.recalled or state.get(ANYONES_MARK, claim.slot, str(claim.value)):
        return None
    kept = state.get(ANYONES_MARK, claim.slot, other_side(str(claim.value)))
    if kept is None or (mark.owner_named and kept.detail.detail.mark.owner_named):
        return None
    fact: Claim = kept.detail
    return fact._replace(sure=False) if state.chapters_since(fact) <= _SLOWLY_IN_CHAPTERS else None


def _fitted(words: str, claim: Claim) -> str:
    """A Chinese colour takes 色 before 的, and drops it before its noun."""
    if claim.slot not in (*_AGEING, "eyes", "skin") or not isinstance(claim.detail, Trait):
        return words
    colour = words.removesuffix("色")
    if claim.detail.bound:
        return colour if len(colour) == 1 else f"{words}的"
    return f"{colour}色" if len(colour) == 1 else words


def _earlier(claim: Claim, state: State) -> Claim | None:
    """Where the owner is in doubt, the trait itself may tell: it is that of whoever near by is known for it."""
    own = known(state, claim.subject, claim.slot)
    rivals = _detail(claim).rivals
    theirs = [fact for rival in rivals if (fact := state.get(Attribute.TRAIT, rival, claim.slot))]
    if any(_agree(claim, fact) for fact in theirs):
        return None
    if own or not theirs:
        return own
    distinctive = claim.slot.partition(":")[0] in _DISTINCTIVE
    nearest = claim.slot in ("eyes", *_AGEING) and theirs[0].subject == rivals[0]
    return theirs[0]._replace(sure=False) if nearest else theirs[0] if distinctive else None


def _agree(claim: Claim, fact: Claim) -> bool:
    """Free wording from the writer or a model, which has no detail, cannot be compared."""
    if claim.value == fact.value or any(each.source is not Source.READER and not each.detail for each in (claim, fact)):
        return True
    if SOME in (claim.value, fact.value):
        return claim.value not in _HAIRLESS and fact.value not in _HAIRLESS
    scales = [set(each.detail.scale.split() or [""]) for each in (claim, fact) if isinstance(each.detail, Trait)]
    if scales and not set.intersection(*scales):
        return True
    return fact.value in _detail(claim).also or claim.value in _detail(fact).also


def _may_change(claim: Claim) -> bool:
    return claim.slot in _CHANGES_SLOWLY or (claim.slot in _AGEING and claim.value in ("grey", "white"))


def _has_had_time(claim: Claim, fact: Claim, state: State) -> bool:
    """Hair greys, children grow and people learn, so the past and a distant chapter prove nothing of these."""
    if claim.slot in _AGEING and claim.telling in TOLD_AS_PAST and fact.value in ("grey", "white"):
        return True
    if claim.slot.startswith("eats") or (not _may_change(claim) and claim.value != DOES):
        return False
    limit = _HABITS_IN_CHAPTERS if claim.value == DOES else _SLOWLY_IN_CHAPTERS
    distant = bool(fact.span.chapter) and state.chapters_since(fact) > limit
    skip = state.get(MONTHS_PASSED)
    skipped = skip and state.position(skip) > state.position(fact)
    return (
        distant
        or bool(skipped and claim.value != DOES)
        or claim.telling in TOLD_AS_PAST
        or (fact.telling is Telling.REMEMBERED)
    )


RULE = Rule(
    "trait-changes", Kind.TRAIT, Message("A trait changes"), (Attribute.TRAIT, FAINT_TRAIT), _check, intended_after=4
)
