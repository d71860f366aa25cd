"""R1: someone has or uses a one-of-a-kind item that another holds, or that was left elsewhere."""

from collections.abc import Iterator

from storygate.gate.registry import Rule
from storygate.gate.state import State
from storygate.gate.tracking.items import comes_after, handling_of, is_one_of_a_kind, is_put_away
from storygate.story.bible import Standing
from storygate.story.book import Edit, Span
from storygate.story.claims import Attribute, Claim, Source, Telling
from storygate.story.findings import Finding, Kind
from storygate.story.handling import GIVEN_BACK, Act
from storygate.story.message import Message

# Over more chapters than these, a book hands things back without saying so.
_CHAPTERS_HELD = 15
_CHAPTERS_PUT_AWAY = 40
_CHAPTERS_UNCONFIRMED = 8
_DISTINCT_NAME = 3
_IDLE_WORDS = {"的", "里", "中", "the", "a", "his", "her", "my"}


def _check(claim: Claim, state: State) -> Iterator[Finding]:
    if claim.event or claim.telling is not Telling.NARRATED or not isinstance(claim.value, str):
        return
    held = state.get(Attribute.HOLDER, claim.subject)
    if (
        not held
        or held.value == claim.value
        or not _still_holds(held, claim, state)
        or not _clashes(held, claim, state)
    ):
        return
    bible = state.bible
    names = {"user": bible.name(claim.value), "item": bible.name(claim.subject), "holder": bible.name(held.value)}
    if held.value is None:
        message = Message("{user} has {item} here, but it was given up earlier.", **names)
        question = Message("Did {user} get {item} back?", **names)
    elif is_put_away(held, state):
        message = Message("{user} has {item} here, but it was left in {holder}.", **names)
        question = Message("Did {user} get {item} back?", **names)
    else:
        message = Message("{user} has {item} here, but {holder} has it.", **names)
        question = Message("Who has {item}: {holder} or {user}?", **names)
    yield RULE.finding(claim, message, held, edits=_edits(claim, held, state), question=question)


def _still_holds(held: Claim, claim: Claim, state: State) -> bool:
    if not handling_of(held).firm or state.value(Attribute.INTACT, claim.subject) is False:
        return False
    item = state.bible.by_id.get(claim.subject)
    has_its_own_name = not item and not claim.subject.isascii() and len(claim.subject) >= _DISTINCT_NAME
    if not has_its_own_name and not is_one_of_a_kind(claim.subject, state):
        return False
    returns = (state.get(GIVEN_BACK, str(claim.value), giver) for giver in ("", str(held.value)))
    if any(each and comes_after(each, held, state) for each in returns):
        return False
    if any(state.value(Attribute.ALIVE, str(each.value)) is False for each in (held, claim)):
        return False
    reach = _CHAPTERS_PUT_AWAY if is_put_away(held, state) else _CHAPTERS_HELD
    if not item or item.standing is not Standing.CONFIRMED:
        reach = _CHAPTERS_UNCONFIRMED
    return held.source is Source.WRITER or state.chapter - state.chapter_of(held.span) <= reach


def _clashes(held: Claim, claim: Claim, state: State) -> bool:
    use, hold = handling_of(claim), handling_of(held)
    if not use.firm or use.act is Act.SEE or (held.span.chapter and held.span.overlaps(claim.span)):
        return False
    if use.act is not Act.CARRY and use.owner == held.value is not None:
        return False
    if use.act is Act.FETCH:
        if is_put_away(held, state):
            return _is_another_spot(use.source, held.words)
        return claim.value == hold.parted and bool(use.source)
    if hold.act is Act.STOW:
        return use.act is Act.CARRY and hold.parted not in (None, claim.value)
    if hold.act is Act.STORE:
        # Its keeper may have fetched it, but would not then find it in a pocket.
        return use.act is Act.CARRY or (use.act is Act.USE and claim.value != hold.parted)
    if hold.act is Act.CARRY:
        return use.act is Act.CARRY and claim.sure and claim.subject in state.bible.by_id
    # Where the text does not say who got it, that may be this very user.
    elsewhere = held.value is not None or hold.act is Act.LEAVE or (hold.act is Act.TAKE and not hold.parted)
    return claim.value == hold.parted or (elsewhere and claim.sure and claim.subject in state.bible.by_id)


def _is_another_spot(source: str, kept: str) -> bool:
    """Names that share a word may well be one spot."""
    parts = (set(name.lower().split() if name.isascii() else name) - _IDLE_WORDS for name in (source, kept))
    return bool(source and kept) and set.isdisjoint(*parts)


def _edits(claim: Claim, held: Claim, state: State) -> Iterator[Edit]:
    use = handling_of(claim)
    holder = state.bible.by_id.get(str(held.value))
    if holder and holder.id in use.beside and use.name and not holder.narrator:
        yield Edit(Span(claim.span.chapter, *use.name), holder.name)
    if claim.focus and use.substitute:
        yield Edit(claim.focus, use.substitute)


RULE = Rule(
    "R1", Kind.ITEM_HOLDER, Message("A one-of-a-kind item has two holders"), (Attribute.HOLDER, Attribute.USE), _check
)
