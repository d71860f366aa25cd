"""What the reader knows of a number in the text, for the rules that add figures up and compare them."""

from enum import Flag, StrEnum, auto
from typing import NamedTuple, TypeAlias

from storygate.story.book import Span
from storygate.story.numerals import Amount

NUMBER = "number"
"""The attribute of a number that belongs to no labelled ledger. Its slot is the unit."""
DRIFT = "drift"
"""The attribute of a change told with no number. Its slot is a label, a nature or ""; its value is 1 or -1."""
RECKONING = "reckoning"
"""The attribute of a figure that the passage around it lets one work out. Its detail is a `Reckoning`."""

POINTS = "points"
SERIAL = "serial"
"""The unit of a number that names something: a room, a badge, a code."""
UNKNOWN = "?"
"""The unit of a number that stands alone."""
OFFERED = "offered"
PAID_OUT = "paid_out"
RATING = "rating"
LISTED = "listed"
"""Terms of a panel: a quest's reward as offered and as paid, what a piece of equipment adds, and a price in a shop."""


class Role(StrEnum):
    STATED = "stated"
    HELD = "held"
    """How many there are."""
    LEFT = "left"
    """How many there still are."""
    GAINED = "gained"
    SPENT = "spent"
    BECOMES = "becomes"
    ROSE_TO = "rose_to"


class Nature(StrEnum):
    """How a labelled figure behaves."""

    POINTS = "points"
    """Earned and spent on the page."""
    MONEY = "money"
    """Also earned and spent off the page."""
    COUNTER = "counter"
    """Grows, unless a loss is told."""
    STAT = "stat"
    """A measure of ability, which does not fall."""
    PROGRESS = "progress"
    """Rises toward a goal, until the task changes."""
    SCORE = "score"
    """Changes only when the text says so, and may start again at a new level."""
    GAUGE = "gauge"
    """Goes up and down by itself."""


class Mark(Flag):
    NONE = 0
    DEFINITE = auto()
    """"Those nine acres": the reader is expected to know it."""
    NEW = auto()
    """It is brought on stage here."""
    PAID = auto()
    WORKED = auto()
    """Its sentence does a subtraction from figures given earlier."""
    RECALLED = auto()
    TOTAL = auto()
    EXACT = auto()
    """"Fully", "in all": the number is the point of the clause."""
    EQUATED = auto()
    """"What he owes is …": the clause names a figure, and then gives it."""
    UNCHANGED = auto()
    """"Still", "not one missing"."""
    TALLY = auto()
    """"Already", "so far": it is a count that goes on growing."""
    ATTRIBUTIVE = auto()
    """It describes the noun after it."""
    AGREED = auto()
    """A bargain or a promise is made, or recalled, close by."""
    AHEAD = auto()
    """A length of time that is yet to pass, or that the telling skips."""
    LISTED = auto()
    """Other numbers in its unit stand close by."""
    REPEATED = auto()
    """The chapter goes on to use it again."""
    RATE = auto()
    OTHER = auto()
    """A part, an addition or a new value, and so not the figure given before."""
    PERHAPS = auto()
    """A gain or spend that may not have happened, or not in this direction."""
    PANEL = auto()
    OWNED = auto()
    """The text says whose it is."""
    BARE = auto()
    """No unit is written, so the one that it has is a guess."""
    UNSUMMED = auto()
    """It is only ever compared, never added up: a length of time, a share, a number of nobody knows what."""
    DISPUTED = auto()
    """It has been reported, so it proves nothing."""


Words: TypeAlias = tuple[str, ...]
"""Sorted. A book has thousands of numbers, and sets would take ten times the room."""


class Setting(NamedTuple):
    """What a number stands among. Words are English stems, or Chinese characters singly and in pairs."""

    beside: Words = ()
    """The content words next to it."""
    clause: Words = ()
    sentence: Words = ()
    passage: str = ""
    """The text for a few lines either way."""
    people: Words = ()
    company: Words = ()
    """Everyone who speaks, is spoken to or is named in the passage."""
    things: Words = ()
    """The places, items and factions that its sentence names."""
    relatives: Words = ()
    """Those whom its sentence calls only "father" or "my sister"."""


_NO_SETTING = Setting()


class Figure(NamedTuple):
    """The detail of a FIGURE or NUMBER claim, whose value is the amount's lower end."""

    amount: Amount
    unit: str
    role: Role
    numeral: str = ""
    """As it is written, without the unit."""
    head: str = ""
    """What is counted."""
    term: str = ""
    """The name of the fixed figure that it is: deposit, rent, room."""
    nature: Nature | None = None
    marks: Mark = Mark.NONE
    setting: Setting = _NO_SETTING
    paragraph: int = -1
    counted: str = ""
    """The head, unless it is too general to tell one figure from another."""
    measured: bool = False
    """The unit measures, so the word after it need not be what is counted."""


def same_head(first: str, second: str) -> bool:
    """A Chinese head may run on into the verb, or have a describing word before it."""
    if not first or not second:
        return False
    if first.isascii() or second.isascii():
        return first == second
    first, second = (head[0] if head[1:2] == "子" and head[0] not in "弟孩汉" else head for head in (first, second))
    short, long = sorted((first, second), key=len)
    if len(short) == 1:
        return short in (long[0], long[-1], long[1:2])
    return any(short[at : at + 2] in long for at in range(len(short) - 1))


class Working(StrEnum):
    HEADS = "heads"
    SUM = "sum"
    PRODUCT = "product"
    SHARE = "share"
    DIFFERENCE = "difference"
    LEAST = "least"
    MOST = "most"


class Reckoning(NamedTuple):
    working: Working
    operands: tuple[float, ...]
    source: Span
    """The passage that gives the operands."""
    names: tuple[str, ...] = ()
    """For LEAST and MOST, what each operand is the figure of."""
