from dataclasses import replace

import pytest

from storygate.fixes.bridges import bridges
from storygate.gate.describe import state_of
from storygate.story.anchors import anchor_at
from storygate.story.canon import Entry
from storygate.story.claims import Attribute
from storygate.story.snapshot import Change
from support.stories import alarms, assert_clean, assert_slip, check, story_of

ZH = {
    "characters": "岑越♂, 叶青♀, 老周♂",
    "items": "双鱼玉佩, 寒霜剑, 雪参丸, 黄铜钥匙, 布防图, 玄铁令",
    "locations": "落霞谷",
}
EN = {"characters": "Maren♀, Tobias♂, Quill♂", "items": "silver compass/compass, Ember Key, Dawnblade, antidote"}

PARTINGS = [
    "岑越把双鱼玉佩交给了叶青。",
    "岑越解下双鱼玉佩，塞进叶青手里。",
    "岑越将那块从不离身的双鱼玉佩送给了叶青。",
    "岑越取出双鱼玉佩，亲手给叶青戴上。",
    "岑越把双鱼玉佩挂在了叶青的脖子上。",
    "岑越把双鱼玉佩递过去。叶青接过来，贴身收好。",
    "叶青一把夺过双鱼玉佩，头也不回地走了。",
    "双鱼玉佩被叶青抢走了。",
    "双鱼玉佩就这样落到了叶青手里。",
    "双鱼玉佩从此归了叶青。",
    "叶青趁乱偷走了双鱼玉佩。",
    "叶青从岑越手里接过双鱼玉佩。",
    "岑越把双鱼玉佩当了五十两银子。",
    "岑越把双鱼玉佩押给了当铺的掌柜。",
    "岑越把双鱼玉佩埋在了老槐树下。",
    "岑越把双鱼玉佩锁进书房的暗格。",
    "岑越把双鱼玉佩留在了落霞谷。",
    "双鱼玉佩随母亲一起下葬了。",
    "岑越摸出双鱼玉佩看了半晌，终于把它交到叶青手上。",
    "岑越摸出双鱼玉佩。“你替我收着。”他把玉佩塞给叶青。",
    "双鱼玉佩一直由叶青保管。",
    "岑越让叶青带走了双鱼玉佩。",
]
HAVINGS = [
    "岑越从怀里掏出双鱼玉佩",
    "岑越摸了摸腰间的双鱼玉佩",
    "岑越解下腰间那块双鱼玉佩",
    "岑越把双鱼玉佩从袖中取了出来",
    "岑越攥紧了双鱼玉佩",
    "岑越低头摩挲着那块玉佩",
    "双鱼玉佩在岑越掌心里微微发烫",
    "岑越腰上挂着双鱼玉佩",
    "岑越把双鱼玉佩拍在桌上",
    "岑越亮出双鱼玉佩",
    "岑越用双鱼玉佩换了一匹马",
    "岑越怀里的双鱼玉佩忽然一热",
]


@pytest.mark.parametrize("parting", PARTINGS)
def test_one_who_parted_with_an_item_does_not_have_it(parting):
    story = story_of(parting, "天黑了。岑越从怀里掏出双鱼玉佩。", **ZH)
    assert_slip(story, "R1", "岑越从怀里掏出双鱼玉佩", fixed="掏出另一块玉佩")


@pytest.mark.parametrize("having", HAVINGS)
def test_the_ways_of_having_an_item(having):
    assert_slip(story_of("岑越把双鱼玉佩交给了叶青。", f"{having}。", **ZH), "R1", having, "交给了叶青", "另一块玉佩")


@pytest.mark.parametrize(
    "between",
    [
        "叶青把双鱼玉佩还给了岑越。",
        "岑越趁夜把双鱼玉佩偷了回来。",
        "叶青把玉佩抛给岑越。",
        "临走前，叶青把东西都还给了岑越。",
        "“双鱼玉佩还给你。”叶青说。",
        "岑越已经取回了双鱼玉佩。",
        "双鱼玉佩几经辗转，又回到了岑越手里。",
        "叶青托人把双鱼玉佩捎了回来。",
    ],
)
def test_an_item_may_come_back(between):
    assert_clean(story_of("岑越把双鱼玉佩交给了叶青。", between, "岑越从怀里掏出双鱼玉佩。", **ZH))


@pytest.mark.parametrize(
    "earlier",
    [
        "岑越想把双鱼玉佩交给叶青。",
        "岑越没有把双鱼玉佩交给叶青。",
        "岑越把双鱼玉佩递给叶青，叶青没接。",
        "岑越把双鱼玉佩递给叶青。叶青看了看，说成色不错。",
        "岑越把双鱼玉佩放在桌上。",
        "岑越把双鱼玉佩收进怀里。",
        "岑越差点把双鱼玉佩摔碎。",
        "岑越握着双鱼玉佩，倒了一杯茶，递给叶青。",
        "双鱼玉佩的穗子断成了两截。",
        "岑越把假的双鱼玉佩交给了叶青。",
        "如果把双鱼玉佩交给叶青，事情就好办了。",
        "岑越握着双鱼玉佩，手边的茶杯摔得粉碎。",
    ],
)
def test_what_does_not_part_an_item_from_its_holder(earlier):
    assert_clean(story_of(earlier, "岑越从怀里掏出双鱼玉佩。", **ZH))


@pytest.mark.parametrize(
    "later",
    [
        "叶青从怀里掏出双鱼玉佩。",
        "岑越看着叶青腰间的双鱼玉佩。",
        "岑越想起了双鱼玉佩。",
        "岑越伸手去摸腰间的双鱼玉佩，摸了个空。",
        "岑越从叶青手里拿过双鱼玉佩。",
        "岑越从怀里掏出双鱼玉佩，那是他昨夜偷回来的。",
        "岑越从怀里掏出一块仿制的双鱼玉佩。",
    ],
)
def test_what_is_not_having_the_item(later):
    assert_clean(story_of("岑越把双鱼玉佩交给了叶青。", later, **ZH))


def test_the_holder_takes_the_users_place_when_in_the_scene():
    story = story_of("岑越把寒霜剑交给了叶青。", "叶青推门进来。岑越拔出寒霜剑。", **ZH)
    finding = assert_slip(story, "R1", "岑越拔出寒霜剑", fixed="叶青拔出寒霜剑")
    assert (finding.against[0].attribute, finding.against[0].value) == (Attribute.HOLDER, "叶青")
    assert finding.question


def test_a_keeper_may_fetch_what_they_locked_away():
    assert_clean(story_of("岑越把布防图锁进了保险柜。", "岑越取出布防图，铺在桌上。", **ZH))


def test_a_handover_is_forgotten_over_a_long_stretch():
    assert_clean(story_of("岑越把寒霜剑交给了叶青。", *["雨下了一夜。"] * 20, "岑越拔出寒霜剑。", **ZH))


def test_the_writer_lifts_a_hold():
    story = story_of("岑越把寒霜剑交给了叶青。", "岑越拔出寒霜剑。", **ZH)
    anchor = anchor_at(story.book, alarms(story)[0].span)
    assert_clean(story.apply(Change(put=(Entry(anchor=anchor, attribute=Attribute.HOLDER, subject="寒霜剑"),))))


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
    "parting",
    [
        "Maren gave the silver compass to Tobias.",
        "Maren handed Tobias the silver compass.",
        "Maren unhooked the compass and pressed it into Tobias's hand.",
        "Tobias pocketed the silver compass and left.",
        "Maren left the compass with Tobias.",
        "Maren buried the silver compass under the elm.",
        "Maren locked the compass in the safe.",
        "The silver compass was confiscated by Quill.",
        "Maren pawned the compass that winter.",
    ],
)
def test_english_partings(parting):
    story = story_of(parting, "Maren took the silver compass out of her pocket.", **EN)
    assert_slip(story, "R1", "Maren took the silver compass out of her pocket", fixed="took another compass")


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


@pytest.mark.parametrize(
    "chapters",
    [
        ("Maren almost gave the compass to Tobias.", "Maren checked the compass."),
        ("Maren gave the compass to Tobias.", "Tobias handed the compass to Maren.", "Maren checked the compass."),
        ("Maren gave the compass to Tobias.", "Maren took back the compass.", "Maren checked the compass."),
        ("Dawnblade shattered the shield.", "Tobias drew Dawnblade."),
        ("Dawnblade snapped in two.", "Quill reforged Dawnblade.", "Tobias drew Dawnblade."),
        ("Maren gave the compass to Tobias.", "Maren would have checked the compass."),
    ],
)
def test_english_clean(chapters):
    assert_clean(story_of(*chapters, **EN))


def test_the_inspector_shows_holder_and_last_use():
    story = story_of("岑越把寒霜剑交给了叶青。叶青拔出寒霜剑。", **ZH)
    lines = state_of("寒霜剑", check(story).history, story.bible, "c1")
    assert {(str(line.label), str(line.value)) for line in lines} == {("Holder", "叶青"), ("Last used by", "叶青")}


def test_the_last_of_several_is_used_up():
    story = story_of("岑越吞下了最后一颗雪参丸。", "岑越倒出雪参丸。", **ZH)
    story = replace(
        story, bible=story.bible.with_entity(story.bible.by_id["雪参丸"].model_copy(update={"unique": False}))
    )
    assert_slip(story, "item-gone", "岑越倒出雪参丸")
    assert_clean(story.with_text("c1", "岑越吞下了一颗雪参丸。"))


def test_an_item_is_not_fetched_from_where_it_never_was():
    locked = "岑越把布防图锁进了保险柜。"
    assert_slip(story_of(locked, "叶青从枕头下摸出布防图。", **ZH), "R1", "叶青从枕头下摸出布防图")
    assert_clean(story_of(locked, "叶青从保险柜里取出布防图。", **ZH))


@pytest.mark.parametrize(
    ("chapters", "cast"),
    [
        (("岑越把寒霜剑交给了叶青。", "岑越拔出寒霜剑。"), ZH),
        (("岑越把寒霜剑埋在了树下。", "岑越拔出寒霜剑。"), ZH),
        (("Maren gave the compass to Tobias.", "Maren checked the compass."), EN),
        (("Maren buried the compass under the elm.", "Maren checked the compass."), EN),
    ],
)
def test_the_bridging_sentence_clears_the_finding(chapters, cast):
    story = story_of(*chapters, **cast)
    report = check(story)
    [bridge] = bridges(report.findings[0], report)
    assert_clean(story.apply(bridge.change))


@pytest.mark.parametrize(
    "gift",
    [
        "岑越摸出双鱼玉佩，放在桌上。\n“拿着，以后是你的了。”岑越说。",
        "“双鱼玉佩的事了了，往后它归你。”岑越说。",
        "岑越将双鱼玉佩用布裹了两层，悄悄埋在后园的梅树底下。",
    ],
)
def test_a_parting_told_at_a_remove(gift):
    assert_slip(story_of(gift, "岑越从怀里掏出那半爿双鱼玉佩。", **ZH), "R1", "岑越从怀里掏出那半爿双鱼玉佩")


def test_whoever_got_it_unnamed_may_be_the_next_to_use_it():
    assert_clean(story_of("岑越把双鱼玉佩交给了一个蒙面人。", "叶青从怀里掏出双鱼玉佩。", **ZH))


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


def test_what_goes_in_with_the_ashes_is_left_there():
    story = story_of("岑越把双鱼玉佩放进骨灰盒。", "岑越举起双鱼玉佩。", **ZH)
    assert_slip(story, "R1", "岑越举起双鱼玉佩")


def test_what_is_still_in_a_hand_has_not_been_set_down():
    story = story_of("双鱼玉佩就在叶青自己手心里攥着。", **ZH)
    assert check(story).history.facts(Attribute.HOLDER, "双鱼玉佩", story.book.chapters[-1].id, None)[0].value == "叶青"
