"""Find and replace across the book."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from storygate.story.book import Book, Edit, Span
from storygate.story.errors import StorygateError
from storygate.story.message import Message

_LETTER = "[0-9A-Za-zÀ-ÖØ-öø-ɏ]"


class Query(NamedTuple):
    text: str
    match_case: bool = False
    whole_word: bool = False
    regex: bool = False


def as_whole_word(pattern: str) -> str:
    """Chinese has no spaces, so only a Latin letter beside another is the middle of a word."""
    edge = f"(?:(?<!{_LETTER})|(?!{_LETTER}))"
    return f"{edge}(?:{pattern}){edge}"


def find(book: Book, query: Query) -> list[Span]:
    return [span for span, _ in _matches(book, query)]


def replacements(book: Book, query: Query, text: str) -> tuple[Edit, ...]:
    """With a regular expression, the text may refer to its groups."""
    try:
        edits = (Edit(span, match.expand(text) if query.regex else text) for span, match in _matches(book, query))
        return tuple(edit for edit in edits if edit.text != book.quote(edit.span))
    except (re.error, IndexError) as error:
        raise StorygateError(Message("The replacement is not valid: {reason}", reason=str(error))) from error


def _matches(book: Book, query: Query) -> Iterator[tuple[Span, re.Match[str]]]:
    if not query.text:
        return
    source = query.text if query.regex else re.escape(query.text)
    flags = re.MULTILINE | (re.NOFLAG if query.match_case else re.IGNORECASE)
    try:
        pattern = re.compile(as_whole_word(source) if query.whole_word else source, flags)
    except (re.error, OverflowError) as error:
        raise StorygateError(Message("The regular expression is not valid: {reason}", reason=str(error))) from error
    for chapter in book.chapters:
        yield from ((Span(chapter.id, *match.span()), match) for match in pattern.finditer(chapter.text) if match[0])
