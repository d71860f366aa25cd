"""A fixed figure, such as a price paid, a debt, a count or a room number, is given again as another number."""

from collections.abc import Iterator, Sequence
from itertools import combinations

from storygate.gate.registry import Rule
from storygate.gate.state import State
from storygate.gate.tracking.figures import MOVES, journal, namesakes, position
from storygate.story.claims import FACTUAL, Attribute, Claim
from storygate.story.figures import NUMBER, SERIAL, Figure, Mark, Role, same_head
from storygate.story.findings import Finding, Kind, Severity
from storygate.story.message import Message
from storygate.story.numerals import write_like

_SAME_FIGURE = 4.0
_RELATED = 2.0
_SMALL = 3
_LIKE_SIZE = 4
_COMMON_WORD = 4
_NEAR_CHAPTERS = 4
_CHANGES = (Role.LEFT, Role.BECOMES, Role.ROSE_TO)


def _check(claim: Claim, state: State) -> Iterator[Finding]:
    figure = claim.detail
    if not isinstance(figure, Figure) or not _may_recall(claim, figure):
        return
    earlier = [
        entry
        for entry in {id(entry): entry for entry in (*namesakes(figure, state), *journal(figure.unit, state))}.values()
        if entry.detail.unit == figure.unit and _touches(entry.detail, figure)
    ]
    if not earlier:
        return
    earlier.sort(key=lambda entry: position(entry, state))
    common = frozenset(
        word for word in figure.around if len({e.value for e in earlier if word in e.detail.around}) >= _COMMON_WORD
    )
    scored = [(_kinship(entry.detail, figure, common), entry) for entry in earlier]
    related = [entry for score, entry in scored if score >= _RELATED]
    sources = [(score + _setting(entry, claim, state), entry) for score, entry in scored if _may_fix(entry, claim)]
    score, source = max(sources, key=lambda pair: pair[0], default=(0.0, claim))
    rivals = {entry.value for entry in related} - {source.value}
    if score - len(rivals) / 2 < _SAME_FIGURE or _is_explained(figure, source, earlier, related, state):
        return
    first = next(entry for entry in earlier if entry is source or (entry.value == source.value and entry in related))
    message = Message(
        "This figure is given as {found}, but it was {earlier} before.", found=claim.words, earlier=source.words
    )
    right = write_like(source.detail.amount.low, figure.numeral) if source.detail.amount.exact else None
    yield RULE.finding(claim, message, first, source, severity=Severity.WARNING, right=right)


def _may_recall(claim: Claim, figure: Figure) -> bool:
    if claim.telling not in FACTUAL and Mark.DEFINITE not in figure.marks:
        return False
    if figure.role in _CHANGES or figure.marks & (Mark.OTHER | Mark.PANEL) or figure.amount.high <= 1:
        return False
    looks_back = figure.marks & (Mark.RECALLED | Mark.DEFINITE)
    return bool(looks_back) or (
        figure.nature is None and (figure.role not in MOVES or bool(figure.term) or Mark.PERHAPS in figure.marks)
    )


def _may_fix(entry: Claim, claim: Claim) -> bool:
    earlier: Figure = entry.detail
    if entry.span.chapter == claim.span.chapter and earlier.paragraph == claim.detail.paragraph:
        return False
    return Mark.DISPUTED not in earlier.marks and (entry.telling in FACTUAL or bool(earlier.term))


def _touches(earlier: Figure, figure: Figure) -> bool:
    shares_term = earlier.term != "" and earlier.term == figure.term
    return shares_term or same_head(earlier.head, figure.head) or not earlier.around.isdisjoint(figure.around)


def _kinship(earlier: Figure, figure: Figure, common: frozenset[str]) -> float:
    """How much the wording of two mentions says that they are of one thing."""
    if earlier.term != figure.term and ((earlier.term and figure.term) or figure.unit == SERIAL):
        return 0
    score, spent = 0.0, set(common)
    if figure.term and earlier.term == figure.term:
        score = 2.0 if figure.unit == SERIAL else 3.5
    elif same_head(earlier.counted, figure.counted):
        score = 2.0 if min(len(earlier.counted), len(figure.counted)) > 1 else 1.5
    elif earlier.counted and figure.counted and not figure.measured:
        crossed = earlier.counted[:2] in figure.around or figure.counted[:2] in earlier.around
        score = -1.0 if crossed else -3.0
    elif same_head(earlier.head, figure.head):
        score = 0.5
    if score > 1:
        spent.update(word for word in figure.near if word in figure.head or word in earlier.head)
    near = (earlier.near & figure.near) - spent
    around = (earlier.around & figure.around) - spent - near
    crossing = around & (earlier.near | figure.near)
    score += 0.25 * min(len(crossing), 2)
    if (
        (near and Mark.RATE in earlier.marks & figure.marks)
        or ((near or crossing) and earlier.role is figure.role is Role.SPENT and Mark.RECALLED in figure.marks)
        or (len(near) > 1 and figure.measured)
    ):
        score += 1
    return score + min(len(near) * 1.25, 3.5) + min(len(around) * 0.75, 2.25)


def _setting(entry: Claim, claim: Claim, state: State) -> float:
    """How much all else says so: the grammar, the people, the numbers and the distance."""
    earlier: Figure = entry.detail
    figure: Figure = claim.detail
    score = 2.0 if Mark.DEFINITE in figure.marks else 1.5 if Mark.RECALLED in figure.marks else 0.0
    score += 0.5 * (Mark.TOTAL in earlier.marks) + 0.5 * (Mark.TOTAL in figure.marks)
    if earlier.people and figure.people:
        score += 0.5 if earlier.people & figure.people else -0.5
    if Mark.OWNED in earlier.marks & figure.marks and not earlier.people & figure.people:
        score -= 1
    if Mark.RATE in earlier.marks ^ figure.marks and not figure.term:
        score -= 1
    low, high = sorted((earlier.amount.low, figure.amount.low))
    if figure.unit == SERIAL:
        score += 1.5 * _is_near_miss(str(entry.value), str(claim.value))
    elif high > _LIKE_SIZE * low:
        score -= 0.5 if high == 10 * low else 1.5
    else:
        score += 0.5 if low > _SMALL else -1.0 if high <= _SMALL else 0.0
    if not (earlier.amount.exact and figure.amount.exact):
        score -= 1
    gap = max(0, state.chapter - state.chapter_of(entry.span) - _NEAR_CHAPTERS)
    if entry.span.chapter == claim.span.chapter and figure.paragraph - earlier.paragraph <= 4:
        score -= 1.5
    anchored = figure.term or figure.marks & (Mark.DEFINITE | Mark.RECALLED)
    return score - (min(gap / 12, 1.5) if anchored else min(gap / 5, 3))


def _is_near_miss(first: str, second: str) -> bool:
    differing = sum(a != b for a, b in zip(first, second, strict=False))
    return len(first) == len(second) and (differing == 1 or sorted(first) == sorted(second))


def _is_explained(
    figure: Figure, source: Claim, earlier: Sequence[Claim], related: Sequence[Claim], state: State
) -> bool:
    """The number has been given before, follows from those that have, or comes after a change."""
    if any(
        figure.amount.meets(entry.detail.amount)
        for entry in (source, *related)
        if Mark.DISPUTED not in entry.detail.marks
    ):
        return True
    recent = [entry for entry in journal(figure.unit, state)[-12:] if Mark.DISPUTED not in entry.detail.marks]
    if any(
        entry.value == figure.amount.low
        for entry in (*earlier, *recent[-4:])
        if Mark.DISPUTED not in entry.detail.marks
    ):
        return True
    if figure.unit == SERIAL:
        return False
    since = position(source, state)
    later = [entry for entry in recent if position(entry, state) > since]
    if Mark.RECALLED not in figure.marks and any(entry.detail.role in _CHANGES and entry in related for entry in later):
        return True
    steps = [entry.detail.amount.low for entry in later if entry.detail.role in MOVES and entry.telling in FACTUAL]
    steps += [entry.detail.amount.low for entry in related if entry.value != source.value][-4:]
    gap = abs(figure.amount.low - source.detail.amount.low)
    return gap in steps or any(gap in (a + b, abs(a - b)) for a, b in combinations(steps, 2))


RULE = Rule("figure-changed", Kind.QUANTITY, Message("A figure is not what it was"), (Attribute.FIGURE, NUMBER), _check)
