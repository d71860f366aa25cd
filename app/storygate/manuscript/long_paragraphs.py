"""Paragraphs that run for many pages, as in a file that has lost its line breaks."""

import re

from storygate.story.book import Chapter, Edit, Span

_TOO_LONG = 20_000
_PIECE = re.compile(r".{400,2000}?(?:[。！？…]+[”’」』]?|[.!?][\"”’]? )|.{1999}[^ \n]{0,40} ?")
"""A few hundred characters, up to a sentence's end. Failing that, up to a word's."""


def has_long_paragraph(text: str) -> bool:
    return len(text) > _TOO_LONG and max(map(len, text.split("\n"))) > _TOO_LONG


def breaks_for(chapter: Chapter) -> tuple[Edit, ...]:
    """They only insert line breaks."""
    ends = (
        piece.end()
        for paragraph in re.finditer(".+", chapter.text)
        if len(paragraph[0]) > _TOO_LONG
        for piece in _PIECE.finditer(chapter.text, *paragraph.span())
        if piece.end() < paragraph.end()
    )
    return tuple(Edit(Span(chapter.id, end, end), "\n") for end in ends)
