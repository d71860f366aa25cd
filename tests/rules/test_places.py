import pytest

from storygate.story.anchors import anchor_at
from storygate.story.canon import Entry
from storygate.story.claims import Attribute, Telling
from storygate.story.snapshot import Change
from support.stories import alarms, assert_bridged, assert_clean, assert_slip, check, story_of

ZH = {"characters": "岑越♂, 叶青♀, 老周♂", "locations": "洛阳, 白马寺<洛阳, 许昌, 落霞谷"}
EN = {"characters": "Maren♀, Tobias♂, Quill♂", "locations": "Harwick, Lisbon, Greywater"}
OTHERS = "岑越在许昌查了一整天的账。\n叶青给他倒了杯茶。\n"
TURNS_UP = "叶青合上账本。老周把一盘点心推到岑越面前。"


@pytest.mark.parametrize(
    "parting",
    [
        "老周动身去了洛阳，要到年底才回来。",
        "老周当天就飞往国外。",
        "老周被派往洛阳。",
        "岑越把老周派去了洛阳。",
        "岑越挥了挥手。老周就这样去了洛阳。",
        "老周登上了开往洛阳的火车。",
        "老周去洛阳进修，为期半年。",
        "此时老周远在洛阳。",
        "老周留在了落霞谷。岑越和叶青当天就上了路。",
        "岑越留老周看家，和叶青出发了。",
        "岑越让老周留守洛阳。",
        "老周被困在洛阳，城门已经封了。",
        "老周被押进了大牢。",
        "官差把老周关进了地牢。",
        "老周被判了三年，当天入狱。",
        "老周在落霞谷一病不起。",
        "老周如今连洛阳的城门都出不去。",
    ],
)
def test_one_who_is_elsewhere_does_not_turn_up(parting):
    story = story_of(parting, OTHERS + TURNS_UP, **ZH)
    finding = assert_slip(story, "R5", "老周把一盘点心推到岑越面前", fixed="有人把一盘点心")
    assert finding.against[0].key == (Attribute.PLACE, "老周", "")


@pytest.mark.parametrize(
    "later",
    [
        "老周已经赶了回来。" + TURNS_UP,
        "老周已经赶到了许昌。" + TURNS_UP,
        "一年后，" + TURNS_UP,
        "岑越和叶青赶到洛阳。" + TURNS_UP,
        "岑越和叶青走进白马寺。" + TURNS_UP,
        "叶青拨通了电话。老周笑着说一切都好。",
        "老周风尘仆仆地推开门，朝岑越点头。",
        "岑越想起老周把点心推到他面前的样子。",
        "老周最爱吃这家的点心，叶青是知道的。",
        "与此同时，老周正坐在灯下喝酒。",
        "老周要是在，一定会把点心推到岑越面前。",
    ],
)
def test_an_absence_that_ends_or_is_not_broken(later):
    assert_clean(story_of("老周动身去了洛阳，三个月后才回来。", OTHERS + later, **ZH))


@pytest.mark.parametrize(
    "earlier",
    [
        "老周打算去洛阳。",
        "老周没有去洛阳。",
        "老周去过洛阳。",
        "老周去了厨房。",
        "老周带着众人去了洛阳。",
        "老周差点被关进大牢。",
        "老周留下一句话。",
        "老周走进大牢，看了看犯人。",
        "老周把自己关在柴房里。",
    ],
)
def test_what_keeps_nobody_away(earlier):
    assert_clean(story_of(earlier, OTHERS + TURNS_UP, **ZH))


def test_a_prisoner_may_be_visited_or_freed():
    jailed = "老周被押进了大牢。"
    assert_clean(story_of(jailed, OTHERS + "岑越去牢里探望。老周抬头看着岑越。", **ZH))
    assert_clean(story_of(jailed, "老周被放了出来。", OTHERS + TURNS_UP, **ZH))


def test_the_story_may_follow_the_traveller():
    assert_clean(story_of("岑越去了洛阳。", "岑越推开门，叶青递给他一杯茶。", **ZH))


def test_a_skipped_journey_is_no_slip():
    assert_clean(story_of("岑越在洛阳喝酒。", "岑越站在许昌的城楼上。", **ZH))


def test_the_writer_lifts_an_absence():
    story = story_of("老周被押进了大牢。", OTHERS + TURNS_UP, **ZH)
    anchor = anchor_at(story.book, alarms(story)[0].span)
    assert_clean(story.apply(Change(put=(Entry(anchor=anchor, attribute=Attribute.PLACE, subject="老周"),))))


def test_two_places_at_once():
    story = story_of("岑越在洛阳喝酒。与此同时，岑越在许昌点兵。", **ZH)
    assert_slip(story, "R6", "岑越在许昌点兵", "岑越在洛阳喝酒", "岑越在洛阳点兵")
    assert_clean(story_of("岑越在洛阳喝酒。岑越在白马寺上香。", **ZH))
    assert_clean(story_of("岑越在洛阳喝酒。三天后，岑越在许昌点兵。", **ZH))


@pytest.mark.parametrize(
    ("text", "places"),
    [
        ("岑越在许昌说话。", ["许昌"]),
        ("许昌城里，岑越正饮酒。", ["许昌"]),
        ("岑越来到许昌。", ["许昌"]),
        ("岑越位于许昌。", ["许昌"]),
        ("岑越身在许昌。", ["许昌"]),
        ("岑越正在许昌。", ["许昌"]),
        ("岑越派人去许昌。", []),
        ("岑越遣使者前往许昌。", []),
        ("岑越命叶青去许昌。", []),
        ("岑越让叶青赶到许昌。", []),
        ("岑越望向许昌。", []),
        ("岑越写信到许昌。", []),
        ("岑越把粮草运往许昌。", []),
        ("岑越的家眷在许昌。", []),
        ("岑越不在许昌。", []),
        ("岑越想起当年在许昌的日子。", []),
        ("岑越知道叶青在许昌。", []),
        ("岑越说起许昌的酒。", []),
    ],
)
def test_plain_statements_of_place(text, places):
    claims = check(story_of(text, **ZH)).claims("c1")
    told = [claim for claim in claims if claim.telling is Telling.NARRATED and claim.sure]
    assert [claim.value for claim in told if claim.key == (Attribute.PLACE, "岑越", "")] == places


def test_a_script_heading_sets_the_scene():
    story = story_of(
        "1-1 日 内 许昌\n人物：老周、岑越\n岑越：一路小心。\n△老周登上了飞往洛阳的飞机。",
        "2-1 日 内 白马寺\n人物：老周\n△老周跪在佛前。\n2-2 夜 内 许昌\n人物：岑越、叶青\n岑越：再查。",
        **ZH,
    )
    history = check(story).history
    assert [history.at((Attribute.PLACE, who, ""), "c2").value for who in ("", "岑越")] == ["许昌", "许昌"]
    assert_clean(story)


@pytest.mark.parametrize(
    "parting",
    [
        "Quill flew to Lisbon that night, and would not be back for a month.",
        "Quill sailed for Lisbon.",
        "They left Quill behind in Greywater and rode on.",
        "Quill stayed in Greywater.",
        "Quill was thrown into the dungeon.",
        "Quill was three hundred miles away.",
    ],
)
def test_english_absences(parting):
    others = "Maren reached Harwick at dusk.\nTobias lit the fire.\n"
    turns_up = "Maren sat down. Quill poured her a drink."
    assert_slip(story_of(parting, others + turns_up, **EN), "R5", "Quill poured her a drink", fixed="Someone poured")
    assert_clean(story_of(parting, f"{others}Quill came back at last. {turns_up}", **EN))
    assert_clean(story_of(parting, f"{others}Maren picked up the phone. Quill said it was raining.", **EN))


def test_a_chapter_opens_where_the_last_cannot_lead():
    ending = "雾越来越浓。岑越踏入了禁忌之地。"
    finding = assert_slip(story_of(ending, "议事厅里，岑越端起茶杯。", **ZH), "chapter-opening", "议事厅里", "禁忌之地")
    assert finding.question
    assert_clean(story_of(ending, "三天后，议事厅里，岑越端起茶杯。", **ZH))
    assert_clean(story_of(ending, "议事厅里，叶青端起茶杯。", **ZH))
    assert_clean(story_of("岑越走进了洛阳。", "白马寺里，岑越端起茶杯。", **ZH))


@pytest.mark.parametrize(
    "announcement",
    ["老周说：“我去一趟洛阳，最快也得下个月才能回。”", "岑越看着老周。老周说：“我就在落霞谷等你们，哪儿也不去。”"],
)
def test_a_parting_may_be_announced(announcement):
    assert_slip(story_of(announcement, OTHERS + TURNS_UP, **ZH), "R5", "老周把一盘点心推到岑越面前")
    assert_clean(story_of(f"{announcement}\n“不行，一起走。”岑越说。", OTHERS + TURNS_UP, **ZH))


@pytest.mark.parametrize(
    ("chapters", "cast"),
    [
        (("老周被派往洛阳。", OTHERS + TURNS_UP), ZH),
        (("老周被押进了大牢。", "岑越合上账本。\n叶青点头。\n老周把点心推到岑越面前。"), ZH),
        (("Quill sailed for Lisbon.", "Maren reached Harwick.\nTobias sat.\nMaren sat. Quill poured her a drink."), EN),
        (("Quill sailed for Lisbon.", "Maren stood up.\nTobias sat.\nMaren sat. Quill poured her a drink."), EN),
    ],
)
def test_the_bridging_sentence_clears_the_finding(chapters, cast):
    assert_bridged(story_of(*chapters, **cast))


@pytest.mark.parametrize(
    ("parting", "slip"),
    [
        ("老周被打入天牢。", "老周坐在酒楼上"),
        ("老周昏迷不醒。", "老周在会议室敲了敲桌子"),
        ("老周留在落霞谷看家。", "老周站在许昌的城门下"),
    ],
)
def test_one_who_is_kept_somewhere_is_not_seen_abroad_even_alone(parting, slip):
    assert_slip(story_of(parting, f"{slip}。", **ZH), "R5", slip)


WITNESSED = "岑越点了点头。叶青收起地图。\n"


@pytest.mark.parametrize(
    "parting",
    [
        "老周去了六百里外的落霞谷，说定过了重阳才回来。",
        "老周在洛阳任上脱不开身，须到明年开春才得回来。",
        "老周腿脚不便，只得留在客栈。",
        "老周留在井口看绞车，不许挪窝。",
        "岑越下令将老周拿下，押入死牢。",
        "老周被叛军扣在洛阳做人质。",
        "老周还躺在重症监护室里。",
        "老周这几天在洛阳出差。",
    ],
)
def test_partings_in_other_words(parting):
    assert_slip(story_of(WITNESSED + parting, OTHERS + TURNS_UP, **ZH), "R5", "老周把一盘点心推到岑越面前")


@pytest.mark.parametrize(
    "earlier",
    [
        "老周说他儿子在洛阳，过年才回来。",
        "老周去洛阳待了三个月才回来。",
        "老周留在屋里喝了会儿茶。",
        "老周哪儿也去不了。",
    ],
)
def test_words_of_parting_that_part_nobody(earlier):
    assert_clean(story_of(WITNESSED + earlier, OTHERS + TURNS_UP, **ZH))


def test_a_prison_of_the_cast_is_a_prison():
    story = story_of("老周被押进了天牢。", OTHERS + TURNS_UP, **ZH | {"locations": "许昌, 天牢"})
    assert "shut up in 天牢" in str(assert_slip(story, "R5", "老周把一盘点心推到岑越面前").message)


@pytest.mark.parametrize(
    "between",
    [
        "老周说：“我回来之前，谁也别动。”",
        "岑越回到客栈。",
        "老周在她耳边唠叨，杂音很大。",
        "叶青去了白马寺，跟来的只有一条狗。",
    ],
)
def test_what_does_not_end_an_absence(between):
    story = story_of(f"{WITNESSED}老周只得留在落霞谷，一步也不挪。", between, OTHERS + TURNS_UP, **ZH)
    assert_slip(story, "R5", "老周把一盘点心推到岑越面前")


def test_one_who_stays_on_outweighs_only_a_weak_parting():
    stays = f"{OTHERS}{TURNS_UP}\n老周坐下。\n老周倒了茶。"
    assert_clean(story_of(WITNESSED + "老周去了洛阳。", stays, **ZH))
    assert_slip(story_of(WITNESSED + "老周去了洛阳，年底才回来。", stays, **ZH), "R5", "老周把一盘点心推到岑越面前")


def test_one_who_tells_another_to_stay_does_not_stay():
    def places(parting):
        story = story_of(f"岑越和叶青要出门。{parting}", **ZH)
        return check(story).history.facts(Attribute.PLACE, "老周", story.book.chapters[-1].id, None)

    assert places("老周叹了口气，留下看家。")
    assert not places("伙计问可不可以不去。老周说行，留下看家。")
