"""The unit of a number that is written without one."""

from bisect import bisect
from collections.abc import Sequence
from operator import attrgetter

from storygate.reader.page import Page
from storygate.reader.shared.figures import Number
from storygate.story.figures import POINTS, Figure, Nature, Role

_IN_POINTS = (Nature.POINTS, Nature.STAT, Nature.GAUGE, Nature.PROGRESS, Nature.SCORE)
_CLASSIFIERS_OF_COINS = ("块", "枚", "颗", "个")
_LOWEST_PRICE = 10
_SURELY_MONEY = 500
_SAME_SCALE = 50
_PEOPLE_BEFORE = "<figures.hosts>[共有达约]{0,2}$"


class Units:
    def __init__(self, page: Page, numbers: Sequence[Number]) -> None:
        self._page = page
        money = page.lexicon.words("figures.money")
        self._sums = [
            number
            for number in numbers
            if number.unit in money and not number.clause.panel and number.amount.low >= _LOWEST_PRICE
        ]

    def of(self, number: Number, figure: Figure, paragraph: Sequence[Figure]) -> str:
        """`paragraph` has the figures before it there. "" where nothing tells."""
        lexicon = self._page.lexicon
        if figure.nature in _IN_POINTS:
            return POINTS
        if number.unit:
            coins = paragraph and paragraph[-1].unit.endswith(("石", "币")) and figure.role is not Role.STATED
            bare = self._page.text[number.end : number.stop].strip() in _CLASSIFIERS_OF_COINS and not number.head
            return paragraph[-1].unit if coins and bare else number.unit
        if units := lexicon.data("figures.measured_terms").get(figure.term):
            return str(units.split()[0])
        if figure.nature is Nature.COUNTER or self._counts_people(number):
            return "个"
        is_paid = bool(figure.term or figure.nature or lexicon.pattern("<figures.paid>").search(number.before[-4:]))
        if figure.role is not Role.STATED and not number.head:
            # 付掉三百文，还剩八百.
            for earlier in reversed(paragraph):
                in_scale = earlier.amount.high * _SAME_SCALE >= number.amount.low
                if in_scale and (earlier.measured or not is_paid):
                    return earlier.unit
        is_large = number.amount.low >= _SURELY_MONEY and set(self._page.text[number.start : number.end]) & set(
            "百千万亿"
        )
        return self._currency(number) if is_large or (is_paid and number.amount.low >= _LOWEST_PRICE) else ""

    def _counts_people(self, number: Number) -> bool:
        pattern = self._page.lexicon.pattern
        return bool(
            pattern("<figures.counted_bare>").search(number.head) or pattern(_PEOPLE_BEFORE).search(number.before)
        )

    def _currency(self, number: Number) -> str:
        """That of the nearest sum in the chapter."""
        at = bisect(self._sums, number.start, key=attrgetter("start"))
        nearest = min(
            self._sums[max(0, at - 1) : at + 1], key=lambda each: abs(each.start - number.start), default=None
        )
        return nearest.unit if nearest else "元"
