"""Promises, their terms, and the sentences that recall them."""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from math import inf

from storygate.reader.page import Clause, Page
from storygate.reader.shared.gist import LONGEST_CLAUSE, blanked, content, gist_of
from storygate.reader.shared.time_phrases import UNIT_DAYS
from storygate.reader.shared.timings import around
from storygate.story.bible import EntityKind
from storygate.story.book import Span
from storygate.story.claims import FACTUAL, Attribute, Claim, Telling
from storygate.story.numerals import Amount, parse_amount
from storygate.story.times import DEED, KEPT, TERMS, Term, Terms

_UNREAL = (Telling.DREAMED, Telling.RUMOURED)
_ONE = {"a": "1", "an": "1"}
_LONGEST_WORDING = 120


@dataclass(frozen=True)
class PromiseGrammar:
    counted: str
    """A lexicon pattern with the groups `number` and `unit`."""
    is_term: Callable[[Page, re.Match[str]], bool]
    until: str
    """A lexicon pattern with the group `end`."""
    recalls: str
    """A lexicon pattern for a recollection that the lists alone do not show."""
    deed: str = "(?!)"
    """A lexicon pattern with the groups `verb` and `object`: what is to be seen, bought or eaten."""


def read_promises(page: Page, grammar: PromiseGrammar) -> Iterator[Claim]:
    cued: dict[int, Clause] = {}
    for name in ("promise.gives", "promise.recalls", "promise.says"):
        for clause, _, _ in page.cues(name):
            cued.setdefault(clause.sentence, clause)
    done: set[int] = set()
    for clause in sorted(cued.values(), key=lambda clause: clause.index):
        if clause.sentence not in done and clause.telling not in _UNREAL:
            yield from _cued(page, clause, grammar, done)
    for clause, start, _ in page.cues("promise.kept"):
        if page.telling_at(clause, start) in FACTUAL:
            yield page.claim(
                clause, KEPT, clause.subject or "", None, event=True, detail=gist_of(page, _passage(page, clause))
            )
    offers = [clause for clause, _, _ in page.cues("promise.offers") if clause.quoted]
    weighty = page.lexicon.words("promise.weighty_units")
    offers += [
        clause
        for clause, match in page.matches(grammar.counted)
        if (not match["unit"] or match["unit"] in weighty) and grammar.is_term(page, match)
    ]
    for clause in offers:
        if clause.sentence not in done and clause.telling not in _UNREAL:
            done.add(clause.sentence)
            yield from _offer(page, _passage(page, clause), grammar)


def _offer(page: Page, clauses: list[Clause], grammar: PromiseGrammar) -> Iterator[Claim]:
    text = _text(page, clauses)
    if not (
        page.lexicon.pattern(grammar.counted).search(text)
        or page.lexicon.find("promise.kinds", text)
        or page.lexicon.pattern(grammar.deed).search(text)
    ):
        return
    if terms := _terms(page, clauses, grammar):
        detail = Terms(gist_of(page, clauses, _places(terms)), terms, _spans(page, clauses))
        yield page.claim(
            clauses[0], TERMS, clauses[0].speaker or "", _wording(page, clauses), event=True, detail=detail
        )


def _places(terms: tuple[Term, ...]) -> list[tuple[int, int]]:
    return [(term.start, term.start + len(term.words)) for term in terms]


def _spans(page: Page, clauses: list[Clause]) -> tuple[Span, ...]:
    return tuple(page.span(clause.start, clause.end) for clause in clauses)


def _cued(page: Page, clause: Clause, grammar: PromiseGrammar, done: set[int]) -> Iterator[Claim]:
    lexicon, clauses = page.lexicon, _passage(page, clause)
    text = _text(page, clauses)
    gives = bool(lexicon.find("promise.gives", text))
    lead = page.text[
        max(clauses[0].start, clause.start - LONGEST_CLAUSE) : min(clause.end, clause.start + LONGEST_CLAUSE)
    ]
    recalls = bool(
        lexicon.find("promise.recalls", text)
        or lexicon.pattern(grammar.recalls).search(text)
        or (gives and lexicon.find("promise.earlier", lead))
    )
    if lexicon.find("promise.refuses", text) or not (gives or recalls or lexicon.find("promise.solemn", text)):
        return
    terms = _terms(page, clauses, grammar)
    following = page.clauses[clauses[-1].index + 1 : clauses[-1].index + 2]
    if not terms and following and following[0].paragraph == clause.paragraph and following[0].quoted:
        clauses += _passage(page, following[0])
        terms = _terms(page, clauses, grammar)
    done.update(each.sentence for each in clauses)
    gist = gist_of(page, clauses, [*_cue_words(page, clauses), *_places(terms)])
    who = (clause.speaker if clause.quoted and not clause.subject_mention else clause.subject) or clause.speaker or ""
    solemn = (
        bool(lexicon.find("promise.solemn", text))
        and len(gist.atoms) >= 3
        and (clause.quoted or bool(clause.subject_mention))
    )
    if not (terms or solemn):
        return
    at = (page.clause_at(terms[0].start) if terms else None) or clause
    wording, detail = (
        _wording(page, clauses),
        Terms(gist, terms, _spans(page, clauses)),
    )
    attribute = Attribute.PROMISE if recalls or lexicon.find("promise.solemn", text) else TERMS
    yield page.claim(at, attribute, who, wording, slot=wording[:24], event=not recalls, words=wording, detail=detail)


def _cue_words(page: Page, clauses: list[Clause]) -> list[tuple[int, int]]:
    """That two sentences both say "promised" does not make them one promise."""
    start, text = clauses[0].start, _text(page, clauses)
    lists = ("promise.gives", "promise.recalls")
    return [(start + first, start + last) for name in lists for first, last in page.lexicon.find(name, text)]


def _passage(page: Page, clause: Clause) -> list[Clause]:
    before, after = around(page, clause)
    return [*before, clause, *after]


def _text(page: Page, clauses: list[Clause]) -> str:
    return page.text[clauses[0].start : min(clauses[-1].end, clauses[0].start + LONGEST_CLAUSE)]


def _wording(page: Page, clauses: list[Clause]) -> str:
    return page.original[clauses[0].start : min(clauses[-1].end, clauses[0].start + _LONGEST_WORDING)]


def _terms(page: Page, clauses: list[Clause], grammar: PromiseGrammar) -> tuple[Term, ...]:
    lexicon, terms = page.lexicon, []
    for clause in clauses:
        text, end = clause.text[:LONGEST_CLAUSE], min(clause.end, clause.start + LONGEST_CLAUSE)
        found: list[tuple[str, Amount | str, int, int]] = []
        for match in lexicon.pattern(grammar.counted).finditer(page.text, clause.start, end):
            if grammar.is_term(page, match) and (amount := parse_amount(_ONE.get(match["number"], match["number"]))):
                unit = lexicon.meanings("promise.units").get(match["unit"] or "", "other")
                found.append(
                    (unit if unit != "other" else (match["unit"] or "money").removesuffix("s"), amount, *match.span())
                )
        for first, last in lexicon.find("promise.kinds", text):
            word = text[first:last]
            found.append(
                ("=" + lexicon.meanings("promise.kinds")[word], word, clause.start + first, clause.start + last)
            )
        for mention in clause.mentions:
            if mention.kind in (EntityKind.LOCATION, EntityKind.ITEM) and mention.form == "name":
                found.append((f"={mention.kind}", mention.entity, mention.start, mention.end))
        for match in lexicon.pattern(grammar.until).finditer(page.text, clause.start, end):
            found.append(
                ("until", "".join(sorted(content(lexicon, match["end"])[0])) or match["end"], *match.span("end"))
            )
        for match in lexicon.pattern(grammar.deed).finditer(page.text, clause.start, end):
            first, last = match.span("object")
            found.append((DEED + match["verb"], match["object"], first, last))
        for kind, value, first, last in found:
            rest = blanked(
                text,
                ((at - clause.start, to - clause.start) for at, to in (*_cue_words(page, [clause]), (first, last))),
            )
            near, words = content(lexicon, rest)[0], page.original[first:last]
            if kind == "=forever":
                kind, value = "year", Amount(30, inf)
            terms.append(
                Term("length" if kind in UNIT_DAYS else kind, value, words, first, near, UNIT_DAYS.get(kind, 1))
            )
    return tuple(sorted(terms, key=lambda term: (term.start, term.kind != "until")))
