"""The terms of a vow, a deal or a bet."""

from enum import IntEnum
from typing import NamedTuple

from storygate.story.book import Span
from storygate.story.gist import Gist
from storygate.story.numerals import Amount

TERMS = "terms"
"""Terms that someone names without the words of a promise, and that may later be recalled as one. See `Terms`."""
KEPT = "promise_kept"
"""Some promise is kept, or let go. The detail is the `Gist` of the sentence."""
OUTCOME = "outcome"
"""The kind of term that says what follows from a condition: a prize, a forfeit."""
RATE = "#rate"
"""Among the atoms near a term: it is so much a month, or a head."""


class Term(NamedTuple):
    """One term of a promise: a number of some unit, one thing of a listed kind, or the atoms of free wording."""

    kind: str
    value: Amount | str | frozenset[str]
    words: str
    start: int
    """In the chapter."""
    near: frozenset[str] = frozenset()
    """The atoms of its own clause or, for an outcome, of its condition."""
    unit: float = 1
    """For a length of time, its unit in days."""


class Force(IntEnum):
    """How far a passage binds anyone."""

    MENTION = 0
    OFFER = 1
    SEALED = 2
    """It has the words of a promise, or stands next to them."""


class Terms(NamedTuple):
    gist: Gist
    terms: tuple[Term, ...]
    clauses: tuple[Span, ...] = ()
    force: Force = Force.SEALED
    context: frozenset[str] = frozenset()
    """The atoms of the talk around it, which a true recollection may draw on."""
