"""Time, ages and promises."""

import tomllib
from pathlib import Path

import pytest
from tests.support.stories import alarms, assert_clean, story_of

from storygate.story.findings import Severity
from storygate.story.snapshot import Change

CAST = {
    "characters": "乔岚♀,韩柏♂,何穗♀,裴照♂,周平♂,Nora♀,Edwin♂",
    "locations": "云州,白河镇,Harwick",
    "items": "青霜剑",
}
EXAMPLES = tomllib.loads(Path(__file__).with_name("clock_examples.toml").read_text("utf-8"))
SLIPS, CLEAN = EXAMPLES["slips"], EXAMPLES["clean"]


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
        assert_clean(mended)


@pytest.mark.parametrize("example", CLEAN.strip().splitlines())
def test_what_adds_up_raises_no_alarm(example):
    assert_clean(story(example))
