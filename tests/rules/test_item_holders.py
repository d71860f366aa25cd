"""Who has an item."""

import pytest

from storygate.gate.describe import state_of
from storygate.story.anchors import anchor_at
from storygate.story.canon import Entry
from storygate.story.claims import Attribute
from storygate.story.snapshot import Change
from support.items import EN, ZH
from support.stories import alarms, assert_bridged, assert_clean, assert_slip, check, story_of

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
    "chapters",
    [
        ("Maren almost gave the compass to Tobias.", "Maren checked the compass."),
        ("Maren gave the compass to Tobias.", "Tobias handed the compass to Maren.", "Maren checked the compass."),
        ("Maren gave the compass to Tobias.", "Maren took back the compass.", "Maren checked the compass."),
        ("Maren gave the compass to Tobias.", "Maren would have checked the compass."),
    ],
)
def test_english_holders_that_fit(chapters):
    assert_clean(story_of(*chapters, **EN))


def test_the_inspector_shows_holder_and_last_use():
    story = story_of("岑越把寒霜剑交给了叶青。叶青拔出寒霜剑。", **ZH)
    lines = state_of("寒霜剑", check(story).history, story.bible, "c1")
    assert {(str(line.label), str(line.value)) for line in lines} == {("Holder", "叶青"), ("Last used by", "叶青")}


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
    assert_bridged(story_of(*chapters, **cast))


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


def test_what_goes_in_with_the_ashes_is_left_there():
    story = story_of("岑越把双鱼玉佩放进骨灰盒。", "岑越举起双鱼玉佩。", **ZH)
    assert_slip(story, "R1", "岑越举起双鱼玉佩")


def test_what_is_still_in_a_hand_has_not_been_set_down():
    story = story_of("双鱼玉佩就在叶青自己手心里攥着。", **ZH)
    assert check(story).history.facts(Attribute.HOLDER, "双鱼玉佩", story.book.chapters[-1].id, None)[0].value == "叶青"
