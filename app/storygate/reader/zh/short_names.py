"""Old vernacular calls people by the last character of their name once they are on stage: 曹操 becomes 操."""

from collections.abc import Iterator

from storygate.reader.page import Mention, Page
from storygate.story.bible import EntityKind

_CHARACTERS_PER_SAID = 1500
_MEMORY = 700
"""How far back the full name, or the last short one, may stand."""
_STOPS = "，。！？；：”“\n "
_TAKES_OBJECT = "杀斩擒见谓问与同将报请召令命劝告迎救战刺射砍执缚"


def is_old_vernacular(text: str) -> bool:
    return text.count("曰") > len(text) / _CHARACTERS_PER_SAID


def short_names(page: Page, names: list[Mention]) -> Iterator[Mention]:
    text = page.text
    pattern = page.lexicon.pattern
    full = {
        mention.end - 1: mention
        for mention in names
        if mention.kind is EntityKind.CHARACTER and text[mention.end - 1] == page.bible.name(mention.entity)[-1:]
    }
    if not full:
        return
    ordinary = (
        page.lexicon.words("prose.verb_starts")
        | page.lexicon.words("prose.prepositions")
        | page.lexicon.words("prose.openers")
    )
    sure_next = pattern("曰|<prose.after_short_names>")
    latest: dict[str, tuple[str, int]] = {}
    for offset in _offsets(text, {text[at] for at in full}):
        character = text[offset]
        if offset in full:
            latest[character] = full[offset].entity, offset
            continue
        entity, seen = latest.get(character, ("", -_MEMORY))
        if offset - seen >= _MEMORY:
            continue
        before, after = text[offset - 1], text[offset + 1 : offset + 2]
        if before in _STOPS:
            named = bool(sure_next.match(text, offset + 1)) if character in ordinary else not _is_word(page, offset)
        else:
            named = before in _TAKES_OBJECT and (after in _STOPS or after in "曰于首头")
        if named:
            latest[character] = entity, offset
            yield Mention(offset, offset + 1, entity, EntityKind.CHARACTER, "description")


def _offsets(text: str, characters: set[str]) -> list[int]:
    found = []
    for character in characters:
        offset = text.find(character)
        while offset >= 0:
            found.append(offset)
            offset = text.find(character, offset + 1)
    return sorted(found)


def _is_word(page: Page, offset: int) -> bool:
    pair = page.text[offset : offset + 2]
    return pair in page.lexicon.words("prose.openers") or pair in page.lexicon.words("prose.verb_starts")
