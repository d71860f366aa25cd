"""Writes a date, a time or a length back in the style of the writer's own."""

import re

from storygate.story.numerals import EN_NUMBER, ZH_NUMBER, write_like
from storygate.story.times import When

_NUMBER = re.compile(f"{ZH_NUMBER}|{EN_NUMBER}|^an?\\b", re.IGNORECASE)
_WEEKDAYS = ("Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday")
_ZH_WEEKDAY = re.compile(r"(星期|[礼禮]拜|[周週])[一二三四五六日天]")
_SMALL = r"(?:\d{1,2}|[一二两兩三四五六七八九十廿]{1,3})"
_ZH_DATE = re.compile(rf"(?P<month>{_SMALL}|[正冬腊臘])(?P<mark> ?月 ?)(?P<day>初?{_SMALL})")
_ZH_TIME = re.compile(rf"(?P<hour>{_SMALL})(?P<space> ?)[点點](?:半|[一三]刻| ?零?{_SMALL}(?: ?分)?|[钟鐘整])?")
_YEAR = re.compile(r"\d{4}|[一二][〇零○一二三四五六七八九]{3}")
_DAY_PARTS = ((5, "凌晨"), (8, "早上"), (12, "上午"), (13, "中午"), (18, "下午"), (24, "晚上"))
_DIGITAL = re.compile(r"(\d\d?)([:：])\d\d")


def with_number(words: str, number: float) -> str | None:
    """ "三年" with 5 is "五年"."""
    match = _NUMBER.search(words)
    if match is None or number <= 0 or match[0] == "半":
        return None
    written, rest = write_like(number, match[0]), words[match.end() :]
    if re.fullmatch(r" [a-z]+", rest):
        rest = rest.removesuffix("s") + ("" if number == 1 else "s")
    return words[: match.start()] + written + rest


def with_weekday(words: str, weekday: int) -> str | None:
    written = _ZH_WEEKDAY.sub(lambda match: match[1] + "一二三四五六日"[weekday], words)
    written = re.sub("|".join(_WEEKDAYS), _WEEKDAYS[weekday], written)
    return written if written != words else None


def with_date(words: str, when: When) -> str | None:
    match = _ZH_DATE.search(words)
    if match is None or when.month is None or when.day is None:
        return None
    month = _plain(when.month, match["day"])
    if when.lunar:
        month = {1: "正", 12: "腊"}.get(when.month, month)
    day = ("初" if when.lunar and when.day <= 10 else "") + _plain(when.day, match["day"])
    return words[: match.start()] + month + match["mark"] + day + words[match.end() :]


def with_year(words: str, year: int) -> str | None:
    def written(match: re.Match[str]) -> str:
        zero = "零" if "零" in match[0] else "〇"
        return (
            str(year)
            if match[0].isdecimal()
            else "".join(f"{zero}一二三四五六七八九"[int(digit)] for digit in str(year))
        )

    return _YEAR.sub(written, words, count=1) if _YEAR.search(words) else None


def with_month(words: str, month: int) -> str | None:
    match = re.search(rf"{_SMALL}(?= ?月)", words)
    return match and words[: match.start()] + _plain(month, match[0]) + words[match.end() :]


def with_time(words: str, minute: int) -> str | None:
    hour, minute = divmod(minute % 1440, 60)
    part = next(name for until, name in _DAY_PARTS if hour < until)
    words = re.sub("凌晨|清晨|早上|上午|中午|下午|傍晚|晚上|夜里|深夜", part, words, count=1)
    if match := _DIGITAL.search(words):
        hour = hour if int(match[1]) > 12 else hour % 12 or 12
        return f"{words[: match.start()]}{hour}{match[2]}{minute:02}{words[match.end() :]}"
    if match := _ZH_TIME.search(words):
        space = match["space"]
        minutes = "" if not minute else "半" if minute == 30 else f"{space}{_plain(minute, match['hour'])}{space}分"
        written = f"{write_like(hour % 12 or 12, match['hour'])}{space}点{minutes}"
        return words[: match.start()] + written + words[match.end() :]
    return None


def _plain(number: int, model: str) -> str:
    return write_like(number, model).replace("两", "二")
