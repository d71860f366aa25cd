"""Ranks, titles and levels in English."""

import re
from collections.abc import Iterator

from storygate.reader.en.bearers import bearer
from storygate.reader.page import Clause, Page, characters
from storygate.reader.shared.ladders import Step, steps_on, unsettled
from storygate.reader.shared.reality import told
from storygate.reader.shared.surroundings import sentence_around
from storygate.story.claims import Attribute, Claim, Telling
from storygate.story.numerals import EN_NUMBER, parse_number
from storygate.story.ranks import Rung

_LEVEL = re.compile(rf"\b(?:level|lvl?\.?):? ?({EN_NUMBER})")
_OBJECT = r"(?: [\w']+){0,2}?(?: to| as)?(?: the rank of)?(?: <ranks.fillers>){0,2} $"
_CHANGE = r"\b(?:(<ranks.rises>)|(<ranks.falls>))" + _OBJECT
_IS = r",? ?(?:(?:had|has|still|now|only|was) ){0,2}<ranks.is>(?: <ranks.fillers>){0,4} "
_ENDS_THE_PHRASE = (
    r"$|[^\w '’-]| (?:now|of|in|on|with|and|but|at|for|by|after|who|when|again|then|last|this|rank|tier|since|"
    r"before|within|early|young|the hard way|that (?:day|night|week|year|spring|summer|autumn|winter))\b"
)
_INSIGNIA = r"'s <ranks.insignia>\b"
_A_POST = re.compile("(?:commander|captain) of ")
"""Anyone may be the captain of a ship."""
_SINCE = re.compile(r" (?:of [\w ]{3,30}? )?(?:for \w+ (?:years|months)|since)\b(?!.*\b(?:before|when|until)\b)")
_REACH = 80
_BOX = 200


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
    change = pattern(_CHANGE).search(before)
    # One who "had been made captain", or "had been captain for years", still is.
    lasts = "had been " in before and _SINCE.match(after)
    lead = lead.replace("had been ", "was ") if change or lasts else lead
    if pattern(r"\b(?:<ranks.past>|<ranks.hidden>)\b").search(lead) or before.endswith(("from ", "-")):
        return None
    announced = pattern(r"\b<ranks.is> (?:now )?$").search(before) and pattern(r"\b<ranks.from_now>\b").search(
        lead + after
    )
    rung = Rung(step.index_, steady=step.steady, demotion=bool(change and change[2]))
    titled = next(
        (each for each in characters(clause) if each.form == "name" and start <= each.start <= end + 1 < each.end), None
    )
    if titled:
        is_the_name = titled.start == start and page.bible.name(titled.entity).lower().startswith(page.text[start:end])
        person = None if is_the_name or before.endswith(" be ") else titled.entity
    elif pattern(r"\b<ranks.unreal>\b|n't").search(before) or not pattern(f"{_ENDS_THE_PHRASE}|{_INSIGNIA}").match(
        after
    ):
        return None
    elif clause.panel or ":" in page.text[start:end]:
        named = _whose_box(page, start, step)
        person, rung = (
            None if named is None else named or page.main_character,
            rung._replace(steady=False, boxed=True, hosted=not named),
        )
    else:
        person = _holder(page, clause, start, end, bool(change))
    if person is None:
        return None
    event = bool(change or announced)
    sure = clause.subject_sure and not event
    telling = told(page, clause, start)
    # "If Captain Grey was afraid" supposes the fear, and not the rank.
    if lasts or (titled and telling is Telling.SUPPOSED and before in ("", "if ", "whether ", "perhaps ")):
        telling = Telling.SPOKEN if clause.quoted else Telling.NARRATED
    return page.claim(
        clause,
        Attribute.RANK,
        person,
        step.name,
        slot=step.ladder,
        event=event,
        sure=sure,
        focus=(start, end),
        detail=rung,
        telling=telling,
    )


def _whose_box(page: Page, start: int, step: Step) -> str | None:
    """The character who heads the stat box, "" for its reader, and None for a monster, a place or a requirement."""
    opening = max(page.text.rfind(mark, max(0, start - _BOX), start) for mark in "【\n") + 1
    box = page.text[opening:start][-_BOX:]
    field = re.split(r"[.!|;] ", box)[-1]
    if re.search(r"\byou\b", field):
        return ""
    if not page.lexicon.pattern(r"(?:current )?" if step.ladder == "level" else r"(?:\w+ )?<ranks.fields>: ").fullmatch(
        field
    ):
        return None
    head = page.clause_at(opening + (len("name: ") if box.startswith("name: ") else 0))
    named = [each.entity for each in characters(head) if each.form == "name"] if head else []
    return named[0] if named else "" if page.lexicon.pattern("$|<ranks.own_box>").match(box) else None


def _holder(page: Page, clause: Clause, start: int, end: int, changes: bool) -> str | None:
    people = [each for each in characters(clause) if each.end <= start]
    if changes:
        return people[-1].entity if people else clause.subject or (clause.speaker if clause.quoted else None)
    gap = page.text[people[-1].end : start] if people else ""
    worn = gap == " " and page.lexicon.pattern(_INSIGNIA).match(page.text, end)
    if people and (worn or page.lexicon.pattern(_IS).fullmatch(gap)):
        return people[-1].entity
    if _A_POST.match(page.text, start) and not page.text.endswith(" a ", 0, start):
        return None
    if clause.quoted and start == clause.start:
        return None  # "Ann, Captain" may be two people spoken to.
    holder = bearer(page, clause, start, end + len(" tier") * page.text.startswith((" tier", " rank"), end))
    return holder.id if holder and (holder.sure or not clause.quoted) else None
