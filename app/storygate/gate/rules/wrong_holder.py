"""R1: someone has or uses a one-of-a-kind item that another holds, or that was left elsewhere."""

from collections.abc import Iterator

from storygate.gate.registry import Rule
from storygate.gate.state import State
from storygate.gate.tracking.items import handling_of, is_confirmed, is_one_of_a_kind, is_put_away
from storygate.gate.tracking.scene import in_this_scene
from storygate.story.book import Edit, Span
from storygate.story.claims import Attribute, Claim, Source, Telling
from storygate.story.findings import Finding, Kind, Severity
from storygate.story.handling import GIVEN_BACK, IN_HAND, MAY_HAVE_MOVED, Act
from storygate.story.message import Message

_ENOUGH = 4
"""The points that the hold and the use must make together: a handover (3) and any use (1), or less of each."""
# Over more chapters than these, a book may hand things back without saying so.
_CHAPTERS_HELD = 15
_CHAPTERS_PUT_AWAY = 40
_CHAPTERS_UNCONFIRMED = 8
_DISTINCT_NAME = 3
_IDLE_WORDS = {"的", "里", "中", "the", "a", "his", "her", "my"}


def _check(claim: Claim, state: State) -> Iterator[Finding]:
    if claim.event or claim.telling is not Telling.NARRATED or handling_of(claim).act not in IN_HAND:
        return
    for held in filter(None, (state.get(each, claim.subject) for each in (Attribute.HOLDER, MAY_HAVE_MOVED))):
        use = _with_user(claim, held)
        if (held.value is None or held.value != use.value) and _still_holds(held, use, state):
            doubt = _age(held, state) + _returns(held, use, state)
            if _hold_points(held, use, state) + _use_points(held, use, state) - doubt >= _ENOUGH:
                yield _finding(use, held, state, doubted=doubt > 0)
                return


def _with_user(claim: Claim, held: Claim) -> Claim:
    """An unresolved pronoun that cannot mean the holder may mean the one who gave the item up."""
    might_be, parted = handling_of(claim).might_be, handling_of(held).parted
    return claim._replace(value=parted, sure=False) if parted in might_be and held.value not in might_be else claim


def _finding(claim: Claim, held: Claim, state: State, *, doubted: bool) -> Finding:
    bible = state.bible
    names = {"user": bible.name(claim.value), "item": bible.name(claim.subject), "holder": bible.name(held.value)}
    if claim.value is None:
        message = Message("{item} turns up here, but it was left in {holder}.", **names)
        question = None
    elif held.value is None:
        message = Message("{user} has {item} here, but it was given up earlier.", **names)
        question = Message("Did {user} get {item} back?", **names)
    elif is_put_away(held, state):
        message = Message("{user} has {item} here, but it was left in {holder}.", **names)
        question = Message("Did {user} get {item} back?", **names)
    else:
        message = Message("{user} has {item} here, but {holder} has it.", **names)
        question = Message("Who has {item}: {holder} or {user}?", **names)
    severity = Severity.WARNING if doubted or not handling_of(held).firm or not question else None
    return RULE.finding(claim, message, held, severity=severity, edits=_edits(claim, held, state), question=question)


def _still_holds(held: Claim, claim: Claim, state: State) -> bool:
    hold = handling_of(held)
    if hold.lapsed or hold.act is Act.SHOW or state.value(Attribute.INTACT, claim.subject) is False:
        return False
    if held.span.chapter and held.span.overlaps(claim.span):
        return False
    item = state.bible.by_id.get(claim.subject)
    has_its_own_name = not item and not claim.subject.isascii() and len(claim.subject) >= _DISTINCT_NAME
    if not has_its_own_name and not is_one_of_a_kind(claim.subject, state):
        return False
    return not any(state.value(Attribute.ALIVE, str(each.value)) is False for each in (held, claim))


def _returns(held: Claim, claim: Claim, state: State) -> int:
    """The points that a hold loses when something unnamed has gone back to the user since."""
    for giver, points in ((str(held.value), _ENOUGH), ("", 1)):
        returned = state.get(GIVEN_BACK, str(claim.value), giver)
        if returned and state.position(returned) > state.position(held):
            return points
    return 0


def _age(held: Claim, state: State) -> int:
    """The points that an old hold has lost."""
    chapters = 0 if held.source is Source.WRITER else state.chapters_since(held)
    if not is_confirmed(held.subject, state):
        return (chapters > _CHAPTERS_UNCONFIRMED) + 2 * (chapters > _CHAPTERS_HELD)
    return int(chapters > (_CHAPTERS_PUT_AWAY if is_put_away(held, state) else _CHAPTERS_HELD))


def _hold_points(held: Claim, claim: Claim, state: State) -> int:
    """How surely the item is out of this user's reach."""
    hold = handling_of(held)
    parted = claim.value is not None and claim.value == hold.parted
    if claim.value is None:
        return 2 if hold.firm and hold.act in (Act.STORE, Act.LEAVE) and held.value else 0
    if not parted and claim.subject not in state.bible.by_id:
        return 0
    if not hold.firm and in_this_scene(held, state):
        return 0
    if held.attribute == MAY_HAVE_MOVED:
        return 0 if claim.value in hold.might_be else 2 if parted or held.value else 1
    if hold.act is Act.STOW:
        # Its keeper may have taken it along unremarked, and others may have found it.
        return int(bool(hold.parted) and not parted)
    if hold.act is Act.STORE and (parted or handling_of(claim).act is Act.DRAW):
        # It may have been fetched, but nobody would then find it in a pocket.
        return 2
    if held.value is None and not parted:
        # Where the text does not say who got it, that may be this very user.
        to_a_stranger = hold.act is Act.LEAVE or (hold.act is Act.TAKE and not hold.parted)
        return hold.firm * (3 if to_a_stranger else 1)
    if not hold.firm:
        # Whoever it was that took it, the one who had it no longer does.
        return 2 if parted and hold.act is Act.TAKE else 1
    if hold.act is Act.CARRY and not hold.own:
        # With no word from the writer, two people's notebooks may be two notebooks.
        return 2 if is_confirmed(claim.subject, state) else 1
    return 3 if held.sure or parted else 2


def _use_points(held: Claim, claim: Claim, state: State) -> int:
    """How surely the user has had it all along, rather than got it just now."""
    use, hold = handling_of(claim), handling_of(held)
    if not use.firm or use.explained or (use.act is not Act.CARRY and use.owner == held.value is not None):
        return 0
    parted = claim.value == hold.parted
    if use.act is Act.DRAW:
        # A third person who brings it out may have been handed it off the page.
        points = int(parted or not hold.parted)
    elif use.act is not Act.FETCH:
        points = 2 if use.act is Act.CARRY else 1
    elif is_put_away(held, state):
        return 2 * _is_another_spot(use.source, held.words)
    else:
        points = parted and bool(use.source)
    # A guessed user is believed if it is the one who gave the item up.
    return points + use.own - (not claim.sure and not parted)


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
