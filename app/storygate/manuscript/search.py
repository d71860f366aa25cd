"""Find and replace across the book."""

import re
from collections.abc import Iterator
from typing import Any, NamedTuple

from storygate.story.book import Book, Edit, Span
from storygate.story.errors import StorygateError
from storygate.story.message import Message

_LETTER = "[0-9A-Za-zÀ-ÖØ-öø-ɏ]"
_SECONDS_PER_CHAPTER = 2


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
    import regex

    try:
        edits = (Edit(span, match.expand(text) if query.regex else text) for span, match in _matches(book, query))
        return tuple(edit for edit in edits if edit.text != book.quote(edit.span))
    except (regex.error, IndexError) as error:
        raise StorygateError(Message("The replacement is not valid: {reason}", reason=str(error))) from error


def _matches(book: Book, query: Query) -> Iterator[tuple[Span, Any]]:
    if not query.text:
        return
    # Unlike re, it can give up on a pattern that would never finish.
    import regex

    source = query.text if query.regex else re.escape(query.text)
    flags = regex.MULTILINE | (0 if query.match_case else regex.IGNORECASE)
    try:
        pattern = regex.compile(as_whole_word(source) if query.whole_word else source, flags)
    except (regex.error, OverflowError) as error:
        raise StorygateError(Message("The regular expression is not valid: {reason}", reason=str(error))) from error
    for chapter in book.chapters:
        try:
            matches = list(pattern.finditer(chapter.text, timeout=_SECONDS_PER_CHAPTER if query.regex else None))
        except TimeoutError:
            raise StorygateError(Message("The regular expression takes too long. Try a simpler one.")) from None
        yield from ((Span(chapter.id, *match.span()), match) for match in matches if match[0])
