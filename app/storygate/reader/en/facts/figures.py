"""Numbers in English prose and stat boxes."""

import re
from collections.abc import Iterator

from storygate.reader.lexicon import Lexicon
from storygate.reader.page import Clause, Page
from storygate.reader.shared.figures import (
    Number,
    figure_claim,
    people_in,
    protagonist,
    sentence_around,
    unlabelled_drifts,
)
from storygate.reader.shared.reckonings import reckonings
from storygate.story.bible import EntityKind
from storygate.story.claims import FACTUAL, Claim
from storygate.story.figures import DRIFT, POINTS, SERIAL, Figure, Mark, Nature, Role
from storygate.story.numerals import EN_NUMBER, Amount, parse_amount

_NUMBER = re.compile(EN_NUMBER)
_BREAK = re.compile(r"[;!?\n\[\]“”\"—()|]|[,.](?!\d)")
_WORD = re.compile(r"[a-z]+")
_NOT_A_COUNT = re.compile(r"[:/]\d|st\b|nd\b|rd\b|th\b|s\b|-|%| or \w| to \w| and a half")
_DEFINITE = r"(?:\b<figures.definite>|(?<!\bit)(?<!\bhe)(?<!she)(?<!that)(?<!there)'s) (?:<figures.terms> of )?.?$"
_JOURNEY = (
    rf"(?P<number>{EN_NUMBER}) (?P<unit>day|week|mile|league)s'?(?: (?:hard )?<figures.journeys>)?"
    r" (?:(?P<to>to)|away|off|distant)\b"
)
_OUR_NUMBER = r"\b(?:we|they) (?:are|were|have|had|had been|numbered|number|mustered) $"
_LIES = r"(?:,| was| is| lay| lies)(?: only| a good| fully| some)? "
_ON_THE_WAY = r"\b(?:still|now|last|another|remaining|more|left)\b"
_REACH = 60
_NOUN_WORDS = 3
_A_FEW = 3
_SAME_MONEY = 3000
_LONGEST_CLAUSE = 600
_THINGS = "things"
_MOVES = (Role.GAINED, Role.SPENT)
_COUNTED = (Nature.MONEY, Nature.COUNTER)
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


def extract(page: Page) -> Iterator[Claim]:
    found = list(_numbers(page))
    main = protagonist(page) if found else ""
    for number in found:
        if number.amount.high > 1 or _role(page.lexicon, number)[0] in (Role.SPENT, Role.GAINED, Role.LEFT):
            yield _read(page, number, main)
    yield from reckonings(page, found)
    yield from _journeys(page)
    numbered = {number.clause.index for number in found}
    yield from unlabelled_drifts(page, numbered)
    for direction, name in ((1, "up"), (-1, "down")):
        for clause, _, _ in page.cues(f"figures.drifts.{name}"):
            if clause.index not in numbered and clause.telling in FACTUAL:
                labels = page.lexicon.pattern(r"\b<figures.ledgers>\b").findall(clause.text)
                yield from (page.claim(clause, DRIFT, "", direction, slot=label) for label in labels)


def _journeys(page: Page) -> Iterator[Claim]:
    """How far a known place lies: "three days' ride to Bath", "Bath, ninety miles away"."""
    for clause, match in page.matches(_JOURNEY):
        start, end = match.span("number")
        places = [
            each for near in sentence_around(page, clause) for each in near.mentions if each.kind is EntityKind.LOCATION
        ]
        if match["to"]:
            place = next((each for each in places if 0 <= each.start - match.end() <= len(" the ")), None)
        else:
            place = next(
                (each for each in places if page.lexicon.pattern(_LIES).fullmatch(page.text, each.end, start)), None
            )
        amount = parse_amount(match["number"])
        if place and amount and not page.lexicon.pattern(_ON_THE_WAY).search(clause.text):
            unit, words = f"{match['unit']} away", frozenset({place.entity})
            number = Number(clause, start, end, match.end("unit"), amount, unit, "", "", "")
            figure = Figure(
                amount,
                unit,
                Role.STATED,
                page.original[start:end],
                term=place.entity,
                marks=Mark.PRESUMED,
                near=words,
                around=words,
                paragraph=clause.paragraph,
                measured=True,
            )
            yield figure_claim(page, number, figure, "", "")


def _numbers(page: Page) -> Iterator[Number]:
    text, stop = page.text, 0
    unit, paragraph = _THINGS, -1
    for match in _NUMBER.finditer(text):
        start, end = match.span()
        clause, amount = page.clause_at(start), parse_amount(match[0])
        if clause is None or amount is None or start < stop or len(clause.text) > _LONGEST_CLAUSE:
            continue
        before = _BREAK.split(text[max(stop, start - _REACH) : start])[-1]
        after = _BREAK.split(text[end : end + _REACH], maxsplit=1)[0]
        bare = Number(
            clause, start, end, end, amount, unit if paragraph == clause.paragraph else _THINGS, "", before, after
        )
        if number := _with_unit(page.lexicon, bare):
            number = _as_money(page, number)
            stop, unit, paragraph = number.stop, number.unit if number.unit != SERIAL else _THINGS, clause.paragraph
            yield number


def _as_money(page: Page, number: Number) -> Number:
    """ "I paid two thousand for it" is in whatever money the chapter last counted in."""
    lexicon = page.lexicon
    if number.unit != _THINGS or number.head or not lexicon.pattern(r"\b<figures.paid>\b").search(number.clause.text):
        return number
    coins = lexicon.pattern(r"\b<figures.units>\b").findall(page.text, max(0, number.start - _SAME_MONEY), number.start)
    money = [
        unit for word in coins if (unit := lexicon.meanings("figures.units")[word]) in lexicon.words("figures.money")
    ]
    return number._replace(unit=money[-1]) if money else number


def _with_unit(lexicon: Lexicon, number: Number) -> Number | None:
    """A number with no noun of its own keeps the unit of the one before."""
    before, after = number.before, number.after
    if serial := lexicon.pattern(r"\b(<figures.serials>)(?: number| was| is)? #?$").search(before):
        return number._replace(unit=SERIAL, term=lexicon.meanings("figures.serials")[serial[1]])
    if re.match(r" (?:[a-z]+ ){1,2}(?:street|road|lane|avenue|drive|terrace|row|square|crescent)\b", after):
        return number._replace(unit=SERIAL, term="address")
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
    amount: Amount = number.amount
    if lexicon.pattern(r"\b<figures.over> .?$").search(before):
        amount = amount.at_least()
    elif lexicon.pattern(r"\b<figures.under> .?$").search(before):
        amount = amount.at_most()
    elif lexicon.pattern(r"\b<figures.about_before> .?$").search(before) or lexicon.pattern(
        r" <figures.about_after>\b"
    ).match(rest):
        amount = amount.roughly()
    per = _THINGS if lexicon.pattern(r" (?:<figures.rate>|an? \w+$)").match(rest) else ""
    stop = number.end + len(after) - len(rest)
    return number._replace(
        stop=stop, amount=amount, unit=unit or (_THINGS if head else number.unit), head=head, after=rest, per=per
    )


def _noun(text: str, lexicon: Lexicon) -> str:
    """The plural noun that the text opens with, past its adjectives."""
    for word in text.split(maxsplit=_NOUN_WORDS)[:_NOUN_WORDS]:
        if word in lexicon.words("figures.common"):
            break
        if word in _IRREGULAR or (word.endswith("s") and not word.endswith(("ss", "'s", "ous"))):
            return _stem(word)
    return ""


def _stem(word: str) -> str:
    return _IRREGULAR.get(word) or re.sub(r"(?<=\w{3})(?:ing|ed|es|s|e)$", "", word)


def _role(lexicon: Lexicon, number: Number) -> tuple[Role, Mark]:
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


def _marks(lexicon: Lexicon, number: Number, sentence: str) -> Mark:
    marks = Mark.RATE if number.per else Mark.NONE
    if lexicon.pattern(_DEFINITE).search(number.before):
        marks |= Mark.DEFINITE
    for mark, template, text in (
        (Mark.RECALLED, r"\b<figures.recalled>\b", sentence),
        (Mark.TOTAL, r"\b<figures.total>\b", number.clause.text),
        (Mark.OTHER, r"\b<figures.other> (?:\w+ )?.?$", number.before),
        (Mark.OTHER, r"^ (?:<figures.other>|<figures.part_of>)\b", "" if Mark.DEFINITE in marks else number.after),
        (Mark.PRESUMED, r"^ ?.?$", number.before if number.head or number.stop > number.end else "none"),
        (Mark.PAID, r"\b<figures.paid>\b", number.clause.text),
    ):
        if lexicon.pattern(template).search(text):
            marks |= mark
    return marks


def _ledger(page: Page, number: Number, role: Role, boxed: bool) -> tuple[str, Nature | None]:
    """Coins are kept under the name of their unit, where a purse or a stat box keeps them."""
    lexicon = page.lexicon
    if number.unit in lexicon.words("figures.money") and number.stop > number.end:
        kept = lexicon.pattern(r"\b<figures.purses>\b").search(number.before) or (boxed and role in _MOVES)
        return (number.unit, Nature.MONEY) if kept else ("", None)
    label = lexicon.pattern(r"\b(<figures.ledgers>)(?::| <figures.roles>| is| now)* [+-]?$").search(number.before)
    label = label or lexicon.pattern(r" (<figures.ledgers>)\b").match(page.text, number.end)
    return (label[1], Nature(lexicon.meanings("figures.ledgers")[label[1]])) if label else ("", None)


def _read(page: Page, number: Number, main: str) -> Claim:
    lexicon, clause = page.lexicon, number.clause
    role, marks = _role(lexicon, number)
    field = page.text[number.start].isdigit() and re.fullmatch(r" *[a-z ]{2,24}: ?[+-]?", number.before)
    boxed = clause.panel or bool(field)
    label, nature = _ledger(page, number, role, boxed)
    unit = (
        label
        if label in lexicon.words("figures.money")
        else POINTS
        if nature and (boxed or nature not in _COUNTED)
        else number.unit
    )
    clauses = sentence_around(page, clause)
    marks |= _marks(lexicon, number, page.text[clauses[0].start : clauses[-1].end])
    if number.head and role in (Role.STATED, Role.HELD) and number.amount.low > _A_FEW:
        marks |= Mark.PRESUMED
    term = _term(page, number, clauses)
    if not number.head and unit == _THINGS and lexicon.pattern(_OUR_NUMBER).search(number.before):
        # A company dwindles without a word, so only what it once was can be wrong.
        term, marks = "headcount", marks if Mark.RECALLED in marks else marks | Mark.OTHER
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
        _words(lexicon, [clause]),
        _words(lexicon, [*clauses, *_question_before(page, clauses)]),
        people_in(clauses),
        clause.paragraph,
        "" if number.head in lexicon.words("figures.plain_heads") else number.head,
        unit != _THINGS,
    )
    owner = main
    if boxed and nature in (Nature.STAT, Nature.GAUGE):
        owner = _head_of_box(page, number) or main
        figure = figure._replace(marks=marks | (Mark.OWNED if owner != main else Mark.NONE))
    return figure_claim(page, number, figure, owner if boxed else clause.subject or main, label)


def _term(page: Page, number: Number, sentence: list[Clause]) -> str:
    """What the figure is: beside it or, for the only sum of money in a sentence, anywhere in that."""
    lexicon = page.lexicon
    terms = lexicon.pattern(r"\b<figures.terms>\b")
    found = terms.search(number.before + " " + " ".join(number.after.split()[:3]))
    text = page.text[sentence[0].start : sentence[-1].end][:_LONGEST_CLAUSE]
    if not found and number.unit in lexicon.words("figures.money") and len(_NUMBER.findall(text)) == 1:
        found = terms.search(text)
    return lexicon.meanings("figures.terms")[found[0]] if found else ""


def _question_before(page: Page, sentence: list[Clause]) -> list[Clause]:
    """An answer leaves out what was asked about."""
    first = sentence[0]
    for earlier in reversed(page.clauses[max(0, first.index - 3) : first.index]) if first.quoted else ():
        if earlier.quoted and earlier.paragraph + 1 == first.paragraph:
            return [earlier] if page.text.startswith("?", earlier.end) else []
    return []


def _head_of_box(page: Page, number: Number) -> str:
    """The name that opens the line, which may be a monster's."""
    line = page.text[max(0, number.start - _LONGEST_CLAUSE) : number.start].rpartition("\n")[2]
    name = re.match(r"【?(?:(?:name|boss|enemy|target): )?([a-z' ]+)[.,|]", line)
    if name is None or page.lexicon.pattern("<ranks.own_box>|you").match(name[1]):
        return ""
    clause = page.clause_at(number.start - len(line) + name.start(1))
    return next((each.entity for each in clause.mentions if each.form == "name"), name[1]) if clause else name[1]


def _words(lexicon: Lexicon, clauses: list[Clause]) -> frozenset[str]:
    words: set[str] = set()
    for clause in clauses:
        words.update(_WORD.findall(_NUMBER.sub(" ", clause.text[:_LONGEST_CLAUSE])))
        for mention in clause.mentions:
            if mention.entity in people_in([clause]):
                words.difference_update(
                    _WORD.findall(clause.text[mention.start - clause.start : mention.end - clause.start])
                )
    return frozenset(map(_stem, words - lexicon.words("figures.common") - lexicon.words("figures.units")))
