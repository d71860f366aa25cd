"""The decisions by which the writer overrules the reader and instructs the gate."""

from enum import StrEnum
from typing import ClassVar

from storygate.story.book import Span
from storygate.story.claims import Claim, Key, Source, Telling, Value
from storygate.story.decisions import Decision
from storygate.story.events import Event


class Statement(Decision):
    attribute: str
    subject: str
    slot: str = ""
    value: Value = None
    words: str = ""

    @property
    def key(self) -> Key:
        return (self.attribute, self.subject, self.slot)

    def claim(self, span: Span) -> Claim:
        return Claim(
            self.attribute, self.subject, self.value, span, self.slot, True, words=self.words, source=Source.WRITER
        )


class Entry(Statement):
    """True from its sentence on, whatever came before. With no anchor it is part of the opening state."""

    kind: ClassVar[str] = "entry"


class Lock(Statement):
    """A fact that nothing may change (R8), from its sentence on or, with no anchor, in the whole book."""

    kind: ClassVar[str] = "lock"


class StoryEvent(Decision):
    """A hand-built event at a sentence. Unlike an entry, it has to pass R1 to R9."""

    kind: ClassVar[str] = "event"
    event: Event


class Correction(Decision):
    """The reader misread this passage. An empty `attribute`, `subject` or `slot` means all of them.

    The matching claims get the new telling or subject; with neither, they are dropped.
    """

    kind: ClassVar[str] = "correction"
    attribute: str = ""
    subject: str = ""
    slot: str = ""
    telling: Telling | None = None
    new_subject: str | None = None


class Dismissal(Decision):
    """Hides one finding, until either of its conflicting values changes."""

    kind: ClassVar[str] = "dismissal"
    clash: str


class Mode(StrEnum):
    PRESENT = "present"
    FLASHBACK = "flashback"
    RESET = "reset"
    """The same world starts again (重生, a time loop): only what never changes, such as kinship, still holds."""
    NEW_WORLD = "new_world"
    """Nothing still holds (快穿)."""


class ChapterMode(Decision):
    """How a chapter stands to those before it. Its id is `mode:` and the chapter's id."""

    kind: ClassVar[str] = "chapter_mode"
    chapter: str
    mode: Mode
    carried: tuple[str, ...] = ()
    """The entities whose whole state carries over a reset or into a new world."""

    @classmethod
    def of(cls, chapter: str, mode: Mode, carried: tuple[str, ...] = ()) -> "ChapterMode":
        return cls(id=f"mode:{chapter}", chapter=chapter, mode=mode, carried=carried)


class CheckSettings(Decision):
    kind: ClassVar[str] = "check_settings"
    id: str = "check_settings"
    alternate_history: bool = False
    """架空: locked facts may be broken."""
    words: dict[str, tuple[str, ...]] = {}  # noqa: RUF012 - pydantic copies defaults
    """The project's own words, by lexicon list: {"life.cues.dies": ("道陨",)}."""
    rules_off: tuple[str, ...] = ()
