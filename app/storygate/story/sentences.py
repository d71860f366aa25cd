"""The sentence around a position, for previews and anchors. The reader has its own, finer, analysis."""

import re

from storygate.story.book import Book, Span

_END = re.compile(
    r"""(?:[。！？!?]+|…{2,}|(?<!Mr)(?<!Mrs)(?<!Ms)(?<!Dr)(?<!St)\.(?=["'”’]*(?:\s|$)))["'”’」』】）)]*|\n"""
)
_REACH = 400


def sentence_around(book: Book, span: Span) -> Span:
    """Never crosses a paragraph, and reaches at most a few hundred characters either way."""
    text = book.chapter(span.chapter).text
    start = max(0, span.start - _REACH)
    for end_before in _END.finditer(text, start, min(len(text), span.start + 4)):
        if end_before.end() <= span.start:
            start = end_before.end()
    while start < span.start and text[start].isspace():
        start += 1
    limit = min(len(text), span.end + _REACH)
    ends = _END.finditer(text, max(start, span.end - 4), limit)
    closing = next((end for end in ends if end.end() >= max(span.end, span.start + 1)), None)
    end = limit if closing is None else closing.end() - (closing[0] == "\n")
    return Span(span.chapter, start, max(end, span.end))
