"""Capitalised words that are a letter or two away from a name."""

import re
from collections import Counter
from collections.abc import Iterator
from functools import cached_property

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
_ACTS = r" (?:had |was |\w+ly )?(?:<cast.acts>|\w+ed)\b|'s\b| was\b| had\b"
_WORD = re.compile(r"\w+")
_ENDINGS = ("", "s", "n", "an", "ian", "es", "ses", "ism", "ish")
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
    speller = _Speller(page, words)
    for clause, start, word in found:
        if word not in words and (known := speller.meant(word, start)):
            detail = Spelling.NEWCOMER if speller.is_newcomer(clause, known, word, start) else Spelling.MISWRITTEN
            yield name_claim(page, clause, known, (start, start + len(word)), detail, sure=False)


def _name_words(page: Page) -> dict[str, Known]:
    """English slips are in one word of a name, so each word stands for itself."""
    return {
        word.lower(): Known(entity, word.lower())
        for entity in reversed(page.bible.entities)
        for spelling in entity.spellings
        for word in _CAPITALISED.findall(spelling)
    }


def _has_outline_of(word: str, name: str) -> bool:
    """A half-remembered name keeps its start, its end and its length."""
    same_ends = word[:2] == name[:2] and word[-1] == name[-1]
    return same_ends and min(len(word), len(name)) >= 6 and abs(len(word) - len(name)) <= 1


class _Speller:
    def __init__(self, page: Page, words: dict[str, Known]) -> None:
        self._page, self._text, self._lexicon, self._words = page, page.text, page.lexicon, words

    def meant(self, word: str, start: int) -> Known | None:
        near = self._lexicon.once(
            ("spellings.near", word), lambda: [known for known in self._words.values() if self._is_like(word, known)]
        )
        fitting = (each for each in near if self._completes(each, word, start) or self._stands_alone(each, word, start))
        return next(fitting, None)

    def is_newcomer(self, clause: Clause, known: Known, word: str, start: int) -> bool:
        """Introduced, used often, a pet name, or set beside the one that it is like."""
        if self._counts[word.capitalize()] >= _OFTEN or self._lexicon.pattern(_NEW).search(
            self._text, max(0, start - 30), start
        ):
            return True
        if clause.quoted and word.endswith(("ie", "y")) and not known.name.endswith(("ie", "y", "i")):
            return True
        return any(known.name in _WORD.findall(each.text) for each in self._page.sentence(clause))

    @cached_property
    def _counts(self) -> Counter[str]:
        return Counter(_WORD.findall(self._page.original))

    def _is_ordinary(self, word: str) -> bool:
        lists = (self._lexicon.words(f"cast.{each}") for each in ("common", "titles", "places", "factions", "things"))
        return any(word in words or word.removesuffix("s") in words for words in lists)

    def _is_like(self, word: str, known: Known) -> bool:
        name, stem = known.name, known.name.removesuffix("s")
        if (name[0] != word[0] and name[1:] != word[1:]) or known.entity.standing is Standing.REJECTED:
            return False
        endings = _ENDINGS if known.entity.kind is EntityKind.CHARACTER else (*_ENDINGS, "er")
        derived = word == name[:-1] + "ian" or (word.startswith(stem) and word.removeprefix(stem) in endings)
        if derived or self._is_ordinary(word) or self._is_ordinary(name):
            return False
        same_start = min(len(word), len(name)) > 4 and word[:3] == name[:3]
        return same_start or _has_outline_of(word, name) or is_slip_for(word, name, self._lexicon)

    def _completes(self, known: Known, word: str, start: int) -> bool:
        """Whether the rest of a longer name stands around it: Corwell Shipping for Corvin Shipping."""
        end = start + len(word)
        for spelling in map(str.lower, known.entity.spellings):
            before, has_word, after = spelling.removeprefix("the ").partition(known.name)
            if (
                has_word
                and (before or after)
                and self._text.endswith(before, 0, start)
                and self._text.startswith(after, end)
            ):
                rest = self._page.original[start - len(before) : start] + self._page.original[end : end + len(after)]
                # Relatives share a surname, and so their first names have to be very alike.
                personal = known.entity.kind is EntityKind.CHARACTER and (bool(after) or self._has_title(before))
                return not rest.islower() and (
                    not personal or _has_outline_of(word, known.name) or is_slip_for(word, known.name, self._lexicon)
                )
        return False

    def _has_title(self, words: str) -> bool:
        return not self._lexicon.words("cast.titles").isdisjoint(_WORD.findall(words))

    def _stands_alone(self, known: Known, word: str, start: int) -> bool:
        """Whether it is very like a one-word name, and is itself used as one."""
        from rapidfuzz.distance import OSA

        page, text, name = self._page, self._text, known.name
        allowed = 2 if len(word) > 7 or word[:5] == name[:5] else 1
        close = is_slip_for(word, name, self._lexicon) and OSA.distance(word, name) <= allowed
        on_stage = known.entity.kind is EntityKind.CHARACTER and not (
            is_crowded(page) or text.endswith("the ", 0, start)
        )
        acts = bool(self._lexicon.pattern(_ACTS).match(text, start + len(word)))
        if self._counts[word] or not (close or (on_stage and acts and _has_outline_of(word, name))):
            return False
        if is_crowded(page) and (word[:2] != name[:2] or name not in text[max(0, start - _NEARBY) : start]):
            return False
        whole = known.entity.kind is EntityKind.CHARACTER or not known_names(page).keys().isdisjoint(
            (name, f"the {name}")
        )
        if not whole or (self._is_part_of_another(start, start + len(word)) and not (close and len(name) > 6)):
            return False
        if text[start - 1 : start] == " " and text[start - 2 : start - 1] not in ".!?”:'’)":
            return word[0] == name[0] or self._counts[name.capitalize()] > 0
        return word[0] == name[0] and acts

    def _is_part_of_another(self, start: int, end: int) -> bool:
        original, lexicon = self._page.original, self._lexicon
        before = re.search(r"([A-Z]\w+) $", original[max(0, start - 20) : start])
        neighbours = (each[1].lower() for each in (before, re.match(r" ([A-Z]\w+)", original[end : end + 20])) if each)
        return any(
            word not in lexicon.words("cast.titles") and word not in lexicon.words("cast.common") for word in neighbours
        )
