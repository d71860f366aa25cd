"""Keeps each chapter's reading until its text, the cast or the project's words change."""

import copy
from collections.abc import Generator, Sequence
from contextlib import closing

from storygate.reader.cache import ReadingCache
from storygate.reader.pool import can_fork, read_in_processes, read_with_forks
from storygate.reader.reading import Reader
from storygate.reader.source import Reading, Setting, Source, same_for_reading, setting_of, sources_of
from storygate.story.progress import Progress
from storygate.story.snapshot import Story

_WORTH_FORKING = 30_000
_WORTH_SPAWNING = 150_000
"""Characters."""


class Shelf:
    def __init__(self, cache: ReadingCache | None = None, *, processes: bool = False) -> None:
        self._cache = cache
        self._processes = processes
        self._setting: Setting | None = None
        self._reader: Reader | None = None
        self._readings: dict[str, tuple[Source, Reading]] = {}

    def fork(self) -> "Shelf":
        """A shelf for trial text, which is never written to disk."""
        forked = copy.copy(self)
        forked._reader = self._own_reader() if self._setting else None
        forked._readings = self._readings.copy()
        forked._cache = None
        # A fork of a process that holds a whole book would come to copy much of it.
        forked._processes = False
        return forked

    def read(self, story: Story, progress: Progress) -> Generator[tuple[str, Reading], None, None]:
        """Every chapter with its reading, in order, each as soon as it is ready."""
        setting, old = setting_of(story), self._setting
        if old is None or old.own_words != setting.own_words or not same_for_reading(old.bible, setting.bible):
            self._reader, self._readings = None, {}
        self._setting = setting
        sources = sources_of(story)
        if self._cache and not self._readings:
            for source, reading in self._cache.load(setting, sources):
                self._readings[source.chapter] = source, reading
                progress(0, len(sources))
        unread = {each.chapter: each for each in sources if self._readings.get(each.chapter, (None,))[0] != each}
        fresh: list[tuple[Source, Reading]] = []
        try:
            with closing(self._read_afresh(setting, list(unread.values()))) as readings:
                for source in sources:
                    if source.chapter in unread:
                        fresh.append((source, next(readings)))
                        self._readings[source.chapter] = fresh[-1]
                        progress(len(sources) - len(unread) + len(fresh), len(sources))
                    yield source.chapter, self._readings[source.chapter][1]
        finally:
            if self._cache:
                self._cache.remember(fresh)

    def warm_up(self, story: Story) -> None:
        """Loads the lexicons and jieba where the readings came from elsewhere, so that the first save is quick."""
        if self._setting and self._reader is None and story.book.chapters:
            self._own_reader().read(*max(sources_of(story)[-3:], key=lambda source: len(source.text)))

    def _read_afresh(self, setting: Setting, sources: Sequence[Source]) -> Generator[Reading, None, None]:
        large = sum(len(each.text) for each in sources) > (_WORTH_FORKING if can_fork() else _WORTH_SPAWNING)
        if not (self._processes and large and len(sources) > 2):
            yield from (self._own_reader().read(*source) for source in sources)
        elif can_fork():
            # The first chapter loads the lexicons and jieba once for all the processes.
            yield self._own_reader().read(*sources[0])
            yield from read_with_forks(self._own_reader(), sources[1:])
        else:
            yield from read_in_processes(setting, sources)

    def _own_reader(self) -> Reader:
        assert self._setting is not None
        self._reader = self._reader or Reader(*self._setting)
        return self._reader
