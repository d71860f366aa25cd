"""Tells a short name from the same characters inside an ordinary word."""

import re

from storygate.reader.lexicon import Lexicon
from storygate.reader.zh.words import cut, frequency

_REACH = 4
_COMMON = 100
_MEASURE = re.compile("[一两三几那这大小][块颗粒片朵棵株根堆枚]")


def stands_alone(text: str, start: int, end: int, lexicon: Lexicon) -> bool:
    if end - start > 2:
        return True
    if end - start == 2:
        # 森林晚上 holds no 林晚.
        straddles = start > 0 and text[end - 1 : end + 1] in lexicon.words("prose.straddling")
        return not (straddles and frequency(text[start - 1 : start + 1]) >= _COMMON)
    first = max(0, start - _REACH)
    for word in cut(text[first : end + _REACH]):
        if first + len(word) > start:
            return len(word) == 1
        first += len(word)
    return False


def is_counted(text: str, start: int, end: int) -> bool:
    """一块石头 is a stone, whoever is called 石头."""
    return end - start == 2 and bool(_MEASURE.fullmatch(text, max(0, start - 2), start))
