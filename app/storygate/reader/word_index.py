"""Finds the words of many lists in one pass over a chapter. The reader asks each chapter for over a hundred lists."""

from collections import defaultdict
from collections.abc import Mapping
from typing import TypeAlias

from ahocorasick_rs import AhoCorasick

from storygate.reader.lexicon import Lexicon, longest_first

Hits: TypeAlias = Mapping[str, list[tuple[int, int]]]
"""For each list in the index, everywhere that one of its words stands, overlaps included."""

_WORTH_A_PASS = 1000
"""Characters."""
_WORTH_REBUILDING = 10
"""Lists."""


class WordIndex:
    """It learns which lists to hold from those that are asked for."""

    def __init__(self, lexicon: Lexicon) -> None:
        self._lexicon = lexicon
        self._held: list[str] = []
        self._missed: set[str] = set()
        self._automaton = AhoCorasick([])
        self._lists_of: list[list[str]] = []

    def scan(self, text: str) -> Hits:
        if len(text) < _WORTH_A_PASS:
            return {}
        if len(self._missed) >= _WORTH_REBUILDING:
            self._rebuild()
        hits: dict[str, list[tuple[int, int]]] = {name: [] for name in self._held}
        for word, start, end in self._automaton.find_matches_as_indexes(text, overlapping=True):
            for name in self._lists_of[word]:
                hits[name].append((start, end))
        return hits

    def find(self, name: str, text: str, hits: Hits) -> list[tuple[int, int]]:
        """What `Lexicon.find` gives. `hits` is the scan of that text."""
        if name in hits:
            return longest_first(hits[name], text, whole_words=self._lexicon.language == "en")
        if name not in self._held:
            self._missed.add(name)
        return self._lexicon.find(name, text)

    def _rebuild(self) -> None:
        self._held += self._missed
        self._missed = set()
        lists_of: defaultdict[str, list[str]] = defaultdict(list)
        for name in self._held:
            for word in self._lexicon.ordered(name):
                lists_of[word].append(name)
        self._automaton, self._lists_of = AhoCorasick(list(lists_of)), list(lists_of.values())
