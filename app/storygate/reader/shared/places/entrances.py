"""Who comes on stage, and among whom: the moments at which an absent character can turn up by mistake."""

from bisect import bisect_right
from collections import defaultdict
from collections.abc import Iterator

from storygate.reader.page import Clause, Mention, Page
from storygate.reader.shared.places.grammar import Grammar, names_date, region_of
from storygate.reader.shared.places.journeys import read_moves, read_returns
from storygate.reader.shared.places.thresholds import read_thresholds
from storygate.reader.shared.stage import actor, partners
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
        self._shown: defaultdict[str, list[int]] = defaultdict(list)
        """The paragraphs that name each character as their subject."""
        self._appeared = list(self._appearances())
        for clause, person, named in self._appeared:
            if (named is None or named.form == "name") and self._shown[person][-1:] != [clause.paragraph]:
                self._shown[person].append(clause.paragraph)

    def _appearances(self) -> Iterator[tuple[Clause, str, Mention | None]]:
        """Each named actor or speaker, and each parting."""
        for clause in self._page.clauses:
            named = clause.subject_mention
            if clause.start in self._partings:
                yield clause, "", None
            elif clause.quoted:
                if self._page.script and (speaker := actor(clause)):
                    yield clause, speaker, None
            elif named and clause.subject_sure and actor(clause):
                yield from ((clause, each.entity, each) for each in (named, *partners(self._page, clause)))

    def entrances(self) -> Iterator[Claim]:
        last_seen: dict[str, Clause] = {}
        parted: dict[str, int] = {}
        for clause, person, named in self._appeared:
            if parting := self._partings.get(clause.start):
                last_seen.clear()
                parted.update(dict.fromkeys(parting, clause.paragraph))
                continue
            seen = last_seen.get(person)
            if seen and seen.scene == clause.scene and self._is_still_on(seen, clause, parted.get(person)):
                if seen.paragraph != clause.paragraph and person not in parted:
                    last_seen[person] = clause
            elif parted.get(person) != clause.paragraph:
                in_person = self._manner(clause, named)
                if in_person is not None and not self._is_remote(clause, in_person):
                    last_seen[person] = clause
                    yield self._entrance(clause, person, named, in_person)

    def _is_still_on(self, seen: Clause, clause: Clause, parted: int | None) -> bool:
        # One who has taken their leave is watched more closely.
        return clause.paragraph - seen.paragraph <= (_PARAGRAPHS_OFF_STAGE if parted is None else 2)

    def _manner(self, clause: Clause, named: Mention | None) -> bool | None:
        """True for a bodily act, False for speech alone, None where the character may only be spoken of."""
        page = self._page
        if named is None:
            return False
        if page.text.startswith(("的", "'s"), named.end) or page.has_word(
            "places.around.reported", named.end, clause.end
        ):
            return None
        end = min(page.sentence(clause)[-1].end, clause.end + self._grammar.reach // 2)
        end = quote if (quote := page.text.find("“", named.end, end)) >= 0 else end
        if self._grammar.is_unreal(page, page.text[named.end : min(clause.end, named.end + self._grammar.reach // 10)]):
            return None
        if page.lexicon.pattern(self._grammar.busy).match(page.text, named.end):
            return True
        if page.has_word("places.verbs.acts", named.end, end) or (clause.subject, clause.start) in self._stated:
            return True
        return False if page.has_word("places.verbs.speaks", named.end, end) else None

    def _is_remote(self, clause: Clause, in_person: bool) -> bool:
        page, reach = self._page, self._grammar.reach
        end = page.sentence(clause)[-1].end
        voiced = ("places.around.remote.heard", "places.verbs.speaks")
        if in_person and not all(page.has_word(name, clause.start, clause.end) for name in voiced):
            paragraph = page.text.rfind("\n", max(0, clause.start - 2 * reach), clause.start)
            return page.has_word("places.around.remote.seen", max(paragraph, clause.start - 2 * reach), end)
        return not page.script and page.has_word("places.around.remote", clause.start - 8 * reach, end + reach)

    def _entrance(self, clause: Clause, person: str, named: Mention | None, in_person: bool) -> Claim:
        page, reach = self._page, self._grammar.reach
        sentence = page.sentence(clause)
        start, end = sentence[0].start, sentence[-1].end
        stated = next(filter(None, (self._stated.get((person, each.start)) for each in sentence)), None)
        place = str(stated.value) if stated and stated.value else None
        lead_in = max(start - reach, page.text.rfind("\n", max(0, start - reach), start), 0)
        travelled = page.has_word("places.around.back", start, end) or page.has_word(
            "places.around.travelled", start, end
        )
        dated = any(names_date(page, kind, lead_in, named.start if named else start) for kind in ("near", "far"))
        scene_start = page.scenes[clause.scene][0].start
        shown = self._shown[person]
        entrance = Entrance(
            self._company(clause, sentence) - {person},
            region_of(page, place),
            travelled or page.has_word("places.around.surprise", lead_in, end + 2 * reach),
            dated and page.has_word("places.verbs.enters", start, end),
            page.has_word("places.around.behind_bars", max(start - 3 * reach, scene_start - reach), end + reach),
            page.has_word("places.kinds.public", start, end),
            page.has_word("places.around.elsewhere", start - reach // 2, clause.end),
            in_person,
            self._stranger(clause, named),
            1 + len(shown) - bisect_right(shown, clause.paragraph),
        )
        focus = (named.start, named.end) if named else None
        return page.claim(
            clause,
            ENTRANCE,
            person,
            place,
            sure=named is None or named.form == "name",
            focus=focus,
            telling=Telling.NARRATED,
            detail=entrance,
        )

    def _company(self, clause: Clause, sentence: list[Clause]) -> frozenset[str]:
        """Who has just been on stage, or is by the end of the paragraph; in a scene's first lines, a little later."""
        page, reach = self._page, self._grammar.reach
        opens_scene = page.scenes[clause.scene][0].paragraph == clause.paragraph
        around = page.between(clause.start - 5 * reach, sentence[-1].end + 3 * reach)
        last = around[-1].paragraph if page.script else clause.paragraph + opens_scene
        company = {actor(each) for each in around if each.scene == clause.scene and each.paragraph <= last}
        named = (each for part in sentence if not part.quoted for each in part.mentions)
        return frozenset(filter(None, company)) | {each.entity for each in named if each.kind is EntityKind.CHARACTER}

    def _stranger(self, clause: Clause, named: Mention | None) -> str:
        opens = named and self._page.sentence(clause)[0].start == named.start
        return self._grammar.stranger.capitalize() if opens else self._grammar.stranger
