import textwrap
import zipfile

import docx
import pytest

from storygate.manuscript import disk, lines, read_manuscript
from storygate.story.book import Span
from storygate.story.errors import StorygateError

CHINESE = (
    "第一章 下山\n林晚推開門，看見師父正在院子裡練劍。\n她說：「我今天就要下山了。」\n"
    "第二章 進城\n城裡的人很多，街上到處都是叫賣的聲音。\n"
)
PARAGRAPHS = [
    "Mara walked down to the harbour before the boats were in, and waited by the wall. She had the key in her "
    "pocket and the letter in her hand, and she read neither of them again.",
    "“You’re late,” said Tom.",
    "The tide had turned by the time that they reached the island, and the keeper of the light was standing on the "
    "steps with his lantern held high above his head.",
]


@pytest.fixture
def read(tmp_path):
    def read(text, name="book.txt", encoding="utf-8"):
        (tmp_path / name).write_bytes(text.encode(encoding))
        return read_manuscript(tmp_path / name)

    return read


def shape(manuscript):
    return [(chapter.title, chapter.text) for chapter in manuscript.book.chapters]


def titles(manuscript):
    return [chapter.title for chapter in manuscript.book.chapters]


@pytest.mark.parametrize("encoding", ["utf-8-sig", "gb18030", "cp950", "utf-16", "utf-16-le", "utf-16-be"])
def test_encodings(read, encoding):
    assert shape(read(CHINESE, encoding=encoding)) == shape(read(CHINESE))


def test_a_stray_nul_is_a_space(read):
    assert shape(read("\n".join(PARAGRAPHS) + "\0")) == shape(read("\n".join(PARAGRAPHS)))


def test_windows_1252(read):
    assert shape(read("\n".join(PARAGRAPHS), encoding="cp1252")) == [("book", "\n".join(PARAGRAPHS))]


@pytest.mark.parametrize("joint", ["\r\n", "\r", "\n\n", "\n　　", "\n\t", "  \r\n\r\n    "])
def test_layout_is_not_text_and_a_quote_is_at_its_line_and_column(read, joint):
    text = CHINESE.replace("\n", joint)
    manuscript = read(text)
    assert shape(manuscript) == shape(read(CHINESE))
    first = manuscript.book.chapters[0]
    start = first.text.index("我今天")
    chapter, line, column, quote = manuscript.passage(Span(first.id, start, start + 3))
    assert (chapter, quote, text.splitlines()[line - 1][column - 1 :][:3]) == (1, "我今天", "我今天")


def test_a_wider_gap_stays_as_a_scene_break(read):
    assert shape(read("第1章\n\n甲。\n\n乙。\n\n\n\n丙。\n\n丁。")) == [("第1章", "甲。\n乙。\n\n丙。\n丁。")]


@pytest.mark.parametrize(("joint", "indent"), [("\n\n", ""), ("\n", "    "), ("\n", "")])
@pytest.mark.parametrize("width", [60, 72, 80])
def test_hard_wrapped_english(read, joint, indent, width):
    text = "Chapter 1\n" + joint.join(textwrap.fill(each, width, initial_indent=indent) for each in PARAGRAPHS)
    manuscript = read(text)
    assert shape(manuscript) == [("Chapter 1", "\n".join(PARAGRAPHS))]
    _, line, column, quote = manuscript.passage(Span(manuscript.book.chapters[0].id, 45, 100))
    assert text.split("\n", line - 1)[-1][column - 1 :].startswith(quote)
    assert quote.split() == PARAGRAPHS[0][45:100].split()


HEADINGS = (
    "第1章|第001章|第２章|第 三 章|第一百二十回|第一一一章神兵|二百二十章 标题|【第三章】再会"
    "|Chapter 12|CHAPTER IV.|第1集|序章|楔子"
    "|引子|尾声|后记|番外|番外一 旧事|Chapter Twenty-One: Home|Prologue"
    "|第5章 你好，再见！|正文 第6章 雨|2、标题|第一卷 风起 第二章 雨"
)


@pytest.mark.parametrize("heading", HEADINGS.split("|"))
def test_headings(read, heading):
    assert shape(read(f"第一章 起\n甲。\n{heading}\n乙。")) == [("第一章 起", "甲。"), (heading, "乙。")]


@pytest.mark.parametrize(
    "line",
    [
        *[
            "第一回合，他输了。",
            "第一节课",
            "第一封信",
            "第四本书",
            "3:2",
            "第三章的内容她记不清了。",
            "第一章完",
            "第二集团军",
            "后记得带伞",
            "第一部手机",
        ],
        *[
            "Chapter 12 was the one she hated.",
            "Part of him knew.",
            "Book I said, not cook.",
            "2 个人",
            "1-1 日 内 客厅",
        ],
        "1、带伞\n2、带钱\n3、带信",
        "1、带伞\n要大的。\n2、带钱\n要零的。",
    ],
)
def test_lines_that_are_not_headings(read, line):
    assert shape(read(f"第一章\n甲。\n{line}\n乙。")) == [("第一章", f"甲。\n{line}\n乙。")]


def test_numbered_titles_alone_make_chapters(read):
    assert titles(read("1、下山\n甲。\n1、伞\n2、钱\n乙。\n2、进城\n丙。")) == ["1、下山", "2、进城"]


def test_blurb_contents_and_volumes_whose_numbers_restart(read):
    front = "简介：一个故事。\n目录\n第一卷 风\n第1章 甲\n第2章 乙\n卷二\n第1章 丙"
    book = read(f"{front}\n第一卷 风\n第1章 甲\n一。\n第2章 乙\n二。\n卷二\n卷首的诗。\n第1章 丙\n三。").book
    assert book.front_matter == front
    assert [(each.volume, each.title, each.text) for each in book.chapters] == [
        ("第一卷 风", "第1章 甲", "一。"),
        ("第一卷 风", "第2章 乙", "二。"),
        ("卷二", "卷二", "卷首的诗。"),
        ("卷二", "第1章 丙", "三。"),
    ]


def test_contents_with_page_numbers_before_a_prologue(read):
    assert titles(read("第1章 甲……1\n第2章 乙……9\n楔子\n零。\n第1章 甲\n一。\n第2章 乙\n二。")) == [
        "楔子",
        "第1章 甲",
        "第2章 乙",
    ]


def test_markdown_levels(read):
    manuscript = read("# Tides\nA tale.\n## Ebb\n### Wall\nOne.\n#### Later\nTwo.\n### Light\nThree.", "a.md")
    assert shape(manuscript) == [("Wall", "One.\n#### Later\nTwo."), ("Light", "Three.")]
    assert (manuscript.book.title, manuscript.book.chapters[1].volume) == ("Tides", "Ebb")
    assert titles(read("# 第1章\n甲。\n# 第2章\n乙。")) == ["第1章", "第2章"]


def test_a_markdown_title_may_follow_yaml_properties(read):
    book = read("---\nauthor: Mara\n---\n# Tides\n## Wall\nOne.\n## Light\nTwo.", "a.md").book
    assert (book.title, [(each.title, each.volume) for each in book.chapters]) == (
        "Tides",
        [("Wall", ""), ("Light", "")],
    )
    assert "author: Mara" in book.front_matter
    assert titles(read("---\ntags: sea\n---\n# Wall\nOne.\n# Light\nTwo.", "b.md")) == ["Wall", "Light"]


def test_docx_styles_plain_headings_line_breaks_and_tables(tmp_path):
    document = docx.Document()
    document.add_heading("下山", 1)
    document.add_paragraph("甲。\n乙。")
    document.add_table(1, 1).cell(0, 0).text = "力量：9"
    document.add_heading("进城", 1)
    document.add_paragraph("第三章")
    document.add_paragraph("丙。")
    document.save(tmp_path / "a.docx")
    assert shape(read_manuscript(tmp_path / "a.docx")) == [
        ("下山", "甲。\n乙。\n力量：9"),
        ("进城", ""),
        ("第三章", "丙。"),
    ]


def test_a_folder_is_read_in_natural_order(tmp_path):
    order = ["楔子", "卷一/第二章", "卷一/第十章", "卷一/第十一章", "卷二/2", "卷二/10", "后记"]
    for name in [*(f"{name}.txt" for name in order), ".git/x.txt", "~$lock.docx", "cover.jpg"]:
        (tmp_path / name).parent.mkdir(exist_ok=True)
        (tmp_path / name).write_text("正文。", "utf-8")
    manuscript = read_manuscript(tmp_path)
    assert [f"{each.volume}/{each.title}".lstrip("/") for each in manuscript.book.chapters] == order
    assert manuscript.skipped == ("cover.jpg",)


@pytest.mark.parametrize(
    ("name", "text", "cause"),
    [
        ("a.txt", " \n", "no text"),
        ("a.docx", "x", "not a Word"),
        ("a.doc", "x", "Save it as"),
        ("a.txt", "\0" * 99, "UTF"),
    ],
)
def test_bad_files_name_the_cause(read, name, text, cause):
    with pytest.raises(StorygateError, match=cause):
        read(text, name)


def test_limits(read, tmp_path, monkeypatch):
    with (tmp_path / "big.txt").open("wb") as file:
        file.truncate(disk.MAX_BYTES + 1)
    with pytest.raises(StorygateError, match="too large"):
        read_manuscript(tmp_path / "big.txt")
    monkeypatch.setattr(disk, "MAX_CHARACTERS", 10)
    with pytest.raises(StorygateError, match="too large"):
        read(CHINESE)
    monkeypatch.setattr(lines, "MAX_UNPACKED_BYTES", 1000)
    with zipfile.ZipFile(tmp_path / "a.docx", "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("word/document.xml", " " * 2000)
    with pytest.raises(StorygateError, match="unpacks"):
        read_manuscript(tmp_path / "a.docx")


def test_a_title_that_is_a_sentence_opens_a_chapter_only_where_it_continues_the_count(tmp_path):
    path = tmp_path / "a.txt"
    path.write_text("第1章 起\n甲。\n第2章 你好，世界。\n乙。\n第9章 写的是，他走了。\n丙。\n第3章 合\n丁。\n", "utf-8")
    titles = [chapter.title for chapter in read_manuscript(path).book.chapters]
    assert titles == ["第1章 起", "第2章 你好，世界。", "第3章 合"]
