import opencc
import pytest

from storygate.reader.cast import discover
from storygate.story.bible import EntityKind, Standing
from support.stories import story_of

SECT = """天色将晚，叶承安背着药篓回到苍梧山。他是太虚宗的弟子，入门已有五年。
太虚宗的境界分为引气、凝脉、化海、归真四境。
“叶师兄，你可回来了。”宁若瑶站在苍梧山的望月台上，她等了很久。
叶承安笑道：“若瑶，师父呢？”
宁若瑶摇头。她取出寒螭剑，递给叶承安。
叶承安接过寒螭剑，他的手有些抖。丫鬟碧萱端来热茶，碧萱说：“老秦来过。”
秦广陵推门进来。秦广陵道：“血煞门的人到了青石镇。”
碧萱低声问：“去青石镇做什么？”
“找一把钥匙。”秦广陵掏出钥匙，“血煞门的长老也来了。”
宁若瑶皱起眉头，她又走到望月台上。叶承安点头，他高兴不起来，马上收起寒螭剑。
"""
SCRIPT = """1-1 日 内 江家客厅
人物：江予白、乔曦、王妈、保安甲
△乔曦推门进来。
乔曦（冷笑）：江总，好久不见。
江予白：你来做什么？
保安甲：请出去。
备注：此处留悬念。
1-2 夜 内 江家书房
王妈：少爷，喝茶。
江予白：放下吧。
"""
HARBOUR = """The ferry reached Port Ansel at dusk. Maren Oakes stood at the rail, and she counted the lamps.
"You are late," said Captain Dunmore. He held the Tide Compass in one hand.
Maren took the Tide Compass from him. She did not trust the Salt Guild, and the Salt Guild knew it.
Later Elias Dunmore walked into Port Ansel alone. On Tuesday, Maren followed. Nothing moved.
"Go home, Mrs Dunmore," said Maren. Mrs Dunmore laughed. Then Marren said nothing more.
"""


def cast(*chapters, kind=EntityKind.CHARACTER):
    return {entity.name: entity for entity in discover(story_of(*chapters).book).of_kind(kind)}


def test_people_are_found_with_their_other_names_and_genders():
    people = cast(SECT)
    assert {name: set(person.aliases) for name, person in people.items()} == {
        "叶承安": {"叶师兄"},
        "宁若瑶": {"若瑶"},
        "秦广陵": {"老秦"},
        "碧萱": set(),
    }
    assert (people["叶承安"].gender, people["宁若瑶"].gender) == ("male", "female")
    assert (people["碧萱"].id, people["碧萱"].standing) == ("character:碧萱", Standing.DISCOVERED)


def test_places_factions_items_and_ladders():
    places = cast(SECT, kind=EntityKind.LOCATION)
    assert set(places) == {"苍梧山", "望月台", "青石镇"}
    assert places["望月台"].within == places["苍梧山"].id
    assert set(cast(SECT, kind=EntityKind.FACTION)) == {"太虚宗", "血煞门"}
    assert set(cast(SECT, kind=EntityKind.ITEM)) == {"寒螭剑", "钥匙"}
    assert discover(story_of(SECT).book).ladders[0].steps == ("引气", "凝脉", "化海", "归真")


def test_a_thing_of_which_there_are_several_is_not_unique():
    items = cast(SECT + "叶承安又掏出三把钥匙。", kind=EntityKind.ITEM)
    assert (items["寒螭剑"].unique, items["钥匙"].unique) == (True, False)


def test_traditional_names_are_kept_as_written():
    assert {"葉承安", "寧若瑤", "秦廣陵", "碧萱"} == set(cast(opencc.OpenCC("s2t").convert(SECT)))


@pytest.mark.parametrize("slip", ["叶成安点头。", "叶成安点头。\n天亮了。叶成安笑道：“走吧。”", "叶承宇站了起来。"])
def test_a_misspelling_is_nobody(slip):
    assert set(cast(SECT, "山下起了雾，路很不好走，一直到第二天中午才散。\n" + slip)) == set(cast(SECT))


def test_two_people_with_near_names_stay_two():
    text = "林晚笑道：“姐姐。”林晚晴点头。\n林晚看着林晚晴。林晚晴说：“走吧。”\n林晚转身。林晚晴叹了口气。当晚下了雨。"
    assert {name: person.aliases for name, person in cast(text).items()} == {"林晚": (), "林晚晴": ()}


def test_a_shared_surname_does_not_join_two_posts():
    text = "记者李文静走进来。李文静问：“教授呢？”李文静坐下。\n助理小李端来咖啡。小李说：“在楼上。”"
    assert set(cast(text)) == {"李文静", "小李"}


def test_a_mother_is_not_her_son():
    assert "叶夫人" in cast(SECT + "叶夫人叹了口气。叶夫人说：“回来就好。”")


def test_a_courtesy_name_and_an_office_are_aliases():
    text = "此人姓崔，名琅，字季玉。崔琅曰：“善。”崔琅大笑。\n"
    text += "皇后卫明姝坐下。皇后道：“平身。”皇后点头。皇后笑了。卫明姝叹了口气。"
    assert {name: person.aliases for name, person in cast(text).items()} == {"崔琅": ("季玉",), "卫明姝": ("皇后",)}


def test_a_transliterated_name_is_one_person():
    text = "来的是艾德里安·莫尔顿。\n艾德里安说：“坐。”艾德里安点头。艾德里安笑了。\n"
    text += "莫尔顿说：“好。”莫尔顿转身。莫尔顿走了。"
    (person,) = cast(text).values()
    assert set(person.spellings) == {"艾德里安", "莫尔顿", "艾德里安·莫尔顿"}


def test_a_script_has_speakers_and_settings():
    assert {name: person.aliases for name, person in cast(SCRIPT).items()} == {
        "江予白": ("江总",),
        "乔曦": (),
        "王妈": (),
    }
    places = cast(SCRIPT, kind=EntityKind.LOCATION)
    assert places["江家书房"].within == places["江家客厅"].within == places["江家"].id


def test_the_narrator_is_whoever_is_only_ever_called_by_name():
    told = "我推开门。我没有说话。我坐下了。\n赵启明说：“{0}，你来了。”\n赵启明笑道：“{0}，坐。”"
    assert [name for name, person in cast(told.format("程小满")).items() if person.narrator] == ["程小满"]
    assert [name for name, person in cast(told.format("喂")).items() if person.narrator] == ["我"]


def test_an_authors_note_names_nobody():
    assert set(cast(SECT + "作者有话说：\n李文博说很好看。李文博笑了。李文博点头。")) == set(cast(SECT))


def test_english():
    found = {(entity.kind, *sorted(entity.spellings)) for entity in discover(story_of(HARBOUR).book).entities}
    assert found == {
        ("character", "Maren", "Maren Oakes"),
        ("character", "Captain Dunmore", "Elias Dunmore"),
        ("character", "Mrs Dunmore"),
        ("location", "Port Ansel"),
        ("item", "Tide Compass"),
        ("faction", "Salt Guild"),
    }


@pytest.mark.parametrize(
    "chapters", [(), ("",), ("\n\n",), ("王",), ("……",), ("A",), ("王说" * 20_000,), ("甲、" * 20_000,)]
)
def test_text_with_no_names(chapters):
    assert cast(*chapters, kind=EntityKind.ITEM) == {}


def test_progress_runs_to_the_end():
    calls = []
    discover(story_of(SECT).book, lambda done, total: calls.append(done / total))
    assert calls == sorted(calls)
    assert (calls[0], calls[-1]) == (0, 1)


@pytest.mark.parametrize(
    ("more", "name", "alias"),
    [
        ("山下的人都说那位宁师姐不好惹。", "宁若瑶", "宁师姐"),
        (
            "看门的是老邢，邢德厚，五十三岁。老邢笑道：“来了？”老邢点头。邢小满问：“爹呢？”邢小满摇头。",
            "邢德厚",
            "老邢",
        ),
    ],
)
def test_a_rare_form_of_address_is_joined_to_its_person(more, name, alias):
    found = discover(story_of(SECT + more).book)
    assert alias in next(entity for entity in found.entities if entity.name == name).aliases
