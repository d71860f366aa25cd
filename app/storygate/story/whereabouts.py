"""What the reader tells the gate about comings and goings, beyond the place itself."""

from enum import StrEnum
from typing import NamedTuple

ENTRANCE = "_entrance"
"""The subject comes on stage. The value is the place, where the sentence names it; the detail is an `Entrance`."""
HEADING_FOR = "_heading_for"
"""Someone sets out for the place in the value, if it is known."""
BACK = "back"
"""A slot of HEADING_FOR: the subject comes back, or is set free."""
HOME = "home"
"""A slot of HEADING_FOR: those on stage turn for home."""
ENDS_IN = "_ends_in"
"""As the chapter ends, the subject enters the place in the value: an id, or the writer's words."""
OPENS_IN = "_opens_in"
"""The chapter opens with the subject in that place, and with no word of a journey or of time."""


class Absent(StrEnum):
    AWAY = "away"
    BEHIND = "behind"
    """Left behind, or besieged."""
    CONFINED = "confined"
    BEDRIDDEN = "bedridden"


class Absence(NamedTuple):
    """The `detail` of a PLACE claim that keeps its subject from the others."""

    how: Absent
    region: str | None = None
    """The city or land that the place lies in: to leave it takes a journey."""
    days: int | None = None
    """For how long, where the text says."""
    emphatic: bool = False
    """The text dwells on the distance, or on the others' leaving."""
    witnesses: frozenset[str] = frozenset()
    """Who was on stage at the parting."""
    followed: bool = False
    """The chapter is mostly about them, so the story may well go where they go."""
    announced: bool = False
    """It is only said, by them or to them, so they may not have parted yet."""
    farewell: int = 0
    """For this many characters they may still be saying goodbye."""
    bound: bool = False
    """The text says that they cannot or will not stir from there."""


class Sighting(NamedTuple):
    """The `detail` of any other PLACE claim from the reader."""

    region: str | None = None
    unmoved: bool = False
    """Since the chapter last placed the subject, it has told of no journey and no lapse of time."""
    instead: str = ""
    """That last place, as it was written."""


class Entrance(NamedTuple):
    company: frozenset[str] = frozenset()
    """Who is on stage with them."""
    region: str | None = None
    travelled: bool = False
    """The words around it tell of a journey, a release or a surprise."""
    dated: bool = False
    """They walk in on a day that the text names, which is how books skip a journey."""
    behind_bars: bool = False
    """The scene may be a visit to a prisoner."""
    at_large: bool = False
    """The sentence puts them in a street, an inn or a meeting."""
    cutaway: bool = False
    """The narration has just turned to somewhere else."""
    in_person: bool = True
    """They do something, rather than only speak."""
    stranger: str = ""
    """A word for somebody else, to stand in the claim's focus."""
    paragraphs: int = 1
    """In how many the chapter shows them from here on: a slip seldom lasts."""


class Threshold(NamedTuple):
    """The `detail` of an ENDS_IN or OPENS_IN claim."""

    region: str | None
    wild: bool
    """A wood, a cave or forbidden ground, which holds no halls."""
