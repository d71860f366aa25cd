"""Finds the things that a Chinese chapter speaks of: the cast's items, short names for them, and things of its own."""

import re
from bisect import bisect_right
from collections.abc import Iterator

from storygate.reader.lexicon import any_of
from storygate.reader.page import Mention, Page
from storygate.reader.shared.items.grammar import Reference, cast_references
from storygate.reader.zh.edges import splits_word
from storygate.story.bible import EntityKind

_NAME_LETTER = "(?:(?!<items.grammar.not_in_names>)[一-鿿])"
# A noun's last letter may be a verb's first (那枚玉佩坠入湖中), so the longest name must have no complement.
_NAME = rf"(?P<name>{_NAME_LETTER}{{0,5}}<items.nouns>(?![入进在到落住上下了着向])|{_NAME_LETTER}{{0,5}}?<items.nouns>)"
_DESCRIBED = r"(?:[一-鿿]{1,10}的)?"
_POINTED_AT = rf"[那这]一?<items.grammar.measures>{_DESCRIBED}{_NAME}"
_MARKED = rf"的?[那这]?一?<items.grammar.measures>?{_NAME}"
_BROUGHT_OUT = rf"[取掏摸拿祭]出{_NAME}"
_DETERMINER = r"(?:自己的?)?(?:[那这]一?<items.grammar.measures>(?:[^，。]{1,14}的|[一-鿿]{0,3}))?$"
_NOUN_ENDINGS = "子纸片"
_STILL_MEANT = 400
"""For how many characters after an item's name a bare noun or a pronoun may mean it."""


def references(page: Page) -> list[Reference]:
    found = cast_references(page)
    covered = {at for each in found for at in range(each.mention.start, each.mention.end)}
    named = list(found)
    for reference in (*_phrases(page), *_bare_nouns(page, named), *_pronouns(page, named)):
        stretch = range(reference.mention.start, reference.mention.end)
        if covered.isdisjoint(stretch) and reference.mention.end <= reference.clause.end:
            covered.update(stretch)
            found.append(reference)
    return found


def _phrases(page: Page) -> Iterator[Reference]:
    pattern = page.lexicon.pattern
    marked = (pattern(_MARKED).match(page.text, end) for _, end in page.find("items.grammar.only"))
    for match in (*filter(None, marked), *pattern(_POINTED_AT).finditer(page.text)):
        yield from _thing(page, match)
    for match in pattern(_BROUGHT_OUT).finditer(page.text):
        if len(match["name"]) > 2:
            yield from _thing(page, match)


def _thing(page: Page, match: re.Match[str]) -> Iterator[Reference]:
    name = match["name"]
    clause = page.clause_at(match.start("name"))
    meant = _items_called(page, name)
    if clause and (len(meant) == 1 or (not meant and len(name) > 1)):
        entity = meant[0] if meant else name
        mention = Mention(*match.span("name"), entity, EntityKind.ITEM, "description", sure=not meant)
        yield Reference(clause, mention, len(name) > 1)


def _items_called(page: Page, name: str) -> list[str]:
    """那只玉镯 and 那只镯子 are both the 羊脂玉镯."""
    stem = name.rstrip(_NOUN_ENDINGS) or name
    return [
        item.id
        for item in page.bible.of_kind(EntityKind.ITEM)
        if any(
            spelling.rstrip(_NOUN_ENDINGS)[-1:] == stem[-1] and set(stem) <= set(spelling)
            for spelling in item.spellings
        )
    ]


def _bare_nouns(page: Page, named: list[Reference]) -> Iterator[Reference]:
    """把带子绞断了 and 珠子滚进了深渊, where the cast has a 磁带 or a 避水珠."""
    items = page.bible.of_kind(EntityKind.ITEM)
    nouns = {_noun_of(page, item.name) or item.name for item in items}
    stems = any_of({*nouns, *(noun.rstrip(_NOUN_ENDINGS)[-1:] for noun in nouns)} - {""})
    pattern = rf"(?:(?<!一)[把将过回]|(?:[，。\n]|^)(?:那|(?=.子)))({stems}[{_NOUN_ENDINGS}]?)"
    for match in re.finditer(pattern, page.text) if items else ():
        clause = page.clause_at(match.start(1))
        meant = _items_called(page, match[1])
        if clause and len(meant) == 1 and not splits_word(page.text, match.end()):
            sure = _last_named(named, match.start()) == meant[0]
            yield Reference(clause, Mention(*match.span(1), meant[0], EntityKind.ITEM, "description", sure), False)


def _pronouns(page: Page, named: list[Reference]) -> Iterator[Reference]:
    for clause, start, end in page.cues("items.grammar.pronouns") if named else ():
        if page.text[start - 1] in "把将" and (item := _last_named(named, start, _STILL_MEANT // 4)):
            just_named = _last_named(named, start, start - page.sentence(clause)[0].start) is not None
            sure = just_named or _last_named(named, start, _STILL_MEANT // 10) is not None
            yield Reference(clause, Mention(start, end, item, EntityKind.ITEM, "pronoun", sure), just_named)


def _last_named(named: list[Reference], offset: int, reach: int = _STILL_MEANT) -> str | None:
    count = bisect_right(named, offset, key=lambda reference: reference.mention.start)
    return named[count - 1].mention.entity if count and offset - named[count - 1].mention.end <= reach else None


def _noun_of(page: Page, name: str) -> str:
    """The common noun that a name ends in."""
    nouns = page.lexicon.words("items.nouns")
    return next((name[at:] for at in range(len(name)) if name[at:] in nouns), "")


def substitute(page: Page, reference: Reference) -> tuple[int, str]:
    clause, mention, _ = reference
    before = page.lexicon.pattern(_DETERMINER).search(page.text, max(clause.start, mention.start - 24), mention.start)
    start = before.start() if before else mention.start
    words = page.text[mention.start : mention.end]
    noun = _noun_of(page, words) or _noun_of(page, page.bible.name(mention.entity))
    if not noun:
        return start, "另一样东西"
    written = page.original[mention.end - len(noun) : mention.end] if words.endswith(noun) else noun
    fuller = page.lexicon.data("items.everyday").get(noun, written)
    return start, f"另一{page.lexicon.meanings('items.nouns')[noun]}{fuller}"


def is_the_only_one(page: Page, reference: Reference) -> bool:
    clause, mention, _ = reference
    if mention.entity in page.bible.by_id:
        return page.has_word("items.grammar.only", max(clause.start, mention.start - 10), mention.start)
    return page.has_word("items.grammar.only", page.sentence(clause)[0].start, clause.end + 20)
