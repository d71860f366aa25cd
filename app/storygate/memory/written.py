"""What the writer has put in place of the derived memory, and how they want it kept."""

from typing import ClassVar, Literal, TypeAlias, get_args

from pydantic import BaseModel, ConfigDict

from storygate.memory.episode_facts import CATEGORIES, Category, WrittenFacts
from storygate.story.anchors import anchor_at, locate
from storygate.story.book import Span
from storygate.story.decisions import Decision
from storygate.story.message import Message
from storygate.story.sentences import sentence_around
from storygate.story.snapshot import Change, Story

Part: TypeAlias = Literal["summary", "timeline_anchor", "places", "key_events", "character_states", "changes"]
PARTS: tuple[Part, ...] = get_args(Part)
PART_NAMES: dict[Part, Message] = {
    "summary": Message("Summary"),
    "timeline_anchor": Message("Time"),
    "places": Message("Places"),
    "key_events": Message("Key events"),
    "character_states": Message("Characters"),
    "changes": Message("What changed"),
}


class WrittenMemory(Decision):
    """The lines that the writer has entered for a chapter. A part that is absent is left to the reader."""

    kind: ClassVar[str] = "chapter_memory"
    chapter: str
    parts: dict[str, tuple[str, ...]] = {}  # noqa: RUF012 - pydantic copies defaults


class WrittenScene(Decision):
    """The summary of the scene that holds its anchor."""

    kind: ClassVar[str] = "scene_summary"
    text: str


class MemorySettings(Decision):
    kind: ClassVar[str] = "memory_settings"
    id: str = "memory_settings"
    recent_chapters: int = 3
    budget: int = 3000
    priority: tuple[Category, ...] = ("reveals", "items", "promises", "injuries", "events")


class Episode(BaseModel):
    model_config = ConfigDict(frozen=True, defer_build=True)

    title: str
    summary: str
    facts: dict[Category, tuple[str, ...]]


class Prequel(Decision):
    """The memory of the book that this one continues."""

    kind: ClassVar[str] = "prequel"
    id: str = "prequel"
    title: str = ""
    episodes: tuple[Episode, ...] = ()


def written_facts(story: Story, chapter: str) -> WrittenFacts:
    key = WrittenFacts.id_for(chapter)
    return story.decisions.find(WrittenFacts, key) or WrittenFacts(id=key, chapter=chapter)


def written_memory(story: Story, chapter: str) -> WrittenMemory:
    key = f"memory:{chapter}"
    return story.decisions.find(WrittenMemory, key) or WrittenMemory(id=key, chapter=chapter)


def written_scene(story: Story, scene: Span) -> WrittenScene | None:
    for written in reversed(story.decisions.of(WrittenScene)):
        if written.anchor and written.anchor.chapter == scene.chapter:
            span = locate(story.book, written.anchor)
            if span and scene.start <= span.start < scene.end:
                return written
    return None


def rewrite(story: Story, chapter: str, part: Part | Category, text: str | None) -> Change:
    """Each line of `text` is an entry. None hands the part back to the reader."""
    lines = None if text is None else tuple(filter(None, map(str.strip, text.splitlines())))
    if part in CATEGORIES:
        facts = written_facts(story, chapter).model_copy(update={part: lines})
        return Change(put=(facts,)) if facts.lists() else Change(remove=(facts.id,))
    memory = written_memory(story, chapter)
    parts = {name: kept for name, kept in (memory.parts | {part: lines}).items() if kept is not None}
    return Change(put=(memory.model_copy(update={"parts": parts}),)) if parts else Change(remove=(memory.id,))


def rewrite_scene(story: Story, scene: Span, text: str | None) -> Change:
    old = written_scene(story, scene)
    opening = sentence_around(story.book, scene._replace(end=scene.start))._replace(start=scene.start)
    new = () if text is None else (WrittenScene(anchor=anchor_at(story.book, opening), text=text.strip()),)
    return Change(put=new, remove=(old.id,) if old else ())
