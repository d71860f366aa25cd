"""Reads scars and other marks: where each is, and on which side."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from storygate.reader.page import Clause, Page
from storygate.reader.shared.body.limbs import SIDES
from storygate.reader.shared.body.portraits import whose
from storygate.reader.shared.body.traits import neighbours, trait
from storygate.reader.shared.reality import is_real, told
from storygate.reader.shared.surroundings import before, has, nearby, reach_back, reach_on, words_in
from storygate.story.body import other_side
from storygate.story.claims import Claim
from storygate.story.traits import Mark, Trait

_NEAR_PLACES = (
    *("brow forehead", "brow eye", "eye cheek", "cheek mouth", "cheek ear", "ear neck", "neck shoulder"),
    *("shoulder arm", "shoulder back", "shoulder chest", "arm wrist", "wrist hand", "back waist", "leg foot"),
)
_REGIONS = dict.fromkeys(("brow", "forehead", "eye", "cheek", "mouth"), "face") | {"wrist": "arm", "hand": "arm"}
_SOLITARY = ("birthmark", "tattoo", "mole")
"""Marks of which a person is taken to have one, so that its place is a trait too."""
_TOUCHES = r"(?<=[手指])(?:轻轻|慢慢|下意识地?)?[摸按抚揉碰擦遮捂盖挡指挠抠]"
"""After a hand that is not where the mark is."""
_SIDE_AFTER = re.compile(r"的?(?P<side>[左右])[边侧]")
_SIDE_ALONE = re.compile(r"(?P<side>[左右])[边侧](?=的|那|就|有|$)")


class MarksGrammar(NamedTuple):
    """Lexicon patterns."""

    side: str
    """Ends just before a place on the body, with the group `side`."""
    recalled: str
    """Ends just before a mark that the reader has already met: 那道疤."""


class _Spot(NamedTuple):
    clause: Clause
    start: int
    end: int
    place: str
    side: tuple[int, int] | None


def marks(page: Page, grammar: MarksGrammar) -> Iterator[Claim]:
    for clause, start, end in page.cues("traits.marks"):
        kind = page.meaning("traits.marks", start, end)
        spot = _spot(page, grammar, clause, start, end) if is_real(page, clause, start) else None
        owner = spot and (whose(page, spot.clause, spot.start) or whose(page, clause, start))
        if not (spot and owner):
            continue
        recalled = bool(page.lexicon.pattern(grammar.recalled).search(before(page, clause, start)))
        new = has(page, "traits.new_mark", min(spot.start, reach_back(page, clause, start)), start)
        detail = Trait(neighbours(spot.place, _NEAR_PLACES), page.original[min(spot.start, start) : max(spot.end, end)])
        claim = trait(page, spot.clause, owner, kind, spot.place, (spot.start, spot.end), detail)
        claim = claim._replace(event=new, telling=told(page, clause, start))
        if spot.side:
            word = page.original[slice(*spot.side)]
            mark = Mark(f"{kind}: {spot.place}", recalled, owner.named)
            yield claim._replace(
                slot=f"{kind}: {_REGIONS.get(spot.place, spot.place)}",
                value=SIDES[word.lower()],
                focus=page.span(*spot.side),
                words=word,
                detail=claim.detail._replace(also=frozenset(), swap=other_side(word), mark=mark),
            )
        if kind in _SOLITARY:
            yield claim._replace(event=new or not (recalled or kind == "birthmark"))


def _spot(page: Page, grammar: MarksGrammar, clause: Clause, start: int, end: int) -> _Spot | None:
    """The place that is named nearest to the mark, one with a side first; in Chinese also in the clause before."""
    spots = _spots(page, grammar, clause, reach_back(page, clause, start), reach_on(page, clause, end))
    if page.lexicon.language == "zh":
        spots = [spot for spot in spots if spot.end <= start or {*"在从自过于"} & {*page.text[end : spot.start]}]
        spots = spots or _spots_apart(page, grammar, clause, start, end)
    spot = min(spots, key=lambda spot: (not spot.side, max(start - spot.end, spot.start - end)), default=None)
    following = nearby(page, clause, 0, 1)[-1]
    afterthought = _SIDE_ALONE.search(page.text, following.end - 2, following.end)
    return spot._replace(side=afterthought.span("side")) if spot and afterthought and not spot.side else spot


def _spots_apart(page: Page, grammar: MarksGrammar, clause: Clause, start: int, end: int) -> list[_Spot]:
    """撩起左袖，露出一块胎记; and 左边的酒窝, which can only be in the face."""
    place = page.lexicon.meanings("traits.always_at").get(page.text[start:end])
    side = _SIDE_ALONE.search(page.text, reach_back(page, clause, start), start)
    if place and side:
        return [_Spot(clause, *side.span(), place, side.span("side"))]
    return [
        spot
        for other in nearby(page, clause, 1, 0)[:-1]
        for spot in _spots(page, grammar, other, reach_back(page, other, other.end), other.end)
        if other.end - spot.end <= 2
    ]


def _spots(page: Page, grammar: MarksGrammar, clause: Clause, start: int, end: int) -> list[_Spot]:
    spots = []
    for first, last in words_in(page, "traits.places", start, end):
        if page.text.startswith(("大", "般", "宽", "长的"), last):
            continue  # 巴掌大的疤 is a size.
        if page.lexicon.pattern(_TOUCHES).match(page.text, last):
            continue
        side = page.lexicon.pattern(grammar.side).search(page.text, max(clause.start, first - 24), first)
        side = side or _SIDE_AFTER.match(page.text, last, clause.end)
        place = page.meaning("traits.places", first, last)
        first, last = (min(first, side.start()), max(last, side.end())) if side else (first, last)
        spots.append(_Spot(clause, first, last, place, side and side.span("side")))
    return spots
