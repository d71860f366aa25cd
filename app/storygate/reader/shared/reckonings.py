"""Figures that their own passage lets one work out: totals, prices times counts, and the cheapest of several."""

from bisect import bisect_right
from collections.abc import Iterator, Sequence
from itertools import combinations, product
from math import isclose

from storygate.reader.page import Page
from storygate.reader.shared.figures import Number
from storygate.story.claims import FACTUAL, Claim
from storygate.story.figures import RECKONING, SERIAL, UNKNOWN, Reckoning, Working
from storygate.story.numerals import tidy

_CUES = (
    r"(?P<total><figures.adds_up>).{0,4}$|(?P<takings><figures.takings>)(?:(?:正好|恰好|刚好)?是)? ?$"
    r"|(?P<differs><figures.differs>)[他她我你]? ?$|(?:<figures.roles.held>|<figures.roles.rose_to>|是)了? ?$"
)
_OPERANDS = 5
_SENTENCES = 2
_LINES_BACK = 2
_PARAGRAPHS = 15
_MOST_OFFERS = 60
_REST = 12
_PRICES_BACK = 12
_PLAUSIBLE = (0.6, 1.6)


def reckonings(page: Page, numbers: Sequence[Number]) -> Iterator[Claim]:
    # "Not one penny less" counts nothing.
    denial = page.lexicon.pattern("[也都]?<figures.negations>")
    counted = [
        each
        for each in numbers
        if each.unit not in ("", SERIAL) and not (each.amount.high == 1 and denial.match(each.after))
    ]
    for at, number in enumerate(counted):
        if number.amount.exact and (claim := _reckoning(page, number, counted[max(0, at - _PRICES_BACK) : at])):
            yield claim
    yield from _superlatives(page, counted)


def _reckoning(page: Page, number: Number, earlier: Sequence[Number]) -> Claim | None:
    pattern = page.lexicon.pattern
    cue = pattern(_CUES).search(number.before)
    if not cue and not number.per:
        return None
    nearby = [
        each._replace(unit=number.unit) if each.unit == UNKNOWN and not each.head else each
        for each in earlier[-_OPERANDS:]
    ]
    operands = [each for each in nearby if _in_the_same_breath(each, number)]
    if not cue or (number.per and not cue["total"]):
        return _share(page, number, operands)
    if cue["differs"]:
        return _difference(page, number, operands)
    if cue["takings"]:
        claim = _total(page, number, _with_its_price(operands[0], number, earlier) if len(operands) == 1 else operands)
        return claim if claim and claim.detail.working is Working.PRODUCT else None
    if cue["total"]:
        return _total(page, number, operands if len(operands) > 1 else _listed_before(number, nearby))
    parts = [each for each in operands if each.clause.sentence == number.clause.sentence]
    return (
        _total(page, number, parts) if any(pattern("<figures.adds_to>").search(each.before) for each in parts) else None
    )


def _difference(page: Page, number: Number, operands: Sequence[Number]) -> Claim | None:
    """What is still lacking, or the change from a payment."""
    if len(operands) != 2 or any(each.unit != number.unit or not each.amount.exact or each.per for each in operands):
        return None
    low, high = sorted(each.amount.low for each in operands)
    plausible = _PLAUSIBLE[0] * (high - low) <= number.amount.low <= min(_PLAUSIBLE[1] * (high - low), high)
    source = operands[0].clause.start, min(operands[1].clause.end, number.start)
    return reckoned(page, number, Working.DIFFERENCE, (high, low), source) if plausible else None


def _listed_before(total: Number, nearby: Sequence[Number]) -> list[Number]:
    """The parts may have a paragraph to themselves, a line or two before their total."""
    earlier = [each for each in nearby if 0 < total.clause.paragraph - each.clause.paragraph <= _LINES_BACK]
    return [each for each in earlier if each.clause.paragraph == earlier[-1].clause.paragraph]


def _with_its_price(count: Number, takings: Number, earlier: Sequence[Number]) -> list[Number]:
    """The price of each may have been named earlier in the chapter, if it was the only one."""
    rates = {each.amount: each for each in earlier if each.per == count.unit and each.unit == takings.unit}
    return [*rates.values(), count] if len(rates) == 1 else [count]


def reckoned(page: Page, number: Number, working: Working, operands: Sequence[float], source: tuple[int, int]) -> Claim:
    reckoning = Reckoning(working, tuple(map(tidy, operands)), page.span(*source))
    focus = (number.start, number.end)
    return page.claim(
        number.clause, RECKONING, "", tidy(number.amount.low), slot=number.unit, focus=focus, detail=reckoning
    )


def _in_the_same_breath(earlier: Number, number: Number) -> bool:
    return (
        earlier.clause.paragraph == number.clause.paragraph
        and number.clause.sentence - earlier.clause.sentence <= _SENTENCES
    )


def _total(page: Page, total: Number, operands: list[Number]) -> Claim | None:
    if len(operands) < 2 or not all(each.amount.exact for each in operands) or _has_a_reading(total, operands):
        return None
    near = [each for each in operands if total.clause.paragraph - each.clause.paragraph <= _LINES_BACK]
    last = operands[-1] if len(near) == len(operands) else operands[0]
    source = operands[0].clause.start, min(last.clause.end, total.start)
    if _leaves_something_out(page, near, total):
        return None
    alike = [each for each in operands if each.unit == total.unit and not each.per]
    rates = [each for each in operands if each.unit == total.unit and each.per]
    counts = [each for each in operands if rates and rates[0].per in (each.unit, each.head) and each.amount.low > 1]
    if len(rates) == 1 and len(counts) == 1 and counts == (alike or counts):
        working, parts, result = Working.PRODUCT, [*rates, *counts], rates[0].amount.low * counts[0].amount.low
    elif len(alike) > 1 and not rates:
        working, parts, result = Working.SUM, alike, sum(each.amount.low for each in alike)
    else:
        return None
    plausible = _PLAUSIBLE[0] <= total.amount.low / (result or 1) <= _PLAUSIBLE[1]
    if not plausible or (working is Working.SUM and total.amount.low <= max(each.amount.low for each in parts)):
        return None
    return reckoned(page, total, working, [each.amount.low for each in parts], source)


def _leaves_something_out(page: Page, parts: Sequence[Number], total: Number) -> bool:
    """A part is named with no number, or the sum is rounded."""
    numbered = {each.clause.index for each in parts}
    return any(
        page.lexicon.pattern(
            "(?<!不)<figures.unlisted>|<figures.roles.rose_to>|<figures.roles.becomes>"
            + ("" if clause.index in numbered else "|<figures.adds_to>")
        ).search(page.text, clause.start, min(clause.end, total.start))
        for clause in page.clauses[parts[0].clause.index : total.clause.index + 1]
    )


def _share(page: Page, share: Number, operands: list[Number]) -> Claim | None:
    whole = [
        each for each in operands if each.unit == share.unit and not each.per and each.amount.low > share.amount.low
    ]
    takers = [each for each in operands if each not in whole and each.amount.low > 1]
    if len(operands) != 2 or len(whole) != 1 or len(takers) != 1 or not all(each.amount.exact for each in operands):
        return None
    source = operands[0].clause.start, min(operands[-1].clause.end, share.start)
    passage = page.text[source[0] : share.clause.end + _REST]
    if not page.lexicon.pattern("<figures.shares_out>").search(passage) or page.lexicon.pattern(
        "<figures.roles.left>"
    ).search(passage):
        return None
    parts = whole[0].amount.low, takers[0].amount.low
    return None if parts[0] % parts[1] else reckoned(page, share, Working.SHARE, parts, source)


def _has_a_reading(total: Number, operands: Sequence[Number]) -> bool:
    values = [each.amount.low for each in operands]
    signed = (
        sum(map(float.__mul__, map(float, values), signs)) for signs in product((0.0, 1.0, -1.0), repeat=len(values))
    )
    whole = [each for each in operands if each.unit == total.unit]
    # Leaving out one of the parts is the commonest slip, so that reading is no excuse.
    partial = {
        sum(each.amount.low for each in some) for size in range(2, len(whole)) for some in combinations(whole, size)
    }
    products = (a * b for a, b in combinations(values, 2))
    return any(isclose(total.amount.low, value) for value in (*(set(signed) - partial), *products))


def _superlatives(page: Page, numbers: Sequence[Number]) -> Iterator[Claim]:
    meanings = page.lexicon.meanings("figures.superlatives")
    for clause, start, end in page.cues("figures.superlatives"):
        working, _, measure = meanings[page.text[start:end]].partition("_")
        units = page.lexicon.words(f"figures.{measure}") if measure else None
        count = bisect_right(numbers, start, key=lambda each: each.stop)
        latest = numbers[max(0, count - _MOST_OFFERS) : count]
        nearby = [each for each in latest if clause.paragraph - each.clause.paragraph <= _PARAGRAPHS]
        offers = {
            _name(page, each): each for each in nearby if each.amount.exact and (units is None or each.unit in units)
        }
        offers.pop("", None)
        chosen = [name for name in offers if name in clause.text]
        if (
            len(chosen) != 1
            or clause.telling not in FACTUAL
            or page.lexicon.pattern("<figures.negations>").search(clause.text)
        ):
            continue
        pick = offers[chosen[0]]
        rivals = {
            name: each
            for name, each in offers.items()
            if each.unit == pick.unit and abs(each.clause.paragraph - pick.clause.paragraph) <= len(offers)
        }
        if len(rivals) > 1 and pick.clause is not clause:
            first, *_, last = sorted(rivals.values(), key=lambda each: each.start)
            prices = tuple(tidy(each.amount.low) for each in rivals.values())
            reckoning = Reckoning(
                Working(working), prices, page.span(first.clause.start, last.clause.end), tuple(rivals)
            )
            at = clause.start + clause.text.index(chosen[0])
            yield page.claim(
                clause, RECKONING, "", tidy(pick.amount.low), focus=(at, at + len(chosen[0])), detail=reckoning
            )


def _name(page: Page, number: Number) -> str:
    """What a figure in a list is the figure of: 青霜 in 青霜要九十两."""
    name = page.lexicon.pattern("(?:<figures.list_links>|[：: ])+$").sub("", number.before[-16:].strip())
    name = (
        page.lexicon.pattern("^(?:<figures.list_links> ?)+")
        .sub("", name.rpartition("：")[2].rpartition("、")[2])
        .strip()
    )
    return name if len(name) > 1 else ""
