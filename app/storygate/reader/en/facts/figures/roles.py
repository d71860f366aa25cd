"""What a number does in its sentence, and which ledger or fixed figure it belongs to."""

import re

from storygate.reader.en.facts.figures.scan import LONGEST_CLAUSE, NUMERAL
from storygate.reader.lexicon import Lexicon
from storygate.reader.page import Clause, Page
from storygate.reader.shared.figures import (
    Number,
)
from storygate.story.figures import Mark, Nature, Role

_DEFINITE = r"(?:\b<figures.definite>|(?<!\bit)(?<!\bhe)(?<!she)(?<!that)(?<!there)'s) (?:<figures.terms> of )?.?$"
_PASSAGE = 120
MOVES = (Role.GAINED, Role.SPENT)


def role_of(lexicon: Lexicon, number: Number) -> tuple[Role, Mark]:
    before = number.before
    if sign := re.search(r"(?:^|[ :])([+-]) ?$", before):
        return (Role.GAINED if sign[1] == "+" else Role.SPENT), Mark.NONE
    if lexicon.pattern(r"(?:\b<figures.unreal>|\b<figures.negations>|n't)\b").search(before):
        return Role.STATED, Mark.NONE if lexicon.pattern(_DEFINITE).search(before) else Mark.OTHER
    outcome = lexicon.pattern(r"(?: [a-z]+){0,3}? (<figures.outcomes>)\b(?! (?:the|him|her|it|them|for|a)\b)").match(
        number.after
    )
    if outcome:
        return Role(lexicon.meanings("figures.outcomes")[outcome[1]]), Mark.NONE
    verb = lexicon.pattern(
        r"\b(<figures.roles>)(?: (?:only|just|exactly|another|all|him|her|them|me|us|the))*:? .?$"
    ).search(before)
    if verb is None:
        return (Role.HELD if before.rstrip().endswith(":") else Role.STATED), Mark.NONE
    kind = lexicon.meanings("figures.roles")[verb[1]]
    if verb[1] == "left" and not re.search(r"\b(?:which|that|this|it) left", before):
        return Role.STATED, Mark.NONE
    return (Role.SPENT, Mark.PERHAPS) if kind == "moved" else (Role(kind), Mark.NONE)


def marks_of(page: Page, number: Number, sentence: str) -> Mark:
    lexicon, passage = page.lexicon, page.text[max(0, number.start - _PASSAGE) : number.stop + _PASSAGE]
    marks = Mark.RATE if number.per else Mark.NONE
    if lexicon.pattern(_DEFINITE).search(number.before):
        marks |= Mark.DEFINITE
    for mark, template, text in (
        (Mark.RECALLED, r"\b<figures.recalled>\b", sentence),
        (Mark.TOTAL, r"\b<figures.total>\b", number.clause.text),
        (Mark.OTHER, r"\b<figures.other> (?:\w+ )?.?$", number.before),
        (Mark.OTHER, r"^ (?:<figures.other>|<figures.part_of>)\b", "" if Mark.DEFINITE in marks else number.after),
        (Mark.EXACT, r"\b<figures.exact>\b", number.clause.text),
        (Mark.EQUATED, r"(?:\b(?:is|was|were|are)|'s)(?: \w+)? .?$", number.before),
        (Mark.UNCHANGED, r"\b<figures.unchanged>\b", sentence),
        (Mark.TALLY, r"\b<figures.tally>\b", sentence),
        (Mark.AGREED, r"\b<figures.bargain>\b", passage),
        (Mark.AHEAD, r"^ (?:later|after|from now|hence|passed)\b", number.after),
        (Mark.PAID, r"\b<figures.paid>\b", number.clause.text),
    ):
        if lexicon.pattern(template).search(text):
            marks |= mark
    return marks


def ledger_of(page: Page, number: Number, role: Role, boxed: bool) -> tuple[str, Nature | None]:
    """Coins are kept under the name of their unit, where a purse or a stat box keeps them."""
    lexicon = page.lexicon
    if number.unit in lexicon.words("figures.money") and number.stop > number.end:
        kept = lexicon.pattern(r"\b<figures.purses>\b").search(number.before) or (boxed and role in MOVES)
        return (number.unit, Nature.MONEY) if kept else ("", None)
    label = lexicon.pattern(r"\b(<figures.ledgers>)(?::| <figures.roles>| is| now)* [+-]?$").search(number.before)
    label = label or lexicon.pattern(r" (<figures.ledgers>)\b").match(page.text, number.end)
    return (label[1], Nature(lexicon.meanings("figures.ledgers")[label[1]])) if label else ("", None)


def term_of(page: Page, number: Number, sentence: list[Clause]) -> str:
    """What the figure is: beside it or, for the only sum of money in a sentence, anywhere in that."""
    lexicon = page.lexicon
    if lexicon.pattern(r"'?s?(?: hard)? <figures.journeys>\b").match(number.after) and number.stop > number.end:
        return "distance"
    if number.unsummed:
        return ""
    terms = lexicon.pattern(r"\b<figures.terms>\b")
    found = terms.search(number.before + " " + " ".join(number.after.split()[:3]))
    text = page.text[sentence[0].start : sentence[-1].end][:LONGEST_CLAUSE]
    if not found and number.unit in lexicon.words("figures.money") and len(NUMERAL.findall(text)) == 1:
        found = terms.search(text)
    return lexicon.meanings("figures.terms")[found[0]] if found else ""
