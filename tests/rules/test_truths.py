import pytest

from storygate.gate.authoring import stated
from storygate.story.book import NOWHERE
from storygate.story.claims import Attribute, Claim
from storygate.story.snapshot import Change
from support.stories import assert_clean, assert_slip, story_of

CAST = {
    "characters": "林晚♀, 沈舟♂, 顾长风♂, Mara♀, Osric♂, Tom♂",
    "locations": "葬剑谷, 落霞镇, Mirefen",
    "items": "山河图",
}
POISONED = "仵作验明，顾长风是被人毒死的。"
NO_FLIGHT = "葬剑谷里有上古禁制，任何人都不能御剑。"
NO_FIRE = "矿里满是瘴气，任何火都点不着。"
SECRET = "“钥匙藏在灶台底下。”林晚对沈舟说，“这事你知我知。”"


@pytest.mark.parametrize(
    ("earlier", "later", "rule", "quote"),
    [
        (POISONED, "顾长风是病死的。", "reveal-denied", "顾长风是病死的"),
        ("原来林晚的父亲并非病逝。", "林晚的父亲是三年前病逝的。", "reveal-denied", "林晚的父亲是三年前病逝的"),
        ("凶手正是沈舟。", "凶手是顾长风。", "reveal-denied", "凶手是顾长风"),
        ("原来山河图是赝品。", "山河图是真品。", "reveal-denied", "山河图是真品"),
        ("那场火其实是人为。", "那场火是一场意外。", "reveal-denied", "那场火是一场意外"),
        ("原来林晚不是顾长风亲生的。", "林晚是顾长风的亲生女儿。", "reveal-denied", "林晚是顾长风的亲生女儿"),
        (
            "In fact Osric had been poisoned.",
            "Osric had died of a fever.",
            "reveal-denied",
            "Osric had died of a fever",
        ),
        (SECRET, "顾长风说：“钥匙就藏在灶台底下。”", "secret-spoken", "钥匙就藏在灶台底下"),
        (
            "沈舟告诉林晚，顾长风欠了赌债。",
            "林晚并不知道顾长风欠了赌债。",
            "knowledge-forgotten",
            "林晚并不知道顾长风欠了赌债",
        ),
        (NO_FLIGHT, "林晚走进葬剑谷。她踏上飞剑。", "law-broken", "她踏上飞剑"),
        (NO_FIRE, "林晚在矿道里生起一堆火。", "law-broken", "林晚在矿道里生起一堆火"),
        (
            "Tom told Mara about the pressure plates.",
            "Mara stared. It was the first she'd heard of any pressure plates.",
            "knowledge-forgotten",
            "It was the first she'd heard of any pressure plates",
        ),
        (
            "No fire can ever be lit in Mirefen.",
            "Mara reached Mirefen. She lit a fire.",
            "law-broken",
            "She lit a fire",
        ),
    ],
)
def test_slips(earlier, later, rule, quote):
    assert_slip(story_of(earlier, later, **CAST), rule, quote)


@pytest.mark.parametrize(
    ("earlier", "later"),
    [
        (POISONED, "顾家对外宣称顾长风是病死的。"),
        (POISONED, "“顾长风是病死的。”沈舟说。"),
        (POISONED, "沈舟的父亲是病死的。"),
        (POISONED, "顾长风不是病死的。"),
        ("顾长风是病死的。", "原来顾长风是被人毒死的。"),
        (SECRET, "沈舟说：“钥匙就藏在灶台底下。”"),
        ("沈舟告诉林晚，顾长风欠了赌债。", "林晚并不知道顾长风去了哪里。"),
        (NO_FIRE, "林晚出了矿道，生起一堆火。"),
        (NO_FIRE, "林晚在河边生起一堆火。"),
        (NO_FLIGHT, "林晚来到落霞镇。她踏上飞剑。"),
        (NO_FLIGHT, "林晚走进葬剑谷。禁制已破，她踏上飞剑。"),
    ],
)
def test_not_slips(earlier, later):
    assert_clean(story_of(earlier, later, **CAST))


def declaring(text, attribute, subject, slot, value):
    story = story_of(text, **CAST)
    return story.apply(Change(put=(stated(Claim(attribute, subject, value, NOWHERE, slot, words=str(value)), story),)))


def test_a_declared_secret_is_safe_only_with_those_who_know_it():
    assert_clean(declaring("林晚说：“他是前朝太子。”", Attribute.KNOWS, "林晚", "前朝太子，遗孤", True))
    story = declaring("沈舟说：“他是前朝太子。”", Attribute.KNOWS, "林晚", "前朝太子，遗孤", True)
    assert_slip(story, "secret-spoken", "他是前朝太子")


def test_declared_laws_and_truths_watch_for_their_words():
    assert_slip(declaring("林晚掏出手机。", Attribute.LAW, "", "手机、电脑", "这是古代"), "law-broken", "林晚掏出手机")
    assert_clean(declaring("林晚掏出手机。", Attribute.LAW, "葬剑谷", "手机", "谷里没有"))
    assert_slip(
        declaring("城里有两个月亮。", Attribute.REVEAL, "", "两个月亮", "月亮碎了"), "reveal-denied", "城里有两个月亮"
    )
