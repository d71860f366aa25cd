"""Head counts: a list of people, and the number that is then given for them."""

import re
from collections.abc import Iterator, Sequence
from itertools import pairwise

from storygate.reader.page import Clause, Page, characters
from storygate.reader.shared.figures import Number
from storygate.reader.shared.reckonings import reckoned
from storygate.story.claims import FACTUAL, Claim
from storygate.story.figures import Working
from storygate.story.numerals import ZH_NUMBER, parse_number

_JOINS = re.compile(r"、|以及|还有|外加|加上|[和与跟及]")
_COUNT = re.compile(rf"({ZH_NUMBER})(?:[个名位]|姐妹|兄弟|兄妹|姐弟|人)")
_LONGEST_ITEM = 10
_CLAUSES_BACK = 4
_MOST_HEADS = 30


def head_counts(page: Page, numbers: Sequence[Number]) -> Iterator[Claim]:
    for number in numbers:
        is_party = number.head == "人" or (number.unit == "个" and number.before.endswith("们"))
        if (
            is_party
            and number.amount.exact
            and 2 < number.amount.low <= _MOST_HEADS
            and number.clause.telling in FACTUAL
        ):
            claim = _before_the_list(page, number) or _after_the_names(page, number) or _after_the_list(page, number)
            if claim:
                yield claim


def _before_the_list(page: Page, number: Number) -> Claim | None:
    """四个人：林晚、陈默和赵虎."""
    listed = re.match("人?：(.+、.+)", page.text[number.stop : number.clause.end])
    ends = page.text[number.clause.end] in "。\n"
    counts = [_heads_in(page, item) for item in _JOINS.split(listed[1].replace("和尚", "僧"))] if listed else []
    if not (ends and counts and all(counts)) or ("有" not in number.before and sum(counts) < number.amount.low):
        return None
    return reckoned(page, number, Working.HEADS, counts, (number.stop + 1, number.clause.end))


def _after_the_names(page: Page, number: Number) -> Claim | None:
    """林晚、陈默和赵虎四人."""
    names = [each for each in characters(number.clause) if each.end <= number.start]
    if len(names) < 2 or names[-1].end != number.start:
        return None
    gaps = [page.text[first.end : second.start] for first, second in pairwise(names)]
    lead = page.text[max(0, number.clause.start - 1) : names[0].start]
    if (
        not all(_JOINS.fullmatch(gap) for gap in gaps)
        or re.search("[同并、，]$", lead)
        or _JOINS.search(lead)
        or ("，" in lead[-1:] and len(names) < number.amount.low - 1)
    ):
        return None
    if (
        abs(number.amount.low - len(names)) > 1
        or (gaps[0] != "、" and len(names) != number.amount.low - 1)
        or gaps == ["与"]
    ):
        return None
    return reckoned(page, number, Working.HEADS, [1] * len(names), (names[0].start, number.start))


def _after_the_list(page: Page, number: Number) -> Claim | None:
    """船上只有艄公、两名镖师和沈家三姐妹。七个人……"""
    if not page.lexicon.pattern("(?:<figures.party>){0,2}").fullmatch(number.before):
        return None
    for clause in reversed(page.clauses[max(0, number.clause.index - _CLAUSES_BACK) : number.clause.index]):
        if number.clause.paragraph - clause.paragraph > 1:
            return None
        if counts := _listed(page, clause):
            closed = page.lexicon.pattern("<figures.closed_list>").search(clause.text)
            # Whoever looks at the others, or leads them, may be counted too.
            if not closed and number.amount.low == sum(counts) + 1:
                return None
            return (
                reckoned(page, number, Working.HEADS, counts, (clause.start, clause.end))
                if abs(number.amount.low - sum(counts)) <= 3
                else None
            )
        if _COUNT.search(clause.text) or page.lexicon.pattern("<figures.unlisted>|还有|加上").search(clause.text):
            return None
    return None


def _listed(page: Page, clause: Clause) -> list[float]:
    opening = list(
        page.lexicon.pattern("<figures.closed_list>|<figures.open_list>").finditer(clause.text.partition("、")[0])
    )
    if "、" not in clause.text or not opening:
        return []
    counts = [_heads_in(page, item) for item in _JOINS.split(clause.text[opening[-1].end() :].replace("和尚", "僧"))]
    return counts if all(counts) else []


def _heads_in(page: Page, item: str) -> float:
    """0 where it cannot be told."""
    if count := _COUNT.search(item):
        return parse_number(count[1]) or 0
    if page.lexicon.pattern("<figures.pairs>").search(item):
        return 2
    return 0 if not 0 < len(item) <= _LONGEST_ITEM or page.lexicon.pattern("<figures.plurals>").search(item) else 1
