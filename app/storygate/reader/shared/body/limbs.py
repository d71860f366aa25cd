"""Finds the parts of the body that a page names, and what each language's grammar says of them."""

from collections.abc import Iterator
from itertools import chain
from typing import NamedTuple

from storygate.reader.page import Clause, Page
from storygate.reader.shared.surroundings import words_in
from storygate.story.body import Part

SIDES = {"左": "left", "右": "right", "left": "left", "right": "right"}


class Grammar(NamedTuple):
    """Lexicon patterns."""

    sided: tuple[str, ...]
    """A part with its side, in the groups `side` and `part`. Any side but left and right means both."""
    acts: str
    """Follows a limb that does something; the verb is the group `verb`."""
    raised: str
    """Ends just before a limb that is put to use; the verb is the group `verb`."""
    described: str
    """Ends just before a part that is described by its wound: 受伤的左臂."""
    treated: str
    """Ends just before a limb that someone else attends to."""
    asked_after: str
    """Follows a part in a question that takes its wound for granted."""
    whispered: str
    """Is in a sentence in which something is said into an ear."""
    figurative: str
    """Follows a word such as blind or see where it is not meant of the body."""


class Limb(NamedTuple):
    clause: Clause
    start: int
    end: int
    part: Part
    side_at: tuple[int, int] | None = None


def sided_limbs(page: Page, grammar: Grammar) -> Iterator[Limb]:
    names = page.lexicon.meanings("body.parts") | page.lexicon.meanings("body.sleeves")
    for clause, match in chain.from_iterable(map(page.matches, grammar.sided)):
        side = SIDES.get(match["side"], "both")
        part = Part(side, names[match["part"]])
        yield Limb(clause, *match.span(), part, None if side == "both" else match.span("side"))


def limbs_in(page: Page, clause: Clause, start: int, end: int) -> list[Limb]:
    """Parts with no regard to their side."""
    names = page.lexicon.meanings("body.parts")
    found = words_in(page, "body.parts", start, end)
    idioms = words_in(page, "body.not_parts", max(clause.start, start - 1), end + 1) if found else []
    found = [(first, last) for first, last in found if not any(low <= first < high for low, high in idioms)]
    return [Limb(clause, first, last, Part("", names[page.text[first:last]])) for first, last in found]


def coded(key: str) -> tuple[str, Part]:
    """Reads a lexicon key such as useless_both_eye."""
    value, *side, name = key.split("_")
    return value, Part("".join(side), name)
