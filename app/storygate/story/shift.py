"""Carries spans and changes from an older text to the present one, or refuses."""

import re
from collections.abc import Iterable
from dataclasses import replace
from functools import lru_cache
from itertools import accumulate

from storygate.story.anchors import anchor_at, locate
from storygate.story.book import Book, Edit, Span
from storygate.story.decisions import Decision, Record
from storygate.story.snapshot import Change, Story

_CLAUSE = re.compile(r"[^\n。！？，；.!?,;]+[。！？，；.!?,;]*|.", re.DOTALL)


@lru_cache(maxsize=16)
def edits_between(chapter: str, old: str, new: str) -> tuple[Edit, ...]:
    """The edits, in order, that turn `old` into `new`. Clauses are compared whole, so scraps never match by chance."""
    if old == new:
        return ()
    from rapidfuzz.distance import Levenshtein

    was, now = _CLAUSE.findall(old), _CLAUSE.findall(new)
    was_at, now_at = ([0, *accumulate(map(len, clauses))] for clauses in (was, now))
    edits = []
    done = made = 0
    for block in Levenshtein.editops(was, now).as_matching_blocks():
        removed, added = old[done : was_at[block.a]], new[made : now_at[block.b]]
        if removed != added:
            head = _common_length(removed, added)
            tail = _common_length(removed[head:][::-1], added[head:][::-1])
            edits.append(Edit(Span(chapter, done + head, done + len(removed) - tail), added[head : len(added) - tail]))
        done, made = was_at[block.a + block.size], now_at[block.b + block.size]
    return tuple(edits)


def shifted(span: Span, edits: Iterable[Edit]) -> Span | None:
    """Where the span stands after the edits, or None if one of them changes it."""
    shift = 0
    for (_, start, end), text in edits:
        if end <= span.start:
            shift += len(text) - (end - start)
        elif start < span.end:
            return None
    return Span(span.chapter, span.start + shift, span.end + shift)


def carry_span(span: Span, old: Book, new: Book) -> Span | None:
    if span.chapter not in old.positions or span.chapter not in new.positions:
        return None
    return shifted(span, edits_between(span.chapter, old.chapter(span.chapter).text, new.chapter(span.chapter).text))


def carry_position(point: Span, old: Book, new: Book) -> Span | None:
    """A position inside text that has changed goes to the start of the change."""
    if (found := carry_span(point, old, new)) or point.chapter not in old.positions.keys() & new.positions.keys():
        return found
    edits = edits_between(point.chapter, old.chapter(point.chapter).text, new.chapter(point.chapter).text)
    start = max(edit.span.start for edit in edits if edit.span.start < point.start)
    return carry_span(Span(point.chapter, start, start), old, new)


def rewritten_chapters(old: Book, new: Book) -> int:
    texts = {chapter.id: chapter.text for chapter in old.chapters}
    return sum(texts.get(chapter.id, chapter.text) != chapter.text for chapter in new.chapters)


def carry_change(change: Change, old: Story, new: Story) -> Change | None:
    """The same change for the newer story, or None if any part of it no longer fits."""
    if change.bible and old.bible != new.bible:
        return None
    edits = []
    for span, text in change.edits:
        moved = carry_span(span, old.book, new.book)
        if moved is None:
            return None
        edits.append(Edit(moved, text))
    put: list[Decision | Record] = []
    for item in change.put:
        record = item.record() if isinstance(item, Decision) else item
        if record.anchor and (stood := locate(old.book, record.anchor)):
            moved = carry_span(stood, old.book, new.book)
            if moved is None:
                return None
            record = record._replace(anchor=anchor_at(new.book, moved))
        put.append(record)
    return replace(change, edits=tuple(edits), put=tuple(put))


def _common_length(first: str, second: str) -> int:
    from rapidfuzz.distance import Prefix

    return int(Prefix.similarity(first, second))
