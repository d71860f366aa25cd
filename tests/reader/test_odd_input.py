"""The same prose is read the same wherever it stands in a chapter, however it is typed, and with any added words."""

from dataclasses import replace

import pytest

from storygate.reader.cast import discover, reject
from storygate.reader.lexicon import Lexicon
from storygate.reader.reading import Reader
from storygate.story.claims import Attribute, Telling
from support.stories import bible_of, story_of

CAST = bible_of("林晚♀, 沈砚♂, 赵虎♂, Ann Lee/Ann♀*, Tom♂", items="避水珠", ladders=["位階: 學徒 師匠 宗師"])
READER = Reader(CAST)
FILLER = {"zh": "风停了。", "en": "Rain fell."}


def claims_from(text, start=0, end=None, reader=READER):
    reading = reader.read("c", text)
    assert reading.notices == ()
    return [
        (claim.attribute, claim.subject, claim.value, claim.slot, claim.sure, getattr(claim.detail, "sign", None))
        for claim in reading.claims
        if start <= claim.span.start < (end or len(text)) and claim.attribute != Attribute.SCENE
    ]


@pytest.mark.parametrize(
    "text",
    [
        "林晚说：“走吧，天要黑了。”",
        "林晚的声音从门外传来。\n沈砚道：“谁？”",
        "林晚杀了，沈砚是员老将",
        "珠子滚进了深渊。",
        "宽限到五月",
        "赵虎死在二〇一六年八月",
        "屋里有四个人：林晚、沈砚和赵虎",
        "My twin brother Tom came in.",
    ],
)
def test_the_edges_of_a_chapter_are_like_those_of_a_paragraph(text):
    filler = FILLER["en" if text.isascii() else "zh"]
    start = len(filler) + 1
    assert claims_from(text) == claims_from(f"{filler}\n{text}\n{filler}", start, start + len(text))


@pytest.mark.parametrize("text", ["", " \n ", "。", "林晚", "“", "【", "Tom"])
def test_a_chapter_may_be_next_to_empty(text):
    assert READER.read("c", text).notices == ()


@pytest.mark.parametrize(
    ("language", "words", "text"),
    [
        ("zh", ("甲", "乙丙", "丁/"), "承平三年，林晚答应三天后还沈砚十两银子，他是筑基修士。林晚发誓分他甲"),
        ("en", ("quux", "quux bar", "quux/"), "Captain Tom promised Ann ten pounds three days ago, quux."),
    ],
)
def test_any_list_takes_words_of_any_length(language, words, text):
    reader = Reader(CAST, dict.fromkeys(Lexicon(language).names(), words))
    assert reader.read("c", text).notices == ()


def test_an_added_era_is_read():
    text = "玄曜三年，林晚进了城。"
    reader = Reader(CAST, {"time.era_opens": ("玄曜",), "time.era_closes": ("玄曜",)})
    assert "玄曜三年" in [value for _, _, value, *_ in claims_from(text, reader=reader)]


def test_words_in_a_list_that_is_gone_are_ignored():
    text = "Tom paid ten pounds."
    assert claims_from(text, reader=Reader(CAST, {"figures.measures": ("ell",)})) == claims_from(text)


def test_a_ladder_in_traditional_characters_is_read():
    assert (Attribute.RANK, "林晚", "師匠", "位階") in [claim[:4] for claim in claims_from("林晚已是師匠。")]


def test_ladders_are_found_in_traditional_characters():
    text = "【等級：學徒】\n他練了很久。\n【等級提升：師匠】\n他又練了很久。\n【等級提升：宗匠】"
    assert [ladder.steps for ladder in discover(story_of(text).book).ladders] == [("學徒", "師匠", "宗匠")]


@pytest.mark.parametrize(
    ("name", "text"), [("林晚", "此人乃扬州人氏，姓林，名晚。"), ("Ann Lee", "Uncle Tom came in and sat down.")]
)
def test_nothing_is_claimed_of_a_rejected_name(name, text):
    def subjects(story):
        return {claim[1] for claim in claims_from(text, reader=Reader(story.bible))}

    story = replace(story_of(text), bible=CAST)
    assert name in subjects(story)
    assert name not in subjects(story.apply(reject(story, CAST.by_id[name])))


def test_a_food_comes_before_its_kind():
    slots = [slot for _, _, _, slot, *_ in claims_from("林晚吃了一只虾。沈砚吃了一只螃蟹。") if slot.startswith("eats")]
    assert slots == ["eats: 虾", "eats: 海鲜", "eats: 蟹", "eats: 海鲜"]


def test_two_dreams_in_one_paragraph():
    text = "林晚睡着了。她飞过了山。原来是一场梦。林晚喝了口水。她跌下了山。原来是一场梦。"
    tellings = {clause.text: clause.telling for clause in READER.analyser.analyse("c", text).clauses}
    assert tellings["她飞过了山"] is tellings["她跌下了山"] is Telling.DREAMED
    assert tellings["林晚睡着了"] is Telling.NARRATED
