import pytest

from storygate.memory.query import Query, answer
from storygate.memory.question import parse_question
from storygate.memory.written import rewrite
from storygate.story.errors import StorygateError
from support.memory import saga
from support.stories import check, story_of

LONG = story_of(*[""] * 20, characters="林晚/晚儿, 林晚晴, Ann", items="玉佩")


@pytest.mark.parametrize(
    ("question", "query"),
    [
        ("everything 林晚 held in the last 5 chapters", Query("林晚", "items", 8, 12)),
        ("查林晚在最近 ５ 集的所有道具", Query("林晚", "items", 8, 12)),
        ("晚兒最近三章拿過什麼東西", Query("林晚", "items", 10, 12)),
        ("林晚晴受过什么伤", Query("林晚晴", "injuries", 0, None)),
        ("第3到5章的承诺", Query("", "promises", 3, 5)),
        ("林晚从第十章起去过哪里", Query("林晚", "places", 10, None)),
        ("上一章的秘密", Query("", "reveals", 12, 12)),
        ("What wounds has ANN had since chapter four?", Query("Ann", "injuries", 4, None)),
        ("what happened in chapters 9-7", Query("", "events", 7, 9)),
        ("who held the 玉佩 in the first two chapters", Query("玉佩", "items", 1, 2)),
        ("Ann in the last 500 chapters", Query("Ann", None, 1, 12)),
    ],
)
def test_a_question_is_understood(question, query):
    assert parse_question(question, LONG, "c12") == query


@pytest.mark.parametrize("question", ["", "天气如何", "everything Annabel held", "张三丰最近5章的道具"])
def test_a_question_about_nobody_known_is_refused(question):
    with pytest.raises(StorygateError, match="nobody in the cast"):
        parse_question(question, LONG, "c12")


def quotes(story, query):
    return [story.book.quote(each.span) for each in answer(check(story), query)]


def test_what_was_held_takes_in_what_was_got_earlier_and_not_what_was_given_up():
    story = saga("林晚笑了。")
    assert quotes(story, Query("林晚", "items", 3, 3)) == [
        "苏婆婆把青霜剑交给林晚",
        "陈默把玉佩送给林晚",
        "林晚把玉佩交给陈默",
    ]
    assert quotes(story, Query("林晚", "items", 4, 4)) == ["苏婆婆把青霜剑交给林晚"]


def test_other_topics():
    story = saga()
    assert quotes(story, Query("林晚", "injuries")) == ["赵虎一刀砍伤了林晚的左臂"]
    assert quotes(story, Query("赵虎", "injuries")) == []
    assert quotes(story, Query("黑风寨", "places", 1, 2))[0] == "林晚来到黑风寨"
    assert quotes(story, Query("赵虎", "reveals")) == ["实不相瞒，赵虎才是害死你父亲的凶手"]
    assert quotes(story, Query("", "events", 9, 12)) == []


def test_the_writers_own_facts_are_found():
    story = saga()
    story = story.apply(rewrite(story, "c3", "reveals", "陈默是朝廷的密探"))
    assert [each.text for each in answer(check(story), Query("陈默", "reveals"))] == ["陈默是朝廷的密探"]


def test_an_owner_who_is_not_in_the_cast_is_not_taken_for_everybody():
    story = story_of("林晚捡起了玄铁令。", characters="林晚", items="玄铁令")
    with pytest.raises(StorygateError):
        parse_question("张三的物品", story, "c1")
    assert parse_question("所有人的物品", story, "c1") == parse_question("物品", story, "c1")


def test_the_words_that_only_introduce_a_speech_are_no_event():
    story = story_of("林晚说：“我发誓，三年后一定回来报仇。”", characters="林晚")
    assert "林晚说" not in [each.text for each in answer(check(story), parse_question("第1章发生了什么", story, "c1"))]
