"""Weighs whether two numbers in the text are the same figure. The weights were set by trial on the labelled stories."""

from collections.abc import Iterable

from storygate.story.claims import Claim
from storygate.story.figures import SERIAL, Figure, Mark, Role, same_head

SAME_FIGURE = 4.0
RELATED = 2.0
_SMALL = 3
_LIKE_SIZE = 4
_PART = 0.6
_NEAR_CHAPTERS = 5
_NEAR_PARAGRAPHS = 4
_FEW_NUMBERS = 5


def candidates(entries: Iterable[Claim], figure: Figure) -> list[Claim]:
    """Those with anything in common with the figure. It runs on every number, so the tests are inline."""
    around, term, letters = figure.around, figure.term or None, frozenset(figure.head[:1] + figure.head[-1:])
    may_be_miscopied = figure.measured and Mark.DEFINITE in figure.marks
    return [
        entry
        for entry in entries
        if not around.isdisjoint((earlier := entry.detail).around)
        or earlier.term == term
        or (not letters.isdisjoint(earlier.head) and same_head(earlier.head, figure.head))
        or (may_be_miscopied and _is_miscopied(earlier, figure))
    ]


def _is_miscopied(earlier: Figure, figure: Figure) -> bool:
    """ "Those 420" takes for granted a number that was never given, where the same person's 320 was."""
    if Mark.DEFINITE not in figure.marks or not figure.measured or not earlier.people & figure.people:
        return False
    first, second = _digits(earlier.amount.low), _digits(figure.amount.low)
    return _is_near_miss(first, second) and min(len(first.strip("0")), len(second.strip("0"))) > 1


def _digits(value: float) -> str:
    return f"{value:.10g}".replace(".", "")


def _is_near_miss(first: str, second: str) -> bool:
    differing = sum(a != b for a, b in zip(first, second, strict=False))
    return len(first) == len(second) and (differing == 1 or sorted(first) == sorted(second))


def by_wording(earlier: Figure, figure: Figure, common: frozenset[str]) -> float:
    """`common` are words that stand beside many different numbers, and so tell nothing."""
    if earlier.term != figure.term and ((earlier.term and figure.term) or figure.unit == SERIAL):
        return 0
    score = _by_noun(earlier, figure)
    if score < 0:
        return 0
    named = {word for word in figure.around if score > 1 and (word in figure.head or word in earlier.head)}
    near = (earlier.near & figure.near) - common - named
    around = (earlier.around & figure.around) - common - named - near
    crossing = around & (earlier.near | figure.near)
    both = earlier.marks & figure.marks
    if (near and Mark.RATE in both) or (len(near) > 1 and figure.measured):
        score += 1
    elif (near or crossing or score > 1) and Mark.PAID in both and figure.marks & (Mark.RECALLED | Mark.DEFINITE):
        score += 1.5
    return score + min(len(near) * 1.25, 3.5) + min(len(around) * 0.75 + len(crossing) * 0.25, 2.5)


def _by_noun(earlier: Figure, figure: Figure) -> float:
    if figure.term and earlier.term == figure.term:
        return 2.0 if figure.unit == SERIAL else 3.5
    if same_head(earlier.counted, figure.counted):
        return 2.5 if min(len(earlier.counted), len(figure.counted)) > 1 else 1.75
    # The noun may stand before its number: 石阶共有九百级, 那九百级石阶.
    crossed = _is_named_in(earlier.counted, figure) or _is_named_in(figure.counted, earlier)
    if crossed and earlier.counted and figure.counted and figure.counted.isascii():
        return -1.0
    if earlier.counted and figure.counted and not figure.measured:
        return 2.0 if crossed else -1.0
    if crossed:
        return 3.0
    return 1.25 if _is_miscopied(earlier, figure) else 0.5 * same_head(earlier.head, figure.head)


def _is_named_in(noun: str, figure: Figure) -> bool:
    return noun in figure.near or noun[:2] in figure.near or noun[-2:] in figure.near


def by_grammar(earlier: Figure, figure: Figure) -> float:
    marks = figure.marks
    score = 2.0 if Mark.DEFINITE in marks else 1.5 if Mark.RECALLED in marks else 0.0
    if not score and Mark.PRESUMED in marks:
        score = 1.0 if figure.amount.low >= 10 or Mark.TOTAL in earlier.marks else 0.5
    score += 0.5 * (Mark.TOTAL in earlier.marks) + 0.5 * (Mark.TOTAL in marks)
    if Mark.NEW in marks and not figure.term and Mark.RECALLED not in marks:
        # The same thing happens again, with other numbers.
        score -= 1.0 if Mark.TOTAL in earlier.marks else 3.0
    elif Mark.NEW in marks and figure.role in (Role.GAINED, Role.SPENT) and Mark.RECALLED not in marks:
        score -= 1.0
    if earlier.people & figure.people:
        score += 0.5
    elif earlier.people and figure.people:
        score -= 2 if Mark.OWNED in earlier.marks & marks else 0.5
    return score - (Mark.RATE in earlier.marks ^ marks and not figure.term)


def by_size(earlier: Figure, figure: Figure) -> float:
    low, high = sorted((earlier.amount.low, figure.amount.low))
    first, second = _digits(low), _digits(high)
    near_miss = _is_near_miss(first, second)
    if figure.unit == SERIAL:
        # Next-door numbers are usually neighbours.
        return (1.5 if high >= 10 or figure.term != "floor" else 0) * (near_miss and high - low > 1) - (
            Mark.PRESUMED in figure.marks
        )
    if not (earlier.amount.exact and figure.amount.exact):
        return -2.0
    if high > _LIKE_SIZE * low:
        return -0.5 if high == 10 * low else -1.5 if high < 10 * low else -3.0
    if high <= _SMALL and len(second) == 1:
        return -1.0
    if not figure.measured and Mark.TOTAL not in figure.marks and figure.amount.low <= _PART * earlier.amount.low:
        # It may be some of them.
        return -1.5
    more_than_there_are = earlier.role is Role.HELD and figure.amount.low > earlier.amount.low
    particular = min(len(first.strip("0")), len(second.strip("0"))) > 1
    transposed = particular and sorted(first) == sorted(second) and high < 10 * low
    return (
        transposed + 0.5 * more_than_there_are + 0.5 * (low > _SMALL) + 0.5 * (particular or (near_miss and low >= 10))
    )


def by_distance(earlier: Figure, figure: Figure, chapters: int, numbers_between: int) -> float:
    """Side by side, two numbers are a contrast or a haggle. Far apart, they are likely two things."""
    if chapters == 0 and figure.paragraph - earlier.paragraph <= _NEAR_PARAGRAPHS:
        return -2.0
    gap = max(0, chapters - _NEAR_CHAPTERS)
    crowd = max(0, numbers_between - _FEW_NUMBERS)
    if figure.term or figure.marks & (Mark.DEFINITE | Mark.RECALLED):
        return -min(gap / 10 + crowd / 25, 2)
    return -min(gap / 3 + crowd / 6, 5)
