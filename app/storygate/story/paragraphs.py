"""Keeps paragraph ids with their paragraphs when text changes."""

from collections import defaultdict, deque
from collections.abc import Sequence
from dataclasses import replace
from itertools import islice

from storygate.story.book import Chapter, new_paragraph_ids

_SAME_PARAGRAPH_SIMILARITY = 50
_COMPARED_LENGTH = 2000
_COMPARED_PARAGRAPHS = 40


def realign(before: Sequence[Chapter], after: Sequence[Chapter]) -> list[Chapter]:
    """Gives each paragraph of `after` the id that it had anywhere in `before`, or a new one."""
    unclaimed: dict[int, str] = {}
    by_text: defaultdict[str, deque[int]] = defaultdict(deque)
    for chapter in before:
        for paragraph, text in zip(chapter.paragraph_ids, chapter.text.split("\n"), strict=True):
            unclaimed[paragraph] = text
            by_text[text].append(paragraph)
    texts = [chapter.text.split("\n") for chapter in after]
    exact = [[by_text[text].popleft() if by_text.get(text) else None for text in lines] for lines in texts]
    for paragraph in (paragraph for ids in exact for paragraph in ids if paragraph is not None):
        del unclaimed[paragraph]
    return [
        replace(
            chapter,
            paragraph_ids=tuple(
                _claim_similar(text, unclaimed) if paragraph is None else paragraph
                for paragraph, text in zip(ids, lines, strict=True)
            ),
        )
        for chapter, ids, lines in zip(after, exact, texts, strict=True)
    ]


def _claim_similar(text: str, unclaimed: dict[int, str]) -> int:
    from rapidfuzz import fuzz

    def similarity(paragraph: int) -> float:
        old = unclaimed[paragraph]
        grown = bool(old.strip()) and (text.startswith(old) or text.endswith(old))
        return 99 if grown else fuzz.ratio(old[:_COMPARED_LENGTH], text[:_COMPARED_LENGTH])

    # Paragraphs are claimed in reading order, so the match is near the front even in a whole-book replace.
    best = max(islice(unclaimed, _COMPARED_PARAGRAPHS), key=similarity, default=None)
    if best is None or similarity(best) < _SAME_PARAGRAPH_SIMILARITY:
        return new_paragraph_ids(1)[0]
    del unclaimed[best]
    return best
