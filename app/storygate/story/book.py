"""The manuscript as an immutable value, and positions in it."""

import re
import secrets
from dataclasses import dataclass
from functools import cached_property
from math import inf
from typing import NamedTuple

from storygate.story.message import Language

_HAN_RUN = re.compile(r"[\u3400-\u9fff]+")
_LATIN_WORD = re.compile(r"[A-Za-z]+")
_LANGUAGE_SAMPLE = 4000


def new_id() -> str:
    return secrets.token_hex(6)


def new_paragraph_ids(count: int) -> tuple[int, ...]:
    first = secrets.randbits(52)
    return tuple(range(first, first + count))


def language_of(text: str) -> Language:
    sample = text[:_LANGUAGE_SAMPLE]
    return "zh" if sum(map(len, _HAN_RUN.findall(sample))) >= len(_LATIN_WORD.findall(sample)) else "en"


class Span(NamedTuple):
    """A stretch of one chapter's text, in code points."""

    chapter: str
    start: int
    end: int

    def overlaps(self, other: "Span") -> bool:
        return self.chapter == other.chapter and self.start < other.end and other.start < self.end

    def contains(self, other: "Span") -> bool:
        return self.chapter == other.chapter and self.start <= other.start and other.end <= self.end

    def past_start_of(self, earlier: "Span") -> float:
        """How many characters after the other's start this one starts. In another chapter it is endlessly far."""
        return self.start - earlier.start if self.chapter == earlier.chapter else inf

    def past_end_of(self, earlier: "Span") -> float:
        """As `past_start_of`, from the other's end."""
        return self.start - earlier.end if self.chapter == earlier.chapter else inf


NOWHERE = Span("", 0, 0)
"""Where things with no passage stand: the opening state, a locked fact, an outline entry."""


class Edit(NamedTuple):
    span: Span
    text: str


@dataclass(frozen=True, slots=True)
class Chapter:
    id: str
    title: str
    text: str
    """The body, without the heading. Each line is a paragraph."""
    paragraph_ids: tuple[int, ...]
    volume: str = ""
    status: str = "draft"
    published: bool = False

    @classmethod
    def new(cls, title: str, text: str = "", *, volume: str = "", id: str = "") -> "Chapter":
        return cls(id or new_id(), title, text, new_paragraph_ids(text.count("\n") + 1), volume)

    def line_and_column(self, offset: int) -> tuple[int, int]:
        """Both count from 1."""
        return self.text.count("\n", 0, offset) + 1, offset - self.text.rfind("\n", 0, offset)


@dataclass(frozen=True)
class Book:
    chapters: tuple[Chapter, ...] = ()
    title: str = ""
    front_matter: str = ""
    """Whatever stands before the first heading. It is kept and exported, and is not story."""
    trash: tuple[Chapter, ...] = ()

    @cached_property
    def positions(self) -> dict[str, int]:
        """Each chapter's index, by id."""
        return {chapter.id: index for index, chapter in enumerate(self.chapters)}

    @cached_property
    def language(self) -> Language:
        return language_of("".join(chapter.text[:500] for chapter in self.chapters[:8]))

    def with_trash(self) -> dict[str, Chapter]:
        """Every chapter by id, those in the trash too."""
        return {chapter.id: chapter for chapter in (*self.chapters, *self.trash)}

    def chapter(self, chapter_id: str) -> Chapter:
        return self.chapters[self.positions[chapter_id]]

    def quote(self, span: Span) -> str:
        return self.chapter(span.chapter).text[span.start : span.end] if span.chapter else ""

    def order(self, span: Span) -> tuple[int, int]:
        """A sort key in reading order."""
        return self.positions.get(span.chapter, -1), span.start
