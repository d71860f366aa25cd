"""Reads colouring, and who has hair or a beard."""

import re
from collections.abc import Callable, Iterator
from typing import NamedTuple

from storygate.reader.page import Clause, Page
from storygate.reader.shared.body.portraits import wearer, whose
from storygate.reader.shared.body.traits import neighbours, trait
from storygate.reader.shared.owners import Owner, is_said_of_owner, named_next, named_soon, owner_of
from storygate.reader.shared.reality import is_negated, is_real, told
from storygate.reader.shared.surroundings import before, has, nearby, reach_back, reach_on
from storygate.story.claims import Attribute, Claim
from storygate.story.traits import FAINT_TRAIT, SOME, Trait

_NEAR_COLOURS = ("black dark", "brown dark", "brown amber", "amber gold", "grey white", "slate blue", "slate grey")
# Eyes redden and faces pale; those colours say nothing lasting.
_FLEETING = {"eyes": ("red", "white", "pink"), "skin": ("red", "pink", "blue", "green", "purple", "grey", "gold")}
_GROWTH = {"hair": "hair length", "beard": "whiskers"}


class LooksGrammar(NamedTuple):
    """Lexicon patterns."""

    colour_first: str
    """A colour and then what has it, in the groups `colour` and `noun`."""
    noun_first: str
    describes_next: str
    """Follows a description of someone who is yet to be named: 的少女."""
    own_growth: str
    """Ends just before hair or a beard that is the owner's own, and not one that they pull or see."""
    colour_next: str = ""
    """As `noun_first`, with the colour in the next clause."""
    colour_after: str = ""
    """As `noun_first`, from the noun on, however many pauses come before the colour."""
    wearer: Callable[[Page, Clause, int, int], Owner | None] | None = None
    """The owner of the words from start to end, where the language's own grammar settles it."""


def colouring(page: Page, grammar: LooksGrammar) -> Iterator[Claim]:
    for clause, match in _coloured(page, grammar):
        if claim := _colour(page, grammar, clause, match):
            yield claim
            if claim.slot in _GROWTH:
                yield claim._replace(attribute=FAINT_TRAIT, slot=_GROWTH[claim.slot], value=SOME, event=False)
    yield from _growth(page, grammar)
    yield from _dyes_and_shaves(page)


def _colour(page: Page, grammar: LooksGrammar, clause: Clause, match: re.Match[str]) -> Claim | None:
    slot = page.lexicon.meanings("traits.coloured")[match["noun"]]
    colour = page.lexicon.meanings("traits.colours")[match["colour"]]
    start, end = match.span()
    if colour in _FLEETING.get(slot, ()) or not is_real(page, clause, start) or is_negated(page, clause, start):
        return None
    owner = _looks_owner(page, grammar, clause, start, end)
    if owner is None or _is_borrowed(page, clause, start, end):
        return None
    colour_end = match.end("colour") + page.text.startswith("色", match.end("colour"))
    also = neighbours(colour, _NEAR_COLOURS) | ({"black", "brown"} if slot == "skin" and colour != "white" else set())
    bound = colour_end == match.start("noun") and len(match["colour"]) == 1
    home, detail = page.clause_at(match.start("colour")) or clause, Trait(also, page.original[start:end], bound=bound)
    claim = trait(page, home, owner, slot, colour, (match.start("colour"), colour_end), detail)
    changes = has(page, "traits.recolours", nearby(page, clause, 1, 0)[0].start, end)
    return claim._replace(event=changes, telling=told(page, clause, start))


def _is_borrowed(page: Page, clause: Clause, start: int, end: int) -> bool:
    """Whether the look is lent by the light, a feeling, a wig or a spell, or is that of long ago."""
    person, around = page.before(clause, start), nearby(page, clause, 1, 1)
    near_by = reach_back(page, clause, start)
    first, last = (
        min(near_by, reach_back(page, around[0], around[0].end)),
        reach_on(page, around[-1], max(end, around[-1].start)),
    )
    lent = has(page, "traits.passing", max(near_by, person.end if person else 0), end)
    return lent or has(page, "traits.worn", first, last) or has(page, "traits.former", near_by, start)


def _dyes_and_shaves(page: Page) -> Iterator[Claim]:
    for name, slots in (("traits.dyes", ("hair",)), ("traits.shaves", tuple(_GROWTH.values()))):
        for clause, start, _ in page.cues(name):
            left_bald = has(page, "traits.borne.hair_length.bald", start, reach_on(page, clause, start))
            if (owner := owner_of(page, clause, start)) and is_real(page, clause, start) and not left_bald:
                for slot in slots:
                    yield page.claim(clause, Attribute.TRAIT, owner.id, None, slot=slot, event=True, sure=False)


def _growth(page: Page, grammar: LooksGrammar) -> Iterator[Claim]:
    """Hair or a beard of any colour, which the bald and the beardless have not."""
    for clause, start, end in page.cues("traits.growth"):
        own = page.possessor(clause, start) or page.lexicon.pattern(grammar.own_growth).search(
            before(page, clause, start)
        )
        if not own or not is_real(page, clause, start) or is_negated(page, clause, start):
            continue
        owner = _looks_owner(page, grammar, clause, start, end)
        gone = has(page, "traits.falls_out", reach_back(page, clause, start), reach_on(page, clause, end))
        if owner and not gone and not _is_borrowed(page, clause, start, end):
            slot = _GROWTH[page.meaning("traits.growth", start, end)]
            yield trait(page, clause, owner, slot, SOME, (start, end))


def _coloured(page: Page, grammar: LooksGrammar) -> Iterator[tuple[Clause, re.Match[str]]]:
    nouns = list(page.cues("traits.coloured"))
    for clause, start, _ in nouns if grammar.colour_after else ():
        if match := page.lexicon.pattern(grammar.colour_after).match(page.text, start):
            yield clause, match
    with_noun = {clause.index: clause for clause, _, _ in nouns}
    for clause in with_noun.values():
        if has(page, "traits.colours", clause.start, clause.end):
            for template in (grammar.colour_first, grammar.noun_first):
                for match in page.lexicon.pattern(template).finditer(page.text, clause.start, clause.end):
                    yield clause, match
        elif grammar.colour_next and (following := nearby(page, clause, 0, 1)[-1]) is not clause:
            first = reach_back(page, clause, clause.end)
            if later := page.lexicon.pattern(grammar.colour_next).search(
                page.text, first, reach_on(page, following, following.start)
            ):
                yield clause, later


def _looks_owner(page: Page, grammar: LooksGrammar, clause: Clause, start: int, end: int) -> Owner | None:
    if named := named_next(page, clause, end) or (grammar.wearer and grammar.wearer(page, clause, start, end)):
        return named
    owner = whose(page, clause, start)
    if page.lexicon.pattern(grammar.describes_next).match(page.text, end - 2, clause.end):
        return owner if start > clause.start and is_said_of_owner(page, clause, start) else named_soon(page, clause)
    return owner and wearer(page, clause, start, end, owner)
