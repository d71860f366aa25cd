import pytest

from storygate.memory.context import context_text
from storygate.memory.outline.plans import plan_of
from storygate.memory.written import MemorySettings, rewrite
from storygate.story.snapshot import Change
from support.memory import CAST, ONE, THREE, TWO, saga
from support.stories import check, story_of


@pytest.fixture(scope="module")
def planned():
    story = saga("")
    return check(story.apply(Change(put=(plan_of(story, "c4").model_copy(update={"synopsis": "陈默出卖林晚"}),))))


def test_it_holds_the_plan_the_story_the_state_and_the_threads(planned):
    text = context_text(planned, "c4", 3000)
    for words in ("陈默出卖林晚", "苏婆婆把青霜剑交给林晚", "左臂", "林晚 → 陈默", "踏平黑风寨", "屋檐上"):
        assert words in text
    facts = [line for line in text.splitlines() if line.startswith(("第1章 ", "第2章 ", "第3章 "))]
    assert {line[:3] for line in facts} == {"第2章", "第3章"}


def test_no_budget_is_ever_passed(planned):
    assert all(len(context_text(planned, "c4", budget)) <= budget for budget in range(0, 900, 7))


def test_a_small_budget_keeps_the_plan_and_the_previous_scene(planned):
    text = context_text(planned, "c4", 100)
    assert "陈默出卖林晚" in text
    assert "林晚把玉佩交给陈默" in text
    assert "苏婆婆" not in text


def test_nothing_from_the_chapter_itself_or_after_it(planned):
    assert context_text(planned, "c1", 3000) == ""
    assert not any(words in context_text(planned, "c2", 3000) for words in ("左臂", "杀了赵虎", "临江城"))


def test_within_a_chapter_it_tells_the_scene_before_and_stops_at_the_offset(planned):
    text = context_text(planned, "c1", 3000, offset=ONE.index("没有人注意到"))
    assert "苏婆婆把青霜剑交给林晚" in text.rpartition("【")[2]
    assert "陈默把玉佩送给林晚" in text
    assert "黑影" not in text


def test_it_does_not_grow_with_the_book():
    short, long = (check(story_of(*[ONE, THREE] * count, "", **CAST)) for count in (4, 30))
    assert len(context_text(long, "c61", 9000)) < 1.1 * len(context_text(short, "c9", 9000))


def test_the_writers_settings_and_words_are_used():
    story = saga("").apply(Change(put=(MemorySettings(recent_chapters=1),)))
    story = story.apply(rewrite(story, "c3", "character_states", "林晚：心灰意冷"))
    text = context_text(check(story), "c4", 3000)
    assert "林晚：心灰意冷" in text
    assert "第2章：" not in text


def test_priority_decides_which_facts_survive():
    def first_to_fit(priority):
        report = check(story_of(ONE, TWO, "", **CAST).apply(Change(put=(MemorySettings(priority=priority),))))
        texts = (context_text(report, "c3", budget) for budget in range(100, 900, 10))
        facts = (line for text in texts for line in text.splitlines() if line.startswith("第1章 "))
        return next(line for line in facts if "凶手" in line or "发誓" in line)

    assert "凶手" in first_to_fit(("reveals", "items", "injuries", "events", "promises"))
    assert "发誓" in first_to_fit(("promises", "items", "injuries", "events", "reveals"))


def test_a_balance_is_given():
    report = check(story_of("林晚打开面板。\n【当前积分：340】", "", **CAST))
    assert "积分 340" in context_text(report, "c2", 3000)
