"""A book, or some of its chapters, as a file or as text to paste."""

import io
import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Literal, NamedTuple

from storygate.manuscript import disk
from storygate.manuscript.epub import NOT_XML, epub
from storygate.story.book import Book, Chapter, language_of
from storygate.story.errors import StorygateError
from storygate.story.message import Message
from storygate.story.progress import Progress, ignore_progress

_MARKDOWN_SYNTAX = re.compile(r"\\*(?:[#>+<`~=]|[*-] (?![*-]))|\\+[*_-]")


class _Block(NamedTuple):
    role: Literal["title", "volume", "chapter", "text"]
    text: str


def export_book(
    book: Book,
    path: Path,
    chapters: Sequence[Chapter] | None = None,
    progress: Progress = ignore_progress,
) -> None:
    """The extension gives the format. With `chapters`, only those are written, without the front matter.

    `progress` may raise to cancel, and then nothing is written.
    """
    if (writer := _WRITERS.get(path.suffix.lower())) is None:
        raise StorygateError(Message("“{file}” must end in .txt, .md, .docx or .epub.", file=path.name))
    if chapters is not None:
        book = replace(book, chapters=tuple(chapters), front_matter="")
    if not book.chapters:
        raise StorygateError(Message("There are no chapters to export."))
    data = writer(replace(book, title=book.title or path.stem))
    progress(1, 1)
    disk.write_bytes(path, data)


def for_pasting(chapter: Chapter) -> str:
    """The body as publishing sites take it: Chinese paragraphs indented, English ones parted by a blank line."""
    paragraphs = filter(None, map(str.strip, chapter.text.split("\n")))
    if language_of(chapter.text) == "zh":
        return "\n".join(f"　　{paragraph}" for paragraph in paragraphs)
    return "\n\n".join(paragraphs)


def _blocks(book: Book, *, titled: bool = True) -> Iterator[_Block]:
    front = book.front_matter.split("\n") if book.front_matter else []
    if titled:
        yield _Block("title", book.title)
        front = front[1:] if front[:1] == [book.title] else front
    yield from (_Block("text", line) for line in front)
    volume = ""
    for chapter in book.chapters:
        opens_volume = chapter.volume not in ("", volume)
        if opens_volume:
            yield _Block("volume", chapter.volume)
        if not (opens_volume and chapter.title == chapter.volume):
            yield _Block("chapter", chapter.title)
        volume = chapter.volume
        yield from (_Block("text", line) for line in (chapter.text.split("\n") if chapter.text else ()))


def _txt(book: Book) -> bytes:
    lines = (text if role == "text" else f"\n{text}\n" for role, text in _blocks(book, titled=False))
    return ("\n".join(lines).strip("\n") + "\n").encode(errors="replace")


def _levels(book: Book) -> dict[str, int]:
    return {"title": 0, "volume": 1, "chapter": 1 + any(chapter.volume for chapter in book.chapters)}


def _markdown(book: Book) -> bytes:
    levels = _levels(book)

    def line(role: str, text: str) -> str:
        if role != "text":
            return f"{'#' * (levels[role] + 1)} {text}"
        # Four spaces would make a paragraph into code.
        text = text.lstrip()
        return f"\\{text}" if _MARKDOWN_SYNTAX.match(text) else text

    return ("\n\n".join(line(*block) for block in _blocks(book)) + "\n").encode(errors="replace")


def _docx(book: Book) -> bytes:
    import docx
    from docx.shared import Pt

    document = docx.Document()
    properties = document.core_properties
    properties.title, properties.author, properties.comments = NOT_XML.sub("", book.title)[:255], "", ""
    document.styles["Body Text"].paragraph_format.first_line_indent = Pt(22)
    levels = _levels(book)
    styles = {role: f"Heading{level}" if level else "Title" for role, level in levels.items()} | {"text": "BodyText"}
    # add_paragraph() and styles by name both search the document, which takes minutes for a long book.
    end = document.add_paragraph()
    for role, text in _blocks(book):
        paragraph = end.insert_paragraph_before(NOT_XML.sub("", text.lstrip()))
        paragraph._p.style = styles[role]
    document.element.body.remove(end._p)
    document.save(output := io.BytesIO())
    return output.getvalue()


_WRITERS: dict[str, Callable[[Book], bytes]] = {".txt": _txt, ".md": _markdown, ".docx": _docx, ".epub": epub}
