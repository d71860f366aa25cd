import html
import re
import zipfile
from xml.etree import ElementTree

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from storygate.manuscript import read_manuscript
from storygate.manuscript.export import export_book, for_pasting
from storygate.story.book import Book, Chapter

BOOK = Book(
    (
        Chapter.new("下山", "<b>甲</b> & 乙。\n丙。\n\n* * *\n- 丁。", volume="风起"),
        Chapter.new("进城", "𠮷😀。", volume="风起"),
        Chapter.new("第1章 归", "戊。", volume="云涌"),
    ),
    "书 <名>",
    "简介。",
)
LINES = st.one_of(
    st.sampled_from(
        ["", "第1章", "第2章 雨", "第一卷", "卷二 云", "楔子", "1、甲", "2、乙", "Chapter 3", "目录", "3:2"]
    ),
    st.text("林晚风雨，。“”<&>𠮷 　\tab1", max_size=50),
)


def shape(book):
    return [(chapter.volume, chapter.title, chapter.text) for chapter in book.chapters]


@pytest.mark.parametrize("suffix", [".md", ".docx"])
def test_structure_survives_a_round_trip(tmp_path, suffix):
    export_book(BOOK, path := tmp_path / f"a{suffix}")
    book = read_manuscript(path).book
    assert (book.title, shape(book)) == (BOOK.title, shape(BOOK))


@settings(max_examples=300)
@given(st.lists(LINES, max_size=25))
def test_import_then_export_keeps_all_text(tmp_path_factory, lines):
    # A volume's heading that is repeated above each of its chapters is written once.
    lines = [line for index, line in enumerate(lines) if "卷" not in line or line not in lines[:index]]
    text = "\n".join([*lines, "这一天的故事就这样结束了。"])
    (path := tmp_path_factory.getbasetemp() / "名.txt").write_text(text, "utf-8")
    export_book(read_manuscript(path).book, path)
    assert "".join(path.read_text("utf-8").split()).removeprefix("名") == "".join(text.split())


@pytest.mark.parametrize("suffix", [".md", ".docx", ".epub"])
@settings(max_examples=12)
@given(lines=st.lists(LINES, max_size=15))
def test_every_format_holds_each_line_in_order(tmp_path_factory, suffix, lines):
    (source := tmp_path_factory.getbasetemp() / "a.txt").write_text("\n".join([*lines, "故事结束了。"]), "utf-8")
    export_book(read_manuscript(source).book, path := source.with_suffix(suffix))
    if suffix == ".md":
        written = path.read_text("utf-8")
    else:
        with zipfile.ZipFile(path) as archive:
            pages = [name for name in archive.namelist() if re.search(r"(title|c\d+).xhtml|document.xml$", name)]
            written = html.unescape(re.sub("<[^>]*>", "", "".join(archive.read(page).decode() for page in pages)))
    remaining = iter(written)
    assert all(character in remaining for character in "".join("".join(lines).split()))


def test_epub_is_well_formed_and_complete(tmp_path):
    export_book(Book((*BOOK.chapters, Chapter.new("", "坏\x0b字")), BOOK.title), tmp_path / "a.epub")
    with zipfile.ZipFile(tmp_path / "a.epub") as archive:
        first, *rest = archive.infolist()
        assert (first.filename, first.compress_type, first.extra) == ("mimetype", zipfile.ZIP_STORED, b"")
        trees = {p.filename: ElementTree.fromstring(archive.read(p)) for p in rest if not p.filename.endswith("css")}
        links = {f"EPUB/{node.get('href')}" for tree in trees.values() for node in tree.iter() if node.get("href")}
        assert links == set(archive.namelist()) - {"mimetype", "META-INF/container.xml", "EPUB/package.opf"}
    assert trees["EPUB/c1.xhtml"].findtext(".//{*}p") == "<b>甲</b> & 乙。"


def test_a_range_has_no_front_matter(tmp_path):
    export_book(BOOK, tmp_path / "a.txt", BOOK.chapters[2:])
    assert (tmp_path / "a.txt").read_text("utf-8").split() == ["云涌", "第1章", "归", "戊。"]


def test_text_for_pasting():
    assert for_pasting(Chapter.new("", " 甲。\n\n乙。")) == "　　甲。\n　　乙。"
    assert for_pasting(Chapter.new("", "One.\nTwo.")) == "One.\n\nTwo."
