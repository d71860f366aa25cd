"""Whether one spelling could be a slip of the pen for another."""

from bisect import bisect_left
from collections.abc import Sequence
from functools import cache, lru_cache

from storygate.reader.lexicon import Lexicon

_BLURS = (("zh", "z"), ("ch", "c"), ("sh", "s"), ("ng", "n"))
_SHORTEST_ENGLISH = 4
_LONG_ENGLISH = 7
_NEIGHBOURS = 100


@cache
def _sounds(character: str, loosely: bool) -> frozenset[str]:
    """Its reading or, loosely, its common readings as accents and input methods blur them."""
    from pypinyin import Style, pinyin

    sounds: list[str] = pinyin(character, style=Style.NORMAL, heteronym=loosely)[0][:2]
    for clear, blurred in _BLURS if loosely else ():
        sounds = [sound.replace(clear, blurred) for sound in sounds]
    return frozenset(sounds)


def sounds_alike(first: str, second: str, *, exactly: bool = False) -> bool:
    """Two characters sound like a great many others, so they must match exactly."""
    loosely = len(first) > 2 and not exactly
    return all(a == b or _sounds(a, loosely) & _sounds(b, loosely) for a, b in zip(first, second, strict=True))


def is_like(first: str, second: str, lexicon: Lexicon) -> bool:
    """Whether two characters look alike, or sound exactly alike."""
    return first + second in _lookalikes(lexicon) or _sounds(first, False) == _sounds(second, False)


@lru_cache(maxsize=4)
def _lookalikes(lexicon: Lexicon) -> frozenset[str]:
    return frozenset(a + b for group in lexicon.ordered("spelling.shapes") for a in group for b in group)


def looks_alike(first: str, second: str, lexicon: Lexicon) -> bool:
    pairs = _lookalikes(lexicon)
    return all(a == b or a + b in pairs for a, b in zip(first, second, strict=True))


def shares_radicals(first: str, second: str) -> bool:
    """Unicode orders characters by radical and then by strokes, so near neighbours look much alike: 逄 and 逢."""
    return all(abs(ord(a) - ord(b)) <= _NEIGHBOURS for a, b in zip(first, second, strict=True))


def is_slip_for(written: str, name: str, lexicon: Lexicon) -> bool:
    """By the spellings alone: whether the writer meant another name is for the caller to judge."""
    if written == name:
        return False
    if lexicon.language == "en":
        from rapidfuzz.distance import OSA

        shorter = min(len(written), len(name))
        allowed = 2 if shorter >= _LONG_ENGLISH else 1
        return shorter >= _SHORTEST_ENGLISH and OSA.distance(written, name, score_cutoff=allowed) <= allowed
    if len(written) != len(name):
        return False
    changed = sum(a != b for a, b in zip(written, name, strict=True))
    return changed == 1 or (
        changed == 2 and (sorted(written) == sorted(name) or (len(name) > 2 and sounds_alike(written, name)))
    )


def distance(at: int, places: Sequence[int]) -> int:
    """How far it is to the nearest of the places."""
    index = bisect_left(places, at)
    return min((abs(other - at) for other in places[max(index - 1, 0) : index + 1]), default=1 << 30)
