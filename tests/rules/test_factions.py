import pytest
from tests.support.stories import assert_clean, assert_slip, story_of

from storygate.reader.lexicon import Lexicon


def story(text):
    factions = "青岚宗, 赤焰门, 陆家, 执法堂, Grey Watch, Salt Guild"
    return story_of(*text.split("|"), characters="陆迟♂, 苏棠♀, Mara♀, Tobin♂", factions=factions)


@pytest.mark.parametrize(
    ("text", "fixed"),
    [
        ("陆迟是青岚宗的弟子。|⟦陆迟身为赤焰门弟子⟧，不能不管。", "身为青岚宗弟子"),
        ("青岚宗长老苏棠到了。|⟦赤焰门的苏棠笑了笑⟧。", "青岚宗的苏棠"),
        ("陆迟是青岚宗的人。陆迟投靠了赤焰门。|⟦青岚宗弟子陆迟拔出剑来⟧。", "赤焰门弟子"),
        ("陆迟被逐出了青岚宗。|⟦陆迟是青岚宗的弟子⟧。", None),
        ("陆迟拜入青岚宗。|陆迟说：“⟦我们赤焰门从不怕事⟧。”", "我们青岚宗"),
        ("陆迟是青岚宗的弟子。|⟦陆迟是落霞派的弟子⟧。", "是青岚宗的弟子"),
        ("Mara was a sergeant of the Grey Watch.|⟦Mara served the Salt Guild⟧.", "served the Grey Watch"),
        ("Tobin joined the Salt Guild.|⟦Tobin was a Grey Watch officer⟧.", "Salt Guild officer"),
    ],
)
def test_a_faction_that_changes_with_no_event(text, fixed):
    quote = text[text.index("⟦") + 1 : text.index("⟧")]
    assert_slip(story(text.replace("⟦", "").replace("⟧", "")), "R4", quote, fixed=fixed)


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
