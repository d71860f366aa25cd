from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from storygate.checker import Checker
from storygate.gate.authoring import canon_of, misreading, span_of, stated
from storygate.gate.last_report import recall_report, remember_report
from storygate.gate.registry import rules
from storygate.gate.replay import Gate
from storygate.gate.rules.figures import likeness
from storygate.reader.reading import Reader
from storygate.story.book import NOWHERE, Chapter
from storygate.story.cache import Cache
from storygate.story.canon import ChapterMode, CheckSettings, Mode
from storygate.story.claims import Attribute, Claim
from storygate.story.findings import Action
from storygate.story.snapshot import Change
from support.stories import alarms, assert_clean, check, story_of

CAST = {
    "characters": "林晚秋♀, 沈舟♂, 顾长风♂",
    "items": "玄铁令",
    "locations": "青云山, 落霞镇",
    "factions": "天机阁, 血衣门",
}
SENTENCES = [
    "顾长风咽了气。",
    "顾长风推门而入。",
    "沈舟把玄铁令交给了林晚秋。",
    "沈舟从怀里掏出玄铁令。",
    "林晚秋掏出玄铁令。",
    "玄铁令碎成了粉末。",
    "林晚秋有一双黑色的眼睛。",
    "林晚秋眨了眨蓝色的眼睛。",
    "沈舟的左臂被砍了一刀。",
    "沈舟右臂的伤口又裂开了。",
    "沈舟独自去了落霞镇。",
    "青云山上，沈舟坐了下来。",
    "【当前贡献点：40】",
    "沈舟获得了300点贡献点。",
    "【当前贡献点：340】",
    "这天是三月初五。",
    "三天后，雨停了。",
    "这天是三月初二。",
    "林晚秋今年十七岁。",
    "林晚秋今年十五岁。",
    "林晚秋是天机阁的弟子。",
    "林晚秋是血衣门的弟子。",
    "林婉秋笑了笑。",
    "沈舟是林晚秋的哥哥。",
    "沈舟是林晚秋的弟弟。",
    "林晚秋说：“我答应你，给你三百两。”",
    "沈舟说：“你答应过给我五百两。”",
    "顾长风死了三年了。",
    "沈舟欠了林晚秋八十两银子。",
    "沈舟欠林晚秋的那六十两银子还没还。",
]
TEXTS = st.lists(st.sampled_from(SENTENCES), max_size=5).map("\n".join)
STEPS = st.tuples(st.sampled_from(["edit", "insert", "move", "delete", "mode", "undo"]), st.integers(0, 99), TEXTS)


def after(story, step, past):
    what, number, text = step
    chapters = list(story.book.chapters)
    at = number % len(chapters)
    if what == "edit":
        return story.with_text(chapters[at].id, text)
    if what == "mode":
        return story.apply(Change(put=(ChapterMode.of(chapters[at].id, list(Mode)[number % len(Mode)]),)))
    if what == "undo":
        return past[number % len(past)]
    if what == "insert":
        chapters.insert(at, Chapter.new("新", text))
    elif what == "move":
        chapters.insert(number // 10, chapters.pop(at))
    elif len(chapters) > 1:
        del chapters[at]
    return story.with_chapters(chapters)


@given(st.lists(TEXTS, min_size=2, max_size=5), st.lists(STEPS, min_size=1, max_size=6))
def test_an_incremental_check_equals_a_fresh_one(texts, steps):
    checker, past = Checker(), [story_of(*texts, **CAST)]
    checker.check(past[0])
    for step in steps:
        past.append(after(past[-1], step, past))
        report = checker.check(past[-1])
    fresh = check(past[-1])
    assert report.findings == fresh.findings
    assert [run.writes for run in report.history.runs] == [run.writes for run in fresh.history.runs]
    assert (report.history.writers, report.history.slots) == (fresh.history.writers, fresh.history.slots)


def test_an_edit_reads_one_chapter_and_the_open_chapter_comes_first(monkeypatch):
    story = story_of("顾长风咽了气。", "雨停了。", "顾长风推门而入。", **CAST)
    checker, read, early = Checker(), [], []
    checker.check(story)
    original = Reader.read
    monkeypatch.setattr(Reader, "read", lambda self, *source: read.append(source[0]) or original(self, *source))
    report = checker.check(story.with_text("c1", "顾长风笑了。"), open_chapter="c1", on_open_chapter=early.append)
    assert (read, early, report.findings) == (["c1"], [[]], ())


def test_moving_an_early_promise_does_not_replay_the_whole_book(monkeypatch):
    monkeypatch.setattr("storygate.gate.tracking.promises._MOST", 3)
    story = story_of(*["林晚说：“我答应你，给你三百两。”"] * 60, **CAST)
    checker = Checker()
    before = checker.check(story).history.runs
    after = checker.check(story.with_text("c1", "雨停了。" + story.book.chapters[0].text)).history.runs
    assert any(key[0] == "_terms" for key in before[-1].writes)
    assert after[-1] is before[-1]


def test_a_later_chapter_replays_only_the_claims_that_an_edit_reaches(monkeypatch):
    story = story_of("顾长风咽了气。", "顾长风推门而入。\n沈舟欠了林晚秋八十两银子。", **CAST)
    checker, played = Checker(), set()
    assert len(checker.check(story).findings) == 1
    original = Gate._play_claim

    def spy(self, claim, *rest):
        played.add((claim.span.chapter, claim.attribute))
        return original(self, claim, *rest)

    monkeypatch.setattr(Gate, "_play_claim", spy)
    report = checker.check(story.with_text("c1", "顾长风叹了口气。"))
    later = {claim.attribute for claim in report.history.run("c2").claims}
    assert report.findings == ()
    assert ("c2", Attribute.PRESENT) in played
    assert "number" in later and ("c2", "number") not in played


def test_a_number_is_weighed_once_though_two_replays_have_kept_it(monkeypatch):
    paid = "林晚秋交了两千块押金。" + "\n雨还在下。" * 60
    story = story_of(paid, "一件大衣卖九百块。", "雨停了。", **CAST)
    checker, weighed = Checker(), []
    checker.check(story)
    original = likeness.at_a_glance
    monkeypatch.setattr(
        likeness, "at_a_glance", lambda entries, figure: weighed.append(entries) or original(entries, figure)
    )
    checker.check(story.with_text("c1", paid + "\n沈舟笑了。").with_text("c3", "房东不退那三千块押金。"))
    assert max([entry.value for entry in entries].count(2000) for entries in weighed) == 1


def test_a_reopened_project_is_not_read_again(tmp_path, monkeypatch):
    story, cache = story_of("顾长风咽了气。", "顾长风推门而入。", **CAST), Cache(tmp_path / "book.storygate")
    report = Checker(cache).check(story)
    remember_report(cache, report)
    monkeypatch.delattr(Reader, "read")
    assert recall_report(cache, story).findings == Checker(cache).check(story).findings == report.findings != ()
    assert recall_report(cache, story.with_text("c1", "雨停了。")).findings == ()


def test_a_damaged_cache_costs_only_time(tmp_path):
    story, cache = story_of("顾长风咽了气。", "顾长风推门而入。", **CAST), Cache(tmp_path / "book.storygate")
    report = Checker(cache).check(story)
    cache._path.write_bytes(b"\0" * 100 + b"junk")
    assert Checker(cache).check(story).findings == report.findings


def test_other_processes_read_the_same(monkeypatch):
    monkeypatch.setattr("storygate.reader.shelf._WORTH_SPAWNING", 0)
    monkeypatch.setattr("storygate.reader.shelf.can_fork", lambda: False)
    story = story_of("\n".join(SENTENCES), "\n".join(reversed(SENTENCES)), "雨停了。", **CAST)
    assert Checker(processes=True).check(story).findings == check(story).findings


def test_a_rule_that_raises_is_reported_and_stops_no_other(monkeypatch):
    broken = replace(rules()[0], id="broken", attributes=(Attribute.PRESENT,), check=lambda claim, state: 1 / 0)
    monkeypatch.setattr("storygate.gate.replay.rules", lambda: (broken, *rules()))
    report = Checker().check(story_of("顾长风咽了气。", "顾长风推门而入。", **CAST))
    assert [finding.rule for finding in report.findings] == ["R3"]
    assert ["broken" in str(notice.message) for notice in report.notices] == [True]


def test_repeats_fold_under_the_first():
    report = check(story_of("顾长风咽了气。", "顾长风推门而入。", "顾长风拔出了剑。", **CAST))
    (finding,) = report.findings
    assert ([each.span.chapter for each in finding.repeats], report.action) == (["c3"], Action.ASK_USER)


@pytest.mark.parametrize(
    ("mode", "carried", "kinds"),
    [
        (Mode.PRESENT, (), ["dead_acts", "trait"]),
        (Mode.FLASHBACK, (), ["trait"]),
        (Mode.RESET, (), ["trait"]),
        (Mode.NEW_WORLD, (), []),
        (Mode.NEW_WORLD, ("林晚秋",), ["trait"]),
    ],
)
def test_chapter_modes(mode, carried, kinds):
    story = story_of("顾长风咽了气。林晚秋有一双黑色的眼睛。", "顾长风推门而入。\n林晚秋眨了眨蓝色的眼睛。", **CAST)
    assert [each.kind for each in alarms(story.apply(Change(put=(ChapterMode.of("c2", mode, carried),))))] == kinds


def test_a_lock_holds_against_prose_unless_history_is_alternate():
    story = story_of("顾长风咽了气。", **CAST)
    locked = story.apply(Change(put=(stated(Claim(Attribute.ALIVE, "顾长风", True, NOWHERE), story, lock=True),)))
    assert [finding.rule for finding in alarms(locked)] == ["R8"]
    assert_clean(locked.apply(Change(put=(CheckSettings(alternate_history=True),))))


def test_a_correction_survives_edits_and_is_listed_once_its_sentence_is_gone():
    story = story_of("顾长风咽了气。", "顾长风推门而入。", **CAST)
    corrected = story.apply(misreading(alarms(story)[0].against[0], story))
    assert_clean(corrected.with_text("c1", "夜深了。\n三更时分，顾长风咽了气。"))
    orphaned = corrected.with_text("c1", "夜深了。")
    assert [span_of(decision, orphaned) for decision, _ in canon_of(orphaned)] == [None]


def test_a_project_s_own_words_and_rules():
    story = story_of("顾长风嘎嘣脆了。", "顾长风推门而入。", **CAST)
    assert_clean(story)
    settings = CheckSettings(words={"life.cues.dies": ("嘎嘣脆",)})
    assert len(alarms(story.apply(Change(put=(settings,))))) == 1
    assert_clean(story.apply(Change(put=(settings.model_copy(update={"rules_off": ("R3",)}),))))


@pytest.mark.parametrize(
    ("earlier", "later", "rule"),
    [
        ("沈舟把玄铁令交给了林晚秋。", "沈舟掏出玄铁令。", "R1"),
        ("顾长风咽了气。", "顾长风推门而入。", "R3"),
        ("林晚秋是天机阁的弟子。", "林晚秋是血衣门的弟子。", "R4"),
        ("沈舟留在了青云山。林晚秋来到落霞镇。", "落霞镇上，沈舟给林晚秋倒了一杯茶。", "R5"),
        ("天亮了。", "沈舟在青云山练剑。与此同时，沈舟在落霞镇喝酒。", "R6"),
        ("这天是三月初五。", "这天是三月初二。", "R7"),
        ("沈舟是林晚秋的哥哥。", "沈舟是林晚秋的弟弟。", "R9"),
        ("沈舟推门而入。沈舟说：“我回来了。”", "沈舟已经死了三年。", "R10"),
    ],
)
def test_the_numbered_rules_show_in_prose(earlier, later, rule):
    assert [finding.rule for finding in alarms(story_of(earlier, later, **CAST))] == [rule]
