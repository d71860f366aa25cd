"""Capitalised words that are a letter or two away from a name."""

import re
from collections.abc import Iterator

from storygate.reader.page import Clause, Page
from storygate.reader.shared.likeness import is_slip_for
from storygate.reader.shared.meta_words import meta_words
from storygate.reader.shared.renamings import renamings
from storygate.reader.shared.spellings import Known, first_uses, is_crowded, known_names, name_claim
from storygate.story.bible import EntityKind, Standing
from storygate.story.claims import Claim
from storygate.story.spelling import Spelling

_CAPITALISED = re.compile(r"\b[A-ZÀ-Þ][a-zß-ÿ]{2,}(?:[A-Z][a-z]+)?")
_NEW = r"\b<spelling.newcomer>(?:<cast.titles>\.? )?$"
_NEARBY = 1500
_OFTEN = 4


def extract(page: Page) -> Iterator[Claim]:
    words = page.lexicon.once("spellings.words", lambda: _name_words(page))
    found = [
        (clause, each.start(), page.text[each.start() : each.end()])
        for each in _CAPITALISED.finditer(page.original)
        if (clause := page.clause_at(each.start()))
    ]
    yield from first_uses(page, ((clause, words[word], start) for clause, start, word in found if word in words))
    yield from renamings(page, r"<spelling.renames> (\w+(?: \w+)?)[,.;]")
    yield from meta_words(page)
    for clause, start, word in found:
        if word not in words and (known := _meant(page, words, word, start)):
            new = _is_newcomer(page, clause, known, word, start)
            span = start, start + len(word)
            yield name_claim(page, clause, known, span, Spelling.NEWCOMER if new else Spelling.MISWRITTEN, sure=False)


def _name_words(page: Page) -> dict[str, Known]:
    """English slips are in one word of a name, so each word stands for itself."""
    return {
        word.lower(): Known(entity, word.lower())
        for entity in reversed(page.bible.entities)
        for spelling in entity.spellings
        for word in _CAPITALISED.findall(spelling)
    }


def _meant(page: Page, words: dict[str, Known], word: str, start: int) -> Known | None:
    lexicon = page.lexicon
    ordinary = lexicon.once(
        "spellings.ordinary",
        lambda: frozenset().union(
            *(lexicon.words(f"cast.{each}") for each in ("common", "titles", "places", "factions", "things"))
        ),
    )
    if word in ordinary or word.removesuffix("s") in ordinary:
        return None
    near = lexicon.once(
        ("spellings.near", word),
        lambda: [
            known
            for name, known in words.items()
            if name[:1] == word[:1] or name[1:] == word[1:]
            if name not in ordinary and known.entity.standing is not Standing.REJECTED and _is_like(page, word, name)
        ],
    )
    for known in near:
        if _completes_name(page, known, word, start) or (
            is_slip_for(word, known.name, lexicon) and _stands_as_name(page, known, word, start)
        ):
            return known
    return None


def _is_like(page: Page, word: str, name: str) -> bool:
    stem = name.removesuffix("s")
    if word.removesuffix("s") == stem or word in (
        name[:-1] + "ian",
        *(stem + end for end in ("n", "an", "ian", "es", "ses", "er", "ism", "ish")),
    ):
        return False
    return is_slip_for(word, name, page.lexicon) or (min(len(word), len(name)) > 4 and word[:3] == name[:3])


def _completes_name(page: Page, known: Known, word: str, start: int) -> bool:
    """Whether the rest of a longer name stands around it: Corwell Shipping for Corvin Shipping."""
    for spelling in map(str.lower, known.entity.spellings):
        before, _, after = spelling.removeprefix("the ").partition(known.name)
        end = start + len(word)
        if _ and (before or after) and page.text.endswith(before, 0, start) and page.text.startswith(after, end):
            capitals = page.original[start - len(before) : start] + page.original[end : end + len(after)]
            titled = before.strip(". ") in page.lexicon.words("cast.titles")
            close = is_slip_for(word, known.name, page.lexicon)
            return not capitals.islower() and (close or (known.entity.kind is not EntityKind.CHARACTER and not titled))
    return False


def _stands_as_name(page: Page, known: Known, word: str, start: int) -> bool:
    from rapidfuzz.distance import OSA

    text, end = page.text, start + len(word)
    if OSA.distance(word, known.name) > 1 + (len(word) > 7 or word[:5] == known.name[:5]) or re.search(
        rf"\b{word}\b", page.original
    ):
        return False
    if is_crowded(page) and (word[:2] != known.name[:2] or known.name not in text[max(0, start - _NEARBY) : start]):
        return False
    if (
        known.name not in known_names(page)
        and f"the {known.name}" not in known_names(page)
        and known.entity.kind is not EntityKind.CHARACTER
    ):
        return False
    neighbours = (
        re.search(r"([A-Z]\w+) $", page.original[max(0, start - 20) : start]),
        re.match(r" ([A-Z]\w+)", page.original[end : end + 20]),
    )
    plain = page.lexicon.words("cast.titles") | page.lexicon.words("cast.common")
    if any(other and other[1].lower() not in plain for other in neighbours):
        return False
    if text[start - 1 : start] == " " and text[start - 2 : start - 1] not in (".", "!", "?", "”", ":"):
        return word[0] == known.name[0] or known.name in text
    return word[0] == known.name[0] and bool(
        page.lexicon.pattern(r" (?:had |was |\w+ly )?(?:<cast.acts>|\w+ed)\b|'s\b| was\b| had\b").match(text, end)
    )


def _is_newcomer(page: Page, clause: Clause, known: Known, word: str, start: int) -> bool:
    sentence = page.sentence(clause)
    beside = re.search(rf"\b{known.name}\b", page.text[sentence[0].start : sentence[-1].end])
    introduced = page.lexicon.pattern(_NEW).search(page.text, max(0, start - 30), start)
    pet_name = clause.quoted and word.endswith(("ie", "y")) and not known.name.endswith(("ie", "y", "i"))
    return bool(beside or introduced or pet_name) or page.text.count(word) >= _OFTEN
