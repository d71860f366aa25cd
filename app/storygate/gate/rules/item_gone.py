"""An item that was destroyed, used up or lost is used again."""

from collections.abc import Iterator

from storygate.gate.registry import Rule
from storygate.gate.state import State
from storygate.gate.tracking.items import ENOUGH_USES, TIMES_USED, handling_of, is_confirmed, is_one_of_a_kind
from storygate.gate.tracking.scene import in_this_scene
from storygate.story.claims import Attribute, Claim, Telling
from storygate.story.findings import Finding, Kind, Severity
from storygate.story.handling import IN_HAND, MAY_BE_GONE, Act
from storygate.story.message import Message

_AFTERMATH = 60
"""For this many characters after it breaks, an item's name may stand for its pieces."""
_STILL_IN_MIND = 600
_CHAPTERS_NOT_IN_CAST = 10
_FINDS = (Act.TAKE, Act.LIFT, Act.REGAIN)


def _check(claim: Claim, state: State) -> Iterator[Finding]:
    if claim.event or claim.telling is not Telling.NARRATED:
        return
    gone = state.get(Attribute.INTACT, claim.subject)
    if not gone or gone.value is not False:
        gone = state.get(MAY_BE_GONE, claim.subject)
    if not gone or not _is_the_same_thing(claim, gone, state) or not _clashes(claim, gone, state):
        return
    use, end = handling_of(claim), handling_of(gone)
    item = state.bible.name(claim.subject)
    if end.act is Act.DESTROY:
        message = Message("{item} is used here, but it was destroyed earlier.", item=item)
    elif end.act is Act.CONSUME:
        message = Message("{item} is used here, but it was used up earlier.", item=item)
    else:
        message = Message("{item} is used here, but it was lost earlier and never found.", item=item)
    severity = Severity.WARNING if use.act not in IN_HAND and use.act is not Act.SEE else None
    yield RULE.finding(claim, message, gone, severity=severity, right=use.substitute)


def _clashes(claim: Claim, gone: Claim, state: State) -> bool:
    use, end = handling_of(claim), handling_of(gone)
    if not use.firm or gone.span.overlaps(claim.span):
        return False
    if end.act in (Act.LOSE, Act.MISLAY) and (use.explained or use.act in _FINDS):
        return False
    if end.act is Act.MISLAY:
        # Anyone else may have taken it.
        return claim.value is not None and claim.value == end.parted and use.act in IN_HAND - {Act.FETCH}
    guessed = gone.attribute == MAY_BE_GONE
    doubted = guessed and (_is_in_daily_use(claim.subject, state) or not is_confirmed(claim.subject, state))
    if doubted and not (end.firm and use.act in IN_HAND):
        return False
    if use.act not in IN_HAND:
        # Its name may stand for its pieces, and two weak readings make no alarm.
        at_hand = use.act is Act.SEE or (claim.value is not None and is_confirmed(claim.subject, state))
        return at_hand and end.firm and not in_this_scene(gone, state)
    # A use that follows closely on a guessed end shows that the guess was wrong.
    gap = claim.span.past_end_of(gone.span)
    return gap >= _STILL_IN_MIND if guessed else gap >= _AFTERMATH or use.act is not Act.USE


def _is_in_daily_use(item: str, state: State) -> bool:
    """A sword that is in every fight is often near things that break."""
    return state.value(TIMES_USED, item) == ENOUGH_USES


def _is_the_same_thing(claim: Claim, gone: Claim, state: State) -> bool:
    followed = claim.subject in state.bible.by_id or state.chapters_since(gone) <= _CHAPTERS_NOT_IN_CAST
    return followed and is_one_of_a_kind(claim.subject, state)


RULE = Rule(
    "item-gone",
    Kind.ITEM_GONE,
    Message("An item that is gone is used again"),
    (Attribute.HOLDER, Attribute.USE),
    _check,
    intended_after=4,
)
