import pytest

from storygate.manuscript.at_hand import completions, named_at
from storygate.manuscript.binder import next_title
from storygate.story.book import Book, Chapter
from support.stories import bible_of

BIBLE = bible_of("林晚/师姐,林晚晴/师姐,Marianne,Will")


@pytest.mark.parametrize(
    ("last", "following"),
    [
        ("第009章 雨", "第010章"),
        ("第一百一十九回 雨", "第一百二十回"),
        ("Chapter 9: Rain", "Chapter 10"),
        ("楔子", None),
    ],
)
def test_a_new_chapter_is_numbered_as_the_writer_numbers(last, following):
    assert next_title(Book((Chapter.new(last), Chapter.new("番外"))), 2) == following


@pytest.mark.parametrize(
    ("text", "name"),
    [("林晚笑了", "林晚"), ("林晚晴笑了", "林晚晴"), ("师姐笑了", None), ("Willow", None), ("will", None)],
)
def test_whose_name_is_under_the_cursor(text, name):
    entity = named_at(BIBLE, text, 1)
    assert (entity and entity.name) == name


@pytest.mark.parametrize(
    ("before", "rests"),
    [("只见林", ["晚", "晚晴"]), ("只见林晚", []), ("said Mar", ["ianne"]), ("Ma", []), ("deMar", [])],
)
def test_completions(before, rests):
    assert [rest for _, rest in completions(BIBLE, before)] == rests
