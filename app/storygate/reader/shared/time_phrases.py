"""The phrases that tell time, and what a language must say about them."""

import re
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from enum import Enum, auto
from typing import NamedTuple

from storygate.reader.page import Clause, Mention, Page
from storygate.story.numerals import Amount
from storygate.story.times import DAY, HOUR, MINUTE, MONTH, WEEK, YEAR, Length, When

UNIT_DAYS = {
    "century": 100 * YEAR,
    "decade": 10 * YEAR,
    "year": YEAR,
    "month": MONTH,
    "fortnight": 2 * WEEK,
    "week": WEEK,
    "day": DAY,
    "double_hour": 2 * HOUR,
    "hour": HOUR,
    "quarter": 15 * MINUTE,
    "minute": MINUTE,
}
_REACH = 40


class Role(Enum):
    """What a length of time does in its clause."""

    NONE = auto()
    AGO = auto()
    LATER = auto()
    WITHIN = auto()
    LEFT = auto()
    TOOK = auto()
    ENDED = auto()
    """It went on so long, and is probably over."""
    LASTED = auto()


class Phrase(NamedTuple):
    clause: Clause
    start: int
    end: int
    length: Length | None = None
    when: When | None = None

    @property
    def place(self) -> tuple[int, int]:
        return self.start, self.end

    @property
    def before(self) -> str:
        at = self.start - self.clause.start
        text = self.clause.text[max(0, at - _REACH) : at]
        # Chinese is often typed with a space before digits.
        return text if text[-2:].isascii() else text.rstrip(" ")

    @property
    def after(self) -> str:
        at = self.end - self.clause.start
        return self.clause.text[at : at + _REACH]


@dataclass(frozen=True)
class TimeGrammar:
    """The strings are lexicon patterns. One that looks at the text before a phrase ends in $."""

    lengths: Callable[[Page], Iterator[Phrase]]
    dates: Callable[[Page], Iterator[Phrase]]
    roles: tuple[tuple[Role, str, str], ...]
    """(role, before, after): the first that fits decides."""
    opens: str
    """All that may stand before a phrase that sets the scene."""
    states: str
    """Before a date: it is said to be now."""
    not_now: str
    """Before a date: it is another time."""
    not_now_after: str
    ranges: str
    """On either side of a date: it is one end of a stretch."""
    says_now: str
    """Before a date in speech: it is said to be now."""
    tells_the_time: str
    """A whole spoken clause, with \\0 for the hour."""
    stands_alone: str
    """After a date that sets a scene."""
    told_after: str
    """A clause, with \\0 for a date: narration dates what it is telling."""
    names_the_day: str
    """After a date that sets a scene: it is said to be the day of something."""
    until: str
    """Before a date: the time left runs to it."""
    day_has_come: str
    so_far: str
    """Before hours or minutes: they have gone by."""
    tomorrow: str
    """Before a date: how far off it is, as the group `word` or as `days` and `back`. With neither, one day."""
    leads: str
    """All that may stand before time that passes, for it to be counted."""
    gone_by: str
    """After a length: it may sum up time that has been counted already."""
    spends: str
    """Before a number of years: the story's present goes through them."""
    ahead: str
    """On either side of a phrase: it is still to come."""
    figurative: str
    """In a clause with \\0 for the sign: its weather or light is no sign of the time."""


def role_of(page: Page, phrase: Phrase, grammar: TimeGrammar) -> Role:
    pattern, before, after = page.lexicon.pattern, phrase.before, phrase.after
    fitting = (
        role for role, ahead, behind in grammar.roles if pattern(behind).match(after) and pattern(ahead).search(before)
    )
    return next(fitting, Role.NONE)


def length_of(amount: Amount, unit: float, *, rough: bool) -> Length:
    return Length(*(amount.roughly() if rough else amount), unit)


def pair(key: str) -> tuple[int, int]:
    """A lexicon key such as "12-25"."""
    first, _, second = key.partition("-")
    return int(first), int(second)


def minute_of(hour: int, minute: int, hours: tuple[int, int] | None) -> tuple[int, bool]:
    """The minute of the day, and whether it could be twelve hours later."""
    if hours is None:
        return (hour * 60 + minute, False) if hour > 12 or hour == 0 else (hour % 12 * 60 + minute, True)
    middle = sum(hours) / 2
    nearest = min((hour % 12, hour % 12 + 12, hour % 12 + 24), key=lambda each: abs(each - middle))
    return (hour if hour > 12 else nearest) % 24 * 60 + minute, False


def mentions_at(page: Page, offset: int) -> list[Mention]:
    clause = page.clause_at(offset)
    return clause.mentions if clause else []


def joined(page: Page, parts: Iterable[Phrase], joins: re.Pattern[str]) -> Iterator[Phrase]:
    """Makes one phrase of neighbouring parts: a date, its weekday and the hour."""
    current: Phrase | None = None
    for part in parts:
        if (
            current
            and joins.fullmatch(page.text, current.end, part.start)
            and (when := _merge(current.when, part.when))
        ):
            current = current._replace(end=part.end, when=when)
            continue
        if current:
            yield current
        current = part
    if current:
        yield current


def _merge(first: When | None, second: When | None) -> When | None:
    if first is None or second is None:
        return None
    blank = When()
    if first.day and second.day and second.lunar and not second.either:
        # The feast that falls on the date.
        second = second._replace(month=None, day=None, lunar=False)
    given = {name: value for name, value in second._asdict().items() if value != getattr(blank, name)}
    if any(getattr(first, name) is not None for name in given.keys() - {"lunar", "either", "half_day", "era"}):
        return None
    return first._replace(**given)
