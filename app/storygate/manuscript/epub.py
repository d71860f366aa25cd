"""A book as EPUB 3."""

import html
import io
import re
import uuid
import zipfile
from datetime import UTC, datetime
from itertools import groupby

from storygate.story.book import Book

NOT_XML = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")
_XML = '<?xml version="1.0" encoding="utf-8"?>\n'
_CONTAINER = f"""{_XML}<container version="1.0" xmlns="urn:oasis:names:tc:opendocument:xmlns:container">
<rootfiles><rootfile full-path="EPUB/package.opf" media-type="application/oebps-package+xml"/></rootfiles>
</container>"""
_STYLE = "p { margin: 0 0 0.4em; text-indent: 2em; line-height: 1.6 } h1, h2 { text-align: center }"


def epub(book: Book) -> bytes:
    pages = _pages(book)
    output = io.BytesIO()
    with zipfile.ZipFile(output, "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("mimetype", "application/epub+zip", zipfile.ZIP_STORED)
        archive.writestr("META-INF/container.xml", _CONTAINER)
        archive.writestr("EPUB/package.opf", _package(book, list(pages)))
        archive.writestr("EPUB/style.css", _STYLE)
        archive.writestr("EPUB/nav.xhtml", _page(book, book.title, _contents(book)))
        for name, page in pages.items():
            archive.writestr(f"EPUB/{name}.xhtml", page)
    return output.getvalue()


def _escaped(text: str) -> str:
    return html.escape(NOT_XML.sub("", text).strip())


def _paragraphs(text: str) -> str:
    return "\n".join(f"<p>{_escaped(line) or '<br/>'}</p>" for line in text.split("\n"))


def _pages(book: Book) -> dict[str, str]:
    front = book.front_matter.removeprefix(f"{book.title}\n") if book.front_matter != book.title else ""
    pages = {"title": _page(book, book.title, f"<h1>{_escaped(book.title)}</h1>\n{_paragraphs(front)}")}
    volume = ""
    for number, chapter in enumerate(book.chapters, 1):
        opening = f"<h1>{_escaped(chapter.volume)}</h1>\n" if chapter.volume not in ("", volume, chapter.title) else ""
        body = f"{opening}<h2>{_escaped(chapter.title)}</h2>\n{_paragraphs(chapter.text)}"
        pages[f"c{number}"] = _page(book, chapter.title, body)
        volume = chapter.volume
    return pages


def _page(book: Book, title: str, body: str) -> str:
    return f"""{_XML}<!DOCTYPE html>
<html xmlns="http://www.w3.org/1999/xhtml" xmlns:epub="http://www.idpf.org/2007/ops" xml:lang="{book.language}">
<head><title>{_escaped(title) or "…"}</title><link rel="stylesheet" href="style.css"/></head>
<body>
{body}
</body>
</html>"""


def _contents(book: Book) -> str:
    entries = []
    for volume, group in groupby(enumerate(book.chapters, 1), key=lambda pair: pair[1].volume):
        chapters = list(group)
        links = "\n".join(f'<li><a href="c{n}.xhtml">{_escaped(c.title) or n}</a></li>' for n, c in chapters)
        if name := _escaped(volume):
            links = f'<li><a href="c{chapters[0][0]}.xhtml">{name}</a><ol>{links}</ol></li>'
        entries.append(links)
    return f'<nav epub:type="toc"><ol>{"".join(entries)}</ol></nav>'


def _package(book: Book, pages: list[str]) -> str:
    manifest = "\n".join(
        f'<item id="{page}" href="{page}.xhtml" media-type="application/xhtml+xml"/>' for page in pages
    )
    spine = "\n".join(f'<itemref idref="{page}"/>' for page in pages)
    identifier = uuid.uuid5(uuid.NAMESPACE_OID, book.chapters[0].id + book.chapters[-1].id)
    return f"""{_XML}<package xmlns="http://www.idpf.org/2007/opf" version="3.0" unique-identifier="id">
<metadata xmlns:dc="http://purl.org/dc/elements/1.1/">
<dc:identifier id="id">{identifier.urn}</dc:identifier>
<dc:title>{_escaped(book.title) or "…"}</dc:title>
<dc:language>{book.language}</dc:language>
<meta property="dcterms:modified">{datetime.now(UTC):%Y-%m-%dT%H:%M:%SZ}</meta>
</metadata>
<manifest>
<item id="nav" href="nav.xhtml" media-type="application/xhtml+xml" properties="nav"/>
<item id="style" href="style.css" media-type="text/css"/>
{manifest}
</manifest>
<spine>
{spine}
</spine>
</package>"""
