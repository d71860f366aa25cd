import pytest

from storygate.reader.cast.ladders import ladders_in
from storygate.story.claims import Attribute
from support.stories import assert_clean, assert_slip, check, marked_slip, story_of


def story(text, ladders=()):
    return story_of(*text.split("|"), characters="陆迟♂, 苏棠♀, 韩柏♂, Mara Voss/Mara/Voss♀, Tobin♂", ladders=ladders)


@pytest.mark.parametrize(
    ("text", "fixed"),
    [
        ("陆迟终于突破到了金丹期。|⟦陆迟不过是个筑基修士⟧。", "金丹期修士"),
        ("陆迟已是炼气七层。|陆迟退了一步。⟦以他炼气五层的修为⟧，挡不住这一剑。", None),
        ("陆迟筑基成功。|⟦炼气九层的陆迟走上擂台⟧。", None),
        ("苏棠是筑基后期。|⟦苏棠如今是筑基初期⟧。", "如今是筑基后期"),
        ("苏棠只是个炼气期的弟子。|⟦苏棠身为元婴修士⟧，自然不怕。", "炼气期"),
        ("韩柏少校推门进来。|⟦韩柏上尉摊开地图⟧。", "韩柏少校摊开"),
        ("韩柏被提拔为营长。|⟦韩连长摊开地图⟧。", "韩营长"),
        ("皇上下旨，封苏棠为贵妃。|⟦苏贵人端起茶盏⟧。", "苏贵妃"),
        ("三日后旨意下来，苏棠晋为贵妃。|⟦苏贵人端起茶盏⟧。", "苏贵妃"),
        ("苏棠升任总监。|⟦苏棠只是个主管⟧。", "只是个总监"),
        ("陆迟晋升为三星斗师。|⟦陆迟是五星斗者⟧。", "是三星斗师"),
        ("【恭喜宿主升至Lv.12】|【⟦等级：Lv.9⟧】", "等级：Lv.12"),
        ("陆迟是B级觉醒者。|⟦陆迟只是个D级觉醒者⟧。", "B级"),
        ("Voss was promoted to colonel.|⟦Lieutenant Voss opened the door⟧.", "Colonel Voss"),
        ("商会会长韩柏到了。|⟦韩柏身为商会副会长⟧，坐在末席。", "身为商会会长"),
        ("【恭喜宿主晋升白银。】|【⟦主播等级：青铜⟧】", "主播等级：白银"),
        ("Tobin opened the chest.\n[You are now Level 16.]|[Tobin. Class: Thief. ⟦Level 13⟧.]", "Level 16"),
        ("陆迟去年就突破到了四阶。|⟦陆迟只是个二阶法师⟧。", "四阶法师"),
        ("陆迟已是金丹真人。|⟦陆迟离结丹还差一步⟧。", None),
        ("陆迟，十七岁，炼气七层。|⟦陆迟只有炼气五层⟧。", "只有炼气七层"),
        ("韩柏晋升为少校。|苏棠对韩柏说：“⟦上尉⟧，车备好了。”", "“少校，"),
        ("Sergeant Tobin saluted.|⟦Tobin was only a corporal⟧.", "a sergeant"),
    ],
)
def test_a_rank_that_changes_with_no_event(text, fixed):
    text, quote = marked_slip(text)
    assert_slip(story(text), "rank-changed", quote, fixed=fixed)


def test_a_ladder_from_the_bible():
    text = "苏棠晋升为银纹。|苏棠只是个铜纹。"
    assert_slip(story(text, ["纹阶: 铜纹 银纹 金纹"]), "rank-changed", "苏棠只是个铜纹", "晋升", "只是个银纹")


@pytest.mark.parametrize(
    "text",
    [
        "陆迟突破到了金丹期。|当年陆迟还只是个筑基修士。",
        "陆迟突破到了金丹期。|陆迟把修为压制在筑基期。|陆迟只是个筑基修士。",
        "陆迟突破到了金丹期。|陆迟跌回了筑基期。|陆迟只是个筑基修士。",
        "陆迟突破到了金丹期。|陆迟杀了一个筑基修士，又得了一枚筑基丹。",
        "陆迟是炼气七层。|陆迟若是金丹修士，便不必逃了。",
        "陆迟是炼气七层。|陆迟闭关了。|陆迟是筑基修士。",
        "陆迟是炼气七层。|十年后，陆迟是金丹修士。",
        "陆迟是炼气七层。|陆迟的对手是筑基修士。",
        "苏棠被封为贵妃。|苏棠答应了。",
        "苏棠被封为贵妃。|皇上把苏棠降为贵人。|苏贵人端起茶盏。",
        "韩柏少校推门进来。|韩柏叫来一名上尉。",
        "【等级：30】|【野狼，等级8】",
        "陆迟是金丹修士。|陆迟的徒弟突破到了筑基期。",
        "韩柏是科长。|听说韩柏当上处长了。|韩科长推门进来。",
        "副队长韩柏到了。|韩队长点了根烟。",
        "[Recommended level: 18.]\n[BOSS: Cave Troll. Level 22.]\n[You are now Level 15.]",
        "陆迟是炼气修士。|陆迟离筑基还差一步。",
        "韩柏是炼气修士。|陆迟打败了韩柏，突破到了筑基期。|韩柏只是个炼气修士。",
        "【等级：Lv.3】|【等级：Lv.9】",
        "Colonel Voss frowned.|Voss was demoted to lieutenant.|Lieutenant Voss opened the door.",
        "Colonel Voss frowned.|Voss called a lieutenant.",
        "Colonel Voss frowned.|When Voss was a lieutenant, the war was young.",
    ],
)
def test_ranks_that_agree(text):
    assert_clean(story(text))


def test_the_ladders_that_a_book_uses():
    book = story("他是炼气修士，后来踏入筑基，又结成金丹。天下士子心中将信将疑，堂上将军不语。").book
    assert [ladder.steps for ladder in ladders_in(book)] == [("炼气", "筑基", "金丹")]


def test_the_ladders_that_an_english_book_uses():
    book = story("He was a corporal, then became a sergeant, and was made colonel. The birds sang.").book
    assert [ladder.steps for ladder in ladders_in(book)] == [("corporal", "sergeant", "colonel")]


@pytest.mark.parametrize(
    ("text", "person", "skill"),
    [
        ("陆迟学会了《落叶剑法》。|陆迟施展落叶剑法。", "陆迟", "落叶剑法"),
        ("Tobin learned Frost Lance.|Tobin cast Frost Lance.", "Tobin", "Frost Lance"),
    ],
)
def test_a_skill_is_kept_with_its_last_use(text, person, skill):
    history = check(story(text)).history
    kept = [history.facts(Attribute.SKILL, person, chapter) for chapter in ("c1", "c2")]
    assert [[(fact.slot, fact.event) for fact in facts] for facts in kept] == [[(skill, True)], [(skill, False)]]


@pytest.mark.parametrize(
    ("earlier", "later", "fixed"),
    [
        ("陆迟是门里最年轻的金丹剑修。", "陆迟好歹也是个筑基剑客", "金丹剑客"),
        ("陆迟终于筑基了。", "陆迟是个炼气期的弟子", None),
        ("韩柏，三十岁，侦察营少校。", "韩柏这个上尉当得窝囊", "这个少校"),
        ("韩柏官居三品。", "韩柏不过是个五品官", "三品官"),
        ("苏棠是公司的财务总监。", "销售总监苏棠站了起来", "财务总监苏棠"),
        ("陆迟已是金丹修士。陆迟不信外人。", "陆迟只是个筑基修士", None),
        ("陆迟已是金丹修士。|陆迟被废了修为。|陆迟仍是金丹修士。", "陆迟只是个筑基修士", None),
        ("Voss held the rank of colonel.", "Voss was a mere captain", "mere colonel"),
        ("Tobin, a sergeant of the guard, saluted.", "Corporal Tobin left", "Sergeant Tobin"),
    ],
)
def test_other_ways_to_state_a_rank(earlier, later, fixed):
    assert_slip(story(f"{earlier}|{later}{'.' if later.isascii() else '。'}"), "rank-changed", later, fixed=fixed)


def test_a_panel_may_name_its_own_field():
    text = "【领地升级为营地！】|【当前领地规模：窝棚】"
    assert_slip(story(text, ["领地: 窝棚 营地 城邦"]), "rank-changed", "当前领地规模：窝棚", fixed="规模：营地")


@pytest.mark.parametrize(
    "text",
    [
        "苏棠答应了。|苏贵妃端起茶盏。苏棠笑了。",
        "韩柏少校来了。|“韩柏，”上尉说，“过来。”",
        "韩柏少校来了。|陆迟从车上将韩柏扶了下来。",
        "韩柏少校来了。|韩柏找到了上尉。",
        "韩柏少校来了。|韩柏是来找上尉的。",
        "韩柏少校来了。|韩柏抬起头，是个上尉。",
        "陆迟已是金丹修士。|陆迟一个筑基修士也没放过。",
        "陆迟已是金丹修士。|陆迟是筑基修士的克星。",
        "陆迟是筑基修士。|陆迟是金丹种子。",
        "苏棠是财务总监。|苏棠调任了。|销售总监苏棠到了。",
        "Colonel Voss frowned.|Voss, the commander of the fort, went in.",
        "Colonel Voss frowned.|Voss, a lieutenant and two privates went in.",
    ],
)
def test_a_rank_that_is_not_theirs(text):
    assert_clean(story(text))


@pytest.mark.parametrize(
    ("text", "steps"),
    [
        ("【等级：路人】\n【恭喜宿主晋升为街坊。】\n【等级提升：街坊→乡贤】", [("路人", "街坊", "乡贤")]),
        ("“磨皮、换血、通玄。”师父说。他如今是磨皮境，师姐已入换血境。", [("磨皮", "换血", "通玄")]),
        ("【称号：屠夫】\n【称号：好人】\n这里环境不错，有桃花、杏花、梨花。", []),
    ],
)
def test_a_ladder_of_the_books_own(text, steps):
    assert [ladder.steps for ladder in ladders_in(story(text).book)] == steps


def test_a_deputy_may_be_called_by_the_full_title():
    assert_clean(story("韩柏是派出所的副所长。|韩所长推门进来。|副所长韩柏坐下了。"))


def test_a_ladder_s_own_name_leads_to_its_step():
    text = "苏棠的商誉升为商户。|苏棠的商誉还停在摊贩。"
    assert_slip(story(text, ["商誉: 摊贩 商户 商号"]), "rank-changed", "苏棠的商誉还停在摊贩")
