"""Reads colouring, and scars and other marks."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from storygate.reader.page import Clause, Page
from storygate.reader.shared.body.limbs import SIDES
from storygate.reader.shared.body.owners import (
    Owner,
    before,
    has,
    is_negated,
    is_real,
    is_said_of_owner,
    named_next,
    named_soon,
    nearby,
    owner_of,
    reach_back,
    reach_on,
    told,
    words_in,
)
from storygate.story.body import other_side
from storygate.story.claims import Attribute, Claim
from storygate.story.traits import Mark, Trait

_NEAR_COLOURS = ("black dark", "brown dark", "brown amber", "amber gold", "grey white", "slate blue", "slate grey")
_NEAR_PLACES = (
    *("brow forehead", "brow eye", "eye cheek", "cheek mouth", "cheek ear", "ear neck", "neck shoulder"),
    *("shoulder arm", "shoulder back", "shoulder chest", "arm wrist", "wrist hand", "back waist", "leg foot"),
)
_REGIONS = {
    "brow": "face",
    "forehead": "face",
    "eye": "face",
    "cheek": "face",
    "mouth": "face",
    "wrist": "arm",
    "hand": "arm",
}
# Eyes redden and faces pale; those colours say nothing lasting.
_FLEETING = {"eyes": ("red", "white", "pink"), "skin": ("red", "pink", "blue", "green", "purple", "grey", "gold")}


class LooksGrammar(NamedTuple):
    """Lexicon patterns."""

    colour_first: str
    """A colour and then what has it, in the groups `colour` and `noun`."""
    noun_first: str
    side: str
    """Ends just before a place on the body, with the group `side`."""
    recalled: str
    """Ends just before a mark that the reader has already met: 那道疤."""
    describes_next: str
    """Follows a description of someone who is yet to be named: 的少女."""
    colour_next: str = ""
    """As `noun_first`, with the colour in the next clause."""


def colouring(page: Page, grammar: LooksGrammar) -> Iterator[Claim]:
    nouns, colours = page.lexicon.meanings("traits.coloured"), page.lexicon.meanings("traits.colours")
    for clause, match in _coloured(page, grammar):
        slot, colour = nouns[match["noun"]], colours[match["colour"]]
        start, end = match.span()
        if colour in _FLEETING.get(slot, ()) or not is_real(page, clause, start) or is_negated(page, clause, start):
            continue
        first, last = reach_back(page, clause, start), reach_on(page, clause, end)
        colour_end = match.end("colour") + page.text.startswith("色", match.end("colour"))
        person = page.before(clause, start)
        since = max(first, person.end) if person else first
        owner = _looks_owner(page, grammar, clause, start, end)
        if owner and not has(page, "traits.passing", since, end) and not has(page, "traits.worn", first, last):
            around = nearby(page, clause, 1, 0)
            near = _near(colour, _NEAR_COLOURS) | (
                {"black", "brown"} if slot == "skin" and colour != "white" else set()
            )
            yield page.claim(
                page.clause_at(match.start("colour")) or clause,
                Attribute.TRAIT,
                owner.id,
                colour,
                slot=slot,
                event=has(page, "traits.recolours", around[0].start, end),
                sure=owner.sure,
                focus=(match.start("colour"), colour_end),
                telling=told(page, clause, start),
                detail=Trait(
                    near,
                    page.original[start:end],
                    bound=colour_end == match.start("noun") and len(match["colour"]) == 1,
                ),
            )
    for clause, start, _ in page.cues("traits.dyes"):
        if (owner := owner_of(page, clause, start)) and is_real(page, clause, start):
            yield page.claim(clause, Attribute.TRAIT, owner.id, None, slot="hair", event=True, sure=False)


def _coloured(page: Page, grammar: LooksGrammar) -> Iterator[tuple[Clause, re.Match[str]]]:
    with_noun = {clause.index: clause for clause, _, _ in page.cues("traits.coloured")}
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
    if named := named_next(page, clause, end):
        return named
    owner = owner_of(page, clause, start)
    if page.lexicon.pattern(grammar.describes_next).match(page.text, end - 2, clause.end):
        return owner if start > clause.start and is_said_of_owner(page, clause, start) else named_soon(page, clause)
    return owner


def marks(page: Page, grammar: LooksGrammar) -> Iterator[Claim]:
    """The side of a mark in one place, and the place of a mark that a person has only one of."""
    for clause, start, end in page.cues("traits.marks"):
        kind = page.lexicon.meanings("traits.marks")[page.text[start:end]]
        found = _place_of(page, clause, start, end)
        if found is None or not is_real(page, clause, start):
            continue
        home, first, last = found
        side = page.lexicon.pattern(grammar.side).search(before(page, home, first))
        opens = first - len(side[0]) if side else first
        owner = owner_of(page, home, opens) or (owner_of(page, clause, start) if home is not clause else None)
        if owner is None:
            continue
        recalled = bool(page.lexicon.pattern(grammar.recalled).search(before(page, clause, start)))
        place = page.lexicon.meanings("traits.places")[page.text[first:last]]
        new = has(page, "traits.new_mark", min(opens, reach_back(page, clause, start)), start)
        phrase = page.original[min(opens, start) : max(last, end)]
        claim = page.claim(home, Attribute.TRAIT, owner.id, place, event=new, sure=owner.sure)
        if side:
            at = page.span(opens + side.start("side") - side.start(), opens + side.end("side") - side.start())
            word = page.original[at.start : at.end]
            yield claim._replace(
                slot=f"{kind}: {_REGIONS.get(place, place)}",
                value=SIDES[side["side"]],
                focus=at,
                words=word,
                detail=Trait(
                    phrase=phrase, swap=other_side(word), mark=Mark(f"{kind}: {place}", recalled, owner.named)
                ),
            )
        if kind in ("birthmark", "tattoo", "mole"):
            yield claim._replace(
                slot=kind,
                event=new or not (recalled or kind == "birthmark"),
                focus=page.span(opens, last),
                words=page.original[opens:last],
                detail=Trait(_near(place, _NEAR_PLACES), phrase),
            )


def _place_of(page: Page, clause: Clause, start: int, end: int) -> tuple[Clause, int, int] | None:
    """The place on the body that is named nearest to the mark, in its clause or the one before."""
    places = words_in(page, "traits.places", reach_back(page, clause, start), reach_on(page, clause, end))
    if page.lexicon.language == "zh":
        places = [place for place in places if place[1] <= start or {*"在从自过"} & {*page.text[end : place[0]]}]
        places = [place for place in places if not page.text.startswith(("大", "般", "宽", "长的"), place[1])]
    if not places and page.lexicon.language == "zh" and (earlier := nearby(page, clause, 1, 0)[:-1]):
        home = earlier[0]
        places = words_in(page, "traits.places", reach_back(page, home, home.end), home.end)
        if places and home.end - places[-1][1] <= 2:
            return home, *_widest(page, places, places[-1])
        return None
    if not places:
        return None
    sided = [place for place in places if page.text[place[0] - 1 : place[0]] in SIDES]
    nearest = min(sided or places, key=lambda place: max(start - place[1], place[0] - end))
    return clause, *_widest(page, places, nearest)


def _widest(page: Page, places: list[tuple[int, int]], place: tuple[int, int]) -> tuple[int, int]:
    """In 左手手腕 the side stands before the first of two words."""
    return next((other for other in places if 0 <= place[0] - other[1] <= 1 and other != place), place)


def _near(value: str, pairs: tuple[str, ...]) -> frozenset[str]:
    return frozenset(word for pair in map(str.split, pairs) if value in pair for word in pair)
