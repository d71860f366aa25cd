"""Items that are destroyed, used up, lost or never obtained."""

from dataclasses import replace

import pytest

from support.items import EN, ZH
from support.stories import assert_clean, assert_slip, story_of


@pytest.mark.parametrize(
    ("end", "use", "fixed"),
    [
        ("寒霜剑断成了两截。", "岑越拔出寒霜剑", "另一把剑"),
        ("岑越举起寒霜剑去挡，咔嚓一声，断为三截。", "岑越挥起寒霜剑", None),
        ("寒霜剑脱手飞出，坠入了万丈深渊。", "岑越提着寒霜剑走上山", None),
        ("寒霜剑被老周投进熔炉，化成了铁水。", "寒霜剑出鞘", None),
        ("岑越把布防图凑到烛火上。", "岑越展开那张布防图", "展开另一张图"),
        ("岑越把布防图撕得粉碎。", "叶青把布防图摊在桌上", None),
        ("岑越一把火烧了布防图。", "叶青指着布防图", None),
        ("布防图被雨水泡成了一团纸浆。", "岑越翻出布防图", None),
        ("岑越取出雪参丸，仰头吞了下去。", "岑越把雪参丸喂进叶青嘴里", None),
        ("叶青服下雪参丸。", "岑越倒出雪参丸", "另一颗药丸"),
        ("岑越捏碎了玄铁令。", "岑越亮出玄铁令", "另一枚令牌"),
        ("岑越扬手把黄铜钥匙扔进了江里。", "岑越用黄铜钥匙打开了门", None),
        ("岑越弄丢了黄铜钥匙。", "岑越掏出黄铜钥匙", None),
        ("双鱼玉佩掉在地上，摔得四分五裂。", "叶青把双鱼玉佩系在腰间", None),
    ],
)
def test_what_is_gone_is_not_used_again(end, use, fixed):
    assert_slip(story_of(end, f"{use}。", **ZH), "item-gone", use, fixed=fixed)


@pytest.mark.parametrize(
    "chapters",
    [
        ("寒霜剑断成了两截。", "老周花了三个月重铸寒霜剑。", "岑越拔出寒霜剑。"),
        ("寒霜剑断成了两截。", "岑越捧着寒霜剑的碎片。"),
        ("寒霜剑断成了两截。", "岑越握着半截寒霜剑。"),
        ("寒霜剑将巨石劈得粉碎。", "岑越拔出寒霜剑。"),
        ("寒霜剑斩断了铁链。", "岑越拔出寒霜剑。"),
        ("寒霜剑化作一道流光。", "岑越拔出寒霜剑。"),
        ("黄铜钥匙掉进了井里。", "老周把黄铜钥匙捞了上来。", "老周掏出黄铜钥匙。"),
        ("黄铜钥匙不见了。", "老周从怀里掏出黄铜钥匙。"),
        ("岑越把那封信烧了。", "岑越掏出那封信。"),
    ],
)
def test_what_is_not_gone(chapters):
    assert_clean(story_of(*chapters, **ZH))


def test_a_thing_outside_the_cast_counts_when_the_prose_says_there_is_one():
    story = story_of(
        "仅有的一枚雪参丸，被岑越整颗咽了下去。旧伤又发作了，他取出那枚雪参丸，和水吞服。", characters="岑越♂"
    )
    assert_slip(story, "item-gone", "他取出那枚雪参丸", "咽了下去", "另一颗药丸")


def test_an_item_that_was_never_obtained():
    failed = "岑越翻遍了书房，终究没能找到玄铁令。"
    assert_slip(story_of(failed, "岑越亮出玄铁令。", **ZH), "item-never-obtained", "岑越亮出玄铁令")
    assert_clean(story_of(failed, "叶青把玄铁令交给岑越。", "岑越亮出玄铁令。", **ZH))


@pytest.mark.parametrize(
    ("end", "use"),
    [
        ("Dawnblade snapped in two.", "Tobias drew Dawnblade"),
        ("Maren threw the Ember Key into the sea.", "Maren turned the Ember Key in the lock"),
        ("The compass hit the rocks and shattered.", "Quill consulted the compass"),
        ("Tobias uncorked the antidote and drank it.", "Maren uncorked the antidote"),
        ("The Ember Key slipped from her fingers and sank into the lake.", "Maren opened the door with the Ember Key"),
    ],
)
def test_english_ends(end, use):
    assert_slip(story_of(end, f"{use}.", **EN), "item-gone", use)


def test_the_last_of_several_is_used_up():
    story = story_of("岑越吞下了最后一颗雪参丸。", "岑越倒出雪参丸。", **ZH)
    story = replace(
        story, bible=story.bible.with_entity(story.bible.by_id["雪参丸"].model_copy(update={"unique": False}))
    )
    assert_slip(story, "item-gone", "岑越倒出雪参丸")
    assert_clean(story.with_text("c1", "岑越吞下了一颗雪参丸。"))


@pytest.mark.parametrize(
    ("chapters", "use"),
    [
        (("眼看着布防图卷了边，飘起几点火星。",), "岑越展开布防图"),
        (("“这是雪参丸。”老周把它研开，全敷了上去。",), "岑越取出雪参丸"),
        (("“玄铁令只能用一次。”老周说。", "岑越催动玄铁令。"), "岑越掏出玄铁令"),
    ],
)
def test_an_end_that_is_only_implied(chapters, use):
    assert_slip(story_of(*chapters, f"{use}。", **ZH), "item-gone", use)


@pytest.mark.parametrize(
    "chapters",
    [
        ("“玄铁令只能用一次。”老周说。", "岑越把玄铁令扔给叶青。", "叶青掏出玄铁令。"),
        ("岑越催动玄铁令。", "岑越掏出玄铁令。"),
        ("岑越挥起寒霜剑，碎片四溅。", "岑越拔出寒霜剑。"),
    ],
)
def test_an_end_that_is_not_implied(chapters):
    assert_clean(story_of(*chapters, **ZH))


@pytest.mark.parametrize("end", ["岑越撕碎布防图，转身走了。", "整张布防图都化了灰。"])
def test_an_end_needs_no_ba(end):
    assert_slip(story_of(end, "岑越展开布防图。", **ZH), "item-gone", "岑越展开布防图")


@pytest.mark.parametrize(
    "chapters",
    [
        ("Dawnblade shattered the shield.", "Tobias drew Dawnblade."),
        ("Dawnblade snapped in two.", "Quill reforged Dawnblade.", "Tobias drew Dawnblade."),
    ],
)
def test_what_is_not_gone_in_english(chapters):
    assert_clean(story_of(*chapters, **EN))
