"""Rearranging chapters. Each gives a new story, in which decisions have followed their text."""

from dataclasses import replace

from storygate.story.book import Book, Chapter
from storygate.story.errors import StorygateError
from storygate.story.message import Message
from storygate.story.snapshot import Change, Story


def split(story: Story, chapter_id: str, offset: int, title: str) -> Story:
    """The text from the offset on becomes the next chapter."""
    chapters, index = list(story.book.chapters), story.book.positions[chapter_id]
    whole = chapters[index]
    head, tail = whole.text[:offset].removesuffix("\n"), whole.text[offset:].removeprefix("\n")
    second = replace(Chapter.new(title, tail, volume=whole.volume), status=whole.status, published=whole.published)
    chapters[index : index + 1] = replace(whole, text=head), second
    return story.with_chapters(chapters)


def merge_with_next(story: Story, chapter_id: str) -> Story:
    chapters, index = list(story.book.chapters), story.book.positions[chapter_id]
    if index + 1 == len(chapters):
        raise StorygateError(Message("There is no next chapter to merge with."))
    first, second = chapters[index : index + 2]
    text = "\n".join(filter(None, (first.text, second.text)))
    chapters[index : index + 2] = [replace(first, text=text, published=first.published and second.published)]
    story = story.with_chapters(chapters)
    if not any(start == second.id for entity in story.bible.entities for _, start in entity.aliases_from):
        return story
    bible = story.bible
    for entity in (entity for entity in bible.entities if entity.aliases_from):
        starts = tuple((alias, first.id if start == second.id else start) for alias, start in entity.aliases_from)
        bible = bible.with_entity(entity.model_copy(update={"aliases_from": starts}))
    return story.apply(Change(bible=bible))


def move(story: Story, chapter_id: str, index: int, volume: str | None = None) -> Story:
    """`index` is the position that it ends up at. Unless told, it joins the volume that it lands in."""
    others = [chapter for chapter in story.book.chapters if chapter.id != chapter_id]
    return story.with_chapters(_inserted(others, story.book.chapter(chapter_id), index, volume))


def trash(story: Story, chapter_id: str) -> Story:
    others = [chapter for chapter in story.book.chapters if chapter.id != chapter_id]
    return story.with_chapters(others, (*story.book.trash, story.book.chapter(chapter_id)))


def restore(story: Story, chapter_id: str, index: int | None = None) -> Story:
    """Out of the trash: to the index, or else to the end of its volume."""
    chapters = list(story.book.chapters)
    chapter = next(chapter for chapter in story.book.trash if chapter.id == chapter_id)
    if index is None:
        ends = (position for position, other in enumerate(chapters, 1) if other.volume == chapter.volume)
        chapters.insert(max(ends, default=len(chapters)), chapter)
    else:
        chapters = _inserted(chapters, chapter, index, None)
    return story.with_chapters(chapters, [other for other in story.book.trash if other is not chapter])


def append(story: Story, imported: Book) -> Story:
    """Adds imported chapters at the end, in the last volume unless they name their own."""
    book = story.book
    volume = book.chapters[-1].volume if book.chapters else ""
    added = tuple(replace(chapter, volume=chapter.volume or volume) for chapter in imported.chapters)
    front = book.front_matter
    if imported.front_matter not in front:
        front = f"{front}\n{imported.front_matter}".removeprefix("\n")
    book = replace(book, chapters=book.chapters + added, front_matter=front, title=book.title or imported.title)
    return replace(story, book=book, revision=story.revision + 1)


def _inserted(chapters: list[Chapter], chapter: Chapter, index: int, volume: str | None) -> list[Chapter]:
    index = max(0, min(index, len(chapters)))
    if volume is None:
        around = [neighbour.volume for neighbour in chapters[max(0, index - 1) : index + 1]]
        volume = chapter.volume if chapter.volume in around or not around else around[0]
    return [*chapters[:index], replace(chapter, volume=volume), *chapters[index:]]
