"""A key item that is used and was never obtained."""

import re
from collections.abc import Iterator, Sequence
from itertools import takewhile

from storygate.memory.validation.entries import Entry, Word

_ENDS_ENGLISH_PHRASE = frozenset(["to", "on", "at", "in", "for", "against", "and", "with", "from", "as"])
_COUNTED = re.compile("^了?[这那一][个把柄枚块部张件颗支只本卷瓶封份]")
_ENDS_CHINESE_PHRASE = ("v", "p", "c", "d")


def never_obtained(
    items: Sequence[Entry], events: Sequence[Entry], earlier: Sequence[Entry]
) -> Iterator[tuple[Entry, str]]:
    """(the entry, the item). In the events, only a thing that is plainly a key item counts."""
    reported: set[str] = set()
    for entry in (*items, *events):
        if not (item := _used(entry)) or not (entry in items or _is_key(item, entry)):
            continue
        introduced = [other for other in items if not _used(other)]
        obtained = [other for other in (*items, *events) if other.find("obtains") and _used(other) != item]
        sources = [*earlier, *introduced, *obtained]
        if item not in reported and not any(_mentions(source, item) for source in sources):
            reported.add(item)
            yield entry, item


def _used(entry: Entry) -> str:
    """The item that the entry uses, unless it has said how it was obtained by then."""
    used = entry.affirms("uses", entry.text)
    if used is None or entry.find("not_a_use", entry.text[max(used[0] - 1, 0) : used[1] + 1]):
        return ""
    item = _item_after(used[1], entry)
    lead = entry.without(entry.text[: max(entry.text.rfind(item), used[0])], "uses")
    return "" if entry.find("obtains", lead) else item


def _is_key(item: str, entry: Entry) -> bool:
    """Anyone may draw a knife. A thing with a name of its own is another matter."""
    kind = _kind_of(item, entry)
    if not kind or entry.listed(item, "everyday"):
        return False
    return bool(entry.affirms("sure_uses", entry.text)) or len(item) - len(kind) > 1


def _kind_of(item: str, entry: Entry) -> str:
    return max((thing for thing in entry.lexicon.words("digest.things") if item.endswith(thing)), key=len, default="")


def _item_after(offset: int, entry: Entry) -> str:
    clause = Entry(entry.text[offset:]).clauses()[:1]
    words = entry.words(_COUNTED.sub("", clause[0])) if clause else []
    if entry.english:
        named = takewhile(lambda word: word.text not in _ENDS_ENGLISH_PHRASE, words)
        return " ".join(word.text for word in named if not entry.listed(word.text, "filler", "self"))
    if "的" in (texts := [word.text for word in words[:5]]):
        words = words[texts.index("的") + 1 :]
    words = [word for word in words if word.tag[0] not in "umqr"]
    noun = next((index for index, word in enumerate(words[:2]) if word.tag.startswith("n")), 0)
    rest = takewhile(lambda word: not _ends_the_name(word, entry), words[noun + 1 :])
    phrase = [word.text for word in (*words[: noun + 1], *rest)]
    # jieba takes many verbs for nouns, so the phrase ends with the last word that is plainly a thing.
    end = max((index + 1 for index, word in enumerate(phrase) if _kind_of(word, entry)), default=len(phrase))
    return "".join(phrase[:end])


def _ends_the_name(word: Word, entry: Entry) -> bool:
    return word.tag.startswith(_ENDS_CHINESE_PHRASE) and not entry.listed(word.text, "things")


def _mentions(source: Entry, item: str) -> bool:
    if item in source.text:
        return True
    # 手机 covers 神秘手机, but 青铜钥匙 does not cover 黄金钥匙.
    obtained = source.find("obtains")
    name = _item_after(obtained[1] if obtained else 0, source)
    return len(name) > 1 and name in item
