import pytest

from storygate.manuscript import chapters, names, read_manuscript
from storygate.manuscript.counts import count
from storygate.manuscript.notes import without_notes
from storygate.manuscript.search import Query, find, replacements
from storygate.manuscript.tidy import tidy
from storygate.story.anchors import anchor_at, locate
from storygate.story.book import Book, Chapter, Span
from storygate.story.canon import Entry
from storygate.story.errors import StorygateError
from storygate.story.snapshot import Change
from support.stories import story_of


def texts(story):
    return [chapter.text for chapter in story.book.chapters]


def test_counts():
    assert count("　　林晚说：“OK，3天。”") == 12
    assert count("She left town.") == count("She left — town.\n* * *") == 3
    assert count("天亮了。\n作者有话说：谢谢。") == 4
    assert count("今天发烧。", title="请假条") == 0


@pytest.mark.parametrize(
    "text",
    [
        "正文。\n作者有话要说：\n他其实没死。\n明天见。",
        "正文。\n【作者的话】\n他其实没死。",
        "正文。\nPS：求票。\n（本章完）",
        "作者有话说：改了错字。\n正文。",
        "Author's note: thanks.\nMore thanks.\n---\n正文。",
        "（作者注：一里五百米）\n正文。",
    ],
)
def test_notes_are_left_out(text):
    assert without_notes(text).strip() == "正文。"


@pytest.mark.parametrize(
    "text",
    [
        "请假条放在桌上。\n他走了。",
        "作者的话她不信。",
        "She read on.\nP.S. Burn this.",
        "Psalms rang.",
        "PS5放在桌上。",
    ],
)
def test_story_is_not_a_note(text):
    assert without_notes(text) == text


@pytest.mark.parametrize(
    ("text", "tidied"),
    [
        ('　　他说:"走吧..."\n\n\t价格是3.5元,比分3:2!\n\n', "他说：“走吧……”\n价格是3.5元，比分3:2！"),
        ("甲。\n乙。\n\n\n\n丙。\n***", "甲。\n乙。\n\n丙。\n***"),
        ('  "It\'s late ,"  she said--twice.', "“It’s late,” she said—twice."),
    ],
)
def test_tidy(text, tidied):
    assert tidy(text) == tidy(tidied) == tidied


def test_find_and_replace():
    story = story_of("Ann and Anna. ann (1)", "林晚Ann来了")
    assert len(find(story.book, Query("ann"))) == 4
    assert len(find(story.book, Query("(1)"))) == 1
    edits = replacements(story.book, Query("Ann", match_case=True, whole_word=True), r"B\1")
    assert texts(story.apply(Change(edits))) == [r"B\1 and Anna. ann (1)", r"林晚B\1来了"]
    assert [edit.text for edit in replacements(story.book, Query(r"\((\d)\)", regex=True), r"[\1]")] == ["[1]"]
    with pytest.raises(StorygateError):
        find(story.book, Query("(", regex=True))


def test_rename_leaves_longer_names_and_can_be_undone():
    story = story_of("林晚看着林晚晴。晚儿笑了，师姐没笑。", characters="林晚/晚儿/师姐, 林晚晴/师姐")
    assert [story.book.quote(span) for span in names.mentions(story, "林晚")] == ["林晚", "晚儿"]
    change = names.rename(story, "林晚", "林晚", "苏小棠")
    renamed = story.apply(change)
    assert (texts(renamed), renamed.bible.name("林晚")) == (["苏小棠看着林晚晴。晚儿笑了，师姐没笑。"], "苏小棠")
    assert texts(renamed.apply(story.inverse(change))) == texts(story)
    for old, new in (("师姐", "师妹"), ("林晚", "林晚晴"), ("林晚", " ")):
        with pytest.raises(StorygateError):
            names.rename(story, "林晚", old, new)


def test_english_rename_keeps_to_whole_words():
    story = story_of("Ann's Annual met Mary Ann.", characters="Ann, Mary Ann")
    assert texts(story.apply(names.rename(story, "Ann", "Ann", "Bo"))) == ["Bo's Annual met Mary Ann."]


def test_a_decision_follows_split_move_trash_and_merge():
    story = story_of("天亮了。\n林晚走了。", "雨停了。")
    entry = Entry(id="e", attribute="alive", subject="林晚", anchor=anchor_at(story.book, Span("c1", 5, 9)))
    story = chapters.split(story.apply(Change(put=(entry,))), "c1", 5, "新章")
    assert texts(story) == ["天亮了。", "林晚走了。", "雨停了。"]
    new = story.book.chapters[1].id
    story = chapters.trash(chapters.move(story, "c1", 2), new)
    assert texts(story) == ["雨停了。", "天亮了。"]
    story = chapters.merge_with_next(chapters.restore(story, new), "c1")
    assert (texts(story), story.book.trash) == (["雨停了。", "天亮了。\n林晚走了。"], ())
    assert locate(story.book, story.decisions["e"].anchor) == Span("c1", 5, 9)


def test_appended_chapters_join_the_last_volume_and_keep_their_blurb():
    story = chapters.move(story_of("甲。"), "c1", 0, "卷一")
    book = chapters.append(story, Book((Chapter.new("第2章", "乙。"),), front_matter="简介")).book
    assert ([chapter.volume for chapter in book.chapters], book.front_matter) == (["卷一", "卷一"], "简介")


@pytest.mark.parametrize("unit", ["林晚走了", "一", " ", "(", ".", "a ", "-"])
def test_a_paragraph_of_a_million_characters(tmp_path, unit):
    paragraph = "始" + unit * (1_000_000 // len(unit)) + "终"
    (tmp_path / "a.txt").write_text(f"第1章\n{paragraph}", "utf-8")
    assert read_manuscript(tmp_path / "a.txt").book.chapters[0].text == paragraph
    assert count(paragraph[1:], "zh") == len(paragraph.replace(" ", "")) - 1
    assert tidy(paragraph, "zh").endswith("终")
