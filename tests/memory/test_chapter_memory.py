import json

import pytest

from storygate.checker import Checker
from storygate.memory import digest
from storygate.memory.chapter import memory_of, summary_text
from storygate.memory.episode_facts import CATEGORIES
from storygate.memory.export import memory_json, write_memory
from storygate.memory.facts import facts_of, within
from storygate.memory.outline.plans import plan_of
from storygate.memory.validator import structure_problems
from storygate.memory.written import MemorySettings, rewrite, rewrite_scene
from storygate.story.reviews import ModelNote, Review, ReviewPart, review_id
from storygate.story.snapshot import Change
from support.memory import CAST, ONE, TWO, saga, texts
from support.stories import check, story_of


def lists(report, chapter):
    return {category: texts(facts) for category, facts in facts_of(report, chapter).items()}


def test_each_fact_is_in_its_list_and_leads_to_its_sentence():
    report = check(saga())
    first, second = lists(report, "c1"), lists(report, "c2")
    assert first["reveals"] == ["苏婆婆：“实不相瞒，赵虎才是害死你父亲的凶手”"]
    assert first["items"] == ["苏婆婆把青霜剑交给林晚", "陈默把玉佩送给林晚"]
    assert first["promises"] == ["林晚：“我发誓，三年之内一定踏平黑风寨”"]
    assert second["injuries"] == ["赵虎一刀砍伤了林晚的左臂"]
    killing = facts_of(report, "c2")["events"][-1]
    assert (killing.text, report.story.book.quote(killing.span)) == ("林晚一剑杀了赵虎", "她一剑杀了赵虎")


def test_the_summary_tells_the_plot_and_leaves_out_the_weather():
    summary = summary_text(check(saga()), "c1")
    assert all(words in summary for words in ("青霜剑", "凶手", "踏平黑风寨", "玉佩"))
    assert "雾" not in summary
    assert "窗纸" not in summary


def test_english_is_named_and_cut_at_a_clause():
    long = (
        "which had hung above the hearth of the old house by the river for longer than anybody in the village could say"
    )
    text = f"The rain fell all day.\nAnn gave Tom the sword, {long}.\nTom crossed the yard. He killed Hugh."
    report = check(story_of(text, characters="Ann♀, Tom♂, Hugh♂", items="sword"))
    assert lists(report, "c1")["items"] == ["Ann gave Tom the sword"]
    assert summary_text(report, "c1").endswith("Tom killed Hugh.")


def test_a_script_is_told_without_its_marks_and_with_its_speakers():
    script = "1-1 日 内 临江城\n人物：林晚、陈默\n△林晚把玉佩交给陈默。\n郎中（摇头）：赵虎已经去世了。"
    memory = memory_of(check(story_of(script, **CAST)), "c1")
    assert texts(memory.parts["summary"]) == ["林晚把玉佩交给陈默", "郎中：“赵虎已经去世了”"]
    assert texts(memory.parts["places"]) == ["临江城"]


@pytest.mark.parametrize(
    "text",
    [
        "\n".join([ONE, TWO] * 4),
        "林晚杀了" + "很" * 3000 + "赵虎",
        "林晚杀了赵虎，" * 400,
        "。。。",
        "“",
        "林晚很痛苦。",
    ],
)
def test_derived_lists_keep_within_the_limits(text):
    assert list(structure_problems(lists(check(story_of(text, **CAST)), "c1"))) == []


def test_the_lowest_priority_gives_way_first_but_keeps_one():
    full = {category: [1, 2, 3] for category in CATEGORIES}
    counts = {name: len(kept) for name, kept in within(full, 12, MemorySettings().priority).items()}
    assert counts == {"reveals": 3, "items": 3, "promises": 3, "injuries": 2, "events": 1}
    assert len(within(full, 12, CATEGORIES)["events"]) == 3


def test_time_places_states_and_changes():
    report = check(saga())
    second, third = (memory_of(report, chapter).parts for chapter in ("c2", "c3"))
    assert "3" in second["timeline_anchor"][0].text
    assert texts(second["places"]) == ["黑风寨"]
    heroine = second["character_states"][0].text
    assert all(words in heroine for words in ("林晚", "左臂", "黑风寨", "青霜剑", "玉佩"))
    assert "玉佩" not in third["character_states"][0].text
    assert third["changes"][0].text.endswith("林晚 → 陈默")
    assert "林晚：黑风寨 → 临江城" in texts(third["changes"])


def test_the_planned_anchor_stands_where_the_prose_tells_no_time():
    story = saga()
    story = story.apply(Change(put=(plan_of(story, "c3").model_copy(update={"timeline_anchor": "T+9天"}),)))
    assert texts(memory_of(check(story), "c3").parts["timeline_anchor"]) == ["T+9天"]


def test_edits_survive_a_recheck_and_can_be_reset():
    story = saga()
    scene = memory_of(check(story), "c1").scenes[1].span
    story = story.apply(rewrite(story, "c1", "summary", "林晚得剑。"))
    story = story.apply(rewrite(story, "c1", "items", " 苏婆婆把青霜剑传给林晚\n\n林晚得了一封信"))
    story = story.apply(rewrite_scene(story, scene, "陈默赠玉。"))
    story = story.with_text("c1", "天亮了。\n* * *\n" + ONE)
    memory = memory_of(check(story), "c1")
    assert texts(memory.parts["summary"]) == ["林晚得剑。"]
    assert [story.book.quote(fact.span) for fact in memory.facts["items"]] == ["苏婆婆把青霜剑交给林晚", ""]
    assert memory.scenes[-1].text == "陈默赠玉。"
    for part in ("summary", "items"):
        story = story.apply(rewrite(story, "c1", part, None))
    assert not story.apply(rewrite_scene(story, memory.scenes[-1].span, None)).decisions


def test_a_models_notes_come_first_while_their_quotes_stand():
    notes = (
        ModelNote(category="summary", text="林晚手刃仇人。", quote="杀了赵虎"),
        ModelNote(category="events", text="林晚报了父仇", quote="杀了赵虎"),
    )
    review = Review(
        id=review_id("c2"), chapter="c2", model="m", text_digest="", parts=(ReviewPart(digest="", notes=notes),)
    )
    story = saga().apply(Change(put=(review,)))
    assert summary_text(check(story), "c2") == "林晚手刃仇人。"
    assert lists(check(story), "c2")["events"][-1:] == ["林晚报了父仇"]
    assert "手刃" not in summary_text(check(story.with_text("c2", TWO.replace("杀了", "逼退"))), "c2")


def test_a_save_reads_only_the_chapter_that_changed(monkeypatch):
    checker, story = Checker(), saga()
    memory_json(checker.check(story))
    read = []
    beats_of = digest.beats_of
    monkeypatch.setattr(digest, "beats_of", lambda page, *rest: read.append(page.chapter) or beats_of(page, *rest))
    report = checker.check(story.with_text("c2", TWO + "天黑了。"))
    assert read == []
    memory_json(report)
    assert read == ["c2"]


def test_the_export_has_every_part(tmp_path):
    write_memory(memory_json(check(saga(""))), tmp_path / "chapter_memory.json")
    chapters = json.loads((tmp_path / "chapter_memory.json").read_text("utf-8"))["chapters"]
    assert [chapter["title"] for chapter in chapters] == ["第1章", "第2章", "第3章", "第4章"]
    assert all(chapters[0][key] for key in chapters[0])
    assert tuple(chapters[0]["facts"]) == CATEGORIES
    assert "玉佩" in chapters[0]["scenes"][1]["summary"]
    assert chapters[3]["summary"] == ""


def test_a_recovery_is_a_change():
    memory = memory_of(check(saga("林晚左臂的伤痊愈了。林晚笑了笑。")), "c4")
    (recovery,) = memory.parts["changes"]
    assert "左臂" in recovery.text
    assert recovery.span.chapter == "c4"
    assert "左臂" not in memory.parts["character_states"][0].text
