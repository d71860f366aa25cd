"""What the editor asks about the text under the cursor."""

import re
from collections.abc import Iterable

from storygate.manuscript.search import as_whole_word
from storygate.story.bible import Bible, Entity

_REACH = 40
_LEAST_LATIN = 3
_OFFERED = 6


def named_at(bible: Bible, text: str, offset: int) -> Entity | None:
    """Whose name covers the offset. The longest name wins, and one that several share means nobody."""
    start = max(0, offset - _REACH)
    near = text[start : offset + _REACH]
    names = [name for entity in bible.entities for name in entity.spellings if name in near]
    found = next((near[a:b] for a, b in places_of(names, near) if a <= offset - start < b), None)
    owners = [entity for entity in bible.by_id.values() if found in entity.spellings]
    return owners[0] if len(owners) == 1 else None


def completions(bible: Bible, before: str) -> list[tuple[str, str]]:
    """(name, the rest of it) for each name that the text before the cursor has begun, the furthest begun first."""
    found = []
    for name in dict.fromkeys(name for entity in bible.by_id.values() for name in entity.spellings):
        if before[-1:] in name:
            typed = next((size for size in range(len(name), 0, -1) if _has_begun(before, name[:size])), 0)
            found += [(typed, name)] if typed else []
    furthest = max((typed for typed, _ in found), default=0)
    offers = [(name, name[typed:]) for typed, name in found if typed == furthest]
    # A name that is already whole needs no help.
    return offers[:_OFFERED] if all(rest for _, rest in offers) else []


def places_of(words: Iterable[str], text: str) -> list[tuple[int, int]]:
    alternatives = "|".join(map(re.escape, sorted(filter(None, words), key=len, reverse=True)))
    if not alternatives:
        return []
    return [match.span() for match in re.finditer(as_whole_word(alternatives), text, re.IGNORECASE)]


def _has_begun(before: str, beginning: str) -> bool:
    if not before.endswith(beginning):
        return False
    if not beginning.isascii():
        return True
    previous = before[: -len(beginning)][-1:]
    return len(beginning) >= _LEAST_LATIN and not (previous.isascii() and previous.isalpha())
