"""Who comes on stage, and among whom: the moments at which an absent character can turn up by mistake."""

from collections import defaultdict
from collections.abc import Iterator

from storygate.reader.page import Clause, Mention, Page
from storygate.reader.shared.places.grammar import Grammar, region_of
from storygate.reader.shared.places.journeys import read_moves, read_returns
from storygate.reader.shared.places.thresholds import read_thresholds
from storygate.reader.shared.sketch import near, on_stage, on_stage_around, partners
from storygate.story.bible import EntityKind
from storygate.story.claims import Attribute, Claim, Telling
from storygate.story.whereabouts import ENTRANCE, Absence, Entrance

_PARAGRAPHS_OFF_STAGE = 6


def read_places(page: Page, grammar: Grammar) -> Iterator[Claim]:
    moves = read_moves(page, grammar)
    yield from read_returns(page, grammar)
    yield from moves
    yield from read_thresholds(page, grammar)
    yield from _Stage(page, grammar, moves).entrances()


class _Stage:
    def __init__(self, page: Page, grammar: Grammar, moves: list[Claim]) -> None:
        self._page = page
        self._grammar = grammar
        self._partings: defaultdict[int, list[str]] = defaultdict(list)
        for move in moves:
            if isinstance(move.detail, Absence):
                self._partings[move.span.start].append(move.subject)
        self._stated = {(move.subject, move.span.start): move for move in moves if move.attribute == Attribute.PLACE}
        self._cast: defaultdict[int, set[str]] = defaultdict(set)
        """Who acts or speaks in each paragraph."""
        self._appearances: list[tuple[Clause, str, Mention | None]] = []
        for clause in page.clauses:
            person = on_stage(clause)
            if person:
                self._cast[clause.paragraph].add(person)
            if clause.start in self._partings or (person and clause.quoted):
                self._appearances.append((clause, person or "", None))
            elif person and clause.subject_mention and clause.subject_sure:
                named = [clause.subject_mention, *partners(page, clause)]
                self._appearances += [(clause, each.entity, each) for each in named]
        self._paragraphs = {paragraph: at for at, paragraph in enumerate(self._cast)}
        self._casts = list(self._cast.values())

    def entrances(self) -> Iterator[Claim]:
        last_seen: dict[str, Clause] = {}
        parted: dict[str, int] = {}
        for clause, person, named in self._appearances:
            if parting := self._partings.get(clause.start):
                last_seen.clear()
                parted.update(dict.fromkeys(parting, clause.paragraph))
                continue
            seen = last_seen.get(person)
            if seen and seen.scene == clause.scene and self._is_still_on(seen, clause, parted.get(person)):
                if seen.paragraph != clause.paragraph and person not in parted:
                    last_seen[person] = clause
            elif parted.get(person) != clause.paragraph and (in_person := self._manner(clause, named)) is not None:
                last_seen[person] = clause
                if not self._is_remote(clause, in_person):
                    yield self._entrance(clause, person, named)

    def _is_still_on(self, seen: Clause, clause: Clause, parted: int | None) -> bool:
        # One who has taken their leave is watched more closely.
        return clause.paragraph - seen.paragraph <= (_PARAGRAPHS_OFF_STAGE if parted is None else 2)

    def _manner(self, clause: Clause, named: Mention | None) -> bool | None:
        """True for a bodily act, False for speech alone, None where the character may only be spoken of."""
        page = self._page
        if named is None:
            return False if page.script else None
        if near(page, "places.around.reported", named.end, clause.end):
            return None
        end = min(page.sentence(clause)[-1].end, clause.end + self._grammar.reach // 2)
        if self._grammar.is_unreal(page, page.text[named.end : min(clause.end, named.end + self._grammar.reach // 10)]):
            return None
        if page.lexicon.pattern(self._grammar.busy).match(page.text, named.end):
            return True
        if near(page, "places.verbs.acts", named.end, end) or (clause.subject, clause.start) in self._stated:
            return True
        return False if near(page, "places.verbs.speaks", named.end, end) else None

    def _is_remote(self, clause: Clause, in_person: bool) -> bool:
        page, reach = self._page, self._grammar.reach
        end = page.sentence(clause)[-1].end
        if in_person:
            paragraph = page.text.rfind("\n", max(0, clause.start - 2 * reach), clause.start)
            return near(page, "places.around.remote.seen", max(paragraph, clause.start - 2 * reach), end)
        return not page.script and near(page, "places.around.remote", clause.start - 8 * reach, end + reach)

    def _entrance(self, clause: Clause, person: str, named: Mention | None) -> Claim:
        page, reach = self._page, self._grammar.reach
        sentence = page.sentence(clause)
        start, end = sentence[0].start, sentence[-1].end
        stated = next(filter(None, (self._stated.get((person, each.start)) for each in sentence)), None)
        place = str(stated.value) if stated and stated.value else None
        travelled = any(near(page, f"places.around.{name}", start, end) for name in ("back", "travelled"))
        entrance = Entrance(
            self._company(clause, sentence) - {person},
            region_of(page, place),
            travelled or near(page, "places.around.surprise", start, end + 2 * reach),
            near(page, "places.time.dates", start, clause.start + 4) and near(page, "places.verbs.enters", start, end),
            near(page, "places.around.behind_bars", start - 6 * reach, end + 2 * reach),
            near(page, "places.around.elsewhere", start - reach // 2, clause.end),
            self._stranger(clause, named),
        )
        focus = (named.start, named.end) if named else None
        return page.claim(clause, ENTRANCE, person, place, focus=focus, telling=Telling.NARRATED, detail=entrance)

    def _company(self, clause: Clause, sentence: list[Clause]) -> frozenset[str]:
        """Those of the same paragraph, and of the ones beside it in the scene."""
        page = self._page
        at = self._paragraphs[clause.paragraph]
        company = set(self._casts[at])
        company.update(
            each.entity
            for part in sentence
            if not part.quoted
            for each in part.mentions
            if each.kind is EntityKind.CHARACTER
        )
        opens_scene = at == 0 or page.clauses[sentence[0].index - 1].scene != clause.scene
        if page.script:
            return on_stage_around(page, clause)
        return frozenset(
            company.union(*(self._casts[at + 1 : at + 2] if opens_scene else self._casts[max(0, at - 2) : at]))
        )

    def _stranger(self, clause: Clause, named: Mention | None) -> str:
        opens = named and self._page.sentence(clause)[0].start == named.start
        return self._grammar.stranger.capitalize() if opens else self._grammar.stranger
