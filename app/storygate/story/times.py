"""Lengths of time, points on the calendar, and how far the story has come."""

from enum import StrEnum
from typing import NamedTuple

from storygate.story.gist import Gist
from storygate.story.numerals import Amount

MINUTE, HOUR, DAY, WEEK, MONTH, YEAR = 1 / 1440, 1 / 24, 1.0, 7.0, 30.4, 365.0
_DAYS_BEFORE_MONTH = (0, 31, 59, 90, 120, 151, 181, 212, 243, 273, 304, 334)

TIMING = "timing"
"""When something happened or how long it lasted. The detail is a `Timing`."""
DEADLINE = "deadline"
"""As an event, something is set for later; otherwise the time left is told, or the day has come. See `Timing`."""
MEETING = "meeting"
"""The slot of a deadline that is an appointment."""
AGE_GAP = "age_gap"
"""The subject is older than the slot's character by the value, in years."""
FIRST = "first"
"""Something happens to the subject for the first time. The slot says what."""
GONE = "gone"
"""The topic of "she has been gone six years", which may mean a death or a departure."""
AGE_GUESS = "age_guess"
"""An age given to "this child", who is probably the subject. It is checked, and never shown. See `AgeGuess`."""
ONGOING = frozenset(
    {"death", "wedding", "divorce", "breakup", "meeting", "vanishing", "retirement", "graduation", "crossing"}
    | {"throne", "adoption", "debut", "palace", "quitting", "moving", "apprenticeship", "founding", "arrival", GONE}
)
"""Topics for which "three years ago" and "for three years" say the same."""


class Length(NamedTuple):
    """`low` and `high` count units, and `unit` is in days."""

    low: float
    high: float
    unit: float

    @property
    def exact(self) -> bool:
        return self.low == self.high

    @property
    def days(self) -> Amount:
        return Amount(self.low * self.unit, self.high * self.unit)

    @property
    def as_meant(self) -> Amount:
        """In days, with the rounding that people use: nineteen years are called twenty."""
        rounded = self.high >= 10 and self.high % 10 == 0 and self.unit >= DAY
        spread = max(0.45, self.high * 0.12 if rounded else 0) if self.high > 1 else 0.3 * self.high
        return Amount((self.low - spread) * self.unit, (self.high + spread) * self.unit)


class When(NamedTuple):
    """As much of a date and a time as the text gives."""

    year: int | None = None
    month: int | None = None
    day: int | None = None
    weekday: int | None = None
    """Monday is 0."""
    minute: int | None = None
    """Since midnight, or since noon or midnight where `half_day` is set."""
    half_day: bool = False
    lunar: bool = False
    era: str = ""
    season: int | None = None
    """Spring is 0."""
    hours: tuple[int, int] | None = None
    """The part of the day. The small hours are 24 and on, when they end a night."""
    either: bool = False
    """It may be lunar or solar, as 三月十七 may."""

    def shares_calendar(self, other: "When") -> bool:
        return self.lunar == other.lunar or self.either or other.either

    @property
    def day_of_year(self) -> int | None:
        if self.month is None or self.day is None:
            return None
        return (round((self.month - 1) * 29.5) if self.lunar else _DAYS_BEFORE_MONTH[self.month - 1]) + self.day

    @property
    def part_of_year(self) -> Amount | None:
        """The days of the solar year that it can mean. They may run past 365."""
        if self.month is not None:
            first = self.day_of_year or _DAYS_BEFORE_MONTH[self.month - 1]
            last = self.day_of_year or first + 31
            return Amount(first + 20, last + 50) if self.lunar else Amount(first, last)
        return None if self.season is None else Amount(35 + 91 * self.season, 150 + 91 * self.season)


class Moment(NamedTuple):
    """How far the story has come, in days."""

    days: float = 0
    """What the text has counted."""
    slack: float = 0
    """What may have passed besides, untold."""
    unsettled: float = 0
    """The part of `slack` since the last date, which the next date will take back."""
    dates: int = 0
    """How many dates have done so."""
    hours: float = 0
    """The hours and minutes that the text has counted, in days. They may not cross midnight."""
    asides: float = 0
    """The part of `slack` that comes of lengths told in passing, which seldom move a scene on."""

    def same_day(self, other: "Moment") -> bool:
        return (self.days, self.slack) == (other.days, other.slack)

    def since(self, earlier: "Moment") -> Amount:
        counted, slack = self.days - earlier.days, self.slack - earlier.slack
        doubt = earlier.unsettled if self.dates != earlier.dates else 0
        return Amount(max(0, counted - doubt), max(0, counted + max(0, slack + doubt)))

    def later(self, passed: Amount) -> "Moment":
        slack = passed.high - passed.low
        return self._replace(days=self.days + passed.low, slack=self.slack + slack, unsettled=self.unsettled + slack)


class Step(NamedTuple):
    """The detail of a TIME claim: time passes, or the present is named, or both ("the next day, a Friday")."""

    passed: Length | None = None
    when: When | None = None
    stated: bool = False
    """`when` is said to be now ("today is Friday"), rather than moved on to ("on Friday")."""
    glimpsed: bool = False
    """`when` only shows in the scenery: snow, cicadas, the noon sun."""
    spent: bool = False
    """`passed` is how long something took, which may be told after the hour that it leads to."""
    ahead: int = 0
    """`when` is that many days from now ("tomorrow is Friday")."""
    aside: bool = False
    """`passed` is how long something has gone on, which may all be before this scene."""
    nth: int = 0
    """It is this day of something: a siege, a journey, the end of the world."""


class Measure(StrEnum):
    AGO = "ago"
    LASTED = "lasted"
    """It has gone on so long, and may be going on still."""
    TOOK = "took"
    DATE = "date"
    AGE = "age"
    """How old the subject was then."""
    LEFT = "left"


class Timing(NamedTuple):
    measure: Measure
    gist: Gist
    length: Length | None = None
    when: When | None = None
    recalled: bool = False
    """The wording looks back on something that the reader already knows."""
    present: bool = False
    """The date is that of the scene being told."""
    on: When | None = None
    """The date, in the same sentence, up to which the length is counted."""
    aged: str = ""
    """Whose age it is."""
    wide: Gist = Gist()
    """The whole sentence or, for the date of a scene, its opening."""
    beside: frozenset[str] = frozenset()
    """The atoms nearest to the time on either side: what was done for so long."""
    manner: frozenset[str] = frozenset()
    """Keys of the lexicon's `time.manner`, such as "so_far" (it has been twenty days) and "anew" (this time)."""
    guessed: frozenset[str] = frozenset()
    """Those in the gist who are there by a guess."""


class AgeGuess(NamedTuple):
    age: Amount
    people: tuple[str, ...]
    """Whose it may be, the likeliest first."""
    any_of_them: bool
    """It is spoken of as known ("you are twenty-seven already"), so it is not only the likeliest who can be meant."""
