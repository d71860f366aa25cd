"""Tells a short name from the same characters inside an ordinary word."""

from storygate.reader.lexicon import Lexicon
from storygate.reader.zh.words import cut

_REACH = 4


def stands_alone(text: str, start: int, end: int, lexicon: Lexicon) -> bool:
    if end - start > 1:
        return text[end - 1 : end + 1] not in lexicon.words("prose.straddling")
    first = max(0, start - _REACH)
    for word in cut(text[first : end + _REACH]):
        if first + len(word) > start:
            return len(word) == 1
        first += len(word)
    return False
