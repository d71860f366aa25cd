"""A key item that is used and was never obtained."""

from collections.abc import Iterator, Sequence
from itertools import takewhile

from storygate.memory.validation.entries import Entry

_ENDS_ENGLISH_PHRASE = frozenset(["to", "on", "at", "in", "for", "against", "and", "with", "from", "as"])
_ENDS_CHINESE_PHRASE = ("v", "p", "c", "d")


def never_obtained(
    items: Sequence[Entry], events: Sequence[Entry], earlier: Sequence[Entry]
) -> Iterator[tuple[Entry, str]]:
    """(the entry, the item). In the events, only a thing that is plainly a key item counts."""
    reported: set[str] = set()
    for entry in (*items, *events):
        key_item = entry in items
        used = entry.affirms("uses" if key_item else "sure_uses", entry.text)
        if used is None or entry.find("obtains") or not (item := _item_after(used[1], entry)):
            continue
        if not key_item and not item.endswith(tuple(entry.lexicon.words("digest.things"))):
            continue
        introduced = [other for other in items if not other.find("uses")]
        sources = [*earlier, *introduced, *(other for other in (*items, *events) if other.find("obtains"))]
        if item not in reported and not any(_mentions(source, item) for source in sources):
            reported.add(item)
            yield entry, item


def _item_after(offset: int, entry: Entry) -> str:
    clause = Entry(entry.text[offset:]).clauses()[:1]
    words = entry.words(clause[0]) if clause else []
    if entry.english:
        phrase = takewhile(lambda word: word.text not in _ENDS_ENGLISH_PHRASE, words)
        return " ".join(word.text for word in phrase if not entry.listed(word.text, "filler", "self"))
    if "的" in (texts := [word.text for word in words[:5]]):
        words = words[texts.index("的") + 1 :]
    words = [word for word in words if word.tag[0] not in "umqr"]
    noun = next((index for index, word in enumerate(words) if word.tag.startswith("n")), 0)
    rest = takewhile(lambda word: not word.tag.startswith(_ENDS_CHINESE_PHRASE), words[noun + 1 :])
    return "".join(word.text for word in (*words[: noun + 1], *rest))


def _mentions(source: Entry, item: str) -> bool:
    if item in source.text:
        return True
    # 手机 covers 神秘手机, but 青铜钥匙 does not cover 黄金钥匙.
    obtained = source.find("obtains")
    name = _item_after(obtained[1] if obtained else 0, source)
    return len(name) > 1 and name in item
