"""The terms in a passage: numbers, things of a listed kind, and what follows from a condition."""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from math import inf

from storygate.reader.lexicon import Lexicon
from storygate.reader.page import Clause, Page
from storygate.reader.shared.gist import LONGEST_CLAUSE, blanked, content
from storygate.reader.shared.time_phrases import UNIT_DAYS
from storygate.story.bible import EntityKind
from storygate.story.numerals import Amount, parse_amount
from storygate.story.promises import OUTCOME, RATE, Term

_Found = tuple[str, Amount | str | frozenset[str], int, int]
_ONE = {"a": "1", "an": "1"}


@dataclass(frozen=True)
class PromiseGrammar:
    """The strings are lexicon patterns."""

    counted: str
    """With the groups `number` and `unit`."""
    is_term: Callable[[Page, re.Match[str]], bool]
    worded: str
    """Terms in free wording. Each named group is a kind, and `verb` tells the kinds of `deed` apart."""
    recalls: str
    """A recollection that the lists alone do not show. With the group `weak` it may be of any saying."""
    outcome: str = "(?!)"
    """In a sentence, with the groups `condition` and `outcome`, and `more` for a second outcome."""


def terms_in(page: Page, clauses: list[Clause], grammar: PromiseGrammar, *, outcomes: bool) -> tuple[Term, ...]:
    terms = []
    for clause in clauses:
        text = clause.text[:LONGEST_CLAUSE]
        for kind, value, first, last in (*_counted(page, clause, grammar), *_named(page, clause, grammar)):
            rest = blanked(text, (*cue_words(page.lexicon, text), (first - clause.start, last - clause.start)))
            near = content(page.lexicon, rest)[0] | ({RATE} if page.lexicon.find("promise.rates", rest) else set())
            words, unit = page.original[first:last], UNIT_DAYS.get(kind, 1)
            terms.append(Term("length" if kind in UNIT_DAYS else kind, value, words, first, near, unit))
    terms.sort(key=lambda term: (term.start, term.kind != "until"))
    return (*terms, *_outcomes(page, clauses, grammar)) if outcomes else tuple(terms)


def cue_words(lexicon: Lexicon, text: str) -> list[tuple[int, int]]:
    """That two sentences both say "promised" does not make them one promise."""
    return [*lexicon.find("promise.gives", text), *lexicon.find("promise.recalls", text)]


def meaning_of(lexicon: Lexicon, text: str) -> frozenset[str]:
    """The atoms, and a mark such as "#marry" for what can be said in many ways."""
    alike = lexicon.meanings("promise.alike")
    marks = {"#" + alike[text[first:last]] for first, last in lexicon.find("promise.alike", text)}
    return content(lexicon, text)[0] | marks


def _counted(page: Page, clause: Clause, grammar: PromiseGrammar) -> Iterator[_Found]:
    end = min(clause.end, clause.start + LONGEST_CLAUSE)
    for match in page.lexicon.pattern(grammar.counted).finditer(page.text, clause.start, end):
        if grammar.is_term(page, match) and (amount := parse_amount(_ONE.get(match["number"], match["number"]))):
            unit = page.lexicon.meanings("promise.units").get(match["unit"] or "", "other")
            yield unit if unit != "other" else (match["unit"] or "money").removesuffix("s"), amount, *match.span()


def _named(page: Page, clause: Clause, grammar: PromiseGrammar) -> Iterator[_Found]:
    lexicon, text = page.lexicon, clause.text[:LONGEST_CLAUSE]
    for first, last in lexicon.find("promise.kinds", text):
        kind, place = lexicon.meanings("promise.kinds")[text[first:last]], (clause.start + first, clause.start + last)
        if kind == "forever":
            yield "year", Amount(30, inf), *place
            yield "until", meaning_of(lexicon, text[first:last]) | {"#forever"}, *place
        elif kind == "split" and text[first] != "对":
            yield from (("share", parse_amount(digit) or "", *place) for digit in text[first:last][:2])
        else:
            yield f"={kind}", text[first:last], *place
    for mention in clause.mentions:
        if mention.kind in (EntityKind.LOCATION, EntityKind.ITEM) and mention.form == "name":
            yield f"={mention.kind}", mention.entity, mention.start, mention.end
    for match in lexicon.pattern(grammar.worded).finditer(page.text, clause.start, clause.start + len(text)):
        kind = match.lastgroup or ""
        if kind == "weekday":
            yield "=weekday", match[kind][-1].replace("天", "日"), *match.span(kind)
        else:
            meaning = meaning_of(lexicon, match[kind]) or frozenset({match[kind]})
            yield f"deed:{match['verb']}" if kind == "deed" else kind, meaning, *match.span(kind)


def _outcomes(page: Page, clauses: list[Clause], grammar: PromiseGrammar) -> Iterator[Term]:
    lexicon, start = page.lexicon, clauses[0].start
    end = min(clauses[-1].end, start + LONGEST_CLAUSE)
    for match in lexicon.pattern(grammar.outcome).finditer(page.text, start, end):
        condition = match["condition"]
        condition = blanked(condition, (*cue_words(lexicon, condition), *lexicon.find("promise.conditions", condition)))
        # Small words count here: 回来 is all that some conditions say.
        key = frozenset(condition) - lexicon.characters("gist.empty_characters") - {" "}
        for group in ("outcome", "more"):
            if key and match[group] and (meaning := meaning_of(lexicon, match[group])):
                yield Term(OUTCOME, meaning, page.original[slice(*match.span(group))], match.start(group), key)
