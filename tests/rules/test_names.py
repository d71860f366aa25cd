import pytest

from support.stories import alarms, assert_clean, assert_slip, story_of

ZH = {
    "characters": "叶承安/承安, 林晚, 林晚晴, 碧萱, 慕容雪, 艾德里安, 唐甜甜, 逄叙, 阿荞",
    "locations": "望月台, 东华殿, 锦州",
    "items": "寒螭剑",
    "factions": "太虚宗",
}
ZH_OPENING = (
    "太虚宗在锦州。叶承安登上望月台，拔出寒螭剑。林晚和林晚晴在东华殿等着。"
    "逄叙、阿荞、碧萱、慕容雪、艾德里安和唐甜甜也来了。"
)
EN = {"characters": "Maren Oakes/Maren, Dunmore, Hale", "locations": "Port Ansel", "factions": "Corvin Shipping"}
EN_OPENING = "Maren Oakes came to Port Ansel for Corvin Shipping. Dunmore and Hale met her."


@pytest.mark.parametrize(
    ("wrong", "right"),
    [
        ("叶成安点了点头", "叶承安点了点头"),
        ("叶承宇走出门去", "叶承安走出门去"),
        ("叶安承没有说话", "叶承安没有说话"),
        ("陆承安转过身来", "叶承安转过身来"),
        ("她把信递给叶承按", "她把信递给叶承安"),
        ("林婉笑了笑", "林晚笑了笑"),
        ("林挽点头", "林晚点头"),
        ("林晚睛抬起头", "林晚晴抬起头"),
        ("碧宣端来热茶", "碧萱端来热茶"),
        ("逢叙回到宿舍", "逄叙回到宿舍"),
        ("阿莽端来热茶", "阿荞端来热茶"),
        ("忽听望霞台上一声钟响", "忽听望月台上一声钟响"),
        ("慕容霜站在门口", "慕容雪站在门口"),
        ("艾德利安耸耸肩", "艾德里安耸耸肩"),
        ("唐恬恬哼了一声", "唐甜甜哼了一声"),
        ("众人来到望星台", "众人来到望月台"),
        ("他们回到了瑾州", "他们回到了锦州"),
        ("他收起寒蛟剑", "他收起寒螭剑"),
        ("他是太墟宗的弟子", "他是太虚宗的弟子"),
    ],
)
def test_a_miswritten_chinese_name(wrong, right):
    story = story_of(ZH_OPENING + "\n" + "雨下了一整夜。" * 5 + f"\n{wrong}。", **ZH)
    assert_slip(story, "name-miswritten", wrong, fixed=right)


@pytest.mark.parametrize(
    "text",
    [
        "当晚，林晚晴没有回来。林晚看了一夜的雨。",
        "树林里很静。林中有鸟。傍晚时分，雨停了。",
        "他有个弟弟，名叫叶承宇。\n过了几天。\n叶承宇来了。",
        "叶承宇是他的堂兄。",
        "二叔叶承宇走出门去。",
        "阿菊端来热茶。",
        "逄冬回到宿舍。",
        "叶承安看了叶承宇一眼。",
        "叶承宇笑了。\n叶承宇走了。",
        "连承安也没有想到。",
        "众人来到西华殿。",
        "山后还有一座望星台。",
        "名单上写的是叶成安。",
        "林家的人到了。林母叹了口气。",
        "他拔出一柄寒光闪闪的剑。",
    ],
)
def test_ordinary_words_and_other_people(text):
    assert_clean(story_of(ZH_OPENING, text, **ZH))


def test_the_proof_is_the_introduction():
    story = story_of("有人提起叶承安。", "那少年名叫叶承安。", "叶成安点头。", **ZH)
    assert_slip(story, "name-miswritten", "叶成安点头", evidence="名叫叶承安")


def test_a_spelling_that_keeps_coming_is_meant():
    assert alarms(story_of(ZH_OPENING, *["叶成安点头。"] * 4, **ZH)) == []


def test_a_faint_likeness_to_somebody_long_gone_is_somebody_new():
    years = ["雨下了一整夜。"] * 31
    assert_clean(story_of(ZH_OPENING, *years, "叶承宇走出门去。", **ZH))
    assert_slip(story_of(ZH_OPENING, *years, "叶成安走出门去。", **ZH), "name-miswritten", "叶成安走出门去")


def test_pills_have_like_names():
    assert_clean(story_of("他服下聚气丹。", "他又取出聚灵丹。", items="聚气丹"))


def test_traditional_text_is_mended_in_traditional():
    story = story_of("葉承安來了。", "葉成安點頭。", characters="叶承安")
    assert_slip(story, "name-miswritten", "葉成安點頭", fixed="葉承安點頭")


@pytest.mark.parametrize(
    ("wrong", "right"),
    [
        ("She nodded to Dunmoor", "She nodded to Dunmore"),
        ("Marren said nothing", "Maren said nothing"),
        ("They sailed from Port Ansell", "They sailed from Port Ansel"),
        ("He worked for Corwell Shipping", "He worked for Corvin Shipping"),
        ("It was signed Maren Oaks", "It was signed Maren Oakes"),
    ],
)
def test_a_miswritten_english_name(wrong, right):
    assert_slip(story_of(EN_OPENING, f"{wrong}.", **EN), "name-miswritten", wrong, fixed=right)


@pytest.mark.parametrize(
    "text",
    [
        "Half the crew had gone. Pale light filled the room.",
        "She had a sister named Karen. Later she wrote to Karen.",
        "The Dunmores were an old family.",
        "She met Martin Hall there.",
    ],
)
def test_english_words_and_other_people(text):
    assert_clean(story_of(EN_OPENING, text, **EN))


def test_a_half_remembered_name_must_act_as_a_person():
    wrong = "Dunlace had gone ahead"
    assert_slip(story_of(f"{EN_OPENING}\n{wrong}.", **EN), "name-miswritten", wrong, fixed="Dunmore had gone ahead")
    assert_slip(story_of(EN_OPENING, f"{wrong}.", **EN), "name-miswritten", wrong)
    assert_clean(story_of(EN_OPENING, "The Dunlace had gone ahead.", **EN))


def test_an_old_name_comes_back():
    cast = {"characters": "沈清/招娣"}
    story = story_of("招娣走出衙门，从此改名为沈清。", "沈清开了铺子。招娣推开门。", **cast)
    assert_slip(story, "name-outdated", "招娣推开门", evidence="改名为沈清", fixed="沈清推开门")
    assert_clean(story_of("招娣走出衙门，从此改名为沈清。", "“招娣，你回来了。”", **cast))
    assert_clean(story_of("招娣乔装进城，改名为沈清。", "招娣推开门。", **cast))


def test_a_word_about_the_manuscript():
    assert_slip(story_of("他想起上一章里受的伤。"), "meta-word", "他想起上一章里受的伤", fixed="他想起之前受的伤")
    wrong = "He still had the cut he got in the last chapter"
    assert_slip(story_of(wrong + "."), "meta-word", wrong, fixed="he got earlier")
    assert_clean(story_of("她合上小说，上一章的情节还在眼前。"))


def test_another_surname_before_a_post_that_one_person_holds():
    first = "甄师爷录完了口供。"
    assert_slip(story_of(first, "贾师爷在旁用了印。", characters="甄师爷"), "name-miswritten", "贾师爷在旁用了印")
    assert_clean(story_of(first, "贾师爷是邻县来的。", characters="甄师爷"))


def test_somebody_given_with_their_age_is_a_newcomer():
    assert_clean(story_of(f"{ZH_OPENING}\n叶承宗，六十二岁，是他的伯父。", **ZH))


def test_numbered_things_have_like_names():
    assert_clean(story_of("他守着三号锅炉。", "他走向三号焦炉。", items="三号锅炉"))


def test_a_name_after_thanks():
    assert_slip(
        story_of(ZH_OPENING + "\n雨下了一整夜，街上一个人也没有。\n“多谢林婉。”", **ZH), "name-miswritten", "多谢林婉"
    )
