"""Whether one line, taken by itself, reads as a heading."""

import re
import unicodedata
from enum import Enum, auto
from typing import NamedTuple

_LONGEST = 140
_LONGEST_CHINESE_TITLE = 50
_LONGEST_BARE_TITLE = 25
_DIGITS = dict(zip("零〇一二两兩三四五六七八九壹贰叁肆伍陆柒捌玖", map(int, "0012223456789123456789"), strict=True))
_UNITS = {"十": 10, "拾": 10, "百": 100, "佰": 100, "千": 1000, "仟": 1000}
_NUMBER = rf"[\d{''.join(_DIGITS)}{''.join(_UNITS)}万萬廿卅○]{{1,12}}"
_WORDS = (
    "one|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve|(?:thir|four|fif|six|seven|eigh|nine)teen"
    "|(?:twen|thir|for|fif|six|seven|eigh|nine)ty|hundred|first|second|third|last"
)
_ENGLISH_NUMBER = rf"\d{{1,6}}|[ivxlcdm]+|(?:the )?(?:{_WORDS})(?:[- ](?:and )?(?:{_WORDS}))*"
_SEPARATOR = r"\s:：、.．·\-—_|/】\]）)（(《【「“"
_CHINESE = re.compile(
    rf"(?:正文\s*|(?:第{_NUMBER}[卷部]|卷{_NUMBER})[^，。]{{0,20}}?)?"
    rf"(?P<label>第\s*(?P<number>{_NUMBER})\s*(?:章(?![程节節])|回(?!合)|[节節](?![课課车車目])|集(?![团團装裝])|[话話幕]))"
)
_UNPREFIXED = re.compile(rf"(?P<label>(?P<number>{_NUMBER})\s*章)(?=[{_SEPARATOR}]|$)")
_CHINESE_VOLUME = re.compile(
    rf"(?P<label>第\s*{_NUMBER}\s*(?:卷(?![宗子轴])|[部篇册冊季](?=[{_SEPARATOR}]|$))"
    rf"|(?:卷之?\s*{_NUMBER}|[上中下][卷部])(?=[{_SEPARATOR}]|$))"
)
_CHINESE_NAMED = re.compile(
    rf"(?P<label>序\s*[章幕言曲]|序$|楔\s*子|引\s*[子言]|前言|尾\s*[声聲]|[终終]章|[后後]\s*[记記]|大[结結]局|完本感言"
    rf"|番外篇?\s*(?:{_NUMBER}|之\w+)?)(?=[{_SEPARATOR}]|$)"
)
_ENGLISH = re.compile(rf"(?P<label>(?:chapter|ch\.|episode)\s*(?P<number>{_ENGLISH_NUMBER}))\b", re.I)
_ENGLISH_VOLUME = re.compile(rf"(?P<label>(?:book|part|volume|vol\.)\s+(?:{_ENGLISH_NUMBER}))\b", re.I)
_ENGLISH_NAMED = re.compile(
    r"(?P<label>(?:prologue|epilogue|interlude|preface|foreword|afterword)(?: \d+)?)(?=\s*(?:$|[:.—–-]))", re.I
)
_LISTED = re.compile(rf"(?P<number>{_NUMBER})(?:\s*[、．]|\.(?!\d)|\s+(?![\d年月日点个:：])|$)\s*(?P<title>.*)")
_SENTENCE_AS_TITLE = re.compile(rf"[\s:：][^。]{{1,{_LONGEST_BARE_TITLE}}}。")


class Role(Enum):
    CHAPTER = auto()
    VOLUME = auto()
    LISTED = auto()
    """`1、标题`, or `第2章 你好，世界。`: a chapter or a line of text, as its neighbours decide."""


class Heading(NamedTuple):
    role: Role
    label: str
    """The part that a table of contents repeats."""
    number: int | None = None


def heading_of(line: str) -> Heading | None:
    if len(line) > _LONGEST:
        return None
    text = line.strip("*=☆★◆◇ 　").lstrip("【[（(、")
    for pattern, role, titled in _FORMS:
        if (match := pattern.match(text)) and titled(text[match.end() :]):
            label = "".join(unicodedata.normalize("NFKC", match["label"]).casefold().split())
            return Heading(role, label, _number(match.groupdict().get("number") or ""))
    if (match := _CHINESE.match(text)) and _SENTENCE_AS_TITLE.fullmatch(text, match.end()):
        return Heading(Role.LISTED, "".join(match["label"].split()), _number(match["number"]))
    if (match := _LISTED.fullmatch(line)) and _is_listed_title(match["title"]):
        return Heading(Role.LISTED, match["number"], _number(match["number"]))
    return None


def with_arabic_numbers(name: str) -> str:
    return re.sub(_NUMBER, lambda match: str(_number(match[0]) or match[0]), re.sub(r"(?<=第)\s+", "", name))


def _is_chinese_title(rest: str) -> bool:
    title = rest.strip(" 　】]）)（(")
    if title in ("完", "终", "結束", "结束") or len(title) > _LONGEST_CHINESE_TITLE:
        return False
    if not rest or re.match(f"[{_SEPARATOR}]", rest):
        return not title.endswith(("。", "。”")) or (len(title) <= _LONGEST_BARE_TITLE and "，" not in title)
    return len(title) <= _LONGEST_BARE_TITLE and not re.search("^[的，,！？]|[。；：]|，.*，", title)


def _is_english_title(rest: str) -> bool:
    title = rest.strip(" *]")
    if not title or title[0] in ":：—–-":
        return True
    words = title.lstrip(". ")
    sentence = words.endswith(".") and len(words.split()) > 8 and not words.isupper()
    return not words or not (words[0].islower() or words[0] in ",;'’" or sentence)


def _is_listed_title(title: str) -> bool:
    longest = 2 * _LONGEST_BARE_TITLE if title.isascii() else _LONGEST_BARE_TITLE
    return len(title) <= longest and not title[:1].islower() and not re.search("[。；;]|[，,.：:]$", title)


def _number(text: str) -> int | None:
    if text.isdecimal():
        return int(text)
    if not text or any(character not in _DIGITS | _UNITS for character in text):
        return None
    total = digits = 0
    for character in text:
        if character in _UNITS:
            total, digits = total + (digits or 1) * _UNITS[character], 0
        else:
            digits = 10 * digits + _DIGITS[character]
    return total + digits


_FORMS = (
    (_CHINESE, Role.CHAPTER, _is_chinese_title),
    (_UNPREFIXED, Role.CHAPTER, _is_chinese_title),
    (_CHINESE_NAMED, Role.CHAPTER, _is_chinese_title),
    (_CHINESE_VOLUME, Role.VOLUME, _is_chinese_title),
    (_ENGLISH, Role.CHAPTER, _is_english_title),
    (_ENGLISH_NAMED, Role.CHAPTER, _is_english_title),
    (_ENGLISH_VOLUME, Role.VOLUME, _is_english_title),
)
