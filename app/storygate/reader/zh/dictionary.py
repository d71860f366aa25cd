"""jieba's dictionary, searched as it stands. jieba's own table of every prefix takes a second to load."""

from bisect import bisect_left
from collections.abc import Iterable
from functools import lru_cache

TOTAL_FREQUENCY = 60_101_967
"""Of all the words. Adding them up would take longer than loading them."""
_REMEMBERED = 1 << 16


class Dictionary:
    """Answers what jieba asks of its table: a word's frequency, which is 0 for the mere beginning of a word."""

    def __init__(self, lines: Iterable[bytes]) -> None:
        """Each line is a word, its frequency and its part of speech."""
        self._lines = sorted(lines)
        self.get = lru_cache(_REMEMBERED)(self._frequency)

    def __contains__(self, text: str) -> bool:
        return self.get(text) is not None

    def __getitem__(self, text: str) -> int:
        return self.get(text) or 0

    def tag(self, word: str) -> str:
        entry = self._entry(word)
        return entry[1].decode() if entry else ""

    def _frequency(self, text: str) -> int | None:
        entry = self._entry(text)
        return None if entry is None else int(entry[0]) if entry else 0

    def _entry(self, text: str) -> list[bytes] | None:
        """A word's frequency and tag; nothing for the beginning of one; None otherwise."""
        key = text.encode(errors="replace")
        at = bisect_left(self._lines, key)
        if not key or b" " in key or at == len(self._lines) or not self._lines[at].startswith(key):
            return None
        # A space sorts first, so a word comes before the longer ones that begin with it.
        word, *entry = self._lines[at].split()
        return entry if word == key else []
