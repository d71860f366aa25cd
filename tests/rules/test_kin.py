"""Each example is a story whose chapters are split at |."""

import pytest

from storygate.reader.lexicon import Lexicon
from storygate.story.canon import Entry
from storygate.story.kin import tie_in
from storygate.story.snapshot import Change
from support.stories import assert_clean, assert_slip, check, story_of


def story(text):
    return story_of(*text.split("|"), characters="林晚♀,沈砚♂,周铁♂,苏棠♀,Ann♀,Tom♂,Ned♂")


@pytest.mark.parametrize(
    ("earlier", "later", "fixed"),
    [
        ("林晚是沈砚的表妹。", "沈砚的堂妹林晚走了进来", "表妹林晚"),
        ("沈砚是林晚的哥哥。", "林晚是沈砚的姐姐", "沈砚的妹妹"),
        ("周铁是林晚的亲舅舅。", "林晚是周铁的亲侄女", "亲外甥女"),
        ("周铁只有一个女儿，名叫林晚。", "林晚是周铁的外甥女", "周铁的女儿"),
        ("苏棠是林晚的奶奶。", "林晚扶着外婆苏棠坐下", "奶奶苏棠"),
        ("周铁是沈砚的师父。", "周铁是沈砚的师叔", "师父"),
        ("周铁是林晚母亲的弟弟。", "周铁是林晚的叔叔", None),
        ("沈砚和林晚是亲兄妹。", "沈砚是林晚的表哥", None),
        ("苏棠是林晚的继母。", "苏棠是林晚的亲生母亲", None),
        ("那是周铁的独生女儿林晚。", "林晚是周铁的侄女", "周铁的女儿"),
        ("沈砚有个妹妹，叫小满。", "沈砚的姐姐小满捎来了信", "妹妹小满"),
        ("沈砚是周铁亡兄留下的儿子。", "沈砚是周铁的外甥", None),
        ("沈砚是家中独子。", "沈砚的亲弟弟周铁来了", None),
        ("沈砚是林晚的哥哥。", "沈砚比林晚小三岁", "大三岁"),
        ("苏棠是林晚的母亲。周铁是苏棠的弟弟。", "周铁是林晚的叔叔", None),
    ],
)
def test_kinship_changes(earlier, later, fixed):
    assert_slip(story(f"{earlier}|{later}。"), "R9", later, fixed=fixed)


@pytest.mark.parametrize(
    ("earlier", "later", "fixed"),
    [
        ("Ann was Tom's sister.", "Tom waved to his cousin Ann", "his sister Ann"),
        ("Ned was Ann's uncle.", "Ann was Ned's daughter", "Ned's niece"),
        ("Ann was an only child.", "Ann wrote to her brother Tom", None),
    ],
)
def test_kinship_changes_in_english(earlier, later, fixed):
    assert_slip(story(f"{earlier}|{later}."), "R9", later, earlier[:-1], fixed)


@pytest.mark.parametrize(
    ("text", "quote", "fixed"),
    [
        ("“师妹，小心。”沈砚对林晚说。|“师姐，你来了。”沈砚对林晚说。", "师姐", "师妹，你来了"),
        ("林晚的舅舅周铁来了。|“叔叔，您喝茶。”林晚对周铁说。", "叔叔", "舅舅，您喝茶"),
    ],
)
def test_a_form_of_address_drifts(text, quote, fixed):
    assert_slip(story(text), "address-drifts", quote, fixed=fixed)


@pytest.mark.parametrize(
    "text",
    [
        "沈砚是林晚的哥哥。|林晚是沈砚的妹妹。",
        "林晚是沈砚的表妹。|沈砚娶了林晚。林晚是沈砚的妻子。",
        "林晚是沈砚的表妹。|“这是我妹妹林晚。”沈砚说。",
        "林晚是沈砚的师妹。|沈砚一直把林晚当成亲妹妹。",
        "周铁是林晚的舅舅。|原来周铁才是林晚的亲生父亲。",
        "周铁是林晚的舅舅。|周铁是林晚的师父。",
        "周铁是林晚的舅舅。|周铁是林晚的义父。",
        "林晚是沈砚的妹妹。|林晚是沈砚妹妹的同学。",
        "林晚是沈砚的妻子。|“好妹妹，饶了我吧。”沈砚对林晚说。",
        "沈砚是林晚的哥哥。|林晚骗门卫说沈砚是她的丈夫。",
        "沈砚是家中独子。|林晚是沈砚的妹妹。",
        "沈砚是家中独子。|沈砚的姐姐来了信。",
        "苏棠是林晚的母亲。周铁是苏棠的弟弟。|周铁是林晚的舅舅。",
        "Ann was Tom's sister.|Ann was Tom's mother's favourite.",
    ],
)
def test_what_only_looks_like_a_slip(text):
    assert_clean(story(text))


def test_a_tie_is_compared_where_the_speaker_is_unknown():
    text = "林晚是沈砚的姐姐。|苏棠、沈砚和周铁都在。\n“林晚是我妹妹。”"
    assert_slip(story(text), "kinship-mistaken", "林晚是我妹妹", "姐姐", "林晚是我姐姐")


def test_someone_may_be_the_elder_of_one_and_the_younger_of_another():
    assert_clean(story("林晚是沈砚的姐姐。林晚是周铁的妹妹。|沈砚、苏棠和周铁都在。\n“林晚是我妹妹。”"))


def test_a_relatives_number_changes():
    text = "周铁是沈砚的二叔。|周铁是沈砚的三叔。"
    assert_slip(story(text), "birth-order-changes", "周铁是沈砚的三叔", "二叔", "沈砚的二叔")
    assert_clean(story("林晚是周铁的三女儿。|林晚是周铁的小女儿。"))


def test_a_relative_in_view_is_taken_for_the_one_on_stage():
    text = "沈砚是周铁的侄子。|沈砚进了门。周铁看着自己的外甥。"
    assert_slip(story(text), "kinship-mistaken", "周铁看着自己的外甥", "侄子")
    assert_clean(story("沈砚是周铁的侄子。|沈砚进了门。周铁的外甥在城里念书。"))


def test_a_speaker_may_say_i_by_a_title():
    text = "苏棠是沈砚的姐姐。|苏棠道：“沈砚是本宫的亲侄儿。”"
    assert_slip(story(text), "R9", "沈砚是本宫的亲侄儿", "姐姐", "本宫的亲弟弟")


def test_the_writers_own_word_is_understood():
    entry = Entry(id="e", attribute="kin", subject="沈砚", slot="林晚", value="妹妹")
    assert_slip(story("林晚是沈砚的女儿。").apply(Change(put=(entry,))), "R9", "林晚是沈砚的女儿", fixed="沈砚的妹妹")


@pytest.mark.parametrize("language", ["zh", "en"])
def test_every_key_of_the_lexicon_is_a_tie(language):
    keys = [*Lexicon(language).data("kin.terms"), *Lexicon(language).data("kin.pairs")]
    assert [key for key in keys if tie_in(key.replace("_", " ")) is None] == []


@pytest.mark.parametrize(
    ("earlier", "later", "fixed"),
    [
        ("林晚的舅舅周铁开了家铺子。", "周铁拍了拍侄女的肩", "外甥女的肩"),
        ("林晚有个弟弟，叫沈砚。", "沈砚背起妹妹", "背起姐姐"),
        ("沈砚是林晚的表哥。", "林晚瞪了自家堂哥一眼", "表哥"),
        ("林晚的舅舅周铁开了家铺子。", "周铁这个做叔叔的只好赔礼", "做舅舅的"),
        ("Ned was Ann's uncle.", "Ned hugged his daughter", "his niece"),
    ],
)
def test_a_relative_who_is_on_stage_needs_no_name(earlier, later, fixed):
    rest = ". Ann was asleep." if later.isascii() else "。林晚和沈砚都笑了。"
    assert_slip(story(f"{earlier}|{later}{rest}"), "kinship-mistaken", later, fixed=fixed)


@pytest.mark.parametrize(
    ("earlier", "later"),
    [
        ("沈砚是林晚姑姑的儿子。", "沈砚是林晚的堂哥"),
        ("周铁收林晚做了干女儿。", "林晚是周铁的亲生女儿"),
        ("沈砚是林晚的表哥。", "沈砚与林晚是堂兄妹"),
        ("林晚有个弟弟，叫沈砚。", "沈砚大林晚三岁"),
        ("沈砚是林晚的哥哥。", "沈砚和林晚姐弟俩进了门"),
        ("周铁是林晚和苏棠的舅舅。", "周铁是林晚的叔叔"),
        ("周铁就林晚这一个孩子。", "林晚的亲哥哥在部队"),
        ("周铁是林晚的舅舅。", "林晚成亲是叔叔周铁送的嫁"),
    ],
)
def test_other_ways_to_state_a_tie(earlier, later):
    assert_slip(story(f"{earlier}|{later}。"), "R9", later)


@pytest.mark.parametrize(
    ("earlier", "later", "fixed"),
    [
        ("林晚是侯府的庶女。", "林晚身为嫡女", "身为庶女"),
        ("沈砚是周铁的长子。", "周铁的小儿子沈砚来了", "周铁的长子沈砚"),
    ],
)
def test_a_place_in_the_family_changes(earlier, later, fixed):
    assert_slip(story(f"{earlier}|{later}。"), "birth-order-changes", later, fixed=fixed)


@pytest.mark.parametrize(
    "text",
    [
        "林晚有个弟弟，叫沈砚。|沈砚在家。林晚的哥哥在部队。",
        "林晚有个弟弟，叫沈砚。|林晚看着沈砚，想起了哥哥。",
        "林晚是周铁的侄女。|林晚是沈砚的外甥女。",
        "林晚是周铁的女儿。|周铁对林晚说：“你舅舅来了。”",
        "沈砚是林晚的师兄。|沈砚看着师姐，林晚在一旁笑。",
        "林晚是侯府的庶女。|记在夫人名下以后，林晚就是嫡女。",
        "Ned was Ann's uncle.|Ann wrote to her father. Ned posted it.",
    ],
)
def test_one_more_relative_is_no_slip(text):
    assert_clean(story(text))


def test_with_neither_person_known_a_near_rival_on_stage_counts():
    slip = story("周铁是林晚的外公。|周铁倒在地上，林晚、苏棠和沈砚围了上来。\n“那是我亲爷爷。”")
    assert_slip(slip, "kinship-mistaken", "那是我亲爷爷", "外公")


def test_a_word_for_both_means_the_two_on_stage():
    assert_slip(story("沈砚是林晚的哥哥。|林晚在前，沈砚在后。姐弟俩进了门。"), "R9", "姐弟俩进了门")
    assert_clean(story("沈砚是林晚的哥哥。|林晚在前，沈砚在后。母女俩进了门。"))


def test_a_guessed_tie_is_shown_once_it_is_borne_out():
    history = check(story("林晚带着弟弟沈砚出了门。|林晚拉着弟弟沈砚往回走。")).history
    assert [len(history.facts("kin", "林晚", chapter)) for chapter in ("c1", "c2")] == [0, 1]


def test_relatives_in_a_list_all_belong_to_its_head():
    listed = story("林晚今年十九，弟弟沈砚十四，妹妹苏棠刚满八岁。|苏棠是林晚的姐姐。")
    assert_slip(listed, "R9", "苏棠是林晚的姐姐")
    assert_clean(story("林晚今年十九，弟弟沈砚十四，妹妹苏棠刚满八岁。"))


def test_an_only_child_may_be_named_after_the_word():
    text = "门口站着周铁的独生女儿林晚。|{}的亲哥哥沈砚来了。"
    assert_slip(story(text.format("林晚")), "R9", "林晚的亲哥哥沈砚来了")
    assert_clean(story(text.format("苏棠")))
