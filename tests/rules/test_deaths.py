"""What tells of a death, and what only seems to."""

import pytest

from storygate.story.canon import CheckSettings
from storygate.story.findings import Severity
from storygate.story.snapshot import Change
from support.life import CAST, ENGLISH, OPENING, life
from support.stories import alarms, assert_clean, assert_slip, story_of


@pytest.mark.parametrize(
    "death",
    [
        "顾长风死了。",
        "顾长风当场毙命。",
        "当天夜里，顾长风就去世了。",
        "顾长风吐出一口血，气绝身亡。",
        "顾长风晃了晃。他倒在地上，没了气息。",
        "顾长风的心跳停止了。",
        "赵铁一剑杀了顾长风。",
        "赵铁把顾长风活活打死了。",
        "顾长风被赵铁一掌打死。",
        "顾长风死在了乱箭之下。",
        "赵铁砍下了顾长风的头颅。",
        "血越流越多，顾长风再也没有醒过来。",
        "林晚抱着顾长风的尸体，哭了一夜。",
        "他们把顾长风埋在了后山。",
        "护士用白布盖住了顾长风的脸。",
        "林晚替顾长风合上了眼睛。",
        "顾长风和赵铁同归于尽。",
        "顧長風斷了氣。",
        "医生替顾长风蒙上了白布。",
        "顾长风被人发现死在后院的井里。",
        "“顾长风死了。”林晚说。",
    ],
)
def test_ways_to_die(death):
    assert_slip(story_of(OPENING + death, "顾长风推门进来。", **CAST), "R3", "顾长风推门进来")


@pytest.mark.parametrize(
    "no_death",
    [
        "顾长风累死了。",
        "顾长风差点死了。",
        "顾长风叹息，那匹马死了。",
        "顾长风的父亲死了。",
        "顾长风死死盯着门。",
        "顾长风扯过被单蒙住他的头。",
        "顾长风的血顺着水淌没了。",
        "顾长风终于死了心。",
        "如果顾长风死了，这事就完了。",
        "听说顾长风死了。",
        "林晚梦见顾长风死了。",
        "林晚以为顾长风死了。",
        "“顾长风死了吗？”",
        "“杀了顾长风！”赵铁喊。",
        "赵铁想杀了顾长风。",
        "赵铁没能杀死顾长风。",
        "顾长风杀了三个山贼。",
        "顾长风一刀砍中山贼，当场毙命。",
        "顾长风死了一般沉沉睡去。",
        "从前那个顾长风已经死了。",
        "顾长风死了。\n大夫扎下最后一针，顾长风竟活了过来。",
    ],
)
def test_what_is_not_a_death(no_death):
    story = story_of(OPENING + no_death, "顾长风推门进来。", **CAST)
    assert_clean(story)
    assert life(story, "顾长风") is True


def test_hearsay_is_only_a_warning_and_leaves_the_state_alone():
    report = OPENING + "“顾长风死了。”林晚说。"
    assert life(story_of(report, **CAST), "顾长风") is True
    assert [each.severity for each in alarms(story_of(report, "顾长风推门进来。", **CAST))] == [Severity.WARNING]


@pytest.mark.parametrize(
    "death",
    [
        "Hale died a little before dawn.",
        "Barlow killed Hale with one blow.",
        "Hale was murdered that night.",
        "Hale coughed once and stopped breathing.",
        "They buried Hale under the elm.",
        "Nora wept at Hale's funeral.",
    ],
)
def test_ways_to_die_in_english(death):
    story = story_of(f"Hale opened the gate.\n{death}", "Hale poured the tea.", **ENGLISH)
    assert_slip(story, "R3", "Hale poured the tea")


@pytest.mark.parametrize(
    "sentence",
    [
        "曹操累死了。",
        "曹操不在许昌。",
        "曹操想起当年在许昌的日子。",
        "曹操叹息，那匹马死了。",
        "曹操知道董卓的墓在城外。",
    ],
)
def test_sentences_that_fool_keyword_checkers(sentence):
    story = story_of("董卓死了。曹操来到洛阳。", sentence, characters="曹操, 董卓", locations="洛阳, 许昌")
    assert_clean(story)
    assert life(story, "曹操") is True


@pytest.mark.parametrize(
    "death",
    [
        "赵铁探了探顾长风的鼻息，摇了摇头。",
        "河里捞上来一具尸体，正是顾长风。",
        "顾长风饮下毒酒，七窍流血而亡。",
        "子弹打穿了顾长风的眉心。",
    ],
)
def test_deaths_that_are_shown(death):
    assert life(story_of(OPENING + death, **CAST), "顾长风") is False


@pytest.mark.parametrize("other_life", ["上一世，顾长风死在了雪夜里。", "顾长风死了。\n再睁眼，林晚重生了。"])
def test_a_death_in_another_life(other_life):
    assert_clean(story_of(other_life, "顾长风推门进来。", **CAST))


def test_a_project_adds_its_own_way_to_die():
    story = story_of(OPENING + "顾长风道陨。", **CAST)
    settings = CheckSettings(words={"life.cues.dies": ("道陨",)})
    assert life(story, "顾长风") is True
    assert life(story.apply(Change(put=(settings,))), "顾长风") is False


@pytest.mark.parametrize(
    "death",
    [
        "顾长风头一歪，再没有出气。",
        "刀光一闪，顾长风的人头滚到了阶下。",
        "林晚看了看表，宣布顾长风临床死亡。",
        "顾长风是后半夜走的，没受什么罪。",
        "顾长风跳了江，尸首三天后才捞上来。",
    ],
)
def test_deaths_in_other_words(death):
    assert_slip(story_of(OPENING + death, "顾长风推门进来。", **CAST), "R3", "顾长风推门进来")


@pytest.mark.parametrize(
    "no_death",
    [
        "顾长风赶到的时候，已经咽了气。",
        "顾长风有个弟弟，十岁那年病死了。",
        "顾长风举剑自刎，被林晚一把夺下。",
        "顾长风的心跳停了一拍。",
        "顾长风牺牲了休息时间。",
        "“顾长风死了，你就能当家了。”林晚说。",
    ],
)
def test_witnesses_and_deaths_that_do_not_come_about(no_death):
    assert_clean(story_of(OPENING + no_death, "顾长风推门进来。", **CAST))


def test_news_of_a_death_that_the_same_chapter_belies():
    assert_clean(story_of(f"{OPENING}消息传到了城里：顾长风死在了船上。\n顾长风推门进来。", **CAST))


def test_the_hour_of_a_last_breath_states_a_death():
    assert life(story_of(OPENING + "顾长风是晌午断的气。", **CAST), "顾长风") is False
