"""Each kind of file as lines of text."""

import re
import zipfile
from collections.abc import Iterator
from pathlib import Path
from typing import Any, NamedTuple

from storygate.manuscript import disk
from storygate.manuscript.headings import heading_of
from storygate.story.errors import StorygateError
from storygate.story.message import Message

MAX_UNPACKED_BYTES = 300_000_000
_MOST_PROPERTIES = 100
_MARKED_HEADING = re.compile(r"(#{1,6})(?:\s+|(?=[第序楔]))(?=\S)")
_ESCAPED = re.compile(r"\\+[#>+=`~<*_-]")
_INDENT = re.compile(r"[\s\ufeff\u200b]*")
_WORD = "{http://schemas.openxmlformats.org/wordprocessingml/2006/main}"
_FALLBACK = "{http://schemas.openxmlformats.org/markup-compatibility/2006}Fallback"
_WORD_CHARACTERS = {f"{_WORD}tab": "\t", f"{_WORD}br": "\n", f"{_WORD}cr": "\n", f"{_WORD}noBreakHyphen": "-"}


class Line(NamedTuple):
    """A line that is not blank."""

    text: str
    """Without its indent, trailing space and heading marks."""
    number: int
    column: int
    """Both count from 1."""
    level: int = 0
    """Its depth, where the file itself marks it as a heading."""
    marked: str = ""
    """A heading with its marks, for where it stays in the text."""


def text_lines(text: str, *, markdown: bool) -> list[Line]:
    lines = []
    rows = text.split("\n")
    for number, row in enumerate(rows, 1):
        indent = _INDENT.match(row).end()  # type: ignore[union-attr]
        if not (content := row[indent:].rstrip()):
            continue
        if content[0] == "#" and (marks := _MARKED_HEADING.match(content)):
            title = content[marks.end() :]
            title = opened.rstrip() if (opened := title.rstrip("#")).endswith(" ") else title
            lines.append(Line(title.strip("*").strip() or title, number, indent + 1, len(marks[1]), content))
        elif markdown and content[0] == "\\" and _ESCAPED.match(content):
            lines.append(Line(content[1:], number, indent + 2))
        elif markdown and len(content) > 2 and not content.strip("=") and lines and lines[-1].number == number - 1:
            lines[-1] = lines[-1]._replace(level=1)
        else:
            lines.append(Line(content, number, indent + 1))
    return _title_before_properties(lines) if markdown else lines


def _title_before_properties(lines: list[Line]) -> list[Line]:
    """Note-taking apps put a block of YAML above the book's title, which is looked for on the first line."""
    fences = (index for index, line in enumerate(lines[:_MOST_PROPERTIES]) if line.text == "---")
    if next(fences, None) != 0 or (end := next(fences, None)) is None:
        return lines
    properties, title, rest = lines[: end + 1], lines[end + 1 : end + 2], lines[end + 2 :]
    if not title or not title[0].level or heading_of(title[0].text):
        return lines
    below = [line.level for line in rest if line.level or heading_of(line.text)]
    return [*title, *properties, *rest] if below and title[0].level not in below else lines


def docx_lines(path: Path) -> list[Line]:
    """Every paragraph, in tables and text boxes too, with tracked changes accepted."""
    import docx

    with disk.named_errors(path), path.open("rb") as file:
        try:
            with zipfile.ZipFile(file) as archive:
                if sum(part.file_size for part in archive.infolist()) > MAX_UNPACKED_BYTES:
                    limit = MAX_UNPACKED_BYTES // 10**6
                    raise StorygateError(
                        Message("“{file}” unpacks to more than {limit} MB: split it.", file=path.name, limit=limit)
                    )
                document = docx.Document(file)
                paragraphs = [*_paragraphs(document), *_footnotes(archive)]
        except StorygateError:
            raise
        except Exception as error:  # The zip, XML and package layers each have errors of their own.
            raise StorygateError(
                Message("“{file}” is not a Word document, or is damaged or has a password.", file=path.name)
            ) from error
    if sum(len(text) for text, _ in paragraphs) > disk.MAX_CHARACTERS:
        raise disk.too_large(path)
    rows = (row for text, level in paragraphs for row in _rows(text, level))
    return [Line(text.strip(), number, 1, level) for number, (text, level) in enumerate(rows, 1) if text.strip()]


def _rows(text: str, level: int) -> list[tuple[str, int]]:
    return [(text.replace("\n", " "), level)] if level else [(row, 0) for row in text.split("\n")]


def _paragraphs(document: Any) -> Iterator[tuple[str, int]]:
    depths = {"title": 1} | {f"heading {depth}": depth + 1 for depth in range(1, 7)}
    levels = {style.style_id: depths.get((style.name or "").lower(), 0) for style in document.styles}
    for paragraph in document.element.body.iter(f"{_WORD}p"):
        if next(paragraph.iterancestors(_FALLBACK), None) is None:
            yield "".join(_characters(paragraph)), levels.get(paragraph.style, 0)


def _footnotes(archive: zipfile.ZipFile) -> Iterator[tuple[str, int]]:
    from docx.oxml import parse_xml

    for part in ("word/footnotes.xml", "word/endnotes.xml"):
        if part in archive.namelist():
            yield from (("".join(_characters(note)), 0) for note in parse_xml(archive.read(part)).iter(f"{_WORD}p"))


def _characters(element: Any) -> Iterator[str]:
    for child in element:
        if child.tag == f"{_WORD}t":
            yield child.text or ""
        elif child.tag in _WORD_CHARACTERS:
            yield _WORD_CHARACTERS[child.tag]
        elif child.tag not in (f"{_WORD}p", f"{_WORD}pPr", f"{_WORD}del", f"{_WORD}moveFrom", _FALLBACK):
            yield from _characters(child)
