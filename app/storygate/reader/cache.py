"""Readings on disk, so that reopening a project reads nothing again."""

from collections.abc import Iterable, Iterator, Sequence

from storygate.reader.source import Reading, Setting, Source, essentials
from storygate.story.cache import Cache
from storygate.story.fingerprint import bible_digest, digest, engine_digest


class ReadingCache:
    def __init__(self, cache: Cache) -> None:
        self._cache = cache
        self._setting = ""

    def load(self, setting: Setting, sources: Sequence[Source]) -> Iterator[tuple[Source, Reading]]:
        """Also makes `setting` the one under which readings are remembered."""
        self._setting = digest(engine_digest(), bible_digest(essentials(setting.bible)), repr(setting.own_words))
        by_chapter = {source.chapter: source for source in sources}
        for chapter, reading in self._cache.load((source.chapter, self._fingerprint(source)) for source in sources):
            yield by_chapter[chapter], reading

    def remember(self, readings: Iterable[tuple[Source, Reading]]) -> None:
        self._cache.store((source.chapter, self._fingerprint(source), reading) for source, reading in readings)

    def _fingerprint(self, source: Source) -> str:
        return digest(self._setting, source.text, repr(sorted(source.idle_aliases)))
