"""Text to clauses."""

import re
from collections.abc import Iterable, Mapping

from storygate.reader.lexicon import Lexicon
from storygate.reader.page import Clause, Page
from storygate.story.bible import Bible
from storygate.story.book import language_of

_CLAUSE = re.compile(r"[^\n，。！？；,.!?;]+")


class Analyser:
    def __init__(self, bible: Bible, own_words: Mapping[str, Iterable[str]]) -> None:
        self._bible = bible
        self._lexicons = {"zh": Lexicon("zh", own_words), "en": Lexicon("en", own_words)}

    def analyse(self, chapter: str, text: str, idle_aliases: frozenset[tuple[str, str]] = frozenset()) -> Page:
        found = enumerate(_CLAUSE.finditer(text))
        clauses = [Clause(index, *match.span(), match[0], index, 0) for index, match in found]
        return Page(chapter, text, text, clauses, self._bible, self._lexicons[language_of(text)])
