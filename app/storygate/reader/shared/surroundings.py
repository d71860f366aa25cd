"""The words and clauses around a point of the page."""

from storygate.reader.page import Clause, Mention, Page
from storygate.story.bible import EntityKind

_NEIGHBOURS = 3
REACH = {"zh": 24, "en": 70}
"""How far from a cue its grammar is looked for, in characters."""


def words_in(page: Page, name: str, start: int, end: int) -> list[tuple[int, int]]:
    """Where a list's words stand in a stretch of the page, other than inside a name."""
    found = page.lexicon.find(name, page.text[start:end]) if start < end else ()
    return [(start + first, start + last) for first, last in found if not in_name(page, start + first)]


def in_name(page: Page, offset: int) -> bool:
    clause = page.clause_at(offset)
    return bool(clause and any(each.start <= offset < each.end and each.form == "name" for each in clause.mentions))


def has(page: Page, name: str, start: int, end: int) -> bool:
    return bool(words_in(page, name, start, end))


def reach_back(page: Page, clause: Clause, start: int) -> int:
    return max(clause.start, start - REACH[page.lexicon.language])


def reach_on(page: Page, clause: Clause, end: int) -> int:
    return min(clause.end, end + REACH[page.lexicon.language])


def before(page: Page, clause: Clause, start: int) -> str:
    return page.text[reach_back(page, clause, start) : start]


def after(page: Page, clause: Clause, end: int) -> str:
    return page.text[end : reach_on(page, clause, end)]


def nearby(page: Page, clause: Clause, back: int, on: int) -> list[Clause]:
    """The clause with its neighbours in the same sentence."""
    around = page.clauses[max(0, clause.index - back) : clause.index + on + 1]
    return [other for other in around if other.sentence == clause.sentence]


def sentence_around(page: Page, clause: Clause) -> list[Clause]:
    """The clause with its nearest neighbours in the sentence or, in a panel, in the line."""
    if not clause.panel:
        return nearby(page, clause, _NEIGHBOURS, _NEIGHBOURS)
    around = page.clauses[max(0, clause.index - _NEIGHBOURS) : clause.index + _NEIGHBOURS + 1]
    return [other for other in around if other.paragraph == clause.paragraph and other.panel]


def either_side(page: Page, clause: Clause) -> tuple[list[Clause], list[Clause]]:
    """The nearest clauses of its sentence, before it and after it."""
    near = page.clauses[max(0, clause.index - _NEIGHBOURS) : clause.index + _NEIGHBOURS + 1]
    near = [each for each in near if each.sentence == clause.sentence and each.quoted == clause.quoted]
    return [each for each in near if each.index < clause.index], [each for each in near if each.index > clause.index]


def in_clause(page: Page, name: str, clause: Clause) -> bool:
    return bool(page.lexicon.find(name, clause.text))


def named_earlier(page: Page, clause: Clause, kind: EntityKind) -> Mention | None:
    """The last mention of a kind in the earlier clauses of its sentence."""
    earlier = (part for part in reversed(page.sentence(clause)) if part.index < clause.index)
    return next((each for part in earlier for each in reversed(part.mentions) if each.kind is kind), None)
