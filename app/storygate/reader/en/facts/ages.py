"""Ages, and the gaps between them."""

import re
from collections.abc import Iterator
from dataclasses import replace

from storygate.reader.page import Page, characters
from storygate.reader.shared.ages import AgeGrammar, age_gap, read_age
from storygate.reader.shared.time_phrases import Phrase, pair
from storygate.story.claims import FACTUAL, Attribute, Claim
from storygate.story.numerals import EN_NUMBER, Amount, parse_number
from storygate.story.times import YEAR, Length

_OLD_STYLE = "(?:one|two|three|four|five|six|seven|eight|nine)[ -]and[ -](?:twenty|thirty|forty|fifty|sixty|seventy)"
_NUMBER = rf"(?P<number>{_OLD_STYLE}|{EN_NUMBER})"
_WITH_UNIT = re.compile(rf"{_NUMBER}[ -]$")
_UNIT = (
    r"years?[ -](?:old\b|of age|(?P<older>older|(?:his|her|my) (?:senior|elder))|(?P<younger>younger|(?:his|her|"
    r"my) junior))"
)
_THIS_YEAR = r"today|yesterday|in <time.months>|in the (?:spring|summer|autumn|fall|winter)|at (?:christmas|easter)"
_BARE = (
    r"\b(?P<lead>was|is|am|been|i'm|he's|she's|you're|aged|turned|age of|<people.nouns> of|at) "
    rf"(?:(?:only|just|barely|now|already|<age.nearly>) )?{_NUMBER}"
    rf"(?=[,.;!?”—]| (?:now|and|but|when|then|that|this|last|who|at the time|{_THIS_YEAR})\b| with\b(?! the))"
)
_STILL_HOLDS = r"\0 when s?he died|(?:had|'d) (?:just |only )?turned \0(?:$| (?:that|last|in) )"
_AN_EARLIER_AGE = re.compile(r", [\w ]{1,24} had (?:been|gone|left|run|married|thought|wanted|believed)\b")
_LIFETIME = (
    rf"\b(?:in|for) (?:all )?(?:his|her|my) {_NUMBER} years\b(?! (?:of|as|at|in|on|with|here|there|aboard|behind|"
    rf"under)\b)"
)
_ANSWER = rf"how old are you\b[^”]{{0,20}}”[^“]{{0,80}}“{_NUMBER}[,.]"
_YEARS = rf"(?P<years>{EN_NUMBER}) years"
_LINKS = (
    r"(?: ?(?:<age.links>|<age.nearly>|<people.nouns> of|in (?:his|her|my)(?: early|"
    r" late)?|at)){0,5} ?"
)
_ENDS = rf"$| (?:now|and|but|this|that|with|who|last|{_THIS_YEAR}|when s?he died)\b"
_GRAMMAR = AgeGrammar(
    links=_LINKS,
    qualifies=r" ",
    ends=_ENDS,
    then=r" (?:when(?! s?he died)|then|at the time)\b",
    describes=r"\b(?:was|is|am) an? \0",
    fronted="at |(?:for|as) an? (?:\\w+ )?<people.nouns> of ",
    when=r"\bwhen\b",
    this_year=r"\bnow\b",
    about_to=r"\bturning $",
    pointed_at=(
        r"\W*(?:(?:and|but|for|as|at|so) )?(?P<who>(?:the|this|that) \0.*|an? \0(?: <people.nouns>)?$|(?:an?|the|this) "
        rf"(?:\w+ )?<people.nouns>(?= of)|<age.persons>)?(?:(?<=.)$|(?: of)?{_LINKS}\0(?:{_ENDS}))"
    ),
    granted=r"^\W*(?:for|as|at|the|this|that) |\b(?:only|already)\b",
    years_ago=rf"{_YEARS} (?:ago|earlier|before)",
    years_since=rf"{_YEARS} (?:ago|earlier|before)",
)


def extract(page: Page) -> Iterator[Claim]:
    for clause, unit in page.matches(_UNIT):
        match = _WITH_UNIT.search(page.text, max(clause.start, unit.start() - 30), unit.start())
        if match and (unit["older"] or unit["younger"]):
            yield from _gap(page, Phrase(clause, *match.span("number")), older=bool(unit["older"]))
        elif match:
            yield from _age(page, Phrase(clause, match.start(), unit.end()), match["number"])
    for clause, match in page.matches(_BARE):
        phrase = Phrase(clause, *match.span("number"))
        if match["lead"] == "at" and _AN_EARLIER_AGE.match(page.text, match.end()):
            continue
        # "At nine" is an hour, and "she was one" no age at all.
        if 100 > _years(match["number"]) > (12 if match["lead"] == "at" else 3):
            yield from _age(page, phrase, match["number"])
    for clause, match in page.matches(rf"(?<=, ){_NUMBER}(?=,)"):
        if 12 < _years(match[0]) < 100:
            yield from _age(page, Phrase(clause, *match.span()), match[0])
    yield from _answers(page)
    for clause, match in page.matches(_LIFETIME):
        owner = page.before(clause, match.start("number"))
        years = _years(match["number"])
        if owner and owner.end + 1 == match.start("number") and years > 12 and clause.telling in FACTUAL:
            age = Amount(years - 1, years + 1) if years % 10 else Amount(years - 4, years + 4)
            yield page.claim(
                clause, Attribute.AGE, owner.entity, round(years), sure=False, focus=match.span("number"), detail=age
            )
    for clause, start, end in page.cues("age.named"):
        decade = pair(page.meaning("age.named", start, end))
        yield from read_age(page, Phrase(clause, start, end, Length(*decade, YEAR)), _GRAMMAR)


def _answers(page: Page) -> Iterator[Claim]:
    """The bare number that answers "How old are you?"."""
    for _, match in page.matches(_ANSWER):
        clause, years = page.clause_at(match.start("number")), _years(match["number"])
        if clause and clause.speaker and clause.speaker_sure and clause.telling in FACTUAL:
            focus, age = match.span("number"), Amount(years, years)
            yield page.claim(clause, Attribute.AGE, clause.speaker, round(years), sure=False, focus=focus, detail=age)


def _years(number: str) -> float:
    parts = re.split("[ -]and[ -]", number) if re.fullmatch(_OLD_STYLE, number) else [number]
    return sum(parse_number(part) or 0 for part in parts)


def _age(page: Page, phrase: Phrase, number: str) -> Iterator[Claim]:
    if years := _years(number):
        spread = max(1, round(years * 0.12)) if page.lexicon.pattern("<age.nearly> $").search(phrase.before) else 0
        latest = page.lexicon.pattern(_STILL_HOLDS).search(f"{phrase.before}\0{phrase.after}")
        grammar = replace(_GRAMMAR, this_year="") if latest else _GRAMMAR
        yield from read_age(page, phrase._replace(length=Length(years - spread, years + spread, YEAR)), grammar)


def _gap(page: Page, phrase: Phrase, *, older: bool) -> Iterator[Claim]:
    clause = phrase.clause
    ahead = [mention.entity for mention in characters(clause) if mention.end <= phrase.start and mention.sure]
    behind = [mention for mention in characters(clause) if mention.start >= phrase.end and mention.sure]
    first = ahead[-1] if ahead else clause.subject
    behind = behind or [each for each in characters(clause) if each.start >= phrase.end]
    if first and behind and re.fullmatch(r" years? (?:\w+ than )?", page.text[phrase.end : behind[0].start]):
        both = (first, behind[0].entity) if older else (behind[0].entity, first)
        yield from age_gap(page, clause, *both, phrase.place)
