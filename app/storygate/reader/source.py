"""Everything that a chapter's reading depends on."""

from typing import NamedTuple

from storygate.story.bible import Bible, Standing
from storygate.story.canon import CheckSettings, Entry
from storygate.story.claims import Attribute, Claim
from storygate.story.findings import Notice
from storygate.story.snapshot import Story
from storygate.story.truths import DECLARED_LIST, declared_words


class Setting(NamedTuple):
    """What is the same for every chapter."""

    bible: Bible
    own_words: dict[str, tuple[str, ...]]


class Source(NamedTuple):
    chapter: str
    text: str
    idle_aliases: frozenset[tuple[str, str]]
    """The (entity id, alias) that do not hold yet in this chapter."""


class Reading(NamedTuple):
    claims: tuple[Claim, ...]
    notices: tuple[Notice, ...] = ()


def same_for_reading(first: Bible, second: Bible) -> bool:
    """Confirming a discovered name changes nothing that is read."""
    return first is second or essentials(first) == essentials(second)


def essentials(bible: Bible) -> Bible:
    confirmed = {"standing": Standing.CONFIRMED}
    entities = (
        entity.model_copy(update=confirmed) if entity.standing is Standing.DISCOVERED else entity
        for entity in bible.entities
    )
    return Bible(tuple(entities), bible.ladders)


def setting_of(story: Story) -> Setting:
    watching = (Attribute.KNOWS, Attribute.REVEAL, Attribute.LAW)
    declared = (entry.slot for entry in story.decisions.of(Entry) if entry.attribute in watching)
    words = tuple(sorted({word for slot in declared for word in declared_words(slot)}))
    return Setting(story.bible, story.decisions.single(CheckSettings).words | ({DECLARED_LIST: words} if words else {}))


def sources_of(story: Story) -> list[Source]:
    positions = story.book.positions
    starts = [
        (positions.get(chapter, 0), (entity.id, alias))
        for entity in story.bible.by_id.values()
        for alias, chapter in entity.aliases_from
    ]
    changes = {0, *(start for start, _ in starts)}
    idle: frozenset[tuple[str, str]] = frozenset()
    sources = []
    for index, chapter in enumerate(story.book.chapters):
        if index in changes:
            idle = frozenset(alias for start, alias in starts if index < start)
        sources.append(Source(chapter.id, chapter.text, idle))
    return sources
