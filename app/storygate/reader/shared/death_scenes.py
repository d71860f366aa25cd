"""Deaths that a scene shows, though no clause states them: a blow, a last stir, the others' grief, and no more life."""

from collections import defaultdict
from collections.abc import Iterator
from typing import NamedTuple

from storygate.reader.page import Clause, Mention, Page
from storygate.story.bible import EntityKind
from storygate.story.claims import FACTUAL, Telling

_LISTS = {"life.cues.dies": "fatal", "life.cues.fades": "fades", "life.strokes": "stroke"}
_POINTS = {"fatal": 3, "fades": 2, "deadly": 2, "stroke": 1, "stillness": 1, "leaves": 1}
"""What befalls the dying. Each kind counts once."""
_AFTERMATH = {"funeral": 2, "grief": 1, "spared": -3}
"""What follows, whomever its clause is about."""
_A_DEATH = 3
_SCENE = 14
"""A death scene runs this many clauses each way from its strongest sign."""
_CARRIED = 5
"""A sign that names nobody is of whoever was named within this many clauses."""


class _Omen(NamedTuple):
    kind: str
    clause: Clause
    start: int


def death_scenes(page: Page, last_active: dict[str, int], explained: list[Clause]) -> Iterator[tuple[str, Clause, int]]:
    """Who seems to die, and at which word. Grief near a death in `explained` is for that one."""
    befallen: defaultdict[str, list[_Omen]] = defaultdict(list)
    aftermath = []
    for omen, end in _omens(page):
        if omen.kind in _AFTERMATH:
            if omen.kind == "spared" or all(abs(each.index - omen.clause.index) > 3 * _SCENE for each in explained):
                aftermath.append(omen)
        elif omen.clause not in explained and (person := _sufferer(page, omen, end)):
            befallen[person].append(omen)
    for person, omens in befallen.items():
        last = [each for each in omens if each.clause.index >= last_active.get(person, -1)]
        if last:
            chief = max(last, key=lambda each: (_POINTS[each.kind], each.start))
            at = chief.clause.index
            kinds = {each.kind for each in omens if abs(each.clause.index - at) <= _SCENE}
            kinds |= {each.kind for each in aftermath if -2 <= each.clause.index - at <= _SCENE}
            if sum((_POINTS | _AFTERMATH)[kind] for kind in kinds) >= _A_DEATH:
                yield person, chief.clause, chief.start


def _omens(page: Page) -> Iterator[tuple[_Omen, int]]:
    """Each sign that is told as fact, with its end."""
    lexicon = page.lexicon
    kinds = lexicon.once(
        "omens", lambda: {word: kind for name, kind in _LISTS.items() for word in lexicon.ordered(name)}
    ) | lexicon.meanings("life.omens")
    for name in ("life.omens", "life.cues", "life.strokes"):
        for clause, start, end in page.cues(name):
            kind = kinds.get(page.text[start:end], "none")
            if kind in _AFTERMATH or (kind in _POINTS and _is_meant(page, clause, kind, start, end)):
                yield _Omen(kind, clause, start), end


def _is_meant(page: Page, clause: Clause, kind: str, start: int, end: int) -> bool:
    pattern = page.lexicon.pattern
    if clause.telling not in FACTUAL or clause.medium or (kind == "leaves" and end < clause.end):
        return False
    if kind in ("fatal", "fades", "leaves") and (
        pattern(page.lexicon.data("life.patterns.not_meant")).match(page.text, end, clause.end)
        or pattern(page.lexicon.data("life.patterns.overstated")).search(page.text, clause.start, start)
    ):
        return False
    return page.telling_at(clause, start) in FACTUAL and not page.lexicon.find("life.averted", _rest(page, clause))


def _rest(page: Page, clause: Clause) -> str:
    return page.text[clause.start : page.clauses[min(clause.index + 2, len(page.clauses) - 1)].end]


def _sufferer(page: Page, omen: _Omen, end: int) -> str | None:
    clause, text = omen.clause, page.text
    struck = page.after(clause, end)
    if struck and struck.start - end <= 1:
        return struck.entity if omen.kind in ("deadly", "stroke") and not clause.quoted else None
    strangers = page.lexicon.pattern(page.lexicon.data("life.patterns.somebody_else"))
    reach = omen.start
    for earlier in reversed(page.clauses[max(0, clause.index - _CARRIED) : clause.index + 1]):
        if earlier.quoted != clause.quoted or (clause.quoted and earlier.sentence != clause.sentence):
            continue
        people = [each for each in earlier.mentions if each.kind is EntityKind.CHARACTER and each.end <= reach]
        if strangers.search(text, people[-1].end if people else earlier.start, min(earlier.end, reach)):
            return None
        if people:
            return _one_of(page, people, earlier, clause)
    return None


def _one_of(page: Page, people: list[Mention], named: Clause, sign: Clause) -> str | None:
    """Of those named last before a sign, one who is not merely at the scene."""
    governed = page.lexicon.pattern(page.lexicon.data("life.patterns.governed"))
    for each in reversed(people):
        if governed.search(page.text, max(named.start, each.start - 8), each.start):
            continue
        witness = each is named.subject_mention and page.lexicon.find(
            "life.bystanding", page.text[each.end : sign.start]
        )
        told_of = sign.telling is Telling.NARRATED or each.form == "name"
        return each.entity if told_of and not witness else None
    return named.subject if named.subject and named.subject not in {each.entity for each in people} else None
