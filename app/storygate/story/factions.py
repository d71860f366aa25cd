"""What the reader knows of a tie to a faction."""

from typing import NamedTuple

UNSETTLED_FACTION = "unsettled_faction"
"""The attribute of a passage after which a character's side is in doubt: a spy, a disguise, a defection to no name."""


class Tie(NamedTuple):
    """The detail of a FACTION claim."""

    kind: str = ""
    """A family, a branch, a league, a school or an honorary post, to which one may belong beside something else."""
    left: str | None = None
    """The faction that the character leaves here."""
    rivals: frozenset[str] = frozenset()
    """Where the member is a guess: who else is on stage."""
