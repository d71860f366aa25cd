"""Whether one spelling could be a slip of the pen for another."""

from functools import cache

from storygate.reader.lexicon import Lexicon

_BLURS = (("zh", "z"), ("ch", "c"), ("sh", "s"), ("ng", "n"))
_SHORTEST_ENGLISH = 4
_LONG_ENGLISH = 7


@cache
def _sound(character: str, blur: bool) -> str:
    """Its reading, which accents and input methods may blur."""
    from pypinyin import lazy_pinyin

    sound: str = lazy_pinyin(character)[0]
    for clear, blurred in _BLURS if blur else ():
        sound = sound.replace(clear, blurred)
    return sound


def sounds_alike(first: str, second: str) -> bool:
    blur = len(first) > 2
    return len(first) == len(second) and all(
        a == b or _sound(a, blur) == _sound(b, blur) for a, b in zip(first, second, strict=True)
    )


def looks_alike(first: str, second: str, lexicon: Lexicon) -> bool:
    pairs = lexicon.once(
        "spelling.pairs", lambda: {a + b for group in lexicon.ordered("spelling.shapes") for a in group for b in group}
    )
    return all(a == b or a + b in pairs for a, b in zip(first, second, strict=True))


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
