"""Where a rank stands on its ladder."""

from typing import NamedTuple

UNSETTLED_RANK = "unsettled_rank"
"""The attribute of a passage after which a rank may differ: training, a disguise, disgrace, years gone by.

Its value is 1 or -1 for the direction, or 0 for a move to another post. With no subject it holds for everyone.
"""


class Rung(NamedTuple):
    """The detail of a RANK claim."""

    step: int
    stage: int | None = None
    """Within the step, where the text gives it: a layer, or early, middle and late."""
    scale: str = ""
    """Stages on different scales, such as layers and phases, cannot be compared."""
    department: str = ""
    """What a post is over: the 财务 of 财务总监."""
    steady: bool = True
    """A rise on this ladder is always told. Levels and job titles also rise off the page."""
    demotion: bool = False
    short: bool = False
    """The step is one that has not been reached yet."""
    guessed: bool = False
    """Whose it is rests on a doubtful pronoun."""
    rivals: frozenset[str] = frozenset()
    """For a guess: who else is on stage."""
    boxed: bool = False
    """It is read off a panel."""
    hosted: bool = False
    """The panel names nobody."""

    def compare(self, other: "Rung") -> int:
        """Negative where this one is lower, and 0 where they may be the same."""
        if self.step != other.step or self.stage is None or other.stage is None or self.scale != other.scale:
            return self.step - other.step
        return self.stage - other.stage
