"""Changes to several chapters at once, and what to call a new one."""

import re
from collections.abc import Collection
from dataclasses import replace
from itertools import takewhile
from typing import Any

from storygate.story.book import Book, Chapter
from storygate.story.snapshot import Story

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
