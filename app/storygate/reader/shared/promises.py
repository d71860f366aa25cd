"""Promises, offers, and the sentences that recall them."""

from collections.abc import Iterator

from storygate.reader.page import Clause, Page
from storygate.reader.shared.gist import LONGEST_CLAUSE, gist_of
from storygate.reader.shared.surroundings import either_side
from storygate.reader.shared.terms import PromiseGrammar, cue_words, meaning_of, terms_in
from storygate.story.claims import FACTUAL, Attribute, Claim, Telling
from storygate.story.promises import KEPT, TERMS, Force, Term, Terms

_UNREAL = (Telling.DREAMED, Telling.RUMOURED)
_LONGEST_WORDING = 120
_TALK = {"zh": 60, "en": 200}
"""How far the talk that leads to a deal reaches on either side of it, in characters."""


def read_promises(page: Page, grammar: PromiseGrammar) -> Iterator[Claim]:
    cued = [clause for name in ("gives", "recalls", "says") for clause, _, _ in page.cues(f"promise.{name}")]
    done: set[int] = set()
    for clause in sorted(cued, key=lambda clause: clause.index):
        if clause.sentence not in done and clause.telling not in _UNREAL:
            yield from _cued(page, clause, grammar, done)
    for clause, start, _ in page.cues("promise.kept"):
        if page.telling_at(clause, start) in FACTUAL:
            gist = gist_of(page, _passage(page, clause))
            yield page.claim(clause, KEPT, clause.subject or "", None, event=True, detail=gist)
    for clause, force in _offers(page, grammar):
        if clause.sentence not in done and clause.telling not in _UNREAL:
            done.add(clause.sentence)
            clauses = _passage(page, clause)
            if terms := terms_in(page, clauses, grammar, outcomes=force is Force.SEALED):
                detail, wording = _detail(page, clauses, terms, force), _wording(page, clauses)
                yield page.claim(clauses[0], TERMS, clause.speaker or "", wording, event=True, detail=detail)


def _offers(page: Page, grammar: PromiseGrammar) -> Iterator[tuple[Clause, Force]]:
    """Where terms may be named without a word of promising, the most binding first."""
    reach = _TALK[page.lexicon.language]
    for name in ("promise.solemn", "promise.seals"):
        for _, start, end in page.cues(name):
            yield from (
                (each, Force.SEALED) for each in page.between(start - reach, end + reach // 2) if _is_said(each)
            )
    offers = {clause.sentence for clause, _, _ in page.cues("promise.offers") if _is_said(clause)}
    weighty = page.lexicon.words("promise.weighty_units")
    for clause, match in page.matches(grammar.counted):
        if clause.sentence in offers:
            yield clause, Force.OFFER
        elif (not match["unit"] or match["unit"] in weighty) and grammar.is_term(page, match):
            yield clause, Force.MENTION
    for name in ("promise.kinds", "promise.deeds", "promise.meets", "promise.until"):
        yield from ((clause, Force.OFFER) for clause, _, _ in page.cues(name) if clause.sentence in offers)


def _is_said(clause: Clause) -> bool:
    return clause.quoted or clause.telling in (Telling.SPOKEN, Telling.PLANNED)


def _cued(page: Page, clause: Clause, grammar: PromiseGrammar, done: set[int]) -> Iterator[Claim]:
    lexicon, clauses = page.lexicon, _passage(page, clause)
    text = _text(page, clauses)
    gives, solemn = lexicon.find("promise.gives", text), lexicon.find("promise.solemn", text)
    worded = lexicon.pattern(grammar.recalls).search(text)
    recalls = bool(
        worded
        or lexicon.find("promise.recalls", text)
        or (gives and lexicon.find("promise.earlier", text[: clause.end - clauses[0].start]))
    )
    if lexicon.find("promise.refuses", text) or not (gives or recalls or solemn):
        return
    if recalls:
        # What is recalled follows the words that recall it, or stands just before them.
        clauses = [each for each in clauses if each.index >= clause.index - 1]
    terms = terms_in(page, clauses, grammar, outcomes=True)
    if not terms and (beside := _beside(page, clauses, grammar, recalls=recalls)):
        clauses = beside
        terms = terms_in(page, clauses, grammar, outcomes=True)
    done.update(each.sentence for each in clauses)
    cues = {text[first:last] for first, last in cue_words(lexicon, text)} - lexicon.words("promise.loose")
    binds = solemn or cues or (worded and not worded.lastgroup) or lexicon.find("promise.then", text)
    detail = _detail(page, clauses, terms, Force.SEALED if binds else Force.OFFER)
    if not (terms or (solemn and len(detail.gist.atoms) >= 3 and (clause.quoted or clause.subject_mention))):
        return
    who = (clause.speaker if clause.quoted and not clause.subject_mention else clause.subject) or clause.speaker or ""
    at, wording = (page.clause_at(terms[0].start) if terms else None) or clause, _wording(page, clauses)
    attribute = Attribute.PROMISE if recalls or solemn else TERMS
    yield page.claim(at, attribute, who, wording, slot=wording[:24], event=not recalls, words=wording, detail=detail)


def _beside(page: Page, clauses: list[Clause], grammar: PromiseGrammar, *, recalls: bool) -> list[Clause]:
    """The passage with the speech that holds its terms: "I swear it. Three years", "Ten barrels. We agreed"."""
    first, last = clauses[0], clauses[-1]
    for index in (last.index + 1, *([first.index - 1] * recalls)):
        other = page.clauses[index] if 0 <= index < len(page.clauses) else None
        if other and other.quoted and other.paragraph == first.paragraph:
            passage = _passage(page, other)
            if (index > last.index and not recalls) or terms_in(page, passage, grammar, outcomes=False):
                return page.clauses[min(first.index, passage[0].index) : max(last.index, passage[-1].index) + 1]
    return []


def _detail(page: Page, clauses: list[Clause], terms: tuple[Term, ...], force: Force) -> Terms:
    start, reach = clauses[0].start, _TALK[page.lexicon.language]
    cues = [(start + first, start + last) for first, last in cue_words(page.lexicon, _text(page, clauses))]
    counted = [(term.start, term.start + len(term.words)) for term in terms if not isinstance(term.value, frozenset)]
    gist = gist_of(page, clauses, [*cues, *counted])
    parties = {each for clause in clauses for each in (clause.speaker, clause.addressee) if each}
    talk = page.text[max(0, start - reach) : min(clauses[-1].end, start + LONGEST_CLAUSE) + reach]
    context = meaning_of(page.lexicon, talk) if len(counted) < len(terms) else frozenset()
    spans = tuple(page.span(clause.start, clause.end) for clause in clauses)
    return Terms(gist._replace(names=gist.names | parties), terms, spans, force, context)


def _passage(page: Page, clause: Clause) -> list[Clause]:
    before, after = either_side(page, clause)
    return [*before, clause, *after]


def _text(page: Page, clauses: list[Clause]) -> str:
    return page.text[clauses[0].start : min(clauses[-1].end, clauses[0].start + LONGEST_CLAUSE)]


def _wording(page: Page, clauses: list[Clause]) -> str:
    return page.original[clauses[0].start : min(clauses[-1].end, clauses[0].start + _LONGEST_WORDING)]
