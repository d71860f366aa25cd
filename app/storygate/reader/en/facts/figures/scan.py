"""Finds the numbers of an English page, each with its unit and what it counts."""

import re
from collections.abc import Iterator

from storygate.reader.lexicon import Lexicon
from storygate.reader.page import Page
from storygate.reader.shared.figures import (
    Number,
)
from storygate.story.figures import SERIAL
from storygate.story.numerals import EN_NUMBER, Amount, parse_amount

NUMERAL = re.compile(EN_NUMBER)
_BREAK = re.compile(r"[;!?\n\[\]“”\"—()|]|[,.](?!\d)")
_NOT_A_COUNT = re.compile(r"[:/]\d|st\b|nd\b|rd\b|th\b|s\b|-|%| or \w| to \w| and a half")
_REACH = 60
_NOUN_WORDS = 3
_SAME_MONEY = 3000
LONGEST_CLAUSE = 600
THINGS = "things"
_IRREGULAR = {
    "head": "cattle",
    "cattle": "cattle",
    "deer": "deer",
    "fish": "fish",
    "feet": "foot",
    "teeth": "tooth",
    "men": "man",
    "women": "woman",
    "children": "child",
    "people": "people",
    "sheep": "sheep",
    "oxen": "ox",
    "mice": "mouse",
    "geese": "goose",
    "souls": "crew",
    "crew": "crew",
    "staff": "staff",
    "aircraft": "aircraft",
    "cavalry": "cavalry",
    "infantry": "infantry",
    "cannon": "cannon",
}


def numbers(page: Page) -> Iterator[Number]:
    text, stop = page.text, 0
    unit, paragraph = THINGS, -1
    for match in NUMERAL.finditer(text):
        start, end = match.span()
        clause, amount = page.clause_at(start), parse_amount(match[0])
        if clause is None or amount is None or start < stop or len(clause.text) > LONGEST_CLAUSE:
            continue
        before = _BREAK.split(text[max(stop, start - _REACH) : start])[-1]
        after = _BREAK.split(text[end : end + _REACH], maxsplit=1)[0]
        bare = Number(
            clause, start, end, end, amount, unit if paragraph == clause.paragraph else THINGS, "", before, after
        )
        if number := _with_unit(page.lexicon, bare):
            number = _as_money(page, number)
            stop, paragraph = number.stop, clause.paragraph
            unit = THINGS if number.unit == SERIAL or number.unsummed else number.unit
            yield number


def _as_money(page: Page, number: Number) -> Number:
    """ "I paid two thousand for it" is in whatever money the chapter last counted in."""
    lexicon = page.lexicon
    if number.unit != THINGS or number.head or not lexicon.pattern(r"\b<figures.paid>\b").search(number.clause.text):
        return number
    coins = lexicon.pattern(r"\b<figures.units>\b").findall(page.text, max(0, number.start - _SAME_MONEY), number.start)
    money = [
        unit for word in coins if (unit := lexicon.meanings("figures.units")[word]) in lexicon.words("figures.money")
    ]
    return number._replace(unit=money[-1]) if money else number


def _with_unit(lexicon: Lexicon, number: Number) -> Number | None:
    """A number with no noun of its own keeps the unit of the one before."""
    before, after = number.before, number.after
    if serial := lexicon.pattern(r"\b(<figures.serials>)(?: number)?(?: was| is)?(?: number)? #?$").search(before):
        return number._replace(unit=SERIAL, term=lexicon.meanings("figures.serials")[serial[1]])
    if re.match(r" (?:[a-z]+ ){1,2}(?:street|road|lane|avenue|drive|terrace|row|square|crescent)\b", after):
        return number._replace(unit=SERIAL, term="address")
    if span := lexicon.pattern(r"[ -](<figures.spans>)\b(?![ -]old| of age)").match(after):
        return _as_span(lexicon, number, span)
    described = re.match(r"-([a-z]{3,}) [a-z]", after)
    if described and not lexicon.pattern("<figures.units>|<figures.not_units>|and|odd").fullmatch(described[1]):
        # A forty-bed hospital has forty beds.
        return number._replace(unit=THINGS, head=stem(described[1]), after=after[described.end(1) :])
    measure = lexicon.pattern(r"[ -]?(<figures.units>)\b").match(after)
    if not measure and (
        _NOT_A_COUNT.match(after) or lexicon.pattern(r" (?:\w+ )?<figures.not_units>(?!\w)").match(after)
    ):
        return None
    if (
        re.search(r"(?:\d[:/]|\b(?:at|by|in|until|level|lv|chapter|aged?|past|no) )$", before)
        and not measure
        and not _noun(after, lexicon)
    ):
        return None
    if f" {before}".endswith((" or ", " level: ")):
        return None
    rest = after[measure.end() :] if measure else after
    unit = (
        lexicon.meanings("figures.units")[measure[1]] if measure else lexicon.data("figures.signs").get(before[-1:], "")
    )
    head = _noun(rest.removeprefix(" of"), lexicon) if not unit or rest.startswith(" of") else ""
    amount = _qualified(lexicon, number, rest)
    per = THINGS if lexicon.pattern(r" (?:<figures.rate>|an? \w+$)").match(rest) else ""
    stop = number.end + len(after) - len(rest)
    return number._replace(
        stop=stop, amount=amount, unit=unit or (THINGS if head else number.unit), head=head, after=rest, per=per
    )


def _as_span(lexicon: Lexicon, number: Number, span: re.Match[str]) -> Number | None:
    if number.before.endswith((" or ", " to ")):
        return None
    rest = number.after[span.end() :]
    return number._replace(
        stop=number.end + span.end(),
        amount=_qualified(lexicon, number, rest),
        unit=lexicon.meanings("figures.spans")[span[1]],
        after=rest,
        unsummed=True,
    )


def _qualified(lexicon: Lexicon, number: Number, rest: str) -> Amount:
    if lexicon.pattern(r"\b<figures.over> .?$").search(number.before):
        return number.amount.at_least()
    if lexicon.pattern(r"\b<figures.under> .?$").search(number.before):
        return number.amount.at_most()
    about = lexicon.pattern(r"\b<figures.about_before> .?$").search(number.before)
    about = about or lexicon.pattern(r" <figures.about_after>\b").match(rest)
    return number.amount.roughly() if about else number.amount


def _noun(text: str, lexicon: Lexicon) -> str:
    """The plural noun that the text opens with, past its adjectives."""
    for word in text.split(maxsplit=_NOUN_WORDS)[:_NOUN_WORDS]:
        if word in lexicon.words("figures.common"):
            break
        if word in _IRREGULAR or (word.endswith("s") and not word.endswith(("ss", "'s", "ous"))):
            return stem(word)
    return ""


def stem(word: str) -> str:
    return _IRREGULAR.get(word) or re.sub(r"(?<=\w{3})(?:ing|ed|es|s|e)$", "", word)
