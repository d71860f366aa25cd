"""What claims about presence and death carry beside their value."""

from enum import StrEnum
from typing import NamedTuple


class Sign(StrEnum):
    """How far a presence proves that somebody is alive."""

    PLAIN = "plain"
    STILL = "still"
    """Sitting or staring, as a corpse can too."""
    FAINT = "faint"
    """Not named, or close to a dream, a ghost or a recording."""
    REMARKED = "remarked"
    """The text goes on to wonder that they are not dead."""


class Presence(NamedTuple):
    sign: Sign = Sign.PLAIN
    stand_ins: tuple[str, ...] = ()
    """Who else is on stage and could be meant, the likeliest first."""
    sightings: int = 1
    """How often the chapter shows them plainly: a slip seldom lasts, and the living seldom show just once."""


class Death(NamedTuple):
    long_ago: bool = False
    seen_later: bool = False
    """The chapter goes on to show them alive."""
    guessed: bool = False
    """It may be somebody else who dies."""
    likely: bool = False
    """A guess, but they have just been struck down and nobody else is in view."""
