"""The words around a number, by which it is known again."""

from collections.abc import Sequence

from storygate.reader.page import Clause, Page, characters
from storygate.reader.shared.figures import Number, setting_of
from storygate.reader.zh.facts.figures.scan import content_runs
from storygate.story.figures import Setting

_BEFORE = 5
_AFTER = 4
_LONGEST_CLAUSE = 80
_TERSE = 5
_LEANS_ON = 2


class Wording:
    """Characters, singly and in pairs, stand for words: they need no dictionary, and coined words match too."""

    def __init__(self, page: Page, numbers: Sequence[Number]) -> None:
        self._page = page
        self._common = page.lexicon.words("figures.common")
        self._numbers: dict[int, list[tuple[int, int]]] = {}
        for number in numbers:
            self._numbers.setdefault(number.clause.index, []).append((number.start, number.stop))
        self._clauses: dict[int, tuple[str, frozenset[str]]] = {}

    def setting(self, number: Number, sentence: Sequence[Clause]) -> Setting:
        text, _ = self._read(number.clause)
        start, stop = number.start - number.clause.start, number.stop - number.clause.start
        beside = self._words(text[max(0, start - _BEFORE) : stop + _AFTER])
        words = {clause.index: self._read(clause)[1] for clause in sentence}
        first = sentence[0].index
        if first and (sum(map(len, words.values())) < _TERSE or self._asks(self._page.clauses[first - 1])):
            # An answer, or a sentence of few words, leaves out what has just been said.
            for clause in self._page.clauses[max(0, first - _LEANS_ON) : first]:
                words[clause.index] = self._read(clause)[1]
        return setting_of(self._page, number, beside, words)

    def _asks(self, clause: Clause) -> bool:
        return self._page.text.startswith("？", clause.end)

    def _read(self, clause: Clause) -> tuple[str, frozenset[str]]:
        """The clause with its numbers and people blanked, and the words that are left."""
        if clause.index not in self._clauses:
            # That both are promises is a sign of its own, and ties no two of them.
            bargain = self._page.lexicon.pattern("<figures.bargain>")
            text = bargain.sub(lambda word: " " * len(word[0]), clause.text[:_LONGEST_CLAUSE])
            names = [(each.start, each.end) for each in characters(clause) if each.form == "name"]
            for start, end in (*names, *self._numbers.get(clause.index, ())):
                if start - clause.start < _LONGEST_CLAUSE:
                    text = text[: start - clause.start] + " " * (end - start) + text[end - clause.start :]
            self._clauses[clause.index] = text, self._words(text)
        return self._clauses[clause.index]

    def _words(self, text: str) -> frozenset[str]:
        runs = content_runs(text, self._page.lexicon)
        words = {run[at : at + 2] for run in runs for at in range(len(run) - 1)}
        return frozenset(words.union(*runs) - self._common)
