"""Deaths that are shown rather than stated, and how doubts on a deed are weighed."""

import pytest

from storygate.story.claims import Attribute
from storygate.story.findings import Severity
from support.life import DEATH, OPENING
from support.stories import assert_clean, assert_slip, check, story_of

CAST = {"characters": "顾长风♂, 林晚♀, 赵铁♂"}
ENGLISH = {"characters": "Hale♂, Nora♀"}
SHOWN = "顾长风胸口中箭，手慢慢松开，眼睛里的光散了。林晚跪在地上。"
BACK = "顾长风推门进来。"


@pytest.mark.parametrize(
    "scene",
    [
        SHOWN,
        "顾长风胸口挨了一刀，撑到天亮，人就没了。",
        "赵铁一刀捅进顾长风的心口。顾长风瞪大眼睛，缓缓倒下，不动了。",
        "那怪物一口咬掉了顾长风的脑袋。",
        "顾长风为了救她，被卡车撞死了。",
        "顾长风把孩子推了出去，自己却被压在下面，当场死亡。",
        "顾长风被洪水卷走，三天后在下游找到了尸体。",
        "顾长风饿死在了路上。",
        "顾长风让狼咬死了。",
        "顾长风真的死了。",
        "顾长风死在她的怀里。",
        "顾长风死在一个雨夜。",
        "顾长风在睡梦里去世了。",
        "顾长风没等到儿子回来就死了。",
        "顾长风是在牢里死的。",
        "顾长风病了半年就死了。",
        "顾长风死了，谁也没能拦住。",
        "顾长风早已气绝，身子都硬了。",
        "林晚说：“顾长风昨天夜里走了，脑溢血。”",
    ],
)
def test_the_signs_of_a_death_add_up(scene):
    assert_slip(story_of(OPENING + scene, BACK, **CAST), "R3", "顾长风推门进来")


@pytest.mark.parametrize(
    "scene",
    [
        "顾长风站在坟前，一动不动。林晚哭了。",
        "顾长风办完丧事就走了。",
        "顾长风一枪打中了野猪。它挣扎几下，断了气。",
        "顾长风射出一箭，正中眉心，当场毙命。",
        "顾长风一掌拍碎了桌子，林晚吓哭了。",
        "顾长风得了癌，瞒着家里。林晚知道后哭了一夜。",
        "顾长风吐出一口血，手垂了下去，昏了过去。林晚哭着扑上去。",
        "顾长风脚步沉重。助手死了。",
        "顾长风一转眼就没了。",
        "顾长风是来送死的。",
        "再晚一步，顾长风就死了。",
        "顾长风累得当场去世。",
    ],
)
def test_mourners_killers_and_the_hurt_do_not_die(scene):
    assert_clean(story_of(OPENING + scene, BACK, **CAST))


def test_a_death_that_is_only_shown_is_a_question_and_no_fact():
    story = story_of(OPENING + SHOWN, BACK, **CAST)
    assert check(story).history.at((Attribute.ALIVE, "顾长风", ""), "c1").value is True
    assert assert_slip(story, "R3", "顾长风推门进来").severity is Severity.WARNING


@pytest.mark.parametrize(
    "later",
    [
        ["顾长风推门进来，胸口还缠着绷带。"],
        [BACK + "\n顾长风倒了杯茶。"],
        [BACK, "顾长风笑了。\n顾长风倒了茶。\n顾长风点了点头。"],
    ],
)
def test_whoever_is_nursed_or_carries_on_did_not_die(later):
    assert_clean(story_of(OPENING + SHOWN, *later, **CAST))


@pytest.mark.parametrize(
    ("sentence", "quote"),
    [
        ("顾长风拍拍她的肩。", "顾长风拍拍她的肩"),
        ("顾长风解下腰间的钥匙。", "顾长风解下腰间的钥匙"),
        ("顾长风没答话，提壶续了水。", "顾长风没答话"),
        ("顾长风没理会，提壶续了水。", "顾长风没理会"),
        ("顾长风趴在桌上，问晚上吃什么。", "顾长风趴在桌上"),
        ("顾长风把米淘了两遍。", "顾长风把米淘了两遍"),
        ("那天晚上，大家生了火。顾长风添了两铲炭。", "顾长风添了两铲炭"),
    ],
)
def test_a_deed_needs_no_listed_verb_and_survives_a_slight_doubt(sentence, quote):
    assert_slip(story_of(DEATH, sentence, **CAST), "R3", quote)


@pytest.mark.parametrize(
    "trap",
    [
        "顾长风刚来那天，一口气喝了三瓢水。",
        "几个钟头前顾长风还坐在这儿，啃着饼干。",
        "喇叭忽然响了。\n“别忘了关灯。”顾长风说。",
        "顾长风从白布底下伸出一只脚。",
        "顾长风亲手种的树结了果。",
        "三个月前，也是在这间屋里。\n顾长风把钥匙交给她。",
        "“别怕。”顾长风一边磨刀，一边这样说。那年她十四岁。",
        "顾长风敲着烟袋训人的样子，就在眼前。",
        "顾长风在信的末尾叮嘱她加衣。",
    ],
)
def test_what_only_looks_like_a_deed(trap):
    assert_clean(story_of(DEATH, trap, **CAST))


@pytest.mark.parametrize(
    ("roll", "quote"),
    [
        ("赵铁和顾长风都把命丢在了矿里。", "赵铁和顾长风都把命丢在了矿里"),
        ("名单上头一个，便是饿死在城头的老将顾长风。", "便是饿死在城头的老将顾长风"),
    ],
)
def test_the_living_in_a_roll_of_the_dead(roll, quote):
    assert_slip(story_of("赵铁咽了气。", f"顾长风跑到庙后去看坟。\n入了冬，雪下个不停。\n{roll}", **CAST), "R10", quote)


def test_a_past_survival_undoes_a_death_and_a_past_life_does_not():
    assert_clean(story_of(DEATH, "当年顾长风其实没有死。", BACK, **CAST))
    assert_slip(story_of(DEATH, "那年顾长风还活着。", BACK, **CAST), "R3", "顾长风推门进来")


def test_one_who_came_through_is_not_already_dead():
    later = "为了那枚丹，顾长风已经死在了刀下。"
    assert_slip(story_of("顾长风总算保住了一条命。", later, **CAST), "R10", "顾长风已经死在了刀下", "保住了一条命")
    assert_clean(story_of(OPENING, later, **CAST))


def test_a_death_that_was_shown_may_be_looked_back_on():
    assert_clean(story_of(OPENING + SHOWN, "林晚想念已故的顾长风。", **CAST))


@pytest.mark.parametrize(
    "scene",
    [
        "Hale gave a sigh and was gone. They had the funeral on Friday.",
        "Three days later Hale died.",
        "Hale fell forty feet and broke his neck.",
        "Before the doctor could come Hale was dead.",
    ],
)
def test_english_scenes(scene):
    assert_slip(
        story_of(f"Hale opened the gate.\n{scene}", "Hale poured the tea.", **ENGLISH), "R3", "Hale poured the tea"
    )


@pytest.mark.parametrize(
    "scene", ["Hale was gone by the time Nora woke.", "Hale stood by the coffin and did not move. Nora wept."]
)
def test_english_scenes_of_no_death(scene):
    assert_clean(story_of(f"Hale opened the gate.\n{scene}", "Hale poured the tea.", **ENGLISH))
