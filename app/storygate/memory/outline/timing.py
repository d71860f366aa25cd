"""Timeline anchors: an offset such as T+3天, or a date."""

import re
import unicodedata
from typing import NamedTuple

_DAYS = {
    **dict.fromkeys(("分", "分钟", "min", "minute"), 1 / 1440),
    **dict.fromkeys(("小时", "时", "h", "hour"), 1 / 24),
    "时辰": 1 / 12,
    **dict.fromkeys(("", "天", "日", "d", "day"), 1.0),
    **dict.fromkeys(("周", "星期", "w", "week"), 7.0),
    **dict.fromkeys(("月", "month"), 30.0),
    **dict.fromkeys(("年", "y", "year"), 365.0),
}
_NUMERAL = re.compile("[零〇一二两三四五六七八九十百千]+")
_OLD_NUMERALS = {
    "廿": "二十",
    "卅": "三十",
    "正月": "一月",
    "冬月": "十一月",
    "腊月": "十二月",
    "元年": "一年",
    "初": "",
}
_AMOUNT = rf"(\d+(?:\.\d+)?)个?({'|'.join(sorted(_DAYS, key=len, reverse=True))})s?"
_OFFSET = re.compile(rf"t(?:([+-])?((?:{_AMOUNT}){{1,3}}))?|(?:第|day)(\d+)[天日]?")
_DATE = re.compile(r"(?:(\D*)(\d+)(?:年|[-/.](?=\d+[-/.])))?(?:(\d+)(?:月|[-/.])(?:(\d+)[日号]?)?)?")
_LONGEST = 60


class Moment(NamedTuple):
    scale: str
    """Only moments on one scale can be compared: offsets, the dates of one era, or dates with no year."""
    earliest: tuple[float, ...]
    latest: tuple[float, ...]


def moment_of(anchor: str) -> Moment | None:
    """None where it cannot be read."""
    text = _in_digits(anchor[:_LONGEST])
    if offset := _OFFSET.fullmatch(text):
        amounts = re.findall(_AMOUNT, offset[2] or "")
        days = int(offset[5]) - 1 if offset[5] else sum(float(amount) * _DAYS[unit] for amount, unit in amounts)
        days = -days if offset[1] == "-" else days
        return Moment("offset", (days,), (days,))
    date = _DATE.fullmatch(text)
    if not text or date is None:
        return None
    year, month, day = (int(part or 0) for part in date.groups()[1:])
    if month > 12 or day > 31:
        return None
    scale = f"era {date[1].removeprefix('公元')}" if date[2] else "no year"
    return Moment(scale, (year, month, day), (year, month or 12, day or 31))


def runs_backwards(earlier: Moment, later: Moment) -> bool:
    # With no year given, a step back of half a year or more is the turn of the year.
    new_year = later.scale == "no year" and earlier.earliest[1] - later.latest[1] >= 6
    return later.latest < earlier.earliest and not new_year


def _in_digits(anchor: str) -> str:
    text = "".join(unicodedata.normalize("NFKC", anchor).lower().replace("−", "-").split())
    if text.isascii():
        return text
    import cn2an

    for old, new in _OLD_NUMERALS.items():
        text = text.replace(old, new)
    try:
        return _NUMERAL.sub(lambda found: str(int(cn2an.cn2an(found[0].replace("〇", "零"), "smart"))), text)
    except ValueError:
        return ""
