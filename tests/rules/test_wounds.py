"""Each example is a story whose chapters are split at |."""

import pytest

from storygate.gate.describe import state_of
from storygate.story.canon import Entry
from storygate.story.snapshot import Change
from support.stories import alarms, assert_clean, assert_slip, check, story_of

CAST = "林晚♀,沈砚♂,周铁♂,苏棠♀,Ann♀,Tom♂"


def story(text):
    return story_of(*text.split("|"), characters=CAST)


@pytest.mark.parametrize(
    ("text", "quote", "evidence", "fixed"),
    [
        ("一支冷箭射来，正中沈砚左肩。|沈砚捂着右肩的伤口，脸色发白。", "沈砚捂着右肩的伤口", "正中", "左肩的伤口"),
        ("林晚从楼梯上摔下来，崴了左脚。|林晚揉着肿起的右脚踝。", "林晚揉着肿起的右脚踝", "崴了", "左脚踝"),
        ("子弹打穿了周铁的左小腿。|周铁把受伤的右腿搁平。", "周铁把受伤的右腿搁平", "子弹", "受伤的左腿"),
        ("周铁在战场上丢了右臂。|周铁左边的袖管空荡荡的。", "周铁左边的袖管空荡荡的", "丢了", "右边的袖管"),
        ("沈砚左臂缝了十二针。|护士给沈砚的右臂拆了线。", "护士给沈砚的右臂拆了线", "缝了", "左臂拆了线"),
        ("沈砚的右臂被熊掌生生拍断。|沈砚动了动被拍断的左臂。", "沈砚动了动被拍断的左臂", "生生拍断", "的右臂"),
        ("沈砚左肩中了一箭。|沈砚一撞，右肩的伤口顿时见了血。", "右肩的伤口顿时见了血", "中了", "左肩的伤口"),
        ("林晚烫伤了左手。|林晚抬起右手，手背上还缠着纱布。", "林晚抬起右手", "烫伤", "抬起左手"),
        ("野狗一口叼住沈砚的左小腿。|沈砚右腿的伤口化脓了。", "沈砚右腿的伤口化脓了", "叼住", "左腿的伤口"),
        ("周铁的右手只剩两根指头。|周铁伸出缺了三根指头的左手。", "周铁伸出缺了三根指头的左手", "只剩", "的右手"),
        ("弹片削掉了周铁半只左耳。|周铁摸了摸缺了半边的右耳。", "周铁摸了摸缺了半边的右耳", "弹片", "的左耳"),
        ("沈砚的左腿被長槍刺穿。|沈砚的右腿還纏著繃帶。", "沈砚的右腿還纏著繃帶", "刺穿", "左腿還"),
        (
            "Tom broke his left arm in the fall.|Tom's right arm was still in its sling.",
            "Tom's right arm was still in its sling",
            "broke",
            "Tom's left arm",
        ),
    ],
)
def test_a_wound_changes_side(text, quote, evidence, fixed):
    assert_slip(story(text), "wound-side", quote, evidence, fixed)


@pytest.mark.parametrize(
    ("text", "quote", "fixed"),
    [
        ("周铁只有一条胳膊。|周铁双手接过茶碗。", "周铁双手接过茶碗", "单手接过"),
        ("林晚摔断了右手腕。|林晚右手握笔，签下名字。", "林晚右手握笔", "左手握笔"),
        ("周铁的右手齐腕而断。|周铁一手提灯，一手扶着墙。", "周铁一手提灯", None),
        ("门外进来个独臂汉子，正是周铁。|周铁双手接过茶碗。", "周铁双手接过茶碗", "单手接过"),
        ("铁棍砸在沈砚的右臂上。|片子出来了。右臂骨折。|沈砚十指翻飞。", "沈砚十指翻飞", "五指翻飞"),
        ("弩箭射穿了沈砚的左小臂。|沈砚用左臂撑起身子。", "沈砚用左臂撑起身子", "用右臂"),
        ("林晚的左眼被扎穿了。|林晚两只眼睛一齐亮了。", "林晚两只眼睛一齐亮了", None),
        ("沈砚把林晚送到医院。片子拍出来，右脚踝骨裂。|林晚飞奔下楼。", "林晚飞奔下楼", None),
        ("棍子正中林晚的右手，指骨应声而断。|林晚右手五指灵巧地拈起筷子。", "林晚右手五指灵巧地拈起筷子", "左手五指"),
        ("林晚一脚踩空。\n“左手腕骨折。”大夫说。|林晚左手托着饭盒。", "林晚左手托着饭盒", "右手托着"),
        ("沈砚左臂挨了一棍。天亮才知道，胳膊断了。|沈砚左手提起水桶。", "沈砚左手提起水桶", "右手提起"),
        ("沈砚左臂骨折。|沈砚两手交替着往上爬。", "沈砚两手交替着往上爬", None),
        ("周铁只剩下一条右臂。|周铁用左手拍了拍桌子。", "周铁用左手拍了拍桌子", "用右手"),
        ("周铁丢了右臂。|周铁咬着牙，双手举起石锁。", "双手举起石锁", "单手举起"),
        ("门闩砸在林晚的左脚踝上。|大夫来瞧过，说骨头裂了。|林晚飞奔下楼。", "林晚飞奔下楼", None),
        ("周铁的右眼瞎了。|周铁双目圆睁。", "周铁双目圆睁", None),
        ("周铁的眼睛叫石灰烧坏了，从此什么也看不见。|周铁望见了炊烟。", "周铁望见了炊烟", None),
        ("沈砚带来一个护卫，叫周铁。这小子天生是个哑巴。|周铁大喊。", "周铁大喊", None),
        ("林晚自幼双目失明。|林晚远远望见山下的炊烟。", "林晚远远望见山下的炊烟", None),
        ("那场爆炸夺走了林晚的听力。|林晚听到门外有人敲门。", "林晚听到门外有人敲门", None),
        ("苏棠是个哑巴。|苏棠笑道：“多谢公子。”", "苏棠笑道", None),
        ("沈砚的双腿在车祸中瘫痪了。|沈砚站起身，走到窗前。", "沈砚站起身", None),
        ("沈砚右腿骨折，打上了石膏。|沈砚三步并作两步冲上楼。", "沈砚三步并作两步冲上楼", None),
        ("林晚的左耳聋了。|沈砚凑到林晚左耳边，低声说了句话。", "沈砚凑到林晚左耳边", "右耳边"),
        (
            "Tom had lost his right hand at sea.|Tom gripped the rail with both hands.",
            "Tom gripped the rail with both hands",
            "with one hand",
        ),
        ("Ann had been blind since birth.|Ann glanced at the clock.", "Ann glanced at the clock", None),
    ],
)
def test_a_lost_or_disabled_part_is_used(text, quote, fixed):
    assert assert_slip(story(text), "wound-ignored", quote, fixed=fixed).against[0].attribute == "injury"


@pytest.mark.parametrize(
    ("text", "quote"),
    [
        ("沈砚身受重伤，昏迷不醒。|沈砚完好无损地站在门口。", "沈砚完好无损地站在门口"),
        ("沈砚左肩中了一箭。|沈砚从未受过伤。", "沈砚从未受过伤"),
        ("Tom was wounded at the ford.|Tom was unhurt.", "Tom was unhurt"),
    ],
)
def test_a_wound_vanishes(text, quote):
    assert_slip(story(text), "wound-vanishes", quote)


@pytest.mark.parametrize(
    "text",
    [
        "沈砚左肩中了一箭。|混战中，沈砚的右肩又挨了一刀。",
        "沈砚左肩中了一箭。|沈砚右手捂着伤口，鲜血从指缝渗出。",
        "沈砚左臂受了伤。|幸好沈砚的右臂没有受伤。",
        "沈砚左臂骨折。|沈砚用没受伤的右手端起碗。",
        "沈砚左臂骨折。|沈砚想用双手去接，却疼得直冒汗。",
        "沈砚左臂骨折。|沈砚梦见自己双手抱着她。",
        "沈砚一剑斩断了黑衣人的左臂。|沈砚双手握剑。",
        "沈砚的左臂差点被砍断。|沈砚双手握剑。",
        "沈砚右手中的剑断了。|沈砚双手抱拳。",
        "沈砚的左手失去了力气。|沈砚双手握剑。",
        "沈砚的左臂没了。|沈砚握住林晚的双手。",
        "“再敢来，我打断你的左腿！”周铁对沈砚吼道。|沈砚飞奔而去。",
        "沈砚跪得太久，双腿失去知觉。|沈砚站起身。",
        "林晚真是瞎了眼才信他。|林晚看着窗外。",
        "林晚装作哑巴混进了府。|林晚笑道：“成了。”",
        "沈砚摔伤了腿。|那一刀劈空了，沈砚毫发无伤。",
        "沈砚右脚一踏，青砖碎了。|沈砚飞奔而去。",
        "沈砚左肩中了一箭。|沈砚的右肩上全是林晚的血。",
        "沈砚左臂中了一箭。|沈砚的右臂还好，只有伤口疼得厉害。",
        "沈砚左臂骨折。|沈砚双手冰凉。",
        "沈砚左肩中了一箭。|那人一刀劈下。沈砚退了三步。沈砚右肩鲜血淋漓。",
        "沈砚左肩中了一箭。|" + "雨一直下。|" * 15 + "沈砚捂着右肩的伤口。",
        "沈砚见娘双眼都瞎了。|沈砚看着窗外。",
        "沈砚只剩左手还抓着崖边。|沈砚双手捧起碗。",
        "沈砚坐着轮椅出了院。|沈砚站起身。",
        "沈砚左脚的鞋带断了。|沈砚飞奔而去。",
        "沈砚左手受了伤。|沈砚右手腕上缠着一根红绳。",
        "沈砚丢了左臂。|沈砚做了两手准备。",
        "沈砚的左眼瞎了。|沈砚多看了两眼。",
        "沈砚左腿骨折。|沈砚开着车冲出大门。",
        "沈砚嗓子都哑了。|沈砚大喊。",
        "林晚接了十招，左肩也被刺穿了。|沈砚的右臂已经废了。",
        "沈砚左臂骨折。|沈砚咬着牙，双手举起石锁。",
        "沈砚左腿骨折。|沈砚让人跑去报信。",
        "沈砚进了山。哑巴岭上不长草。|沈砚问道：“还有多远？”",
        "Tom was blind to her faults.|Tom saw the ship.",
        "Tom's right hand was empty.|Tom gripped the rail with both hands.",
    ],
)
def test_what_only_looks_like_a_slip(text):
    assert_clean(story(text))


@pytest.mark.parametrize(
    "text",
    [
        "沈砚左臂骨折。|沈砚的伤已经痊愈了。沈砚双手抱起箱子。",
        "沈砚左臂骨折。|沈砚拆了石膏。沈砚双手抱起箱子。",
        "沈砚左臂骨折。|夹板是上个月取下来的。沈砚双手抱起箱子。",
        "沈砚吊着胳膊。|沈砚的线早拆了。沈砚双手抱起箱子。",
        "沈砚左臂骨折。|冬去春来。沈砚双手抱起箱子。",
        "沈砚左臂骨折。|三个月后，沈砚双手抱起箱子。",
        "沈砚左臂骨折。|" + "雨一直下。|" * 13 + "沈砚双手抱起箱子。",
        "沈砚身受重伤。|沈砚的伤已经痊愈了。沈砚完好无损地站在门口。",
        "周铁丢了右臂。|周铁装上了机械臂。周铁双手抱起箱子。",
        "林晚双目失明。|林晚的眼睛治好了。林晚看着窗外。",
        "Tom broke his left arm.|Tom had recovered by then. Tom gripped the rail with both hands.",
    ],
)
def test_wounds_heal(text):
    assert_clean(story(text))


@pytest.mark.parametrize("aside", ["“我的伤没事。”沈砚说。", "林晚问沈砚伤好了没有。", "那间铺面已经空了半年。"])
def test_what_only_looks_like_a_recovery(aside):
    assert_slip(story(f"沈砚左臂骨折。|{aside}|沈砚双手抱起箱子。"), "wound-ignored", "沈砚双手抱起箱子")


def test_an_old_wound_keeps_its_side():
    text = "沈砚左肩中了一箭。|" + "雨一直下。|" * 15 + "沈砚右肩的旧伤又疼了。"
    assert_slip(story(text), "wound-side", "沈砚右肩的旧伤又疼了", "左肩", "左肩的旧伤")


def test_a_mute_has_lines_in_a_script():
    script = "1-1 日 内 厨房\n人物：周铁、林晚\n△周铁生来不会说话。\n林晚：火要灭了。\n周铁（{}）：快添柴。"
    assert_slip(story(script.format("喘着气")), "wound-ignored", "快添柴")
    assert_clean(story(script.format("手语")))


def test_a_lost_limb_outlasts_time_and_recovery():
    text = "周铁丢了右臂。|" + "雨一直下。|" * 13 + "三年后，周铁的伤已经痊愈了。周铁双手抱起箱子。"
    assert_slip(story(text), "wound-ignored", "周铁双手抱起箱子", "丢了右臂")


def test_the_writers_own_entry_is_kept_and_checked():
    entry = Entry(id="e", attribute="injury", subject="沈砚", slot="左臂", value="刀伤")
    entered = story("沈砚右臂的伤口还在渗血。").apply(Change(put=(entry,)))
    assert [finding.rule for finding in alarms(entered)] == ["wound-side"]
    lines = state_of("沈砚", check(entered).history, entered.bible, "c1")
    assert ("左臂", "刀伤") in [(str(line.label), str(line.value)) for line in lines]


@pytest.mark.parametrize("thing", ["擀面杖", "揉面机"])
def test_a_tool_named_after_its_work_is_not_the_work(thing):
    assert_clean(story(f"林晚摔断了右臂。|林晚买了{thing}。"))
    assert_slip(story("林晚摔断了右臂。|林晚在案板上擀面。"), "wound-ignored", "林晚在案板上擀面")


def test_a_steering_wheel_does_not_excuse_a_blind_eye():
    text = "周铁的左眼瞎了。|周铁两只眼睛盯着路面，猛打方向盘。"
    assert_slip(story(text), "wound-ignored", "周铁两只眼睛盯着路面")


@pytest.mark.parametrize(
    ("state", "use"), [("哑", "林晚高声招呼客人"), ("聋", "林晚听见了敲门声"), ("瞎", "林晚看见了一只猫")]
)
def test_a_sense_missing_from_birth(state, use):
    assert_slip(story(f"林晚生下来就是{state}的。|{use}。"), "wound-ignored", use)


def test_the_mute_speak_though_the_listener_stands_before_the_verb():
    assert_slip(story("林晚是个哑巴。|“天亮了。”林晚贴在沈砚耳边说。"), "wound-ignored", "林晚贴在沈砚耳边说")


def test_he_said_is_no_proof_long_after_the_name():
    text = "沈砚是个哑巴。|沈砚蹲在路边。\n{}“走吧。”他说。"
    assert_slip(story(text.format("")), "wound-ignored", "他说")
    assert_clean(story(text.format("风停了，雨住了，天也亮了。" * 5 + "\n")))
