"""R3: what the dead may and may not be shown doing."""

import json
import re

import pytest

from storygate.story.claims import Attribute
from storygate.story.findings import Severity
from support.life import CAST, DEATH, ENGLISH, OPENING, life
from support.stories import SHARED, assert_clean, assert_slip, check, needs_shared, story_of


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
    "recounted",
    ["案发当晚八点，顾长风走出了单位。", "顾长风等了一辈子。", "那是三年前的冬天。\n顾长风蹲在门口抽烟。"],
)
def test_the_days_of_the_dead_may_be_recounted(recounted):
    assert_clean(story_of(DEATH, recounted, **CAST))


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
