"""Dates, times and lengths of time in English."""

import re
from collections.abc import Iterator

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
from storygate.story.numerals import EN_NUMBER, Amount, parse_amount, parse_number
from storygate.story.times import When

_COUNT = (
    rf"(?P<about><time.about> )?(?P<number>{EN_NUMBER}|\bhalf an?|\ban?)(?P<half> and a half)?(?: long|"
    r" full| whole| short)?[ -]$"
)
_HALF_MORE = " and a half"
_DAY = r"<time.ordinals>|\d\d?(?:st|nd|rd|th)?"
_HOUR = r"1[0-2]|0?[1-9]|one|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve"
_MINUTES = {"half": 30, "quarter": 15, "five": 5, "ten": 10, "twenty": 20, "twenty-five": 25}
_PART = r"\b(?:{})\b".format(
    "|".join(
        (
            rf"(?:(?:the )?(?P<day>{_DAY}) (?:of )?)?(?P<month><time.months>)(?: (?:the )?(?P<day_after>{_DAY})\b)?",
            r"(?P<year>(?:1[5-9]|2[0-4])\d\d)",
            r"(?P<weekday><time.weekdays>)|(?P<holiday><time.holidays>)|(?P<season><time.seasons>)",
            r"(?P<digital>[0-2]?\d:[0-5]\d)(?: ?(?P<digital_half>[ap])\.?m)?",
            rf"(?:(?P<minutes>{'|'.join(_MINUTES)})[ -](?P<way>past|to) )?(?P<hour>{_HOUR})"
            r"(?:[ -](?P<after>fifteen|thirty|forty-five|forty|twenty|fifty|ten))?"
            r"(?P<mark> o'clock| ?[ap]\.?m)?(?: (?:in the|at|that) (?P<of_day><time.day_parts>))?",
            r"(?P<part><time.day_parts>)",
        )
    )
)
_JOINS = re.compile(r",? (?:at |on |of |in |a )?")
_CLOCK_BEFORE = re.compile(r"\b(?:at|struck|said|showed|read|by|until) $")
_CLOCK_AFTER = re.compile(r"[,.;]| (?:and|on|when|sharp|the|she|he|i)\b")


def lengths(page: Page) -> Iterator[Phrase]:
    count = page.lexicon.pattern(_COUNT)
    for clause, start, end in page.cues("time.units"):
        match = count.search(page.text, max(clause.start, start - 50), start)
        if match is None or page.text.startswith((" old", "-old", " of age"), end):
            continue
        number = match["number"]
        amount = parse_amount("0.5" if number.startswith("half a") else "1" if number in ("a", "an") else number)
        if amount is None:
            continue
        if page.text.startswith(_HALF_MORE, end):
            end += len(_HALF_MORE)
        if _HALF_MORE in page.text[match.start() : end]:
            amount = Amount(amount.low + 0.5, amount.high + 0.5)
        word = page.text[start:end].removesuffix(_HALF_MORE)
        unit = UNIT_DAYS[page.lexicon.meanings("time.units")[word]]
        yield Phrase(clause, match.start("number"), end, length_of(amount, unit, rough=bool(match["about"])))


def _parts(page: Page) -> Iterator[Phrase]:
    for clause, match in page.matches(_PART):
        if when := _part(page, match):
            yield Phrase(clause, *match.span(), when=when)


def dates(page: Page) -> Iterator[Phrase]:
    return joined(page, _parts(page), _JOINS)


def _part(page: Page, match: re.Match[str]) -> When | None:
    meanings, before = page.lexicon.meanings, page.text[max(0, match.start() - 10) : match.start()]
    if match["month"]:
        return _month_and_day(page, match, before)
    if match["year"]:
        return When(year=int(match["year"])) if re.search(r"(?:\bin|\bof|,|was|is|now|since) $", before) else None
    if match["weekday"]:
        return When(weekday=int(meanings("time.weekdays")[match[0]]))
    if match["holiday"]:
        month, day = pair(meanings("time.holidays")[match[0]])
        return When(month=month, day=day)
    if match["season"]:
        told = re.search(r"\b(?:in|was|early|late|that|high|of|by|in the|was the) $", before)
        return When(season=int(meanings("time.seasons")[match[0]])) if told else None
    if match["part"]:
        return When(hours=pair(meanings("time.day_parts")[match[0]]))
    return _clock_time(page, match, before)


def _month_and_day(page: Page, match: re.Match[str], before: str) -> When | None:
    told = match["day"] or match["day_after"]
    ordinals = page.lexicon.ordered("time.ordinals")
    day = None if not told else ordinals.index(told) + 1 if told in ordinals else int(told.rstrip("stndrh"))
    named = any(mention.start == match.start("month") for mention in mentions_at(page, match.start()))
    verb = match["month"] in ("may", "march", "august") and not (
        told or re.search(r"\b(?:in|of|was|early|late) $", before)
    )
    if named or verb or not page.original[match.start("month")].isupper() or not 0 < (1 if day is None else day) <= 31:
        return None
    return When(month=int(page.lexicon.meanings("time.months")[match["month"]]), day=day)


def _clock_time(page: Page, match: re.Match[str], before: str) -> When | None:
    half = match["digital_half"] or (match["mark"] or "").strip()[:1]
    hours = {"a": (0, 11), "p": (12, 23)}.get(half)
    if match["of_day"]:
        hours = pair(page.lexicon.meanings("time.day_parts")[match["of_day"]])
    if match["digital"]:
        hour, minute = map(int, match["digital"].split(":"))
    else:
        led = _CLOCK_BEFORE.search(before) and (match["minutes"] or _CLOCK_AFTER.match(page.text, match.end()))
        if not (match["mark"] or match["of_day"] or match["way"] == "past" or led):
            return None
        hour = int(parse_number(match["hour"]) or 0)
        minute = _MINUTES.get(match["minutes"]) or int(parse_number(match["after"] or "0") or 0)
    at, half_day = minute_of(hour, -minute if match["way"] == "to" else minute, hours)
    return When(minute=at % 1440, half_day=half_day) if hour <= 24 else None
