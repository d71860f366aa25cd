"""Ends, handovers and uses that no single phrase states."""

import pytest

from storygate.gate.describe import state_of
from storygate.story.findings import Severity
from support.stories import assert_clean, assert_slip, check, story_of

ZH = {"characters": "岑越♂, 叶青♀, 老周♂", "items": "玉佩, 账本, 罗盘, 雪参丸, 遁地符, 寒霜剑"}
EN = {"characters": "Maren♀, Tobias♂", "items": "the brass compass, ledger, sword"}
HAS_IT = "岑越从怀里掏出玉佩"


@pytest.mark.parametrize(
    ("end", "item"),
    [
        ("那场火把书房烧了个底朝天，账本也没能幸免。", "账本"),
        ("账本早泡成了一团糨糊，一个字也认不出了。", "账本"),
        ("一个浪头打来，罗盘脱了手，转眼就没了影。", "罗盘"),
        ("她举起玉佩，狠狠朝地上摔去。碎玉溅了一地。", "玉佩"),
        ("那颗雪参丸到底还是进了老周的肚子。", "雪参丸"),
        ("岑越撕开遁地符，两人凭空消失。", "遁地符"),
        ("“账本我已经烧了，灰都倒进河里了。”老周说。", "账本"),
    ],
)
def test_a_guessed_end_leads_to_a_warning_and_is_not_shown_as_a_fact(end, item):
    story = story_of(end, f"叶青举起{item}。", **ZH)
    assert assert_slip(story, "item-gone", f"叶青举起{item}").severity is Severity.WARNING
    assert "Condition" not in {str(line.label) for line in state_of(item, check(story).history, story.bible, "c1")}


@pytest.mark.parametrize(
    ("passage", "item"),
    [
        ("寒霜剑过处，三杆长枪齐齐断成两截。", "寒霜剑"),
        ("岑越把账本护在怀里，身后的屋子烧成了一片白地。", "账本"),
        ("账本从火里抢了出来，只烧焦了一个角。", "账本"),
        ("岑越把玉佩攥在手里，再也没有说话。", "玉佩"),
        ("雪参丸能解百毒，服下之后半个时辰便见效。", "雪参丸"),
        ("“账本早烧了。”岑越撒了个谎。", "账本"),
        ("罗盘脱了手，转眼就没了影。岑越又举起罗盘。", "罗盘"),
    ],
)
def test_signs_that_make_no_end(passage, item):
    assert_clean(story_of(passage, f"岑越举起{item}。", **ZH))


@pytest.mark.parametrize("mention", ["老周围着玉佩啧啧称奇", "叶青凑到玉佩跟前", "老周接过玉佩"])
def test_what_is_destroyed_is_not_there(mention):
    assert_slip(story_of("玉佩摔得粉碎。", f"{mention}。", **ZH), "item-gone", mention)


@pytest.mark.parametrize(
    "mention",
    ["没有了玉佩，他只好翻墙。", "玉佩的事，谁也没有再提。", "老周还在到处找玉佩。", "玉佩是母亲留给他的念想。"],
)
def test_what_is_destroyed_may_be_spoken_of(mention):
    assert_clean(story_of("玉佩摔得粉碎。", mention, **ZH))


@pytest.mark.parametrize(
    "parting",
    [
        "玉佩最终以三万两的高价被老周拍走。",
        "岑越把玉佩当作聘礼送进了叶家。",
        "“玉佩先押在我这儿，钱还清了再来取。”老周说。",
        "岑越把玉佩递过去。叶青推辞了两句，只好收下。",
    ],
)
def test_a_guessed_handover_counts_against_a_pocket_and_not_against_a_plain_use(parting):
    assert_slip(story_of(f"{HAS_IT}。", parting, f"{HAS_IT}。", **ZH), "R1", HAS_IT)
    assert_clean(story_of(f"{HAS_IT}。", parting, "岑越举起玉佩。", **ZH))


def test_a_faint_guess_is_dropped_for_an_item_in_daily_use():
    faint = "岑越撕开遁地符。"
    assert_slip(story_of(faint, "岑越举起遁地符。", **ZH), "item-gone", "岑越举起遁地符")
    assert_clean(story_of(*["岑越举起遁地符。"] * 5, faint, "岑越举起遁地符。", **ZH))


def test_what_keeps_turning_up_after_its_end_is_only_a_hint():
    assert_clean(story_of("玉佩摔得粉碎。", *["岑越举起玉佩。"] * 4, **ZH))


def test_a_stress_on_their_own_pocket_outweighs_a_weak_hold():
    lifted = "叶青捡起玉佩。"
    assert_slip(story_of(lifted, "岑越从自己怀里掏出玉佩。", **ZH), "R1", "岑越从自己怀里掏出玉佩")
    assert_clean(story_of(lifted, f"{HAS_IT}。", **ZH))


def test_an_old_handover_still_counts_against_a_pocket():
    story = story_of("岑越把玉佩交给了叶青。", *["雨下了一夜。"] * 20, f"{HAS_IT}。", **ZH)
    assert assert_slip(story, "R1", HAS_IT).severity is Severity.WARNING


def test_nobody_carries_what_is_locked_away():
    story = story_of("岑越把账本锁进了保险柜。", "一个伙计从怀里掏出账本。", **ZH)
    assert_slip(story, "R1", "一个伙计从怀里掏出账本")


@pytest.mark.parametrize(
    ("earlier", "rule"),
    [
        ("The brass compass, the only one they owned, hit the floor and smashed into a dozen pieces.", "item-gone"),
        ("Their brass compass slid off the deck, winked once, and was gone for good.", "item-gone"),
        ("Tobias hangs their brass compass around his own neck.", "R1"),
    ],
)
def test_english_slips(earlier, rule):
    use = "Maren took the brass compass out of her pocket"
    assert_slip(story_of(earlier, f"{use}.", **EN), rule, use)


@pytest.mark.parametrize(
    "chapters",
    [
        ("Maren swung the sword and the shield burst into splinters.", "Maren raised the sword."),
        ("The ledger was scorched at one corner, but whole.", "Maren opened the ledger."),
        ("The sword shattered.", "With the sword they might have won."),
    ],
)
def test_english_clean(chapters):
    assert_clean(story_of(*chapters, **EN))
