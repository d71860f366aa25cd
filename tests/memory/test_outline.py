import pytest

from storygate.memory.outline import plan_text
from storygate.memory.outline.plans import Plan, PlannedEvent
from storygate.story.snapshot import Change
from support.stories import check, story_of

DEATH = PlannedEvent(id="death", text="师父之死", subject="顾长风", attribute="alive")


def planned(texts, **plans):
    decisions = tuple(Plan(id=f"plan:{chapter}", chapter=chapter, **fields) for chapter, fields in plans.items())
    return story_of(*texts, characters="顾长风").apply(Change(put=decisions))


def problems(story):
    return [(notice.code.removeprefix("outline-"), notice.chapter) for notice in check(story).notices]


def test_dependencies_survive_reordering():
    story = planned(["", ""], c2={"dependencies": ("c1",)})
    assert problems(story) == []
    assert problems(story.with_chapters(story.book.chapters[::-1])) == [("future", "c2")]
    assert problems(story.with_chapters(story.book.chapters[1:])) == [("missing", "c2")]


def test_a_circle():
    story = planned(["", ""], c1={"dependencies": ("c2",)}, c2={"dependencies": ("c1",)})
    assert [code for code, _ in problems(story)] == ["cycle", "future"]


@pytest.mark.parametrize(
    ("first", "needed", "written"),
    [("", "c1", False), ("雨停了。", "c1", True), ("雨停了。", "death", False), ("顾长风咽了气。", "death", True)],
)
def test_a_begun_chapter_needs_its_dependencies_written(first, needed, written):
    story = planned([first, ""], c1={"events": (DEATH,)}, c2={"dependencies": (needed,)})
    assert problems(story) == []
    assert problems(story.with_text("c2", "天亮了。")) == ([] if written else [("unwritten", "c2")])


@pytest.mark.parametrize(
    ("earlier", "later"),
    [
        ("T+3天", "T＋十天"),
        ("T-1年", "T"),
        ("T+36小时", "T + 2 days"),
        ("T+1天", "第3天"),
        ("T+20天", "T+1个月"),
        ("2024-03-05", "2024年4月1日"),
        ("三月初五", "三月廿一"),
        ("建安五年腊月", "建安六年正月"),
    ],
)
def test_anchors_are_in_order_unless_marked_as_a_flashback(earlier, later):
    assert problems(planned(["", ""], c1={"timeline_anchor": earlier}, c2={"timeline_anchor": later})) == []
    backwards = {"c1": {"timeline_anchor": later}, "c2": {"timeline_anchor": earlier}}
    assert problems(planned(["", ""], **backwards)) == [("order", "c2")]
    backwards["c2"]["flashback"] = True
    assert problems(planned(["", ""], **backwards)) == []


@pytest.mark.parametrize(
    ("first", "second"), [("腊月廿三", "正月初一"), ("2024-03-05", "2024年3月"), ("T+9天", "三月初一")]
)
def test_anchors_that_can_be_read_in_order_pass(first, second):
    assert problems(planned(["", ""], c1={"timeline_anchor": first}, c2={"timeline_anchor": second})) == []


def test_an_unreadable_anchor_is_named():
    assert problems(planned([""], c1={"timeline_anchor": "很久以后"})) == [("anchor", "c1")]


def test_plan_text():
    story = planned(["雨。", ""], c1={"events": (DEATH,)}, c2={"synopsis": "下山", "dependencies": ("death",)})
    assert plan_text(story, "c2").startswith("下山\n")
    assert "第1章 · 师父之死" in plan_text(story, "c2")
