import pytest

from storygate.checker import Checker
from storygate.gate.authoring import misreading, readings_in
from storygate.gate.declarations import DECLARATIONS, slot_choices
from storygate.story.book import Span
from storygate.story.claims import Attribute
from support.stories import check, story_of

CAST = {"characters": "陆迟♂, 苏棠♀", "items": "玉佩"}


def readings(story):
    last = story.book.chapters[-1]
    return [(str(words), claim) for words, claim in readings_in(Span(last.id, 0, len(last.text)), check(story))]


@pytest.mark.parametrize(
    ("text", "picked", "along"),
    [
        ("陆迟打开面板。\n【臂力：9　眼力：12　火候：7】", "陆迟 · 火候: 7", []),
        ("陆迟打开面板。\n【臂力：8　眼力：11】|苏棠走了。\n【臂力：9　眼力：12】", "陆迟 · 眼力: 12", []),
        ("陆迟打开面板。\n【境界：炼气三层】|苏棠走了。\n【境界：筑基初期】", "陆迟 · 境界: 筑基初期", []),
        ("苏棠有一头黑发和一双蓝色的眼睛。", "苏棠 · Hair: 黑发", []),
        ("苏棠左眼角有一颗泪痣。", "苏棠 · Mole: 左眼角有一颗泪痣", []),
        ("陆迟左臂和右腿都受了伤。", "陆迟 · 左臂: hurt", []),
        ("陆迟推门进来。", "陆迟 · Life: alive", ["陆迟 · Last on stage: acting"]),
        ("陆迟从怀里掏出玉佩。", "玉佩 · Last used by: 陆迟", ["玉佩 · Holder: 陆迟"]),
    ],
)
def test_a_misreading_takes_away_that_fact_and_only_what_rests_on_the_same_words(text, picked, along):
    story = story_of(*text.split("|"), **CAST)
    before = readings(story)
    after = readings(story.apply(misreading(dict(before)[picked], story)))
    assert [words for words, _ in before].count(picked) == 1
    assert [words for words, _ in after] == [words for words, _ in before if words not in (picked, *along)]


def test_the_slots_on_offer_do_not_depend_on_the_order_of_edits():
    wound = next(each for each in DECLARATIONS if each.attribute == Attribute.INJURY)
    checker, story = Checker(), story_of("雨停了。", "苏棠的左胳膊受了伤。", **CAST)
    checker.check(story)
    story = story.with_text("c1", "陆迟的左臂受了伤。")
    assert slot_choices(wound, story, checker.check(story)) == slot_choices(wound, story, check(story))
