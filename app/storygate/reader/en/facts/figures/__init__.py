"""Numbers in English prose and stat boxes."""

import re
from collections.abc import Iterator

from storygate.reader.en.facts.figures.roles import MOVES, ledger_of, marks_of, role_of, term_of
from storygate.reader.en.facts.figures.scan import LONGEST_CLAUSE, THINGS, numbers
from storygate.reader.en.facts.figures.wording import setting
from storygate.reader.page import Page
from storygate.reader.shared.figures import Number, among_neighbours, figure_claim, unlabelled_drifts
from storygate.reader.shared.reckonings import reckonings
from storygate.reader.shared.surroundings import sentence_around
from storygate.story.claims import FACTUAL, Claim
from storygate.story.figures import DRIFT, POINTS, Figure, Mark, Nature, Role

_OUR_NUMBER = r"\b(?:we|they) (?:are|were|have|had|had been|numbered|number|mustered) $"
_COUNTED = (Nature.MONEY, Nature.COUNTER)


def extract(page: Page) -> Iterator[Claim]:
    found = list(numbers(page))
    counts = [each for each in found if each.amount.high > 1 or role_of(page.lexicon, each)[0] in (*MOVES, Role.LEFT)]
    yield from among_neighbours([_read(page, number) for number in counts])
    summed = [number for number in found if not number.unsummed]
    yield from reckonings(page, summed)
    numbered = {number.clause.index for number in summed}
    yield from unlabelled_drifts(page, numbered)
    for direction, name in ((1, "up"), (-1, "down")):
        for clause, _, _ in page.cues(f"figures.drifts.{name}"):
            if clause.index not in numbered and clause.telling in FACTUAL:
                labels = page.lexicon.pattern(r"\b<figures.ledgers>\b").findall(clause.text)
                yield from (page.claim(clause, DRIFT, "", direction, slot=label) for label in labels)


def _read(page: Page, number: Number) -> Claim:
    lexicon, clause = page.lexicon, number.clause
    role, marks = role_of(lexicon, number)
    if number.unsummed:
        role, marks = role if role is Role.LEFT else Role.STATED, Mark.UNSUMMED
    field = page.text[number.start].isdigit() and re.fullmatch(r" *[a-z ]{2,24}: ?[+-]?", number.before)
    boxed = clause.panel or bool(field)
    label, nature = ledger_of(page, number, role, boxed)
    unit = (
        label
        if label in lexicon.words("figures.money")
        else POINTS
        if nature and (boxed or nature not in _COUNTED)
        else number.unit
    )
    clauses = sentence_around(page, clause)
    marks |= marks_of(page, number, page.text[clauses[0].start : clauses[-1].end])
    term = term_of(page, number, clauses)
    if not number.head and unit == THINGS and lexicon.pattern(_OUR_NUMBER).search(number.before):
        # A company dwindles without a word, so only what it once was can be wrong.
        term, marks = "headcount", marks if Mark.RECALLED in marks else marks | Mark.OTHER
    if unit == THINGS and not number.head:
        marks |= Mark.BARE
    if boxed:
        marks |= Mark.PANEL
    elif clause.subject_mention:
        marks |= Mark.OWNED
    figure = Figure(
        number.amount,
        unit,
        role,
        page.original[number.start : number.end],
        number.head,
        number.term or term,
        nature,
        marks,
        setting(page, number, clauses),
        clause.paragraph,
        "" if number.head in lexicon.words("figures.plain_heads") else number.head,
        unit != THINGS,
    )
    owner = main = page.main_character
    if boxed and nature in (Nature.STAT, Nature.GAUGE):
        owner = _head_of_box(page, number) or main
        figure = figure._replace(marks=marks | (Mark.OWNED if owner != main else Mark.NONE))
    return figure_claim(page, number, figure, owner if boxed else clause.subject or main, label)


def _head_of_box(page: Page, number: Number) -> str:
    """The name that opens the line, which may be a monster's."""
    line = page.text[max(0, number.start - LONGEST_CLAUSE) : number.start].rpartition("\n")[2]
    name = re.match(r"【?(?:(?:name|boss|enemy|target): )?([a-z' ]+)[.,|]", line)
    if name is None or page.lexicon.pattern("<ranks.own_box>|you").match(name[1]):
        return ""
    clause = page.clause_at(number.start - len(line) + name.start(1))
    return next((each.entity for each in clause.mentions if each.form == "name"), name[1]) if clause else name[1]
