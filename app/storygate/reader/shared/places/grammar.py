"""The kinds of coming and going, and what a language must supply for them to be read."""

from collections.abc import Callable
from dataclasses import dataclass
from enum import Enum, auto

from storygate.reader.page import Page
from storygate.reader.shared.sketch import Phrase
from storygate.story.bible import EntityKind, Standing


class Move(Enum):
    SETTING = auto()
    """The scene is there, and so is whoever the clause is about."""
    ARRIVE = auto()
    SEND = auto()
    """Something, or somebody other than the subject, goes there."""
    HEAD = auto()
    """They make for it, and the story may well go with them."""
    GO = auto()
    GO_FAR = auto()
    LEAVE = auto()
    """They go somewhere unknown, which counts only if the text says for how long."""
    SEE_OFF = auto()
    BE_FAR = auto()
    STAY = auto()
    CONFINE = auto()
    BEDRIDDEN = auto()


@dataclass(frozen=True)
class Grammar:
    moves: tuple[Phrase[Move], ...]
    """Groups: `verb`, `place`, and `who` if not the subject."""
    enters: str
    """Matches a sketch in which someone steps into a `place`."""
    opens: str
    """Matches a sketch that sets the scene in a `place`."""
    duration: str
    """Groups: `count` and `unit`."""
    lapse: str
    """What makes a duration time that has passed."""
    is_unreal: Callable[[Page, str], bool]
    """Given the words before the verb."""
    busy: str
    """Matches, after a name, a doing that goes on before our eyes."""
    stranger: str
    reach: int
    """How many characters make about a sentence."""


def region_of(page: Page, place: str | None) -> str | None:
    """The outermost place around this one, unless even that is only a room or a street."""
    if place is None:
        return None
    *_, outermost = page.bible.enclosing(place)
    nested = {each.within for each in page.bible.of_kind(EntityKind.LOCATION) if each.within}
    if outermost in nested:
        return outermost
    entity = page.bible.by_id.get(outermost)
    small = page.lexicon.ordered("places.kinds.near")
    if not (nested and entity and entity.standing is Standing.CONFIRMED):
        small += page.lexicon.ordered("places.kinds.either")
    return None if page.bible.name(outermost).lower().endswith(small) else outermost


def names_date(page: Page, kind: str, start: int, end: int) -> bool:
    """`kind` is "near" for a day of the week or month, and "far" for a month or season."""
    return bool(page.lexicon.named_pattern(f"places.patterns.{kind}_date").search(page.text, start, end))
