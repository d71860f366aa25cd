"""A file or a folder as a book."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from itertools import pairwise
from pathlib import Path
from typing import NamedTuple

from storygate.manuscript import disk
from storygate.manuscript.headings import Role, with_arabic_numbers
from storygate.manuscript.layout import Body, Layout
from storygate.manuscript.lines import Line, docx_lines, text_lines
from storygate.manuscript.outline import outline
from storygate.story.book import Book, Chapter, Span
from storygate.story.errors import StorygateError
from storygate.story.message import Message

SOURCE_SUFFIXES = (".txt", ".text", ".md", ".markdown", ".docx")
_UNSUPPORTED = (".doc", ".wps", ".rtf", ".odt", ".pdf", ".epub", ".pages", ".zip", ".rar", ".xlsx", ".storygate")


class Passage(NamedTuple):
    """All count from 1, in code points."""

    chapter: int
    line: int
    column: int
    quote: str


@dataclass(frozen=True)
class Manuscript:
    book: Book
    skipped: tuple[str, ...] = ()
    """Files in a folder that are not manuscripts."""
    rows: Sequence[str] = field(default=(), repr=False)
    bodies: dict[str, Body] = field(default_factory=dict, repr=False)
    """With `rows`, the way back to a text file."""

    def passage(self, span: Span) -> Passage:
        """Where the span is in the text file as given, or else within its chapter."""
        position = self.book.positions[span.chapter] + 1
        body = self.bodies.get(span.chapter)
        if body is None or not body.lines:
            line, column = self.book.chapter(span.chapter).line_and_column(span.start)
            return Passage(position, line, column, self.book.quote(span))
        (line, column), (last, end) = body.place(span.start), body.place(span.end)
        rows = [*self.rows[line - 1 : last - 1], self.rows[last - 1][: end - 1]]
        return Passage(position, line, column, "\n".join(rows)[column - 1 :])


def read_manuscript(path: Path) -> Manuscript:
    """Everything but layout ends up in a title, a chapter or the front matter."""
    manuscript = _read_folder(path) if path.is_dir() else _read_file(path)
    if not manuscript.book.chapters:
        raise StorygateError(Message("There is no text in “{file}”.", file=path.name))
    return manuscript


def _read_file(path: Path, *, alone: bool = True) -> Manuscript:
    suffix = path.suffix.lower()
    if suffix in _UNSUPPORTED:
        raise StorygateError(Message("“{file}” cannot be imported. Save it as txt, Markdown or docx.", file=path.name))
    text = "" if suffix == ".docx" else disk.read_text(path)
    lines = docx_lines(path) if suffix == ".docx" else text_lines(text, markdown=suffix in (".md", ".markdown"))
    roles = outline(lines, listed=alone)
    layout = Layout(lines, roles, may_wrap=bool(text))
    parts = list(_chapters(lines, roles, layout, path.stem))
    front = lines[: min(roles, default=0)]
    title = front[0].text if front and front[0].level else path.stem
    if front and front[0].level:
        front[0] = front[0]._replace(marked="")
    book = Book(tuple(chapter for chapter, _ in parts), title, layout.body(front).text)
    bodies = {chapter.id: body for chapter, body in parts} if text else {}
    return Manuscript(book, rows=text.split("\n"), bodies=bodies)


def _chapters(lines: list[Line], roles: dict[int, Role], layout: Layout, name: str) -> Iterator[tuple[Chapter, Body]]:
    if lines and not roles:
        body = layout.body(lines)
        yield Chapter.new(name, body.text), body
    volume = ""
    has_chapters = Role.CHAPTER in roles.values()
    for start, end in pairwise([*roles, len(lines)]):
        title, body = lines[start].text, layout.body(lines[start + 1 : end])
        if roles[start] is Role.VOLUME and has_chapters:
            volume = title
            if not body.text and roles.get(end) is Role.CHAPTER:
                continue
        yield Chapter.new(title, body.text, volume=volume), body


def _read_folder(folder: Path) -> Manuscript:
    with disk.named_errors(folder):
        found = (path for path in folder.rglob("*") if path.is_file())
        files = [path for path in found if not any(p.startswith((".", "~$")) for p in path.relative_to(folder).parts)]
        sources = _in_reading_order(folder, [path for path in files if path.suffix.lower() in SOURCE_SUFFIXES])
        if sum(path.stat().st_size for path in sources) > disk.MAX_BYTES:
            raise disk.too_large(folder)
    chapters: list[Chapter] = []
    length = 0
    for path in sources:
        read = _chapters_of(path)
        if (length := length + sum(len(chapter.text) for chapter in read)) > disk.MAX_CHARACTERS:
            raise disk.too_large(folder)
        volume = " ".join(path.relative_to(folder).parts[:-1])
        chapters += (replace(chapter, volume=chapter.volume or volume) for chapter in read)
    skipped = sorted(path.relative_to(folder).as_posix() for path in set(files).difference(sources))
    return Manuscript(Book(tuple(chapters), folder.resolve().name), tuple(skipped))


def _chapters_of(path: Path) -> list[Chapter]:
    book = _read_file(path, alone=False).book
    if not book.chapters:
        return [Chapter.new(path.stem)]
    if not book.front_matter:
        return list(book.chapters)
    first, *rest = book.chapters
    if not rest:
        return [Chapter.new(first.title, f"{book.front_matter}\n{first.text}", volume=first.volume)]
    return [Chapter.new(path.stem, book.front_matter), *book.chapters]


def _in_reading_order(folder: Path, paths: list[Path]) -> list[Path]:
    """第二章 comes before 第十章 as 2 does before 10, with a prologue first and an epilogue last."""
    from natsort import natsort_keygen, ns

    natural = natsort_keygen(alg=ns.IGNORECASE)

    def key(name: str) -> tuple[int, object]:
        opening = name.lower().startswith(("序", "楔子", "引子", "引言", "前言", "prologue", "preface", "foreword"))
        endings = ("大结局", "终章", "尾声", "epilogue", "番外", "后记", "afterword", "完本感言")
        ending = next((rank for rank, word in enumerate(endings, 1) if name.lower().startswith(word)), 0)
        return -1 if opening else ending, natural(with_arabic_numbers(name))

    return sorted(paths, key=lambda path: [key(part) for part in (*path.relative_to(folder).parts[:-1], path.stem)])
