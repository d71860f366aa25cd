"""The words around a number, by which it is known again."""

import re

from storygate.reader.en.facts.figures.scan import LONGEST_CLAUSE, NUMERAL, stem
from storygate.reader.page import Clause, Page, characters
from storygate.reader.shared.figures import (
    Number,
    setting_of,
)
from storygate.story.figures import Setting

_WORD = re.compile(r"[a-z]+")
_BESIDE = 3


def setting(page: Page, number: Number, sentence: list[Clause]) -> Setting:
    words = {clause.index: _words(page, clause) for clause in (*_question_before(page, sentence), *sentence)}
    beside = [*_WORD.findall(number.before)[-_BESIDE:], *_WORD.findall(number.after)[:_BESIDE]]
    return setting_of(page, number, words[number.clause.index].intersection(map(stem, beside)), words)


def _question_before(page: Page, sentence: list[Clause]) -> list[Clause]:
    """An answer leaves out what was asked about."""
    first = sentence[0]
    for earlier in reversed(page.clauses[max(0, first.index - 3) : first.index]) if first.quoted else ():
        if earlier.quoted and earlier.paragraph + 1 == first.paragraph:
            return [earlier] if page.text.startswith("?", earlier.end) else []
    return []


def _words(page: Page, clause: Clause) -> frozenset[str]:
    words = set(_WORD.findall(NUMERAL.sub(" ", clause.text[:LONGEST_CLAUSE])))
    for mention in characters(clause):
        words.difference_update(_WORD.findall(page.text, mention.start, mention.end))
    return frozenset(map(stem, words - page.lexicon.words("figures.common") - page.lexicon.words("figures.units")))
