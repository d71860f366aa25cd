"""Time, ages and promises."""

import tomllib
from pathlib import Path

import pytest

from storygate.checker import Checker
from storygate.gate.describe import state_of
from storygate.story.anchors import Anchor
from storygate.story.canon import Entry
from storygate.story.findings import Severity
from storygate.story.snapshot import Change
from support.stories import assert_clean, assert_slip, check, story_of

CAST = {
    "characters": "乔岚♀,韩柏♂,何穗♀,裴照♂,周平♂,Nora♀,Edwin♂",
    "locations": "云州,白河镇,Harwick",
    "items": "青霜剑",
}
EXAMPLES = tomllib.loads(Path(__file__).with_name("clock_examples.toml").read_text("utf-8"))
SLIPS, CLEAN = EXAMPLES["slips"], EXAMPLES["clean"]


CHECKER = Checker()
"""Shared, so that the lexicons are built once."""


def alarms(told):
    report = CHECKER.check(told)
    assert not report.notices
    return [finding for finding in report.findings if finding.severity is not Severity.HINT]


def story(example):
    return story_of(*example.split("|"), **CAST)


@pytest.mark.parametrize(
    ("rule", "example"), [(rule, line) for rule, lines in SLIPS.items() for line in lines.strip().splitlines()]
)
def test_a_slip_is_found_and_its_fix_mends_it(rule, example):
    text, _, fixed = example.partition("→")
    wrong = story(text)
    (finding,) = found = alarms(wrong) or [None]
    assert [each and each.rule for each in found] == [rule]
    assert finding.severity is Severity.WARNING
    assert wrong.book.order(finding.evidence[0]) < wrong.book.order(finding.span)
    if fixed:
        mended = wrong.apply(Change(edits=finding.edits[:1]))
        assert fixed in mended.book.chapter(finding.span.chapter).text
        assert alarms(mended) == []


@pytest.mark.parametrize("example", CLEAN.strip().splitlines())
def test_what_adds_up_raises_no_alarm(example):
    assert [str(finding.message) for finding in alarms(story(example))] == []


@pytest.mark.parametrize("example", EXAMPLES["doubts"].strip().splitlines())
def test_what_may_be_another_event_is_only_a_hint(example):
    findings = CHECKER.check(story(example)).findings
    assert [(each.rule, each.severity) for each in findings] == [("timing-changed", Severity.HINT)]


def test_a_death_is_remembered_however_far_back_it_was_dated():
    between = "|何穗照常去铺子里。" * 40
    told = story(f"周平是腊月二十三去世的。{between}|周平的忌日是腊月初三。")
    assert [each.rule for each in alarms(told)] == ["timing-changed"]


def test_a_date_that_was_mistaken_for_the_present_gives_way():
    told = story("五月三日，韩柏到了云州。|他想着，五月三十一，就是端午了。|五月二十日，韩柏去见周平。")
    assert shown(told)["Time"] == "五月二十日"


def shown(told, subject=""):
    report = check(told)
    lines = state_of(subject, report.history, told.bible, told.book.chapters[-1].id)
    return {str(line.label): str(line.value) for line in lines}


def declared(told, attribute, subject, value, slot="", quote=""):
    chapter = next((each for each in told.book.chapters if quote and quote in each.text), None)
    anchor = chapter and Anchor(chapter.id, chapter.paragraph_ids[0], quote)
    entry = Entry(id="declared", anchor=anchor, attribute=attribute, subject=subject, slot=slot, value=value)
    return told.apply(Change(put=(entry,)))


@pytest.mark.parametrize(
    ("example", "clock"),
    [
        ("五月初三，韩柏离开了白河镇。", "五月初三"),
        ("五月初三，韩柏离开了白河镇。|三天后，他到了云州。次日，他去见周平。", "五月初三, +4 days"),
        ("韩柏离开了白河镇。|十天后，他到了云州。“三天后再走。”他说。", "T+10 days"),
        ("五月初三，韩柏到了云州。他想起四月初一的那场雨。", "五月初三"),
    ],
)
def test_the_clock_is_shown_as_a_date_or_a_count_of_days(example, clock):
    assert shown(story(example))["Time"] == clock


def test_a_vow_is_kept_in_its_own_words():
    told = story("“我发誓，三年之内必回白河镇。”韩柏说。")
    assert shown(told, "韩柏")["Promise"] == "我发誓，三年之内必回白河镇"


def test_a_vow_that_is_kept_is_no_longer_open():
    vow = "“我发誓，三年之内必修好这座石桥。”韩柏说。"
    assert "Promise" not in shown(story(vow + "|韩柏修好了石桥，兑现了誓言。"), "韩柏")
    assert "Promise" in shown(story(vow + "|韩柏没有食言，请何穗吃了饭。"), "韩柏")


def test_an_exclamation_is_no_promise():
    assert "Promise" not in shown(story('"Upon my word, the garden looks splendid this evening," Nora said.'), "Nora")


def test_a_declared_promise_is_checked_where_it_is_recalled():
    told = declared(story("“我答应过替你守十年山门。”韩柏说。"), "promise", "韩柏", "替周平守三年山门", slot="守山")
    assert_slip(told, "promise-changed", "我答应过替你守十年山门", fixed="守三年")


def test_a_declared_age_is_checked():
    assert_slip(
        declared(story("何穗今年十九岁。"), "age", "何穗", "24"), "age-changed", "何穗今年十九岁", fixed="二十四岁"
    )


def test_after_a_declared_time_anyone_may_be_older():
    told = declared(story("何穗今年十九岁。|天下太平。何穗今年四十岁。"), "time", "", "新朝初年", quote="天下太平")
    assert_clean(told)
    assert shown(told)["Time"] == "新朝初年"


@pytest.mark.parametrize("day", ["星期四傍晚", "三月初四"])
@pytest.mark.parametrize("between", ["", "|"])
def test_an_appointment_kept_late_is_not_blamed_on_the_day_it_was_made(day, between):
    told = story(f"{day}，编辑约何穗明天上午签字。{between}三天后，何穗如约推开了出版社的门。")
    assert assert_slip(told, "countdown", "何穗如约推开了出版社的门").edits == ()
