"""Each example is a story whose chapters are split at |."""

import pytest

from storygate.gate.describe import state_of
from storygate.story.canon import Entry
from storygate.story.snapshot import Change
from support.stories import alarms, assert_clean, assert_slip, check, story_of


def story(text):
    return story_of(*text.split("|"), characters="林晚♀,沈砚♂,周铁♂,Ann♀,Tom♂", locations="青石镇,白沙村")


@pytest.mark.parametrize(
    ("earlier", "later", "fixed"),
    [
        ("林晚有一双碧绿的眼睛", "林晚眨了眨那双湛蓝的眼睛", "碧绿的眼睛"),
        ("沈砚天生一头银发", "风吹起沈砚的黑发", "银发"),
        ("周铁须发皆白", "周铁捋了捋乌黑的胡须", "白色的胡须"),
        ("林晚生着琥珀色的眼睛", "林晚垂下乌黑的眼睛", "琥珀色的眼睛"),
        ("林晚一头金色的长发", "风吹起林晚的黑发", "的金发"),
        ("林晚右眼角有一颗泪痣", "林晚左眼角的泪痣一动", "右眼角"),
        ("林晚后颈有一块胎记", "林晚露出手腕上的胎记", "后颈上的胎记"),
        ("沈砚天生是个左撇子", "沈砚一向惯用右手", "惯用左手"),
        ("林晚从小在青石镇长大", "林晚生在白沙村", "生在青石镇"),
        ("林晚是山东青岛人", "林晚的家乡是杭州", "家乡是山东青岛"),
        ("林晚是一名律师", "林晚是市医院的护士", "的律师"),
        ("林晚在中学教语文", "林晚是数学老师", "语文老师"),
        ("周铁开了三十年公交车", "周铁开了三十年火车", "年公交车"),
        ("沈砚是福建建州人", "沈砚是江西抚州人", "是福建建州人"),
        ("沈砚是全院有名的左撇子", "沈砚用惯使的右手拿起刀", "惯使的左手"),
        ("周铁是个光头", "周铁搔了搔满头黑发", None),
        ("林晚属兔", "林晚是属马的", "属兔"),
        ("沈砚身高一米八五", "沈砚一米七二的个子", "一米八五的个子"),
        ("林晚毕业于复旦大学", "林晚是南京大学毕业的", "复旦大学毕业"),
        ("林晚剪着齐耳短发", "林晚的长发在风里飘", "短发"),
        ("林晚对花生过敏", "林晚嚼着一把花生", None),
        ("周铁不识字", "周铁把信读了一遍", None),
        ("林晚是个旱鸭子", "林晚几下就游到了对岸", None),
        ("沈砚滴酒不沾", "沈砚喝了两杯白酒", None),
        ("周铁有一把黑得像炭的大胡子", "周铁捋着火红的胡子", "黑色的胡子"),
        ("林晚生了一双猫儿似的绿眼睛", "林晚眯起蓝汪汪的眼睛", "绿色的眼睛"),
        ("林晚一头乌油油的好头发", "林晚那一头花白的头发散了", "乌油油的头发"),
        ("周铁去年剃了个光头", "周铁甩了甩一头长发", None),
        ("周铁一根胡子也不长", "周铁捻着山羊胡", None),
        ("周铁一头浓密的卷发", "周铁摸着自己的光头", None),
        ("林晚的嘴角右边有一颗痣", "林晚嘴角左边那颗痣一翘", "嘴角右边"),
        ("林晚左边有个酒窝", "林晚右边的酒窝深了", "左边的酒窝"),
        ("沈砚写字吃饭都用左手", "沈砚从小使惯了右手", "使惯了左手"),
        ("沈砚是左撇子", "沈砚用右手抓过笔", "用左手"),
        ("沈砚是个小个子", "沈砚那一米八几的个子堵在门口", None),
        ("周铁是陈留人氏", "周铁乃云泽人氏", "陈留人氏"),
        ("沈砚祖贯郢州", "沈砚是土生土长的青州人", "郢州人"),
        ("沈砚生在洛阳", "扬州是沈砚出生的地方", "洛阳是"),
        ("周铁当了三十年木匠", "周铁打了一辈子铁", None),
        ("周铁一个大字也不认识", "周铁在纸上写了两行字", None),
    ],
)
def test_a_trait_changes(earlier, later, fixed):
    assert_slip(story(f"{earlier}。|{later}。"), "trait-changes", later, earlier, fixed)


@pytest.mark.parametrize(
    ("earlier", "later", "fixed"),
    [
        ("Ann's eyes were a startling green", "Ann narrowed her blue eyes", "her green eyes"),
        ("Tom had a scar on his left cheek", "The scar on Tom's right cheek whitened", "left cheek"),
        ("Tom was left-handed", "Tom had always been right-handed", "left-handed"),
        ("Ann grew up in Leeds", "Ann had grown up in Glasgow", "up in Leeds"),
        ("Tom had never learned to swim", "Tom swam to the far bank", None),
    ],
)
def test_a_trait_changes_in_english(earlier, later, fixed):
    assert_slip(story(f"{earlier}.|{later}."), "trait-changes", later, earlier, fixed)


@pytest.mark.parametrize(
    "portrait",
    [
        "沈砚叫上了周铁，一个二百斤的矮子，陕西人。",
        "沈砚带来了周铁。此人五短身材，是陕西人。",
        "县里有个捕头，姓周，名铁，生在陕西。",
        "沈砚从车里拖出个汉子，陕西人，满脸是血。\n周铁喘了半天才开口。",
        "沈砚抬头看去，乃陕西人，姓周，名铁。",
    ],
)
def test_a_portrait_belongs_to_whoever_is_introduced(portrait):
    assert_slip(story(f"{portrait}|周铁是山东人。"), "trait-changes", "周铁是山东人", "陕西")
    assert_clean(story(f"{portrait}|沈砚是山东人。"))


def test_an_answer_is_about_whoever_was_asked():
    told = "“{}是哪里人？”林晚问沈砚。\n“杭州人。”沈砚说。|沈砚是山东人。"
    assert_slip(story(told.format("你")), "trait-changes", "沈砚是山东人", "杭州人")
    assert_clean(story(told.format("周铁")))


def test_a_hunch_is_checked_and_not_shown():
    told = story("沈砚从舱里拖出个女人，一头红发。\n林晚咳了一声。|林晚的黑发湿透了。")
    assert assert_slip(told, "trait-changes", "林晚的黑发湿透了", "红发").severity == "warning"
    lines = state_of("林晚", check(told).history, told.bible, "c1")
    assert not [line for line in lines if line.fact.attribute == "trait"]


def test_a_subject_tells_which_teacher_is_meant():
    text = "沈砚在二中教地理。|沈砚和周铁都来了。\n这位教了一辈子化学的老先生穿着新衬衫。"
    assert "沈砚" in str(assert_slip(story(text), "trait-changes", "这位教了一辈子化学的老先生穿着新衬衫").message)


def test_a_guess_does_not_count_from_afar():
    assert_clean(story("沈砚带来了周铁。此人是陕西人。|" + "雨一直下。|" * 12 + "周铁是山东人。"))


def test_sure_narration_counts_however_far_back():
    text = "林晚是苏州人。|" + "雨一直下。|" * 80 + "林晚是成都人。"
    assert_slip(story(text), "trait-changes", "林晚是成都人", "苏州人")


def test_a_newcomer_is_described_before_being_named():
    text = "门口站着一个红发少女，名叫林晚。|林晚拢了拢黑发。"
    assert_slip(story(text), "trait-changes", "林晚拢了拢黑发", "红发少女", "拢了拢红发")


def test_a_speciality_changes_in_a_description():
    text = "替祖母诊病的是城南的骨科大夫沈砚。|半月后沈砚再来，这位看了一辈子眼科的老大夫仍旧不肯收钱。"
    assert_slip(story(text), "trait-changes", "这位看了一辈子眼科的老大夫仍旧不肯收钱", "骨科", "一辈子骨科")


@pytest.mark.parametrize(
    "text",
    [
        "林晚一头乌黑的长发。|林晚的黑发湿透了。",
        "林晚一头黑发。|林晚去染了头发。林晚一头红发。",
        "林晚一头黑发。|二十年后，林晚满头白发。",
        "林晚一头黑发。|林晚发现了一根白发。",
        "林晚一头黑发。|林晚扶起白发苍苍的周铁。",
        "林晚一头长发。|林晚留着短发。",
        "林晚有一双乌黑的眼睛。|林晚通红的眼睛里全是泪。",
        "林晚有一双黑眼睛。|林晚对上一双幽绿的眼睛，是狼。",
        "林晚是苏州人。|林晚在江南长大。",
        "林晚是苏州人。|林晚的丈夫在成都长大。",
        "林晚是一名律师。|林晚辞了职。林晚是一名老师。",
        "沈砚是医生。|沈砚是林晚的老师。",
        "林晚对花生过敏。|林晚把花生挑出来，只吃青菜。",
        "沈砚滴酒不沾。|沈砚推开酒杯，喝了口茶。",
        "林晚是个旱鸭子。|林晚学会了游泳。林晚游到了对岸。",
        "林晚一头黑发。|林晚推开门，屋里坐着个老太太，满头白发。",
        "周铁是个光头。|周铁揪住沈砚的头发。",
        "周铁一头黑发。|周铁剃了头。周铁摸着自己的光头。",
        "沈砚一头黑发。|沈砚退了两步。光头一步跨上来。",
        "沈砚是左撇子。|沈砚右手按着纸，左手提笔。",
        "沈砚是左撇子。|沈砚的左臂骨折了。沈砚用右手抓过笔。",
        "沈砚身材高大。|沈砚还没开口，一个娇小的身影已经挡在前面。",
        "沈砚总是用左手端杯子。|沈砚用右手抓过笔。",
        "沈砚是左撇子。|沈砚右手拿着笔记本。",
        "林晚一头黑发。|林晚给娃娃梳着金色的头发。",
        "沈砚一头黑发。|沈砚一拳打倒了光头。",
        "沈砚有一双黑眼睛。|沈砚抬起头，黑暗里亮起一双幽绿的眼睛。",
        "沈砚有一双黑眼睛。|沈砚运转功法，金色的瞳孔亮了。",
        "周铁是个光头。|周铁年轻时一头浓密的黑发。",
        "周铁不识字。|周铁接过一张写着名单的纸。",
        "沈砚不会开车。|沈砚让司机开车。",
        "林晚是苏州人。|林晚来自北京的一家公司。",
        "沈砚左手背有一道疤。|沈砚用右手摸了摸那道疤。",
        "林晚是南京人。|林晚是金陵人氏。",
        "林晚是绍兴人。|林晚嫁了个长沙人。",
        "林晚近来伤风，什么也闻不见。|林晚闻到一股焦味。",
        "Ann had black hair.|Ann had always hated red hair.",
        "Ann had blue eyes.|Ann was pinned by a pair of brown eyes.",
        "Ann had blue eyes.|Ann met the stranger's brown eyes.",
        "Ann grew up in Leeds.|Ann had grown up in Yorkshire.",
    ],
)
def test_what_only_looks_like_a_slip(text):
    assert_clean(story(text))


@pytest.mark.parametrize(
    ("slot", "value", "expected"),
    [("眼睛", "黑色", ["trait-changes"]), ("eye colour", "blue", []), ("eyes", "像秋天的湖", []), ("爱好", "黑", [])],
)
def test_the_writers_own_words_count_where_they_are_understood(slot, value, expected):
    entry = Entry(id="e", attribute="trait", subject="林晚", slot=slot, value=value)
    entered = story("林晚有一双湛蓝的眼睛。").apply(Change(put=(entry,)))
    assert [finding.rule for finding in alarms(entered)] == expected
