"""Reads where scenes are set, who goes where, and who is kept from the others. Each language supplies its grammar."""

import re
from collections import Counter
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from enum import Enum, auto

from storygate.reader.page import Clause, Mention, Page
from storygate.reader.shared.sketch import (
    Phrase,
    Sketch,
    first_match,
    happens,
    near,
    on_stage,
    on_stage_around,
    partners,
    sketch,
)
from storygate.story.bible import EntityKind
from storygate.story.claims import FACTUAL, Attribute, Claim, Telling
from storygate.story.numerals import parse_amount
from storygate.story.whereabouts import HEADING_FOR, Absence, Absent, Sighting

_CUES = ("kinds.far", "kinds.prison", "verbs.jailed", "verbs.bedridden", "verbs.parting")
"""The lists of words that make a clause with no known place worth reading."""
_UNSTATED_TERM = 90
_NEAR_DATE = 7
_LEAD_CLAUSES = 10


class Move(Enum):
    SETTING = auto()
    """The scene is there, and so is whoever the clause is about."""
    ARRIVE = auto()
    HEAD = auto()
    """They make for it, and the story may well go with them."""
    GO = auto()
    GO_FAR = auto()
    LEAVE = auto()
    """They go somewhere unknown, which counts only if the text says for how long."""
    SEE_OFF = auto()
    BE_FAR = auto()
    STAY = auto()
    CONFINE = auto()
    BEDRIDDEN = auto()


_ABSENCES = {
    Move.GO: Absent.AWAY,
    Move.GO_FAR: Absent.AWAY,
    Move.BE_FAR: Absent.AWAY,
    Move.SEE_OFF: Absent.BEHIND,
    Move.STAY: Absent.BEHIND,
    Move.CONFINE: Absent.CONFINED,
    Move.BEDRIDDEN: Absent.BEDRIDDEN,
}


@dataclass(frozen=True)
class Grammar:
    moves: tuple[Phrase[Move], ...]
    """Groups: `verb`, `place`, and `who` if not the subject."""
    enters: str
    """Matches a sketch in which someone steps into a `place`."""
    opens: str
    """Matches a sketch that sets the scene in a `place`."""
    duration: str
    """Groups: `count` and `unit`."""
    lapse: str
    """What makes a duration time that has passed."""
    is_unreal: Callable[[Page, str], bool]
    """Given the words before the verb."""
    busy: str
    """Matches, after a name, a doing that goes on before our eyes."""
    stranger: str
    reach: int
    """How many characters make about a sentence."""


def region_of(page: Page, place: str | None) -> str | None:
    """The outermost place around this one, unless even that is only a room or a street."""
    if place is None:
        return None
    *_, outermost = page.bible.enclosing(place)
    holds_others = any(each.within == outermost for each in page.bible.of_kind(EntityKind.LOCATION))
    small = page.bible.name(outermost).lower().endswith(page.lexicon.ordered("places.kinds.near"))
    return None if small and not holds_others else outermost


def read_moves(page: Page, grammar: Grammar) -> list[Claim]:
    """PLACE claims in reading order, for scenes too."""
    cued = {clause.index for name in _CUES for clause, _, _ in page.cues(f"places.{name}")}
    for clause, _, _ in page.cues("places.around.until.long"):
        cued.update(range(clause.index - 2, clause.index + 1))
    reader = _MoveReader(page, grammar)
    return [
        claim
        for clause in page.clauses
        if clause.index in cued or (clause.mentions and any(map(_is_place, clause.mentions)))
        for claim in reader.read(clause)
    ]


def _is_place(mention: Mention) -> bool:
    return mention.kind is EntityKind.LOCATION


class _MoveReader:
    def __init__(self, page: Page, grammar: Grammar) -> None:
        self._page = page
        self._grammar = grammar
        self._last: dict[str, tuple[Clause, str]] = {}
        """Where the chapter last placed each character, and in which words."""
        self._shares: Counter[str] | None = None

    def read(self, clause: Clause) -> Iterator[Claim]:
        page = self._page
        drawn = sketch(page, clause, clause.mentions)
        if clause.part:
            yield from self._heading(clause)
            return
        found = first_match(page.lexicon, self._grammar.moves, drawn.text)
        if found is None:
            return
        move, match = found
        place = drawn.entity(match, "place", EntityKind.LOCATION)
        if place and move in (Move.HEAD, Move.GO, Move.GO_FAR, Move.ARRIVE) and clause.telling is not Telling.DREAMED:
            yield page.claim(clause, HEADING_FOR, clause.subject or "", place)
        if clause.telling not in FACTUAL or clause.medium or not happens(page, clause, drawn, match.start("verb")):
            return
        if self._grammar.is_unreal(page, drawn.text[: match.start("verb")]):
            return
        people = self._people(clause, drawn, match)
        if absence := self._absence(clause, move, place, people):
            words = page.bible.name(place) if place else drawn.words(page, match, "place")
            for person, sure in people.items():
                self._last.pop(person, None)
                yield page.claim(
                    clause, Attribute.PLACE, person, place, event=True, sure=sure, words=words, detail=absence
                )
        elif place and clause.telling is Telling.NARRATED:
            yield from self._sightings(clause, move, next(filter(_is_place, drawn.named(match, "place")[::-1])), people)

    def _heading(self, clause: Clause) -> Iterator[Claim]:
        places = [each.entity for each in clause.mentions if _is_place(each)]
        if clause.part == "heading" and places:
            detail = Sighting(region_of(self._page, places[-1]))
            yield self._page.claim(clause, Attribute.PLACE, "", places[-1], detail=detail)

    def _people(self, clause: Clause, drawn: Sketch, match: re.Match[str]) -> dict[str, bool]:
        """Whom the verb is about, and whether each is sure."""
        if match.groupdict().get("who"):
            return {each.entity: each.sure for each in drawn.named(match, "who") if each.kind is EntityKind.CHARACTER}
        if clause.subject:
            return {clause.subject: clause.subject_sure} | {
                each.entity: each.sure for each in partners(self._page, clause)
            }
        earlier = self._page.clauses[clause.index - 1]
        goes_on = 0 < match.start("verb") <= 2 and clause.index and earlier.sentence == clause.sentence
        return {earlier.subject: False} if goes_on and earlier.subject else {}

    def _absence(self, clause: Clause, move: Move, place: str | None, people: dict[str, bool]) -> Absence | None:
        page, reach = self._page, self._grammar.reach
        if move in (Move.SETTING, Move.HEAD) or not people:
            return None
        sentence = page.sentence(clause)
        start, end = sentence[0].start, sentence[-1].end
        for sequel in page.clauses[sentence[-1].index + 1 : sentence[-1].index + 4]:
            if sequel.subject in (None, *people) and near(page, "places.around.until.long", sequel.start, sequel.end):
                end = page.sentence(sequel)[-1].end
        days = self._term(start, clause, end)
        region = region_of(page, place)
        emphatic = days is not None or move in (Move.GO_FAR, Move.BE_FAR)
        if move in (Move.ARRIVE, Move.LEAVE) and not (days and near(page, "places.around.until.long", start, end)):
            return None
        followed = self._lead() in people
        if move is Move.SEE_OFF and followed:
            return None
        how = _ABSENCES.get(move, Absent.AWAY)
        if how is Absent.AWAY:
            accompanied = move is not Move.BE_FAR and near(page, "places.around.together", start, clause.end)
            if (accompanied and days is None) or not (
                days or move is Move.BE_FAR or region or (emphatic and not place)
            ):
                return None
        elif how is Absent.BEHIND:
            emphatic = emphatic or near(page, "places.around.journey", start - 2 * reach, end + 3 * reach)
        lasting = days is not None or move is Move.BE_FAR or how is Absent.CONFINED
        lasting = lasting or (
            emphatic and clause.telling is Telling.BACKSTORY and near(page, "places.time.lately", start, end)
        )
        if clause.telling is not Telling.NARRATED and (not lasting or clause.telling is Telling.REMEMBERED):
            return None
        if clause.speaker in people and days is None:
            return None
        return Absence(how, region, days, emphatic, on_stage_around(page, clause) - people.keys(), followed)

    def _lead(self) -> str | None:
        """Whoever is on stage far more than anyone else in the chapter."""
        if self._shares is None:
            self._shares = Counter(filter(None, map(on_stage, self._page.clauses)))
        (lead, most), (_, next_most), *_ = [*self._shares.most_common(2), ("", 0), ("", 0)]
        return lead if most >= max(_LEAD_CLAUSES, 1.3 * next_most) else None

    def _term(self, start: int, clause: Clause, end: int) -> int | None:
        """How long the sentence says that they will be gone."""
        page = self._page
        stated = near(page, "places.around.until", start, end)
        for match in page.lexicon.pattern(self._grammar.duration).finditer(page.text, clause.start, end):
            has_passed = not stated and page.lexicon.pattern(self._grammar.lapse).match(page.text, match.start())
            if not has_passed and (days := _days(page, match)) > 1:
                return days
        if not stated:
            return None
        return _NEAR_DATE if near(page, "places.time.soon", clause.end, end) else _UNSTATED_TERM

    def _sightings(self, clause: Clause, move: Move, place: Mention, people: dict[str, bool]) -> Iterator[Claim]:
        page = self._page
        region = region_of(page, place.entity)
        focus = place.start, place.end
        if move in (Move.SETTING, Move.ARRIVE):
            yield page.claim(clause, Attribute.PLACE, "", place.entity, focus=focus, detail=Sighting(region))
        if not people and move is Move.SETTING:
            # 许昌城里，曹操正饮酒: the place opens the sentence, and its subject follows.
            where = next((each for each in page.sentence(clause) if each.index > clause.index and each.subject), clause)
            if where.subject and where.telling is Telling.NARRATED:
                people = {where.subject: where.subject_sure}
        for person, sure in people.items():
            detail = self._sighting(person, clause, region) if move is Move.SETTING else Sighting(region)
            self._last[person] = clause, page.original[place.start : place.end]
            event = move is not Move.SETTING
            yield page.claim(
                clause, Attribute.PLACE, person, place.entity, event=event, sure=sure, focus=focus, detail=detail
            )

    def _sighting(self, person: str, clause: Clause, region: str | None) -> Sighting:
        page, reach = self._page, self._grammar.reach
        last, words = self._last.get(person, (None, ""))
        if last is None or clause.start - last.end > 30 * reach:
            return Sighting(region)
        meanwhile = near(page, "places.around.meanwhile", page.sentence(clause)[0].start, clause.end)
        close = meanwhile or (last.scene == clause.scene and clause.start - last.end < 3 * reach)
        moved = near(page, "places.around.moving", last.start, clause.end)
        return Sighting(region, close and not moved, meanwhile, words)


def read_returns(page: Page, grammar: Grammar) -> Iterator[Claim]:
    """Whatever may end an absence: a return, a release, the others' way home."""
    done = -1
    for clause, start, _ in page.cues("places.around.back"):
        if clause.index == done or clause.telling not in FACTUAL:
            continue
        if not grammar.is_unreal(page, page.text[max(clause.start, start - grammar.reach // 6) : start]):
            done = clause.index
            people = {each.entity for each in clause.mentions if each.kind is EntityKind.CHARACTER}
            for person in sorted(people | {clause.subject or ""} - {""}):
                yield page.claim(clause, HEADING_FOR, person, None, slot="back")
    for clause, _, _ in page.cues("places.around.homeward"):
        if clause.telling is Telling.NARRATED and not any(map(_is_place, clause.mentions)):
            yield page.claim(clause, HEADING_FOR, "", None)


def _days(page: Page, duration: re.Match[str]) -> int:
    amount = parse_amount(duration["count"])
    unit = int(page.lexicon.meanings("places.time.units").get(duration["unit"], 1))
    return round((amount.low if amount else 1) * unit)
