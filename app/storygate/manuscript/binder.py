"""Changes to several chapters at once, and what to call a new one."""

import re
from collections.abc import Collection, Iterable
from dataclasses import replace
from itertools import takewhile
from typing import Any

from storygate.manuscript.chapters import restore, trash
from storygate.story.book import Book, Chapter
from storygate.story.notes import FormerPlace
from storygate.story.snapshot import Change, Story

_NUMBERED = re.compile(
    r"(第\s*|chapter\s+)(\d{1,6}|[零一二两三四五六七八九十百千]+)(\s*[章回节集话]|\b)", re.IGNORECASE
)


def updated(story: Story, ids: Collection[str], **details: Any) -> Story:
    wanted = set(ids)
    return story.with_chapters([replace(old, **details) if old.id in wanted else old for old in story.book.chapters])


def gathered(story: Story, ids: Collection[str], index: int, volume: str | None) -> Story:
    """Moves the chapters to stand together before the one now at `index`. With no volume, they keep their own."""
    wanted, chapters = set(ids), story.book.chapters
    moved = [old if volume is None else replace(old, volume=volume) for old in chapters if old.id in wanted]
    before, after = ([old for old in part if old.id not in wanted] for part in (chapters[:index], chapters[index:]))
    return story.with_chapters([*before, *moved, *after])


def with_new_chapter(story: Story, index: int, title: str) -> Story:
    chapters = story.book.chapters
    new = Chapter.new(title, volume=chapters[index - 1].volume if index else "")
    return story.with_chapters([*chapters[:index], new, *chapters[index:]])


def trashed(story: Story, ids: Iterable[str]) -> Story:
    for chapter in sorted(ids, key=story.book.positions.__getitem__, reverse=True):
        index = story.book.positions[chapter]
        place = FormerPlace(id=f"former:{chapter}", after=story.book.chapters[index - 1].id if index else "")
        story = trash(story, chapter).apply(Change(put=(place,)))
    return story


def restored(story: Story, chapter: str) -> Story:
    """Back to where it stood, if the chapter before it is still there."""
    place = story.decisions.find(FormerPlace, f"former:{chapter}")
    before = ({"": -1} | story.book.positions).get(place.after) if place else None
    return restore(story, chapter, None if before is None else before + 1).apply(Change(remove=(f"former:{chapter}",)))


def rest_of_volume(book: Book, index: int) -> list[str]:
    volume = book.chapters[index].volume
    return [chapter.id for chapter in takewhile(lambda chapter: chapter.volume == volume, book.chapters[index:])]


def next_title(book: Book, index: int) -> str | None:
    """The heading for a chapter put at `index`, numbered as the writer numbers those before it."""
    matches = (_NUMBERED.match(chapter.title) for chapter in reversed(book.chapters[:index]))
    if (match := next(filter(None, matches), None)) is None:
        return None
    if match[2].isdecimal():
        return f"{match[1]}{int(match[2]) + 1:0{len(match[2])}}{match[3]}"
    import cn2an

    try:
        return f"{match[1]}{cn2an.an2cn(int(cn2an.cn2an(match[2], 'normal')) + 1)}{match[3]}"
    except ValueError:
        return None
