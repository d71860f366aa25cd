import re

import pytest

from storygate.story.numerals import EN_NUMBER, ZH_NUMBER, parse_amount, parse_number, write_like

EXACT = {
    "两": 2,
    "十二": 12,
    "廿三": 23,
    "两千六": 2600,
    "一百零五": 105,
    "三百四": 340,
    "一万八千": 18000,
    "两万五": 25000,
    "3.5万": 35000,
    "100 万": 1_000_000,
    "3万5": 35000,
    "1.2亿": 120_000_000,
    "三点五万": 35000,
    "１２０": 120,
    "1,200": 1200,
    "半": 0.5,
    "百": 100,
    "一千两百": 1200,
    "三〇七": 307,
    "兩萬": 20000,
    "零": 0,
    "Twenty-one": 21,
    "a hundred and six": 106,
    "two dozen": 24,
    "three thousand two hundred": 3200,
    "half a dozen": 6,
    "1.5 million": 1_500_000,
}


@pytest.mark.parametrize(("text", "value"), EXACT.items())
def test_exact_numbers(text, value):
    assert parse_number(text) == value


@pytest.mark.parametrize(
    ("text", "inside", "outside"),
    [
        ("十几", 15, 21),
        ("三五", 4, 35),
        ("七八十", 75, 90),
        ("十七八", 18, 20),
        ("两三百", 250, 400),
        ("上百", 130, 20),
        ("十来", 11, 30),
        ("三百多", 380, 420),
        ("二十多万", 250_000, 310_000),
        ("好几千", 4000, 900),
        ("数十", 40, 200),
    ],
)
def test_vague_numbers_are_ranges(text, inside, outside):
    low, high = parse_amount(text)
    assert low <= inside <= high
    assert not low <= outside <= high
    assert parse_number(text) is None
    assert re.fullmatch(ZH_NUMBER, text)


@pytest.mark.parametrize("text", ["", "a", "林晚", "多", "上", "万万千千百", "9" * 500, "one cat"])
def test_what_is_no_number(text):
    assert parse_number(text) is None


@pytest.mark.parametrize(
    ("pattern", "text", "number"),
    [
        (ZH_NUMBER, "三两银子", "三"),
        (ZH_NUMBER, "一千两百两", "一千两百"),
        (ZH_NUMBER, "余额1,200元", "1,200"),
        (EN_NUMBER, "someone paid two hundred and sixty-one crowns", "two hundred and sixty-one"),
        (EN_NUMBER, "nineteen men", "nineteen"),
    ],
)
def test_patterns_take_the_whole_number(pattern, text, number):
    assert re.search(pattern, text)[0] == number


@pytest.mark.parametrize(
    ("value", "model", "written"),
    [
        (400, "340", "400"),
        (2050, "1,200", "2,050"),
        (42, "３５", "４２"),
        (42000, "3.5万", "4.2万"),
        (150, "一百六十", "一百五十"),
        (2, "三", "两"),
        (12, "九", "十二"),
        (121, "Forty", "One hundred and twenty-one"),
    ],
)
def test_writing_in_the_style_of_another(value, model, written):
    assert write_like(value, model) == written
