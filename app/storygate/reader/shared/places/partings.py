"""Judges whether a move keeps someone from the others, and for how long."""

import re
from collections import Counter
from functools import cached_property

from storygate.reader.page import Clause, Page
from storygate.reader.shared.places.grammar import Grammar, Move, names_date, region_of
from storygate.reader.shared.stage import actor, actors_around, partners
from storygate.story.claims import Telling
from storygate.story.numerals import parse_amount
from storygate.story.whereabouts import Absence, Absent

_UNSTATED_TERM = 90
_NEAR_DATE = 7
_LEAD_CLAUSES = 10
_NEEDS_A_TERM = (Move.SETTING, Move.ARRIVE, Move.HEAD, Move.LEAVE)
_KEPT = {
    Move.SEE_OFF: Absent.BEHIND,
    Move.STAY: Absent.BEHIND,
    Move.CONFINE: Absent.CONFINED,
    Move.BEDRIDDEN: Absent.BEDRIDDEN,
}


def is_announced(clause: Clause, people: dict[str, bool]) -> bool:
    """Someone says that they will go or stay, or tells the listener to."""
    in_person = clause.quoted and clause.telling in (Telling.SPOKEN, Telling.PLANNED)
    return in_person and not people.keys().isdisjoint({clause.speaker, clause.addressee})


class Partings:
    def __init__(self, page: Page, grammar: Grammar) -> None:
        self._page = page
        self._grammar = grammar

    def absence(
        self, clause: Clause, verb_end: int, move: Move, place: str | None, people: dict[str, bool]
    ) -> Absence | None:
        start, end = self._passage(clause, people)
        region = region_of(self._page, place)
        days = self._term(start, verb_end, clause, end, region is not None)
        if move in (Move.SETTING, Move.ARRIVE) and region and self._near("distant", clause.start, end):
            move = Move.BE_FAR
        if move in _NEEDS_A_TERM and not (days and self._is_a_term(place, start, verb_end, end)):
            return None
        how = _KEPT.get(move, Absent.AWAY)
        absence = Absence(
            how,
            region,
            days,
            emphatic=move in (Move.GO_FAR, Move.BE_FAR)
            or (days is not None and (place is not None or days >= _NEAR_DATE))
            or (how is Absent.BEHIND and self._is_left_behind(clause, start, verb_end, end)),
            witnesses=self._witnesses(clause, start) - people.keys(),
            followed=self._lead in people,
            farewell=5 * self._grammar.reach,
            announced=is_announced(clause, people),
            bound=self._near("bound", start, end),
        )
        parts = self._parts_them(absence, move, place, start, clause, verb_end)
        if absence.announced and not self._is_named_on_stage(clause, people):
            return None
        return absence if parts and self._holds_now(absence, move, clause, start, end) else None

    def _is_left_behind(self, clause: Clause, start: int, verb_end: int, end: int) -> bool:
        """They have to stay, or have a task there, or the others are told to move on."""
        reach = self._grammar.reach
        return (
            self._near("forced", start, verb_end)
            or self._page.has_word("places.verbs.purpose", verb_end, clause.end)
            or self._near("journey", start - 2 * reach, end + 3 * reach)
        )

    def _is_named_on_stage(self, speech: Clause, people: dict[str, bool]) -> bool:
        """One who is only talked about is easily taken for the speaker."""
        reach = self._grammar.reach
        around = self._page.between(speech.start - 20 * reach, speech.end + 3 * reach)
        named = (each for part in around if not part.quoted for each in part.mentions if each.form == "name")
        return any(each.entity in people for each in named)

    def _witnesses(self, clause: Clause, start: int) -> frozenset[str]:
        """Who is on stage, or was just named by the narration; not those whom the traveller goes to see."""
        page = self._page
        earlier = (
            each for each in page.between(start - 3 * self._grammar.reach, start) if actor(each) and not each.quoted
        )
        named = {each.entity for part in earlier for each in partners(page, part)}
        visited = {each.entity for each in clause.mentions} - {clause.subject}
        return (actors_around(page, clause) | named) - visited

    def _is_a_term(self, place: str | None, start: int, verb_end: int, end: int) -> bool:
        """A length of time is a stay only if a return is spoken of, or the place is far and the time still to run."""
        if self._near("until.long", verb_end, end):
            return True
        return region_of(self._page, place) is not None and self._near("until.maybe", start, end)

    def _parts_them(
        self, absence: Absence, move: Move, place: str | None, start: int, clause: Clause, verb_end: int
    ) -> bool:
        if absence.how is not Absent.AWAY:
            return not (move is Move.SEE_OFF and absence.followed)
        if absence.days or move is Move.BE_FAR:
            return True
        if absence.emphatic:
            far = absence.region is not None or place is None
        else:
            errand = (
                self._page.bible.name(absence.region)
                .lower()
                .endswith(self._page.lexicon.ordered("places.kinds.either"))
            )
            far = absence.region is not None and not errand
        return far and not self._near("together", start, clause.end) and not self._near("back", verb_end, clause.end)

    def _holds_now(self, absence: Absence, move: Move, clause: Clause, start: int, end: int) -> bool:
        if clause.telling is Telling.NARRATED:
            return True
        if absence.announced:
            settled = not self._near("later", start, end) and not self._near(
                "protest", end, end + 4 * self._grammar.reach
            )
            return settled and bool(absence.days or absence.bound or (absence.how is Absent.BEHIND and absence.region))
        lasting = absence.days is not None or absence.bound or move is Move.BE_FAR or absence.how is Absent.CONFINED
        recent = self._near("lately", start, end)
        return clause.telling is not Telling.REMEMBERED and (lasting or recent)

    def _passage(self, clause: Clause, people: dict[str, bool]) -> tuple[int, int]:
        """The clause's sentence, and the next if that gives the term: 这一去，少说也得半年."""
        page = self._page
        sentence = page.sentence(clause)
        end = sentence[-1].end
        for sequel in page.clauses[sentence[-1].index + 1 : sentence[-1].index + 4]:
            if sequel.subject in (None, *people) and self._near("until.long", sequel.start, sequel.end):
                end = page.sentence(sequel)[-1].end
        return sentence[0].start, end

    def _term(self, start: int, verb_end: int, clause: Clause, end: int, far: bool) -> int | None:
        page = self._page
        stated = self._near("until", start, end)
        for match in page.lexicon.pattern(self._grammar.duration).finditer(page.text, clause.start, end):
            has_passed = not stated and page.lexicon.pattern(self._grammar.lapse).match(page.text, match.start())
            if not has_passed and (days := self._days(match)) > 1:
                return days
        soon, late = (names_date(page, kind, verb_end, end) for kind in ("near", "far"))
        if stated and (soon or late):
            return _UNSTATED_TERM if late else _NEAR_DATE
        open_ended = self._near("open_ended", clause.start, end) or (far and self._near("until.long", verb_end, end))
        return _UNSTATED_TERM if open_ended and not page.has_word("places.time.today", verb_end, end) else None

    def _days(self, duration: re.Match[str]) -> int:
        amount = parse_amount(duration["count"])
        unit = int(self._page.lexicon.meanings("places.time.units").get(duration["unit"], 1))
        return round(((amount.low + min(amount.high, 2 * amount.low + 2)) / 2 if amount else 1) * unit)

    @cached_property
    def _lead(self) -> str | None:
        """Whoever is on stage far more than anyone else in the chapter."""
        shares = Counter(filter(None, map(actor, self._page.clauses)))
        (lead, most), (_, next_most), *_ = [*shares.most_common(2), ("", 0), ("", 0)]
        return lead if most >= max(_LEAD_CLAUSES, 1.3 * next_most) else None

    def _near(self, name: str, start: int, end: int) -> bool:
        return self._page.has_word(f"places.around.{name}", start, end)
