"""Reads where scenes are set, who goes where, and who is kept from the others."""

from collections.abc import Iterator

from storygate.reader.page import Clause, Mention, Page, characters
from storygate.reader.shared.places.grammar import Grammar, Move, region_of
from storygate.reader.shared.places.movers import Moved, movers
from storygate.reader.shared.places.partings import Partings, is_announced
from storygate.reader.shared.sketch import Sketch, as_told, sketch
from storygate.reader.shared.surroundings import named_earlier
from storygate.story.bible import EntityKind
from storygate.story.claims import FACTUAL, Attribute, Claim, Telling
from storygate.story.whereabouts import BACK, HEADING_FOR, HOME, Sighting

_CUES = ("kinds.far", "kinds.prison", "kinds.wards", "verbs.jailed", "verbs.bedridden", "verbs.parting", "around.bound")
"""The lists of words that make a clause with no known place worth reading."""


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
        self._partings = Partings(page, grammar)
        lexicon = page.lexicon
        self._phrases = lexicon.once(
            "moves", lambda: [(each.meaning, lexicon.pattern(each.pattern)) for each in grammar.moves]
        )

    def read(self, clause: Clause) -> Iterator[Claim]:
        page = self._page
        if clause.part:
            yield from self._heading(clause)
            return
        found = self._move(clause)
        if found is None or found.move is Move.SEND:
            return
        move, drawn, match, place = found
        if place and move in (Move.HEAD, Move.GO, Move.GO_FAR, Move.ARRIVE) and clause.telling is not Telling.DREAMED:
            yield page.claim(clause, HEADING_FOR, clause.subject or "", place)
        people = movers(page, self._grammar, clause, found)
        if match["verb"] or move is Move.SETTING:
            clause = as_told(page, clause, drawn, match.start("verb"))
        else:
            # It is the return that is put off or denied: the absence is now, and in the place named before.
            earlier = named_earlier(page, clause, EntityKind.LOCATION)
            place = place or (earlier.entity if earlier else None)
        unreal = clause.telling not in FACTUAL or self._grammar.is_unreal(page, drawn.text[: match.start("verb")])
        if (unreal or clause.medium) and not is_announced(clause, people):
            return
        verb_end = drawn.offsets[match.end("verb")]
        if people and (absence := self._partings.absence(clause, verb_end, move, place, people)):
            words = page.bible.name(place) if place else drawn.words(page, match, "place")
            for person, sure in people.items():
                self._last.pop(person, None)
                sure = sure and (clause.speaker_sure or not absence.announced)
                yield page.claim(
                    clause, Attribute.PLACE, person, place, event=True, sure=sure, words=words, detail=absence
                )
        elif clause.telling is Telling.NARRATED and (named := list(filter(_is_place, drawn.named(match, "place")))):
            yield from self._sightings(clause, move, named[-1], people)

    def _move(self, clause: Clause) -> Moved | None:
        page = self._page
        prisons = page.lexicon.ordered("places.kinds.prison")
        for place in filter(_is_place, clause.mentions):
            if page.text.endswith(prisons, 0, place.end):
                # A prison of the cast is a prison first, and only then a place like any other.
                found = self._first(sketch(page, clause, (each for each in clause.mentions if each is not place)))
                if found and found.move is Move.CONFINE:
                    return found._replace(place=place.entity)
                break
        return self._first(sketch(page, clause, clause.mentions))

    def _first(self, drawn: Sketch) -> Moved | None:
        for move, phrase in self._phrases:
            if match := phrase.search(drawn.text):
                return Moved(move, drawn, match, drawn.entity(match, "place", EntityKind.LOCATION))
        return None

    def _heading(self, clause: Clause) -> Iterator[Claim]:
        places = [each.entity for each in clause.mentions if _is_place(each)]
        if clause.part == "heading" and places:
            detail = Sighting(region_of(self._page, places[-1]))
            yield self._page.claim(clause, Attribute.PLACE, "", places[-1], detail=detail)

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
        meanwhile = page.has_word("places.around.meanwhile", page.sentence(clause)[0].start, clause.end)
        named = all(each.subject_mention for each in (last, clause))
        close = meanwhile or (named and last.scene == clause.scene and clause.start - last.end < 3 * reach)
        moved = page.has_word("places.around.moving", last.start, clause.end)
        return Sighting(region, close and not moved, words)


def read_returns(page: Page, grammar: Grammar) -> Iterator[Claim]:
    """Whatever may end an absence: a return, a release, the others' way home."""
    done = -1
    for clause, start, end in page.cues("places.around.back"):
        if clause.index != done and _has_happened(page, grammar, clause, start, end):
            done = clause.index
            people = {each.entity for each in characters(clause)}
            for person in sorted(people | {clause.subject if clause.subject and clause.subject_sure else ""} - {""}):
                yield page.claim(clause, HEADING_FOR, person, None, slot=BACK)
    for clause, start, end in page.cues("places.around.here"):
        comer = page.before(clause, start)
        close = comer and start - comer.end <= grammar.reach // 15 and clause.end - end <= grammar.reach // 10
        if comer and close and page.telling_at(clause, start) in FACTUAL:
            yield page.claim(clause, HEADING_FOR, comer.entity, None, slot=BACK)
    for clause, start, end in page.cues("places.around.homeward"):
        place = next((each.entity for each in clause.mentions if _is_place(each)), None)
        home = place or _leads_home(page, grammar, clause, end)
        if home and clause.telling is Telling.NARRATED and _has_happened(page, grammar, clause, start, end):
            yield page.claim(clause, HEADING_FOR, "", place, slot=HOME)


def _leads_home(page: Page, grammar: Grammar, clause: Clause, verb_end: int) -> bool:
    if page.has_word("places.kinds.lodgings", verb_end, clause.end):
        return False
    return clause.end - verb_end <= grammar.reach // 30 or page.has_word("places.kinds.home", clause.start, clause.end)


def _has_happened(page: Page, grammar: Grammar, clause: Clause, start: int, end: int) -> bool:
    pending = page.lexicon.named_pattern("places.patterns.pending")
    return not (
        clause.telling not in FACTUAL
        or grammar.is_unreal(page, page.text[max(clause.start, start - grammar.reach // 6) : start])
        or pending.search(page.text, clause.start, min(clause.end, end + grammar.reach // 10))
    )
