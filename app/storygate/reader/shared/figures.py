"""What reading numbers takes in any language: a number in its place, whose it is, and the claim that it makes."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from sys import intern
from typing import NamedTuple

from storygate.reader.page import Clause, Page
from storygate.reader.shared.reality import as_presupposed
from storygate.story.bible import EntityKind
from storygate.story.claims import FACTUAL, Attribute, Claim
from storygate.story.figures import DRIFT, NUMBER, Figure, Mark, Nature, Setting, Words
from storygate.story.numerals import Amount, tidy

_PASSAGE = {"zh": 80, "en": 240}
_NEIGHBOURS = 6
_DRIFTS = {
    "buys": ("", -1),
    "weakens": (Nature.STAT, -1),
    "resets": (Nature.GAUGE, -1),
    "restocks": ("", 1),
    "restarts": (Nature.PROGRESS, -1),
}


class Number(NamedTuple):
    clause: Clause
    start: int
    end: int
    """Where the numeral ends."""
    stop: int
    """Where its unit ends."""
    amount: Amount
    unit: str
    head: str
    before: str
    """The words since the last number or mark of punctuation."""
    after: str
    term: str = ""
    per: str = ""
    """For a rate, the unit or noun that it is for each of."""
    unsummed: bool = False


def setting_of(page: Page, number: Number, beside: frozenset[str], words: Mapping[int, frozenset[str]]) -> Setting:
    """`words` are those of each clause that counts as its sentence."""
    clauses = [page.clauses[index] for index in words]
    mentions = [mention for clause in clauses for mention in clause.mentions]
    people = {mention.entity for mention in mentions if mention.kind is EntityKind.CHARACTER}
    reach = _PASSAGE[page.lexicon.language]
    start, end = max(0, number.start - reach), min(number.stop + reach * 2 // 3, len(page.original))
    passage = page.between(start, end)
    company = {each.entity for clause in passage for each in clause.mentions}
    company.update(filter(None, (number.clause.speaker, number.clause.addressee)))
    kinds = page.lexicon.meanings("figures.relatives")
    sentence = page.text[max(clauses[0].start, start) : min(number.clause.end, end)]
    relatives = {kinds[sentence[first:last]] for first, last in page.lexicon.find("figures.relatives", sentence)}
    return Setting(
        _kept(beside),
        _kept(words[number.clause.index]),
        _kept(frozenset().union(*words.values())),
        page.text[start:end],
        _kept(people.union(clause.subject for clause in clauses if clause.subject)),
        _kept(company),
        _kept({mention.entity for mention in mentions} - people),
        _kept(relatives),
    )


def _kept(words: Iterable[str]) -> Words:
    return tuple(sorted(map(intern, words)))


def among_neighbours(claims: Sequence[Claim]) -> Iterator[Claim]:
    """Marks each of a page's numbers by the others in its unit."""
    for at, claim in enumerate(claims):
        figure: Figure = claim.detail
        marks = figure.marks
        for index in range(max(0, at - _NEIGHBOURS), min(at + _NEIGHBOURS + 1, len(claims))):
            other: Figure = claims[index].detail
            if other.unit != figure.unit:
                continue
            if other.amount != figure.amount and abs(other.paragraph - figure.paragraph) <= 1:
                marks |= Mark.LISTED
            elif other.amount == figure.amount and index > at:
                marks |= Mark.REPEATED
        yield claim if marks is figure.marks else claim._replace(detail=figure._replace(marks=marks))


def unlabelled_drifts(page: Page, numbered: set[int]) -> Iterator[Claim]:
    """Purchases with no price, weakness and fresh supplies. `numbered` are the clauses that hold a number."""
    priced = {page.clauses[index].paragraph + step for index in numbered for step in (0, 1)}
    for name, (slot, direction) in _DRIFTS.items():
        for clause, _, _ in page.cues(f"figures.drifts.{name}"):
            # "Buy it" takes up the price that has just been named.
            has_a_price = clause.index in numbered or (clause.paragraph in priced and (clause.panel or clause.quoted))
            if clause.telling in FACTUAL and not (name == "buys" and has_a_price):
                yield page.claim(clause, DRIFT, "", direction, slot=slot)


def figure_claim(page: Page, number: Number, figure: Figure, owner: str, label: str) -> Claim:
    return page.claim(
        number.clause,
        Attribute.FIGURE if label else NUMBER,
        owner,
        tidy(figure.amount.low),
        slot=label or figure.unit,
        focus=(number.start, number.end),
        words=page.original[number.start : number.stop],
        telling=as_presupposed(page, number.clause),
        detail=figure,
    )
