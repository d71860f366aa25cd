"""Ranks, titles and levels in English."""

import re
from collections.abc import Iterator

from storygate.reader.page import Clause, Page
from storygate.reader.shared.factions import characters
from storygate.reader.shared.figures import protagonist, sentence_around
from storygate.reader.shared.ladders import Step, steps_on, unsettled
from storygate.story.claims import Attribute, Claim
from storygate.story.numerals import EN_NUMBER, parse_number
from storygate.story.ranks import Rung

_LEVEL = re.compile(rf"\b(?:level|lvl?\.?):? ?({EN_NUMBER})")
_OBJECT = r"(?: [\w']+){0,2}?(?: to| as)?(?: the rank of)?(?: <ranks.fillers>){0,2} $"
_CHANGE = r"\b(?:(<ranks.rises>)|(<ranks.falls>))" + _OBJECT
_IS = r",? ?(?:(?:had|has|still|now) )?<ranks.is>(?: <ranks.fillers>){0,4} |, (?:<ranks.fillers> ){1,3}"
_ENDS_THE_PHRASE = re.compile(
    r"$|[^\w '’-]| (?:now|of|in|on|with|and|but|at|for|by|after|that|who|when|again|then|last|this)\b"
)
_REACH = 80


def extract(page: Page) -> Iterator[Claim]:
    for clause, start, end, step in (*steps_on(page), *_levels(page)):
        if claim := _read(page, clause, start, end, step):
            yield claim
    yield from unsettled(page)


def _levels(page: Page) -> Iterator[tuple[Clause, int, int, Step]]:
    for match in _LEVEL.finditer(page.text):
        clause, level = page.clause_at(match.start()), parse_number(match[1])
        if clause and level:
            yield clause, *match.span(), Step("level", int(level), f"level {level}", steady=False)


def _read(page: Page, clause: Clause, start: int, end: int, step: Step) -> Claim | None:
    pattern = page.lexicon.pattern
    before, after = page.text[max(clause.start, start - _REACH) : start], page.text[end : min(clause.end, end + _REACH)]
    lead = page.text[max(sentence_around(page, clause)[0].start, start - _REACH) : start]
    if pattern(r"\b(?:<ranks.past>|<ranks.hidden>)\b").search(lead) or before.endswith(("from ", "-")):
        return None
    change = pattern(_CHANGE).search(before)
    boxed = clause.panel or (step.ladder == "level" and ":" in page.text[start:end])
    titled = next(
        (each for each in characters(clause) if each.form == "name" and start <= each.start <= end + 1 < each.end), None
    )
    if titled and titled.start == start and page.bible.name(titled.entity).lower().startswith(page.text[start:end]):
        return None
    if not titled and (pattern(r"\b<ranks.unreal>\b|n't").search(before) or not _ENDS_THE_PHRASE.match(after)):
        return None
    person = titled.entity if titled else protagonist(page) if boxed else _holder(page, clause, start, bool(change))
    if person is None or (not person and not boxed):
        return None
    announced = pattern(r"\b<ranks.is> $").search(before) and pattern(r"\b<ranks.from_now>\b").search(lead + after)
    rung = Rung(step.index_, steady=step.steady, demotion=bool(change and change[2]), hosted=boxed and not titled)
    event = bool(change or announced)
    return page.claim(
        clause,
        Attribute.RANK,
        person,
        step.name,
        slot=step.ladder,
        event=event,
        sure=clause.subject_sure and not event,
        focus=(start, end),
        detail=rung,
    )


def _holder(page: Page, clause: Clause, start: int, changes: bool) -> str | None:
    people = [each for each in characters(clause) if each.end <= start]
    if changes:
        return people[-1].entity if people else clause.subject
    said = people and page.lexicon.pattern(_IS).fullmatch(page.text[people[-1].end : start].replace("’", "'"))
    return people[-1].entity if said else None
