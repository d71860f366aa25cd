import pytest

from storygate import validate_episode_facts

FIRST = {
    "events": ["主角在雨夜与反派发生第一次正面冲突"],
    "reveals": ["主角发现自己有特殊能力", "主角发现自己的父亲并非病逝，而是被害", "林晚是掌门的女儿"],
    "items": ["获得反派遗落的神秘手机", "主角捡到青铜钥匙"],
    "injuries": ["主角右臂被划伤，重伤", "林晚中毒"],
    "promises": ["发誓一定要查清真相"],
}
ENGLISH = {
    "reveals": ["Mara learns that her father was murdered"],
    "items": ["Mara finds the brass key"],
    "injuries": ["Mara's left arm is broken"],
}


def errors(previous=FIRST, **current):
    result = validate_episode_facts(current, [previous] if previous else [])
    assert result.valid == (not result.errors)
    return result.errors


def test_an_episode_that_keeps_continuity_passes():
    assert errors(None, **FIRST) == []
    assert not errors(
        events=["主角使用神秘手机查询父亲信息", "继续调查父亲死因"],
        items=["使用神秘手机"],
        injuries=["主角右臂伤势未愈"],
    )


@pytest.mark.parametrize(
    "event",
    [
        "主角身体健康，状态完好",
        "主角右臂完好且从未受过伤",
        "主角走出医院，毫发无伤",
        "主角的伤已经痊愈",
        "主角完好无损地出现",
    ],
)
def test_a_wound_vanishes(event):
    assert errors(events=[event]) == ["角色 主角右臂被划伤，重伤 伤情矛盾：上集主角右臂被划伤，重伤，本集状态完好"]
    assert errors(events=[event], injuries=["主角右臂已恢复"]) == []
    assert len(errors(events=[event], injuries=["反派左腿骨折"])) == 1


@pytest.mark.parametrize(
    "event",
    [
        "反派身体健康",
        "主角的母亲身体健康",
        "主角得知母亲身体健康",
        "主角去看母亲，母亲很健康",
        "林晚晴身体健康",
        "主角左臂完好",
        "主角尚未痊愈",
        "主角假装身体健康",
        "主角的手机完好无损",
    ],
)
def test_another_s_health_is_no_error(event):
    assert errors(events=[event]) == []


def test_a_wound_stays_open_until_an_entry_closes_it():
    whole = {"events": ["主角身体健康"]}
    assert not validate_episode_facts(whole, [FIRST, {"events": ["主角赶路"]}]).valid
    assert validate_episode_facts(whole, [FIRST, {"injuries": ["主角右臂已恢复"]}]).valid


@pytest.mark.parametrize(
    ("facts", "item"),
    [
        ({"items": ["使用屠龙刀"]}, "屠龙刀"),
        ({"items": ["主角用黄金钥匙打开密室"]}, "黄金钥匙"),
        ({"events": ["主角使用神秘钥匙打开密室"]}, "神秘钥匙"),
        ({"items": ["使用屠龙刀"], "events": ["主角获得藏宝图"]}, "屠龙刀"),
        ({"items": ["使用屠龙刀"], "events": ["主角在山洞里发现屠龙刀"]}, None),
        ({"items": ["主角用钥匙打开密室"]}, None),
        ({"items": ["使用反派遗落的手机"]}, None),
        ({"items": ["捡到一枚玉佩"]}, None),
        ({"events": ["主角使用特殊能力"]}, None),
    ],
)
def test_a_key_item_must_have_been_obtained(facts, item):
    assert [item in error for error in errors(**facts)] == ([True] if item else [])


def test_the_specification_s_denied_reveal():
    previous = {"reveals": ["主角发现自己的父亲并非病逝，而是被害"]}
    assert errors(previous, events=["主角否认父亲被害的说法", "主角推翻之前的结论"]) == [
        "本集可能否认或推翻上集揭示: 主角发现自己的父亲并非病逝，而是被害"
    ]


@pytest.mark.parametrize(
    ("event", "denies"),
    [
        ("父亲不是被害的", True),
        ("父亲其实是病逝", True),
        ("父亲被害原来是一场误会", True),
        ("主角否认自己有特殊能力", True),
        ("林晚不是掌门的女儿", True),
        ("父亲不是病逝", False),
        ("主角否认父亲是病逝", False),
        ("苏晴不是掌门的女儿", False),
        ("林晚不是掌门的对手", False),
        ("来的人不是快递员", False),
        ("主角的父亲不是警察", False),
        ("主角否认偷了父亲的钱", False),
        ("主角与同事解开误会", False),
        ("主角没有否认父亲被害", False),
    ],
)
def test_only_the_same_reveal_is_denied(event, denies):
    assert len(errors(events=[event])) == denies


@pytest.mark.parametrize(
    ("facts", "count"),
    [
        ({"events": ["Mara is unharmed"]}, 1),
        ({"events": ["Mara's brother is unharmed"]}, 0),
        ({"items": ["Mara uses the silver dagger on the rope"]}, 1),
        ({"items": ["Mara uses the brass key to open the gate"]}, 0),
        ({"events": ["Her father was not murdered"]}, 1),
        ({"events": ["Her father was not rich"]}, 0),
    ],
)
def test_english(facts, count):
    found = errors(ENGLISH, **facts)
    assert len(found) == count
    assert all(error[0].isascii() for error in found)


@pytest.mark.parametrize(
    ("facts", "word"),
    [
        ({"events": ["甲出门", "乙出门", "丙出门", "丁出门"]}, "3"),
        ({"events": ["走" * 81]}, "80"),
        (dict.fromkeys(FIRST, ("甲出门", "乙出门", "丙出门")), "12"),
        ({"events": "甲出门"}, "events"),
        ({"items": [7]}, "items"),
        ({"events": ["主角很痛苦"]}, "主角很痛苦"),
    ],
)
def test_structure(facts, word):
    (error,) = errors(None, **facts)
    assert word in error


def test_limits_are_inclusive():
    assert errors(None, events=["走" * 80, "主角愤怒地撕毁合同", "乙出门"]) == []


@pytest.mark.parametrize(
    ("wound", "event", "vanishes"),
    [
        ("陈默腹部中刀", "陈默安然无恙地出现在会场", True),
        ("反派砍伤了主角的右臂", "主角右臂完好", True),
        ("女主额头擦伤", "完好无损的女主走进教室", True),
        ("小雨发高烧", "小雨很健康", True),
        ("林晚和陈默都受了重伤", "陈默身体健康", True),
        ("李雷右腿中箭", "李雷和韩梅梅都很健康", True),
        ("Anna was shot in the shoulder", "Anna walks in unharmed", True),
        ("Anna was shot in the shoulder", "Anna finds the letter intact", False),
        ("反派砍伤了主角的右臂", "反派身体健康", False),
        ("林风被赵虎打伤", "赵虎身体健康", False),
        ("林晚左腿骨折", "林晚去健康中心复查", False),
        ("林风受伤", "林风保护苏晴，苏晴毫发无伤", False),
    ],
)
def test_whose_wound_it_is(wound, event, vanishes):
    assert len(errors({"injuries": [wound]}, events=[event])) == vanishes


@pytest.mark.parametrize("entry", ["林晚经治疗后康复", "医生治好了林晚的腿", "左腿已愈合", "林晚仍需拄拐"])
def test_any_entry_about_the_person_accounts_for_the_wound(entry):
    assert errors({"injuries": ["林晚左腿骨折"]}, events=["林晚痊愈出院"], injuries=[entry]) == []


@pytest.mark.parametrize(
    ("facts", "count"),
    [
        ({"events": ["主角拔出屠龙刀斩杀敌人"]}, 1),
        ({"events": ["主角使用传送符逃走"]}, 1),
        ({"items": ["使用古老地图找到宝藏"]}, 1),
        ({"items": ["主角凭借令牌进入皇宫"]}, 1),
        ({"items": ["主角用那部手机报警"]}, 0),
        ({"items": ["主角使用刚买的手电筒"]}, 0),
        ({"items": ["使用长剑"], "events": ["主角从敌人手中夺下长剑"]}, 0),
        ({"events": ["主角用刀切菜", "主角用诚意换取威信", "主角用一封信骗过守卫"]}, 0),
    ],
)
def test_ways_to_use_and_to_obtain(facts, count):
    assert len(errors(**facts)) == count


@pytest.mark.parametrize(
    ("reveal", "event", "denies"),
    [
        ("管家是凶手", "凶手不是管家", True),
        ("陈默的真实身份是警方卧底", "陈默否认自己是卧底", True),
        ("苏瑶得知顾北是她的亲哥哥", "苏瑶发现顾北并不是她哥哥", True),
        ("李四被揭穿是内奸", "李四是内奸一事纯属误会", True),
        ("林风得知自己是皇子", "林风发现自己不是皇子", True),
        ("林风查明下毒的人是二叔", "下毒的人不是二叔", True),
        ("主角发现父亲是被害的", "主角承认之前的判断是错误的", True),
        ("林晚是沈家的亲生女儿", "林晴不是沈家的亲生女儿", False),
        ("苏晴是林风的妹妹", "苏晴不是赵虎的妹妹", False),
        ("陈默是卧底", "没有人知道陈默是卧底", False),
        ("陈默是卧底", "陈默没有暴露卧底身份", False),
        ("主角发现自己有特殊能力", "主角无法控制特殊能力", False),
        ("主角发现自己有特殊能力", "主角错误地使用了特殊能力", False),
        ("The butler is the killer", "Tom does not know the butler is the killer", False),
    ],
)
def test_a_negation_denies_only_what_it_negates(reveal, event, denies):
    assert len(errors({"reveals": [reveal]}, events=[event])) == denies
