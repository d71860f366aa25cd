"""Numbers as writers write them, in Chinese and English: reading them, and writing one back in the style of another."""

import re
import unicodedata
from contextlib import suppress
from functools import lru_cache
from math import inf
from typing import NamedTuple

_HAN = "零〇一二两兩三四五六七八九十百千万萬亿億廿卅壹贰叁肆伍陆柒捌玖拾佰仟"
_ARABIC = r"(?:\d{1,3}(?:,\d{3}){1,5}(?!\d)|\d{1,15})(?:[.．]\d{1,6})?"
# 两 is the numeral only where it opens a number or multiplies; after one it is the tael.
_INNER_TWO = "两(?=[百千万亿])|(?<=(?<![零十百千万])一)两(?=[个天年次句人])"
_HAN_REST = f"(?:[零一二三四五六七八九十百千万亿几]|{_INNER_TWO}|[多余来](?=[万亿]))"
_HAN_RUN = f"(?:[一二两三四五六七八九十百千万廿卅几数]{_HAN_REST}{{0,24}}|零)"
ZH_NUMBER = (
    rf"(?:(?:上|好几|近)(?=[百千万亿])|好(?=几))?(?:{_ARABIC}(?: ?多?[百千万亿]{{1,2}}\d?(?![\d.]))?"
    rf"|{_HAN_RUN}(?:点[零一二三四五六七八九]{{1,3}}[万亿])?|半)[多余来]?"
)
"""A pattern with no groups for one number, vague ones too. In 三两银子 it stops before 两."""

_SMALL = [
    "zero",
    "one",
    "two",
    "three",
    "four",
    "five",
    "six",
    "seven",
    "eight",
    "nine",
    "ten",
    "eleven",
    "twelve",
    "thirteen",
    "fourteen",
    "fifteen",
    "sixteen",
    "seventeen",
    "eighteen",
    "nineteen",
]
_TENS = ["twenty", "thirty", "forty", "fifty", "sixty", "seventy", "eighty", "ninety"]
_WORDS = {word: n for n, word in enumerate(_SMALL)} | {word: 20 + 10 * n for n, word in enumerate(_TENS)}
_SCALES = {"billion": 10**9, "million": 10**6, "thousand": 1000, "hundred": 100, "score": 20, "dozen": 12}
_SCALE = "(?:" + "|".join(_SCALES) + ")"
_BELOW_100 = f"(?:(?:{'|'.join(_TENS)})(?:[- ](?:{'|'.join(_SMALL[1:10])}))?|{'|'.join(reversed(_SMALL))})\\b"
EN_NUMBER = (
    rf"\b(?:half a dozen|(?:(?:{_ARABIC}|{_BELOW_100}|a) {_SCALE}\b(?:(?: and)? {_BELOW_100})?"
    rf"(?: {_SCALE}\b(?:(?: and)? {_BELOW_100})?){{0,4}})|{_BELOW_100}|{_ARABIC})"
)
"""A pattern with no groups for one number, in lower case."""

_PLAIN = str.maketrans("〇兩萬億壹贰叁肆伍陆柒捌玖拾佰仟", "零两万亿一二三四五六七八九十百千")
_MAGNITUDES = {"十": 10, "百": 100, "千": 1000, "万": 10**4, "亿": 10**8}
_TWO_DIGITS = re.compile(
    r"(?<![一二两三四五六七八九零])([一二两三四五六七八九])([二两三四五六七八九])(?![一二三四五六七八九零])"
)
_DIGITS_AND_SCALE = re.compile(r"(\d+(?:\.\d+)?)([百千万亿]{0,2})(\d?)")
_LONGEST = 80


class Amount(NamedTuple):
    """A number, or the range that a vague one allows: 十几 is 11 to 19."""

    low: float
    high: float

    @property
    def exact(self) -> bool:
        return self.low == self.high

    def meets(self, other: "Amount") -> bool:
        return self.low <= other.high + 1e-6 and other.low <= self.high + 1e-6

    def roughly(self) -> "Amount":
        """What 左右 or "about" makes of it."""
        return Amount(self.low * 0.75, self.high * 1.25)

    def at_least(self) -> "Amount":
        return Amount(self.low, inf)

    def at_most(self) -> "Amount":
        return Amount(0, self.high)


@lru_cache(maxsize=8192)
def parse_amount(text: str) -> Amount | None:
    """A number alone, with no unit, in either language. None if it is not one."""
    if not 0 < len(text) <= _LONGEST:
        return None
    text = unicodedata.normalize("NFKC", text).translate(_PLAIN).replace(",", "").strip().lower()
    if not text.isascii():
        return _chinese(text.replace(" ", ""))
    value = _english(text)
    return None if value is None else Amount(value, value)


def parse_number(text: str) -> int | float | None:
    """None for a vague number too."""
    amount = parse_amount(text)
    return tidy(amount.low) if amount and amount.exact else None


def tidy(value: float) -> int | float:
    value = round(value, 6)
    return int(value) if value == int(value) else value


def write_like(value: float, model: str) -> str:
    """The value in the style of the number `model`: 1,200, ３５, 3.5万, 三百四十, Twenty-one."""
    value = tidy(value)
    if any(character.isdecimal() for character in model):
        return _in_digits(value, model)
    if any(character in _HAN or character == "半" for character in model):
        return _in_chinese(value)
    if not isinstance(value, int) or value < 0 or not model:
        return str(value)
    words = _in_english(value)
    return words.capitalize() if model[0].isupper() else words


def _chinese(text: str) -> Amount | None:
    if not text:
        return None
    if text == "半":
        return Amount(0.5, 0.5)
    if text[:1] in "上近好" and (rest := _chinese(text[1:])):
        return rest if text[0] == "好" else Amount(rest.low * 0.7, rest.high * (3 if text[0] == "上" else 1))
    if more := re.search("[多余来把]", text):
        base, scale = _chinese(text[: more.start()]), _MAGNITUDES.get(text[more.end() :], 1)
        if base is None or base.high <= 0:
            return None
        step = next(10**power for power in range(12, -1, -1) if power == 0 or base.high % 10**power == 0)
        return Amount(base.low * scale * (0.8 if more[0] in "来把" else 1), (base.high + step) * scale)
    if "几" in text or "数" in text:
        return _between(re.sub("[几数]", "一" if text[0] not in "几数" else "二", text), re.sub("[几数]", "九", text))
    if pair := _TWO_DIGITS.search(text):
        return _between(*(text[: pair.start()] + digit + text[pair.end() :] for digit in pair.groups()))
    return _between(text, text)


def _between(low: str, high: str) -> Amount | None:
    first, second = _exact(low), _exact(high)
    return None if first is None or second is None else Amount(min(first, second), max(first, second))


def _exact(text: str) -> float | None:
    if mixed := _DIGITS_AND_SCALE.fullmatch(text):
        scale = 1
        for character in mixed[2]:
            scale *= _MAGNITUDES[character]
        return tidy((float(mixed[1]) + int(mixed[3] or 0) / 10) * scale)
    import cn2an

    text = text.replace("廿", "二十").replace("卅", "三十").replace("两", "二")
    if "点" in text and text[-1] in "万亿":
        head = _exact(text[:-1])
        return None if head is None else tidy(head * _MAGNITUDES[text[-1]])
    with suppress(ValueError, KeyError, IndexError):
        return tidy(float(cn2an.cn2an("一" + text if text[:1] in "百千万亿" else text, "normal")))
    return None


def _english(text: str) -> float | None:
    if text == "half a dozen":
        return 6
    words = [word for word in re.split(r"[\s-]+", text) if word != "and"]
    total = current = 0.0
    for word in words:
        if word in _SCALES:
            current = (current or 1) * _SCALES[word]
            if _SCALES[word] >= 1000:
                total, current = total + current, 0
        elif word in _WORDS:
            current += _WORDS[word]
        elif re.fullmatch(r"\d+(\.\d+)?", word):
            current += float(word)
        elif word != "a" or len(words) == 1:
            return None
    return tidy(total + current) if words else None


def _in_digits(value: float, model: str) -> str:
    scale = model[-1] if model[-1] in "万亿" and (value * 100) % _MAGNITUDES[model[-1]] == 0 else ""
    number = tidy(value / _MAGNITUDES[scale]) if scale else value
    written = f"{number:,}" if "," in model else str(number)
    if any("０" <= character <= "９" for character in model):
        written = written.translate(str.maketrans("0123456789", "０１２３４５６７８９"))
    return written + scale


def _in_chinese(value: float) -> str:
    import cn2an

    if abs(value) >= 10**16:
        return str(value)
    return re.sub("^二(?=[百千万亿]|$)", "两", str(cn2an.an2cn(value)))


def _in_english(value: int) -> str:
    if value < 20:
        return _SMALL[value]
    if value < 100:
        return _TENS[value // 10 - 2] + (f"-{_SMALL[value % 10]}" if value % 10 else "")
    name, scale = next((name, scale) for name, scale in _SCALES.items() if value >= scale)
    head, rest = divmod(value, scale)
    return f"{_in_english(head)} {name}" + (f"{' and' if rest < 100 else ''} {_in_english(rest)}" if rest else "")
