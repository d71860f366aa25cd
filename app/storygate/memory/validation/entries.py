"""Reads the terse entries of a facts list, which come with no cast."""

import re
from typing import NamedTuple

from storygate.memory.phrasing import lexicon_of
from storygate.reader.zh.words import simplified, tagged
from storygate.story.book import language_of

_CLAUSE_BREAK = re.compile(r"[，,；;。！!]")
_ENGLISH_WORD = re.compile(r"'s\b|[a-z0-9]+(?:'t)?")


class Word(NamedTuple):
    text: str
    tag: str
    """jieba's part of speech. English words all count as nouns."""


class Entry:
    def __init__(self, written: str) -> None:
        self.written = written
        self.lexicon = lexicon_of(language_of(written))
        self.english = self.lexicon.language == "en"
        self.text = (written.lower().replace("’", "'") if self.english else simplified(written)).strip()

    def clauses(self) -> list[str]:
        return [clause.strip() for clause in _CLAUSE_BREAK.split(self.text) if clause.strip()]

    def find(self, name: str, text: str | None = None) -> tuple[int, int] | None:
        """The first word of one of the digest lists."""
        return next(iter(self.lexicon.find(f"digest.{name}", self.text if text is None else text)), None)

    def listed(self, word: str, *names: str) -> bool:
        return any(word in self.lexicon.words(f"digest.{name}") for name in names)

    def without(self, text: str, *names: str) -> str:
        for name in names:
            for start, end in reversed(self.lexicon.find(f"digest.{name}", text)):
                text = f"{text[:start]} {text[end:]}"
        return text.strip()

    def words(self, text: str) -> list[Word]:
        if self.english:
            return [Word(word, "n") for word in _ENGLISH_WORD.findall(text)]
        return [Word(word, tag) for word, tag in tagged(text) if word.isalnum()]

    def affirms(self, name: str, text: str) -> tuple[int, int] | None:
        """A word of the list that is neither negated nor only claimed or hoped for."""
        found = self.find(name, text)
        if found is None:
            return None
        before = text[: found[0]]
        return (
            None
            if self.find("unreal", before) or self.find("negation", before[-(12 if self.english else 4) :])
            else found
        )
