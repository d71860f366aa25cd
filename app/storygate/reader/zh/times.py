"""Dates, times and lengths of time in Chinese."""

import re
from collections.abc import Iterator

from storygate.reader.lexicon import any_of
from storygate.reader.page import Page
from storygate.reader.shared.time_phrases import (
    UNIT_DAYS,
    Phrase,
    joined,
    length_of,
    mentions_at,
    minute_of,
    pair,
)
from storygate.story.numerals import ZH_NUMBER, Amount, parse_amount, parse_number
from storygate.story.times import Length, When

_LENGTH = (
    rf"(?=[\d一二两三四五六七八九十百千万半几数好])(?P<number>{ZH_NUMBER})"
    r" ?(?P<inner>个半|个多)?(?P<unit><time.units>)"
    r"(?P<tail>半(?!夜)|多(?!少)|有余|左右|上下"
    r"|零[一二两三四五六七八九十]{1,2}个?[月天]|"
    r"[一二两三四五六七八九十]{1,2}夜)?"
)
_NOT_A_LENGTH = re.compile(r"代|级|轻|纪|份|期|子|亮|光|饼|下[^来]|地|空|赋|台|常|记|围|年庆|之[计寒]|一[度次]|到头|岁")
_SMALL = r"(?:\d{1,2}|[一二两三四五六七八九十]{1,3})"
_LUNAR_DAY = r"初[一二三四五六七八九十]|廿[一二三四五六七八九]"
_DIGITS = str.maketrans("〇零○一二三四五六七八九", "000123456789")
_ERA = "ERA"
"""Stands for the two characters of a reign's name. A look-behind cannot hold words of different lengths."""
_YEAR = (
    r"(?P<year>\d{4}|[一二][〇零○一二三四五六七八九]{3}) ?年(?![前后来间]|的[^春夏秋冬])"
    rf"|(?<={_ERA})(?P<reign>元|{_SMALL})年(?![前后了来])(?:，?[春夏秋冬](?=.{{1,2}}月))?"
)
_DAY = (
    rf"{_LUNAR_DAY}|{_SMALL}(?= ?[日号])|[二三]?十[一二三四五六七八九]?(?![个点岁人两年名万里])|"
    r"[一二三四五六七八九](?![\u3400-\u9fff])"
)
_PART = "|".join(
    (
        _YEAR,
        r"(?P<iso>\d{4}[-/.]\d\d?[-/.]\d\d?)",
        rf"(?P<month><time.months>|{_SMALL} ?月)份?(?: ?(?P<day>{_DAY})(?: ?[日号])?)?",
        (
            rf"(?P<lone_day>{_LUNAR_DAY}|(?<=到了)[二三]?十[一二三四五六七八九]?(?=[，,]|这[天日]|那[天日])|"
            rf"{_SMALL}[日号](?=<time.day_parts>|[那这]天|<time.due>)|(?<=是){_SMALL}[日号](?=[^，。后前内之以的]{{1,6}}的))"
        ),
        r"(?:星期|礼拜|周)(?P<weekday>[一二三四五六日天])",
        (
            rf"(?P<hour>{_SMALL})(?:[:：](?P<digital>\d\d)(?!\d)| ?[点时](?: ?(?P<minute>半|[一三]刻|"
            rf"零?{_SMALL})(?: ?分)?|钟|整)?(?P<past>多|左右|前后)?)"
        ),
        (
            r"(?P<festival><time.festivals>)|(?P<holiday><time.holidays>)|(?P<season><time.seasons>)|"
            r"(?P<part><time.day_parts>)"
        ),
    )
)
_JOINS = re.compile(r"[ ，,、（(的]{0,2}|那天|这天|当天|，?是个?")
_CLOCK_BEFORE = re.compile(r"(?:指[着向到]了?|已经?是?|现在是?|刚过|今天|明天|时间是?|才|快|到了?|在|定在|显示|^)$")
_CLOCK_VERBS = frozenset("进出到开起回来走离上下关睡见发交散过就才左准登落收打动集之前半钟")
_NOT_CLOCK_AFTER = re.compile(r"[\d点儿积经贡属功能伤血一二三四五六七八九万亿辰间候]")
_SCHOOL_YEARS = frozenset({"初一", "初二", "初三"})


def lengths(page: Page) -> Iterator[Phrase]:
    lexicon, text = page.lexicon, page.text
    for clause, match in page.matches(_LENGTH):
        start, end = match.span()
        amount, unit = parse_amount(match["number"]), lexicon.meanings("time.units")[match["unit"]]
        nth = text.rfind("第", max(0, start - 1 - (text[start - 1 : start] == " ")), start)
        if amount and nth >= 0 and amount.low > 2 and unit in ("day", "month", "year"):
            yield Phrase(clause, nth, end, Length(amount.low - (unit != "day"), amount.high, UNIT_DAYS[unit]))
            continue
        if amount is None or nth >= 0 or _is_not_a_length(match, text):
            continue
        extra = (match["inner"] or "") + (match["tail"] or "")
        if "半" in extra:
            amount = Amount(amount.low + 0.5, amount.high + 0.5)
        elif "多" in extra or "余" in extra or "零" in extra:
            amount = Amount(amount.low, amount.high + 0.9)
        about = lexicon.pattern("(?:<time.about>|大(?=$))[有了是]?$").search(text, max(0, start - 5), start)
        rough = bool(about) or extra in ("左右", "上下")
        yield Phrase(clause, start, end, length_of(amount, UNIT_DAYS[unit], rough=rough))


def _is_not_a_length(match: re.Match[str], text: str) -> bool:
    start, number, unit = match.start(), match["number"], match["unit"]
    return bool(
        (
            text[start - 1 : start] in ("第", "每", "初", "月", "这", "那", "哪", "某", "同")
            and (number == "一" or text[start - 1] in "第每初月")
        )
        or text.endswith(("月 ", "〇"), 0, start)
        or (
            unit == "月"
            and number != "半"
            and not match["inner"]
            and text[match.end() : match.end() + 1] not in "前后内之"
        )
        or (unit == "年" and number.isdecimal() and len(number) == 4)
        or (number == "半" and unit in ("天", "夜", "日"))
        or (unit == "日" and text[match.end() : match.end() + 2] in ("上午", "中午", "下午", "傍晚", "晚上", "凌晨"))
        or _NOT_A_LENGTH.match(text, match.end())
    )


def _parts(page: Page) -> Iterator[Phrase]:
    hours, hours_end = None, 0
    for clause, match in page.matches(_gated(page)):
        when = _part(page, match, hours if match.start() - hours_end <= 1 else None)
        if when is None:
            continue
        hours, hours_end = when.hours, match.end()
        if match[0] != "晚" or re.match(r" ?[\d六七八九十]", page.text[match.end() : match.end() + 2]):
            yield Phrase(clause, max(clause.start, match.start() - len(when.era)), match.end(), when=when)


def dates(page: Page) -> Iterator[Phrase]:
    return joined(page, _parts(page), _JOINS)


def _gated(page: Page) -> str:
    """Trying the whole pattern only at a possible first character is several times quicker."""

    def build() -> str:
        lists = ("months", "festivals", "holidays", "seasons", "day_parts")
        firsts = "".join(sorted({word[0] for name in lists for word in page.lexicon.words(f"time.{name}")}))
        era = "".join(any_of(page.lexicon.characters(f"time.era_{end}")) for end in ("opens", "closes"))
        parts = _PART.replace(_ERA, era)
        return rf"(?=[\d一二两三四五六七八九十元初廿星礼周{re.escape(firsts)}])(?<![\d第十百千万])(?:{parts})"

    return page.lexicon.once("time.parts", build)


def _number(text: str) -> int:
    return int(parse_number(text.strip(" 初月日号刻").lstrip("零0")) or 0)


def _part(page: Page, match: re.Match[str], hours: tuple[int, int] | None) -> When | None:
    meanings = page.lexicon.meanings
    if match["year"]:
        return When(year=int(match["year"].translate(_DIGITS)))
    if match["reign"]:
        era = page.text[max(0, match.start() - 2) : match.start()]
        return When(year=_number(match["reign"]) or 1, era=era, lunar=True)
    if match["iso"]:
        year, month, day = map(int, re.split("[-/.]", match["iso"]))
        return When(year, month, day) if 0 < month <= 12 and 0 < day <= 31 else None
    if match["month"]:
        return _month_and_day(page, match)
    if match["lone_day"]:
        day = _number(match["lone_day"])
        school = match[0] in _SCHOOL_YEARS and re.match(
            "[的学年班（(]|那年|时", page.text[match.end() : match.end() + 2]
        )
        inside_word = page.text[match.start() - 1 : match.start()] in ("当", "起", "最", "年", "月", "上", "读")
        return (
            When(day=day, lunar=match[0][-1] not in "日号")
            if 0 < day <= 31 and not school and not inside_word
            else None
        )
    if match["weekday"]:
        counted = (
            re.match("[一二两三四五六七八九四个这那每]", page.text[match.start() - 1 : match.start()])
            and match[0][0] == "周"
        )
        named = any(mention.start <= match.start() < mention.end for mention in mentions_at(page, match.start()))
        return None if counted or named else When(weekday=min(6, "一二三四五六日天".index(match["weekday"])))
    if match["hour"]:
        return _clock_time(page, match, hours)
    if any(mention.start <= match.start() < mention.end for mention in mentions_at(page, match.start())):
        return None
    if match["festival"] or match["holiday"]:
        month, day = pair(meanings("time.festivals" if match["festival"] else "time.holidays")[match[0]])
        return When(month=month, day=day, lunar=bool(match["festival"]))
    if match["season"]:
        return When(season=int(meanings("time.seasons")[match[0]]))
    return When(hours=pair(meanings("time.day_parts")[match[0]]))


def _month_and_day(page: Page, match: re.Match[str]) -> When | None:
    named = page.lexicon.meanings("time.months").get(match["month"])
    month, day = int(named or _number(match["month"])), _number(match["day"]) if match["day"] else None
    following = page.text[match.end() : match.end() + 1]
    if not 0 < month <= 12 or not 0 < (1 if day is None else day) <= 31 or match["month"][0] == "两":
        return None
    if day is None and not named and (following in "前后内之有余" or match["month"] == "一月"):
        return None
    lunar = bool(named) or (day is not None and day < 31 and match[0][-1] not in "日号")
    return When(month=month, day=day, lunar=lunar, either=lunar and not named and match["day"][0] not in "初廿")


def _clock_time(page: Page, match: re.Match[str], hours: tuple[int, int] | None) -> When | None:
    hour, told = _number(match["hour"]), match["digital"] or match["minute"] or ""
    minute = 30 if told == "半" else _number(told) * (15 if told.endswith("刻") else 1)
    if hour > 24 or minute > 59 or (not hour and match["hour"].strip("0")):
        return None
    if hours is None and not match["digital"]:
        plain = "点" in match[0] and (told == "半" or match[0][-1] in "分钟整刻") and match[0] != "一点半"
        led = (
            "点" in match[0]
            and match["hour"] != "一"
            and _CLOCK_BEFORE.search(
                re.split("[\n“]", page.text[max(0, match.start() - 4) : match.start()])[-1].rstrip(" ")
            )
        )
        led = led or ("点" in match[0] and hour > 2 and page.text[match.end() : match.end() + 1] in _CLOCK_VERBS)
        if not plain and (not led or _NOT_CLOCK_AFTER.match(page.text, match.end())):
            return None
    at, half_day = minute_of(hour, minute, hours)
    return When(minute=at + (20 if match["past"] == "多" and not told else 0), half_day=half_day)
