"""What a passage says about the story."""

from enum import StrEnum
from typing import Any, NamedTuple, TypeAlias

from storygate.story.book import Span

Value: TypeAlias = str | int | float | bool | None
Key: TypeAlias = tuple[str, str, str]
"""(attribute, subject, slot): where a fact is kept."""


class Attribute(StrEnum):
    """What claims are about. Attributes that serve one family of rules alone are plain strings kept with it."""

    SCENE = "scene"
    """A scene begins. No subject; the value is "chapter", "break" or "skip" (time has passed)."""
    PRESENT = "present"
    """A character is on stage. The value is "acts" or "speaks"."""
    ALIVE = "alive"
    """True or False. As an event: a revival or a death."""
    PLACE = "place"
    """A character's or item's location id, or None for unknown. As an event: a journey."""
    HOLDER = "holder"
    """The id of whoever has an item or of the place it was left in, or None for unknown. As an event: a handover."""
    INTACT = "intact"
    """Whether an item still exists. As an event: made or mended, or destroyed, used up or lost."""
    USE = "use"
    """An item is used. The value is the user's id, or None."""
    INJURY = "injury"
    """The slot is the part of the body; the value says how it is hurt, or is None once it has healed."""
    FACTION = "faction"
    """A character's faction id, or None."""
    KIN = "kin"
    """The slot is another character's id; the value is what that one is to the subject."""
    TRAIT = "trait"
    """The slot names the trait: eyes, hair, handedness, profession."""
    AGE = "age"
    RANK = "rank"
    """The slot is the ladder's name; the value is the step."""
    FIGURE = "figure"
    """A labelled number. The subject is its owner, the slot its label."""
    SKILL = "skill"
    """The slot is the skill's name. As an event it is learned, otherwise used."""
    TIME = "time"
    """The story clock. No subject."""
    NAME = "name"
    """A spelling close to the subject's name."""
    PROMISE = "promise"
    """The subject gives a promise (an event) or recalls it. The slot tells promises apart."""
    REVEAL = "reveal"
    """Something is established as true. The slot tells reveals apart."""
    KNOWS = "knows"
    """The slot is a secret; the value says whether the subject knows it."""
    LAW = "law"
    """A rule of the world. The slot tells rules apart."""
    EVENT = "event"
    """A hand-built event, kept in `detail`."""


class Telling(StrEnum):
    NARRATED = "narrated"
    SPOKEN = "spoken"
    BACKSTORY = "backstory"
    """Narration about the past: it establishes facts, and does not move the present."""
    REMEMBERED = "remembered"
    DREAMED = "dreamed"
    SUPPOSED = "supposed"
    """A condition, question, wish or simile."""
    PLANNED = "planned"
    RUMOURED = "rumoured"
    DENIED = "denied"


FACTUAL = frozenset({Telling.NARRATED, Telling.SPOKEN, Telling.BACKSTORY, Telling.REMEMBERED})
"""Tellings that say what is or was so. The others establish nothing."""
TOLD_NOW = frozenset({Telling.NARRATED, Telling.SPOKEN})
TOLD_AS_PAST = frozenset({Telling.BACKSTORY, Telling.REMEMBERED})
NARRATION = frozenset({Telling.NARRATED, Telling.BACKSTORY})
"""What the narrator vouches for."""


class Source(StrEnum):
    READER = "reader"
    WRITER = "writer"
    MODEL = "model"


class Claim(NamedTuple):
    """One statement about one subject. The state of the story is the claims that the gate has kept."""

    attribute: str
    subject: str
    value: Value
    span: Span
    """The clause: what is underlined, or cited as proof."""
    slot: str = ""
    event: bool = False
    """True when something changes here, False when something is shown to be so."""
    telling: Telling = Telling.NARRATED
    speaker: str | None = None
    sure: bool = True
    """False when it rests on a guess, such as a pronoun with two candidates. A guess never makes an error."""
    focus: Span | None = None
    """The words that carry the value: what a text fix replaces."""
    words: str = ""
    """The value in the writer's own words, for messages and fixes."""
    detail: Any = None
    """Whatever else the attribute's rules need, as an immutable value that can be pickled and compared."""
    source: Source = Source.READER

    @property
    def key(self) -> Key:
        return (self.attribute, self.subject, self.slot)

    @property
    def wording(self) -> str:
        """The writer's words where there are any, or else the value."""
        return self.words or str(self.value)


def claim_order(claim: Claim) -> tuple[int, int]:
    """Within a clause the scene opens first, and what is shown comes before what changes: one acts, then dies.

    The writer's word on a passage comes before the reader's, so that it is already true there.
    """
    if claim.attribute == Attribute.SCENE:
        return claim.span.start, 0
    return claim.span.start, 1 if claim.source is Source.WRITER else 2 + claim.event
