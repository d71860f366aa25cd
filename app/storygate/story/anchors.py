"""Ties a decision to its sentence in a way that survives edits."""

from collections.abc import Iterable
from typing import NamedTuple

from storygate.story.book import Book, Chapter, Span

_REWORDED_SIMILARITY = 75


class Anchor(NamedTuple):
    chapter: str
    paragraph: int
    quote: str
    offset: int = 0
    """Where in the paragraph the quote stood, to tell equal quotes apart."""


def anchor_at(book: Book, span: Span) -> Anchor:
    """Anchors the span, or its first paragraph where it covers several."""
    chapter = book.chapter(span.chapter)
    line, column = chapter.line_and_column(span.start)
    return Anchor(chapter.id, chapter.paragraph_ids[line - 1], book.quote(span).partition("\n")[0], column - 1)


def anchor_if_placed(book: Book, span: Span) -> Anchor | None:
    """None for what has no passage."""
    return anchor_at(book, span) if span.chapter else None


def locate(book: Book, anchor: Anchor) -> Span | None:
    """Where the anchor is now, or None if it is orphaned."""
    if anchor.chapter not in book.positions:
        return None
    chapter = book.chapter(anchor.chapter)
    if anchor.paragraph not in chapter.paragraph_ids:
        return None
    index = chapter.paragraph_ids.index(anchor.paragraph)
    paragraphs = chapter.text.split("\n", index + 1)
    offset = _nearest(paragraphs[index], anchor)
    if offset is None:
        return None
    start = sum(map(len, paragraphs[:index])) + index + offset
    return Span(chapter.id, start, start + len(anchor.quote))


def follow(anchor: Anchor, changed: Iterable[Chapter], untouched: set[tuple[int, str]]) -> Anchor:
    """Finds the anchor again in the changed chapters, or leaves it as it was.

    `untouched` holds the (id, text) of paragraphs as they were: a quote that already stood in one is another sentence.
    """
    home: tuple[Chapter, str] | None = None
    elsewhere = []
    for chapter in changed:
        for paragraph, text in zip(chapter.paragraph_ids, chapter.text.split("\n"), strict=True):
            offset = _nearest(text, anchor)
            if paragraph == anchor.paragraph:
                if offset is not None:
                    return Anchor(chapter.id, paragraph, anchor.quote, offset)
                home = chapter, text
            elif offset is not None and (paragraph, text) not in untouched:
                elsewhere.append(Anchor(chapter.id, paragraph, anchor.quote, offset))
    if len(elsewhere) == 1:
        return elsewhere[0]
    return _reworded(anchor, *home) if home else anchor


def _reworded(anchor: Anchor, chapter: Chapter, text: str) -> Anchor:
    from rapidfuzz import fuzz

    match = fuzz.partial_ratio_alignment(anchor.quote, text, score_cutoff=_REWORDED_SIMILARITY)
    # A scrap of the old sentence matches perfectly, and is not that sentence.
    if match is None or 2 * (match.dest_end - match.dest_start) < len(anchor.quote):
        return anchor
    return Anchor(chapter.id, anchor.paragraph, text[match.dest_start : match.dest_end], match.dest_start)


def _nearest(text: str, anchor: Anchor) -> int | None:
    after = text.find(anchor.quote, anchor.offset)
    before = text.rfind(anchor.quote, 0, anchor.offset + len(anchor.quote))
    return min((at for at in (after, before) if at >= 0), key=lambda at: abs(at - anchor.offset), default=None)
