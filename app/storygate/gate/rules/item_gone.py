"""An item that was destroyed, used up or lost is used again."""

from collections.abc import Iterator

from storygate.gate.registry import Rule
from storygate.gate.state import State
from storygate.gate.tracking.items import handling_of, is_one_of_a_kind
from storygate.gate.tracking.scene import in_this_scene
from storygate.story.claims import Attribute, Claim, Telling
from storygate.story.findings import Finding, Kind
from storygate.story.handling import Act
from storygate.story.message import Message

_AFTERMATH = 60
"""For this many characters after it breaks, an item's name may stand for its pieces."""
_CHAPTERS_NOT_IN_CAST = 10


def _check(claim: Claim, state: State) -> Iterator[Finding]:
    if claim.event or claim.telling is not Telling.NARRATED:
        return
    gone = state.get(Attribute.INTACT, claim.subject)
    if not gone or gone.value is not False or not _is_the_same_thing(claim, gone, state):
        return
    use, end = handling_of(claim), handling_of(gone)
    just_now = gone.span.chapter == claim.span.chapter and claim.span.start - gone.span.end < _AFTERMATH
    if not use.firm or gone.span.overlaps(claim.span) or (just_now and use.act in (Act.USE, Act.SEE)):
        return
    if end.act is Act.MISLAY and (claim.value is None or claim.value != end.parted or use.act is Act.FETCH):
        return
    if use.act is Act.SEE and (in_this_scene(gone, state) or end.act is Act.MISLAY):
        return
    item = state.bible.name(claim.subject)
    if end.act is Act.DESTROY:
        message = Message("{item} is used here, but it was destroyed earlier.", item=item)
    elif end.act is Act.CONSUME:
        message = Message("{item} is used here, but it was used up earlier.", item=item)
    else:
        message = Message("{item} is used here, but it was lost earlier and never found.", item=item)
    yield RULE.finding(claim, message, gone, right=use.substitute)


def _is_the_same_thing(claim: Claim, gone: Claim, state: State) -> bool:
    if claim.subject in state.bible.by_id:
        return is_one_of_a_kind(claim.subject, state)
    recent = state.chapter - state.chapter_of(gone.span) <= _CHAPTERS_NOT_IN_CAST
    return recent and is_one_of_a_kind(claim.subject, state)


RULE = Rule(
    "item-gone",
    Kind.ITEM_GONE,
    Message("An item that is gone is used again"),
    (Attribute.HOLDER, Attribute.USE),
    _check,
)
