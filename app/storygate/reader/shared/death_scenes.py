"""Deaths that a scene shows, though no clause states them: a blow, a last stir, the others' grief, and no more life."""

from collections import defaultdict
from collections.abc import Iterator
from typing import NamedTuple

from storygate.reader.page import Clause, Page, characters
from storygate.story.claims import FACTUAL

_LISTS = {"life.cues.dies": "fatal", "life.cues.fades": "fades", "life.strokes": "stroke"}
_POINTS = {"fatal": 3, "fades": 2, "deadly": 2, "crushes": 2, "stroke": 1, "stillness": 1, "leaves": 1}
"""What befalls the dying. Each kind counts once."""
_AFTERMATH = {"funeral": 2, "grief": 1, "spared": -3}
"""What follows, whomever its clause is about."""
_A_DEATH = 3
_OF_DYING = ("fatal", "fades", "leaves")
_IN_A_VITAL_PART = {"stroke": "deadly", "deadly": "fatal", "crushes": "fatal"}
_SCENE = 14
"""A death scene runs this many clauses each way from its strongest sign."""
_CARRIED = 5
"""A sign that names nobody is of whoever was named within this many clauses."""


class Omen(NamedTuple):
    kind: str
    clause: Clause
    start: int
    person: str | None = None


def death_scenes(page: Page, guesses: list[Omen], last_active: dict[str, int], told: set[int]) -> Iterator[Omen]:
    """The strongest sign of each death. `told` holds the clauses that state a death, and explain any grief."""
    befallen: defaultdict[str | None, list[Omen]] = defaultdict(list)
    # The grammar's guess at who dies counts in full only when no one else could be meant.
    weighed = (each if _named_before(page, each) == each.person else each._replace(kind="fades") for each in guesses)
    for omen in (*weighed, *_omens(page, told)):
        befallen[omen.person].append(omen)
    aftermath = befallen.pop(None, [])
    for person, omens in befallen.items():
        last = [each for each in omens if each.clause.index >= last_active.get(person or "", -1)]
        if last:
            chief = max(last, key=lambda each: (_POINTS[each.kind], each.start))
            at = chief.clause.index
            signs = {each.kind for each in omens if abs(each.clause.index - at) <= _SCENE}
            if _points(signs, {each.kind for each in aftermath if -2 <= each.clause.index - at <= _SCENE}) >= _A_DEATH:
                yield chief


def _points(signs: set[str], aftermath: set[str]) -> int:
    own = sum(_POINTS[kind] for kind in signs)
    if signs.isdisjoint((*_OF_DYING, "stillness")):
        aftermath = aftermath - {"grief"}  # The hurt are wept over too.
    # One slight sign fits a mourner as well as the dead.
    return own + sum(_AFTERMATH[kind] for kind in aftermath) if own > 1 else own


def _omens(page: Page, told: set[int]) -> Iterator[Omen]:
    lexicon = page.lexicon
    kinds = lexicon.once(
        "omens",
        lambda: (
            {word: kind for name, kind in _LISTS.items() for word in lexicon.ordered(name)}
            | lexicon.meanings("life.omens")
        ),
    )
    for name in ("life.omens", "life.cues", "life.strokes"):
        for clause, start, end in page.cues(name):
            omen = Omen(kinds.get(page.text[start:end], "none"), clause, start)
            if omen.kind in _AFTERMATH:
                if omen.kind == "spared" or not told:
                    yield omen
            elif omen.kind in _POINTS and clause.index not in told and clause.telling in FACTUAL and not clause.medium:
                suffered = _with_sufferer(page, omen, end)
                if suffered.person and _is_meant(page, omen, end):
                    yield suffered


def _is_meant(page: Page, omen: Omen, end: int) -> bool:
    pattern = page.lexicon.named_pattern
    clause, text = omen.clause, page.text
    if (omen.kind == "leaves" and end < clause.end) or pattern("life.patterns.qualifies").match(text, end, clause.end):
        return False
    if omen.kind in _OF_DYING:
        if pattern("life.patterns.not_meant").match(text, end, clause.end):
            return False
        opens = (page.previous(clause) or clause).start
        if pattern("life.patterns.overstated").search(text, opens, omen.start):
            return False
    sequel = text[clause.start : page.clauses[min(clause.index + 2, len(page.clauses) - 1)].end]
    return page.telling_at(clause, omen.start) in FACTUAL and not page.lexicon.find("life.averted", sequel)


def _with_sufferer(page: Page, omen: Omen, end: int) -> Omen:
    pattern = page.lexicon.named_pattern
    clause = omen.clause
    struck = page.after(clause, end)
    if struck and struck.start - end <= 1 and omen.kind in _IN_A_VITAL_PART:
        if clause.quoted:
            return omen
        vital = pattern("life.patterns.vital").match(page.text, struck.end, clause.end)
        return omen._replace(kind=_IN_A_VITAL_PART[omen.kind] if vital else omen.kind, person=struck.entity)
    if omen.kind == "crushes" and not pattern("life.patterns.passive").search(page.text, clause.start, omen.start):
        return omen
    if omen.kind in _OF_DYING and not page.before(clause, omen.start) and _has_own_subject(page, omen):
        return omen
    return omen._replace(person=_named_before(page, omen))


def _has_own_subject(page: Page, nameless: Omen) -> bool:
    """助手死了; 号角响了一声，化作光点"""
    pattern = page.lexicon.named_pattern
    clause = nameless.clause
    if nameless.kind == "leaves" or not pattern("life.patterns.bare").fullmatch(
        page.text, clause.start, nameless.start
    ):
        return True
    earlier = [
        each
        for each in page.clauses[max(0, clause.index - _CARRIED) : clause.index]
        if each.sentence == clause.sentence
    ]
    return bool(earlier) and not any(each.subject or page.before(each, each.end) for each in (*earlier, clause))


def _named_before(page: Page, omen: Omen) -> str | None:
    """Whoever was named last before a sign, and is not merely at the scene."""
    pattern = page.lexicon.named_pattern
    clause, text = omen.clause, page.text
    for earlier in reversed(page.clauses[max(0, clause.index - _CARRIED) : clause.index + 1]):
        if earlier.quoted != clause.quoted or (clause.quoted and earlier.sentence != clause.sentence):
            continue
        if pattern("life.patterns.oneself").match(earlier.text):
            return earlier.subject or page.sentence(earlier)[0].subject
        end = min(earlier.end, omen.start)
        people = [
            each
            for each in characters(earlier)
            if each.end <= end
            and not pattern("life.patterns.governed").search(text, max(earlier.start, each.start - 8), each.start)
        ]
        if pattern("life.patterns.somebody_else").search(text[people[-1].end if people else earlier.start : end]):
            return None
        if people:
            last = people[-1]
            witness = last is earlier.subject_mention and page.lexicon.find(
                "life.bystanding", text[last.end : omen.start]
            )
            return None if witness or (clause.quoted and last.form != "name") else last.entity
    return None
