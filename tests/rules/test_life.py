import json
import re

import pytest

from storygate.story.canon import CheckSettings
from storygate.story.claims import Attribute
from storygate.story.findings import Severity
from storygate.story.snapshot import Change
from support.stories import SHARED, alarms, assert_clean, assert_slip, check, needs_shared, story_of

CAST = {"characters": "顾长风♂, 林晚♀, 赵铁♂", "locations": "青云山"}
ENGLISH = {"characters": "Edmund Hale/Hale♂, Nora Finch/Nora♀, Barlow♂"}
OPENING = "顾长风走进院子，朝林晚点了点头。\n"
DEATH = OPENING + "顾长风咽了气。"


def life(story, name):
    facts = check(story).history.facts(Attribute.ALIVE, name, story.book.chapters[-1].id, None)
    return facts[0].value if facts else None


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


@pytest.mark.parametrize(
    "deed",
    [
        "走了进来",
        "走过来",
        "笑了",
        "点了点头",
        "坐下",
        "来了",
        "把这一路的账算了出来",
        "从厨房端出两碗面",
        "不耐烦地摆摆手",
        "也跟着笑起来",
    ],
)
def test_the_plainest_deeds_count(deed):
    assert_slip(story_of(DEATH, f"顾长风{deed}。", **CAST), "R3", f"顾长风{deed}", evidence="咽了气")


@pytest.mark.parametrize(
    "trap",
    [
        "顾长风躺在棺中，眉头紧锁。",
        "顾长风坐在椅子上，望着门口。",
        "顾长风的剑还挂在墙上。",
        "顾长风留下的信还在桌上。",
        "顾长风说过，做人要厚道。",
        "顾长风走了以后，院子就荒了。",
        "顾长风不会再回来了。",
        "林晚知道顾长风的墓在城外。",
        "林晚想起顾长风推门进来的样子。",
        "那年冬天，雪下得很大。顾长风推门进来，抖了抖斗篷。",
        "要是顾长风还在，准会骂人。",
        "照片里，顾长风笑得很开心。",
        "录像开始播放。顾长风清了清嗓子。",
        "林晚做了一个梦。\n天很蓝，草很绿，远处有人在放风筝。\n顾长风走过来，递给她一块糖。\n她猛地醒了。",
        "林晚的思绪回到了很久以前。\n院子里很静。\n顾长风走过来，递给她一块糖。\n林晚回过神，茶已经凉了。",
        "顾长风的魂魄飘了过来。",
        "林晚停下来，说，就是这儿，顾长风在窗户里头喊我。",
        "“顾长风昨天还来找过我。”",
        "顾长风推门进来。\n“你没死？”林晚惊呆了。",
    ],
)
def test_the_dead_may_be_shown_in_other_ways(trap):
    assert_clean(story_of(DEATH, trap, **CAST))


def test_a_voice_from_the_door_is_somebody_speaking():
    assert_slip(story_of(DEATH, "“走吧。”顾长风的声音从门外传来。", **CAST), "R3", "顾长风的声音从门外传来")


def test_the_fix_is_somebody_else_who_is_on_stage():
    story = story_of(DEATH, "赵铁生起了火。\n顾长风往火里添了两根柴。", **CAST)
    finding = assert_slip(story, "R3", "顾长风往火里添了两根柴", fixed="赵铁往火里添了两根柴")
    assert finding.severity is Severity.ERROR and finding.question


def test_hearsay_is_only_a_warning_and_leaves_the_state_alone():
    report = OPENING + "“顾长风死了。”林晚说。"
    assert life(story_of(report, **CAST), "顾长风") is True
    assert [each.severity for each in alarms(story_of(report, "顾长风推门进来。", **CAST))] == [Severity.WARNING]


def test_somebody_who_keeps_acting_is_meant_to_be_alive():
    story = story_of(DEATH, "顾长风推门进来。\n顾长风笑了。\n顾长风倒了茶。\n顾长风点了点头。\n顾长风走出门。", **CAST)
    assert_clean(story)
    assert life(story, "顾长风") is True


def test_the_dead_in_a_script():
    scene = "1-1 日 内 客厅\n人物：林晚、顾长风\n△顾长风停止了呼吸。\n林晚：不要！"
    head = "2-1 日 内 客厅\n△林晚坐在沙发上。\n"
    assert_slip(story_of(scene, head + "顾长风（笑）：吃饭吧。", **CAST), "R3", "顾长风（笑）")
    assert_clean(story_of(scene, head + "顾长风（VO）：吃饭吧。", **CAST))
    assert_clean(story_of(scene, head + "【闪回】\n顾长风（笑）：吃饭吧。\n【闪回结束】", **CAST))


def test_a_repeated_scene_number():
    scenes = "1-1 日 内 客厅\n△林晚进门。\n1-2 夜 外 街口\n林晚：走吧。\n1-2 夜 内 车里\n△林晚睡着了。"
    assert_slip(story_of(scenes, **CAST), "scene-number", "1-2 夜 内 车里", evidence="街口", fixed="1-3 夜 内 车里")


@pytest.mark.parametrize("words", ["顾长风已经去世三年了", "林晚想念已故的顾长风", "顾长风早就死了"])
def test_the_living_treated_as_long_dead(words):
    assert_slip(story_of(OPENING, f"天黑了。{words}。", **CAST), "R10", words, evidence="走进院子")


def test_a_death_may_go_untold_after_mortal_danger():
    story = story_of(OPENING + "顾长风胸口中箭，倒在血泊里。", "顾长风已经去世三年了。", **CAST)
    assert_clean(story)
    assert life(story, "顾长风") is False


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
    ("first", "second"),
    [
        ("Hale was dead tired.", "Hale poured the tea."),
        ("Hale nearly died.", "Hale poured the tea."),
        ("Hale's horse died.", "Hale poured the tea."),
        ("If Hale died, all was lost.", "Hale poured the tea."),
        ("Hale died.", "Hale lay in the chapel."),
        ("Hale died.", "Hale had always poured the tea."),
        ("Hale died.", "In her dream Hale poured the tea."),
        ("Hale died.", "Nora remembered how Hale poured the tea."),
    ],
)
def test_english_traps(first, second):
    assert_clean(story_of(f"Hale opened the gate.\n{first}", second, **ENGLISH))


def test_the_living_treated_as_dead_in_english():
    story = story_of("Hale opened the gate.", "Hale had been dead for six years.", **ENGLISH)
    assert_slip(story, "R10", "Hale had been dead for six years")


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


@needs_shared
def test_the_dead_acting_in_a_real_novel():
    folder = SHARED / "books" / "sanguo"
    chapters = re.split(r"^第.{1,5}回 .*\n", (folder / "book.txt").read_text("utf-8"), flags=re.M)[1:21]
    people = json.loads((folder / "bible.json").read_text("utf-8"))["characters"]
    cast = ", ".join("/".join([person["name"], *person["aliases"]]) for person in people)
    typed = "董卓推门而入，拔剑便砍。"
    chapters[19] = chapters[19].replace("。\n", f"。{typed}\n", 1)
    story = story_of(*chapters, characters=cast)
    report = check(story)
    assert [report.history.facts(Attribute.ALIVE, "董卓", id, None)[0].value for id in ("c4", "c20")] == [True, False]
    [finding] = [each for each in report.findings if each.rule == "R3" and each.claim.subject == "董卓"]
    assert (story.book.quote(finding.span), finding.evidence[0].chapter) == ("董卓推门而入", "c9")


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


@pytest.mark.parametrize(
    "recounted",
    ["案发当晚八点，顾长风走出了单位。", "顾长风等了一辈子。", "那是三年前的冬天。\n顾长风蹲在门口抽烟。"],
)
def test_the_days_of_the_dead_may_be_recounted(recounted):
    assert_clean(story_of(DEATH, recounted, **CAST))


def test_news_of_a_death_that_the_same_chapter_belies():
    assert_clean(story_of(f"{OPENING}消息传到了城里：顾长风死在了船上。\n顾长风推门进来。", **CAST))


def test_the_newly_dead_may_still_stand_there():
    assert_clean(story_of(OPENING + "顾长风已经死了。\n林晚收起伞。\n顾长风还站在那里，瞪着眼。", **CAST))


@pytest.mark.parametrize(
    "shown",
    [
        "林晚八岁那年的秋天，顾长风把她抱上了马背。",
        "录音笔里先是一阵杂音。顾长风清了清嗓子，敲了两下桌子。",
        "水面一晃，往日的景象浮了上来。\n顾长风蹲在井边洗菜。",
        "墙上的顾长风抿着嘴，笑眯眯地看着她。",
    ],
)
def test_the_dead_in_a_childhood_a_recording_a_vision_or_a_portrait(shown):
    assert_clean(story_of(DEATH, shown, **CAST))


def test_one_on_the_city_wall_is_no_portrait():
    assert_slip(story_of(DEATH, "城墙上的顾长风挥了挥手。", **CAST), "R3", "城墙上的顾长风挥了挥手")


def test_the_hour_of_a_last_breath_states_a_death():
    assert life(story_of(OPENING + "顾长风是晌午断的气。", **CAST), "顾长风") is False
