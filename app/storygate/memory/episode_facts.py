"""A chapter's or episode's facts: five short lists."""

from typing import ClassVar, Literal, TypeAlias, get_args

from storygate.story.decisions import Decision
from storygate.story.message import Message

Category: TypeAlias = Literal["events", "reveals", "items", "injuries", "promises"]
CATEGORIES: tuple[Category, ...] = get_args(Category)
CATEGORY_NAMES: dict[Category, Message] = {
    "events": Message("Events"),
    "reveals": Message("Reveals"),
    "items": Message("Items"),
    "injuries": Message("Injuries"),
    "promises": Message("Promises"),
}
MOST_PER_CATEGORY = 3
MOST_IN_ALL = 12
LONGEST_FACT = 80


class WrittenFacts(Decision):
    """The lists that the writer has entered for a chapter. A list that is None is left to the reader."""

    kind: ClassVar[str] = "episode_facts"
    chapter: str
    events: tuple[str, ...] | None = None
    reveals: tuple[str, ...] | None = None
    items: tuple[str, ...] | None = None
    injuries: tuple[str, ...] | None = None
    promises: tuple[str, ...] | None = None

    @staticmethod
    def id_for(chapter: str) -> str:
        return f"facts:{chapter}"

    def lists(self) -> dict[str, list[str]]:
        return {category: list(entries) for category in CATEGORIES if (entries := getattr(self, category)) is not None}
