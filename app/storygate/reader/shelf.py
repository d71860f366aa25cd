"""Keeps each chapter's reading until its text, the cast or the project's words change."""

import copy
from collections.abc import Callable
from typing import NamedTuple, TypeAlias

from storygate.reader.reading import Reader, Reading
from storygate.story.canon import CheckSettings
from storygate.story.snapshot import Story

Progress: TypeAlias = Callable[[int, int], None]
"""Called with (done, total)."""


class _Source(NamedTuple):
    chapter: str
    text: str
    idle_aliases: frozenset[tuple[str, str]]


class Shelf:
    def __init__(self) -> None:
        self._setting: object = None
        self._reader: Reader | None = None
        self._readings: dict[str, tuple[_Source, Reading]] = {}

    def fork(self) -> "Shelf":
        forked = copy.copy(self)
        forked._readings = self._readings.copy()
        return forked

    def read(self, story: Story, progress: Progress) -> dict[str, Reading]:
        """Every chapter's reading, in order."""
        setting = story.bible, story.decisions.single(CheckSettings).words
        if self._reader is None or setting != self._setting:
            self._setting, self._reader, self._readings = setting, Reader(*setting), {}
        sources = _sources(story)
        for done, source in enumerate(sources):
            known = self._readings.get(source.chapter)
            if known is None or known[0] != source:
                progress(done, 2 * len(sources))
                self._readings[source.chapter] = source, self._reader.read(*source)
        return {source.chapter: self._readings[source.chapter][1] for source in sources}


def _sources(story: Story) -> list[_Source]:
    positions = story.book.positions
    starts = [
        (positions.get(chapter, 0), (entity.id, alias))
        for entity in story.bible.by_id.values()
        for alias, chapter in entity.aliases_from
    ]
    return [
        _Source(chapter.id, chapter.text, frozenset(alias for start, alias in starts if index < start))
        for index, chapter in enumerate(story.book.chapters)
    ]
