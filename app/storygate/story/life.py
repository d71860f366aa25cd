"""What claims about presence and death carry beside their value."""

from enum import StrEnum
from typing import NamedTuple


class Sign(StrEnum):
    """How far a presence proves that somebody is alive."""

    PLAIN = "plain"
    STILL = "still"
    """Sitting or staring, as a corpse can too."""
    VAGUE = "vague"
    """Something is said of them that may be no deed. The reader passes it on as a doubted PLAIN."""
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
    doubted: bool = False
    """One slight sign says that this may be a memory, a recording or a corpse."""
    ailing: bool = False
    """The words around are of wounds and nursing, so they may have come through what seemed to kill them."""


class Death(NamedTuple):
    long_ago: bool = False
    seen_later: bool = False
    """The chapter goes on to show them alive."""
    guessed: bool = False
    """It may be somebody else who dies."""
    likely: bool = False
    """A guess, but the scene around it reads as their death."""
    granted: bool = False
    """It is told in passing, as if everybody knew: 已故的甲, "the late Ann"."""
    perfect: bool = False
    """It is told as already over: 已经死在刀下, "had died"."""
    fellows: tuple[str, ...] = ()
    """Whose deaths the same clause tells of."""
