import pytest

from storygate.reader.lexicon import Lexicon
from support.stories import assert_clean, assert_slip, marked_slip, story_of


def story(text):
    factions = "青岚宗, 赤焰门, 陆家, 执法堂, Grey Watch, Salt Guild"
    return story_of(*text.split("|"), characters="陆迟♂, 苏棠♀, Mara♀, Tobin♂", factions=factions)


@pytest.mark.parametrize(
    ("text", "fixed"),
    [
        ("陆迟是青岚宗的弟子。|⟦陆迟身为赤焰门弟子⟧，不能不管。", "身为青岚宗弟子"),
        ("青岚宗长老苏棠到了。|⟦赤焰门的苏棠笑了笑⟧。", "青岚宗的苏棠"),
        ("陆迟是青岚宗的人。陆迟投靠了赤焰门。|⟦青岚宗弟子陆迟拔出剑来⟧。", "赤焰门弟子"),
        ("陆迟是青岚宗的弟子。|⟦赤焰门合伙人陆迟到了⟧。", "青岚宗合伙人"),
        ("陆迟被逐出了青岚宗。|⟦陆迟是青岚宗的弟子⟧。", None),
        ("陆迟拜入青岚宗。|陆迟说：“⟦我们赤焰门从不怕事⟧。”", "我们青岚宗"),
        ("陆迟是青岚宗的弟子。|⟦陆迟是落霞派的弟子⟧。", "是青岚宗的弟子"),
        ("Mara was a sergeant of the Grey Watch.|⟦Mara served the Salt Guild⟧.", "served the Grey Watch"),
        ("Tobin joined the Salt Guild.|⟦Tobin was a Grey Watch officer⟧.", "Salt Guild officer"),
    ],
)
def test_a_faction_that_changes_with_no_event(text, fixed):
    text, quote = marked_slip(text)
    assert_slip(story(text), "R4", quote, fixed=fixed)


@pytest.mark.parametrize(
    "text",
    [
        "陆迟是青岚宗的弟子。|陆迟加入了赤焰门。|陆迟是赤焰门的人。",
        "陆迟是青岚宗的弟子。|陆迟是陆家的子弟，也是执法堂的执事。",
        "陆迟是青岚宗的弟子。|陆迟杀了赤焰门的弟子。",
        "陆迟是青岚宗的弟子。|陆迟是名门正派的弟子。",
        "陆迟是青岚宗的弟子。|陆迟是赤焰门的仇人。",
        "陆迟是青岚宗的弟子。|陆迟加入了落霞派。|陆迟是落霞派的弟子。",
        "Mara was a member of the Grey Watch.|Mara was captain of the Morning Star.",
        "陆迟是青岚宗的弟子。|陆迟不是赤焰门的人。",
        "陆迟是青岚宗的弟子。|陆迟曾是赤焰门的人。",
        "陆迟是青岚宗的弟子。|陆迟乔装下山。“我是赤焰门的人。”陆迟说。",
        "陆迟是青岚宗的弟子。|原来陆迟竟是赤焰门的人。",
        "陆迟是青岚宗的弟子。|陆迟叛变了。|赤焰门护法陆迟到了。",
        "Mara was a sergeant of the Grey Watch.|Mara met the captain of the Salt Guild.",
        "Mara was a sergeant of the Grey Watch.|Mara defected to the Salt Guild.|Mara served the Salt Guild.",
    ],
)
def test_allegiances_that_agree(text):
    assert_clean(story(text))


@pytest.mark.parametrize(
    ("language", "text", "name", "faction"),
    [
        ("zh", "陆迟是青岚宗的弟子。|{}陆迟是赤焰门的人。", "陆迟", "赤焰门"),
        ("zh", "陆迟被逐出了青岚宗。|{}陆迟是青岚宗的人。", "陆迟", "青岚宗"),
        ("en", "Mara served the Grey Watch.|{} Mara served the Salt Guild.", "Mara", "the Salt Guild"),
    ],
)
def test_the_bridging_sentence_clears_the_finding(language, text, name, faction):
    bridge = Lexicon(language).data("bridges.defection").format(name=name, faction=faction)
    assert_clean(story(text.format(bridge)))


def test_any_calling_shows_membership():
    story = story_of("苏棠，青岚宗的头号剑手。", "苏棠是赤焰门的弟子。", characters="苏棠♀", factions="青岚宗, 赤焰门")
    assert_slip(story, "R4", "苏棠是赤焰门的弟子")


@pytest.mark.parametrize(
    "later",
    [
        "陆迟好歹也是赤焰门出来的",
        "陆迟是赤焰门的铸剑人",
        "来自赤焰门的陆迟第一个上场",
        "陆迟穿着赤焰门的弟子服",
        "陆迟代表赤焰门上了擂台",
    ],
)
def test_other_ways_to_belong(later):
    assert_slip(story(f"陆迟是青岚宗的弟子。陆迟抓住了奸细。|{later}。"), "R4", later, fixed="青岚宗")


@pytest.mark.parametrize(
    "later", ["Mara had always been one of the Salt Guild's best agents", "Mara straightened her Salt Guild badge"]
)
def test_other_ways_to_belong_in_english(later):
    assert_slip(story(f"Mara was a sergeant of the Grey Watch.|{later}."), "R4", later, fixed="Grey Watch")


@pytest.mark.parametrize(
    "later",
    [
        "陆迟是赤焰门的死敌",
        "陆迟是赤焰门的客卿",
        "陆迟是赤焰门要抓的人",
        "陆迟是赤焰门打伤的",
        "陆迟是第一个闯进赤焰门的人",
        "陆迟是赤焰门掌门的外甥",
        "陆迟一个赤焰门弟子也不认识",
    ],
)
def test_having_to_do_with_a_faction_is_not_belonging(later):
    assert_clean(story(f"陆迟是青岚宗的弟子。|{later}。"))


def test_a_faction_casts_someone_out():
    assert_slip(story("青岚宗将陆迟逐出了门墙。|陆迟身为青岚宗弟子。"), "R4", "陆迟身为青岚宗弟子", "逐出")


def test_going_over_to_a_family_is_a_change_of_sides():
    def told(text):
        return story_of(*text.split("|"), characters="陆迟♂", factions="陆家, 苏家, 韩家")

    assert_slip(told("陆迟投靠了苏家。|韩家客卿陆迟到了。"), "R4", "韩家客卿陆迟到了")
    assert_clean(told("陆迟投靠了苏家。|陆家子弟陆迟到了。"))
