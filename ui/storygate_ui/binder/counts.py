"""The length of each chapter and of the book."""

import time
from functools import lru_cache

from PySide6.QtCore import QObject, QTimer, Signal

from storygate.manuscript.counts import count
from storygate.story.book import Book, Chapter
from storygate_ui.session import Session

_SLICE_SECONDS = 0.002
_SLICE_GAP_MS = 10
# After typing, the same two texts are counted for the chapter and for the day.
cached_count = lru_cache(maxsize=4)(count)


class Counts(QObject):
    """A long book is counted in slices between events, so that nothing waits for it."""

    changed = Signal(list)
    """The ids of the chapters that have been counted anew."""

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self._session = session
        self._counted: dict[str, tuple[Chapter, int]] = {}
        self._book = Book()
        self._waiting: list[Chapter] = []
        self._total: int | None = None
        self._timer = QTimer(self, singleShot=True, interval=_SLICE_GAP_MS)
        self._timer.timeout.connect(self._count_slice)
        session.story_changed.connect(self._follow)

    def of(self, chapter: str) -> int | None:
        return self._counted[chapter][1] if chapter in self._counted else None

    def total(self) -> int | None:
        return self._total

    def _follow(self) -> None:
        book = self._session.story.book
        if book.language != self._book.language:
            self._counted = {}
        self._book = book
        counted = self._counted
        self._waiting = [each for each in book.chapters if each.id not in counted or counted[each.id][0] is not each]
        self._waiting.reverse()
        self._count_slice()

    def _count_slice(self) -> None:
        book, deadline = self._book, time.monotonic() + _SLICE_SECONDS
        fresh: list[str] = []
        while self._waiting and (not fresh or time.monotonic() < deadline):
            chapter = self._waiting.pop()
            self._counted[chapter.id] = chapter, cached_count(chapter.text, book.language, chapter.title)
            fresh.append(chapter.id)
        if self._waiting:
            self._total = None
            self._timer.start()
        else:
            self._total = sum(self._counted[chapter.id][1] for chapter in book.chapters)
        self.changed.emit(fresh)
