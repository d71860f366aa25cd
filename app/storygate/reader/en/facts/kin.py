"""Kinship and forms of address in English."""

from collections.abc import Iterator

from storygate.reader.page import Clause, Mention, Page
from storygate.reader.shared.body.kin import (
    Word,
    address,
    as_owner,
    changes,
    kin_words,
    kinship,
    only_children,
    pair,
    pair_words,
    person_ending,
    person_starting,
)
from storygate.reader.shared.body.owners import (
    Owner,
    after,
    before,
    introduced,
    is_negated,
    is_real,
    last_named,
    nearby,
    people,
)
from storygate.story.claims import Attribute, Claim
from storygate.story.kin import UNNAMED_SIBLING, tie_in
from storygate.story.times import AGE_GAP

_LEAD = r"(?P<genitive>'s?)? (?:(?:<kin.qualifiers>|[\w-]+-year-old) ){0,3}$"
_STILL_THE_TIE = (
    r" (?:and|who|by|after all|too|as well|on (?:\w+'s|his|her|my) \w+'s side|(?:of|these|for) [\w-]+ years)\b"
)
_FAMILY_REACH = 80
_HAD = r" \w+(?:'ve got| have| had| has)$"
_UNRESOLVED = r"\b(?:his|her|my|your) (?:<kin.qualifiers> ){0,3}$"
_COPULA = r"(?:'s|'m|'re| (?:was|is|am|are|had been))(?: (?:also|still|after all))? $"


def extract(page: Page) -> Iterator[Claim]:
    for word in kin_words(page):
        if page.text[word.end : word.end + 1] not in ("'", "-"):
            for claim in _ties(page, word):
                yield claim
                if claim.attribute == Attribute.KIN and "twin" in page.text[word.start - len("twin ") : word.end]:
                    yield page.claim(word.clause, AGE_GAP, claim.subject, 0, slot=claim.slot, sure=False)
    yield from _pairs(page)
    yield from changes(page)
    yield from only_children(page, r" (?:was|is|am) (?:\w+'s|their|her|his) | had ")


def _pairs(page: Page) -> Iterator[Claim]:
    """ "Ann and Tom were cousins"."""
    for word in pair_words(page):
        both = [mention for mention in people(word.clause) if mention.end <= word.start][-2:]
        joined = len(both) == 2 and page.text[both[0].end : both[1].start] == " and "
        if joined and page.text[both[1].end : word.start] in (" were ", " are "):
            yield from pair(page, word, *map(as_owner, both))


def _ties(page: Page, word: Word) -> Iterator[Claim]:
    clause = word.clause
    whose = _possessor(page, word)
    named = person_starting(clause, word.end + 1)
    if named and (named.form != "name" or page.text.startswith("'s", named.end)):
        named = None
    if whose:
        who = as_owner(named) or _described(page, word, whose)
        guessed = not whose.sure and page.text[whose.start : whose.end] in ("his", "her", "your")
        owner = (who and guessed and _namesake(page, word, who, page.text[whose.start : whose.end])) or as_owner(whose)
        yield from kinship(page, word, owner, who) if who else _unnamed_sibling(page, word, whose)
    elif open_ := page.lexicon.pattern(_UNRESOLVED).search(before(page, clause, word.start)):
        at = word.start - len(open_[0])
        who = as_owner(named) or (_stated_before(page, clause, at) if word.end == clause.end else None)
        guess = last_named(page, clause, (who and who.id, clause.speaker)) if open_[0][0] == "h" else None
        yield from kinship(page, word, _namesake(page, word, who, open_[0].split()[0]) or guess, who) if who else ()
    elif page.text.startswith(" of ", word.end) and (of := person_starting(clause, word.end + 4)):
        opens = word.start - 4 if page.text.endswith("the ", 0, word.start) else word.start
        if of.form == "name" and not page.text.startswith("'s", of.end):
            yield from kinship(page, word, as_owner(of), _stated_before(page, clause, opens))
    elif had := page.lexicon.pattern(_HAD).match(page.text, word.end, clause.end):
        if opening := page.lexicon.pattern(r"the (?:only|best) $").search(before(page, clause, word.start)):
            who = _stated_before(page, clause, word.start - len(opening[0]))
            yield from kinship(page, word, as_owner(person_starting(clause, had.start() + 1)), who)
    elif clause.quoted:
        yield from address(page, word, as_owner(named)) if named else ()
        yield from _called(page, word, named)


def _namesake(page: Page, word: Word, who: Owner, pronoun: str) -> Owner | None:
    """Where it is not clear whose relative somebody is: the one other person in the chapter with their surname."""
    tie, surname = tie_in(word.value), page.bible.name(who.id).partition(" ")[2].rpartition(" ")[2]
    if not surname or tie is None or tie.bond in ("spouse", "betrothed", "former"):
        return None
    gender = {"his": "male", "her": "female"}.get(pronoun)
    around = page.clauses[max(0, word.clause.index - _FAMILY_REACH) : word.clause.index + _FAMILY_REACH]
    family = {
        each.entity
        for clause in around
        for each in people(clause)
        if each.entity != who.id and page.bible.name(each.entity).endswith(f" {surname}")
        if gender is None or page.genders.get(each.entity, gender) == gender
    }
    return Owner(family.pop(), False) if len(family) == 1 else None


def _called(page: Page, word: Word, named: Mention | None) -> Iterator[Claim]:
    """ "Good night, Uncle" says what the listener is to the speaker, where both are known."""
    clause = word.clause
    whole = word.start == clause.start and (named.end if named else word.end) == clause.end
    set_off = page.text.endswith(", ", 0, clause.start) or page.text.startswith(",", clause.end)
    literal = page.text[word.start : word.end] in page.lexicon.words("kin.literal_addresses")
    listener = named.entity if named else clause.addressee if clause.addressee_sure else None
    if (
        whole
        and set_off
        and literal
        and listener
        and clause.speaker
        and clause.speaker_sure
        and listener == clause.addressee
    ):
        yield from kinship(page, word, Owner(clause.speaker, False), Owner(listener, False))


def _unnamed_sibling(page: Page, word: Word, whose: Mention) -> Iterator[Claim]:
    tie, clause = tie_in(word.value), word.clause
    plain = is_real(page, clause, word.start) and not is_negated(page, clause, word.start) and whose.sure
    if tie and tie.bond == "sibling" and not tie.sphere and plain and not page.text.startswith(" in ", word.end):
        yield page.claim(clause, UNNAMED_SIBLING, whose.entity, word.value, sure=False, focus=(word.start, word.end))


def _possessor(page: Page, word: Word) -> Mention | None:
    lead = page.lexicon.pattern(_LEAD).search(before(page, word.clause, word.start))
    if not lead:
        return None
    at = word.start - len(lead[0])
    mention = person_ending(word.clause, at) or person_ending(word.clause, at + len(lead["genitive"] or ""))
    possessive = mention and (lead["genitive"] or page.text[mention.start : at] in ("his", "her", "my", "your"))
    return mention if possessive else None


def _described(page: Page, word: Word, whose: Mention) -> Owner | None:
    clause = word.clause
    rest = after(page, clause, word.end)
    if rest and not page.lexicon.pattern(_STILL_THE_TIE).match(rest):
        return None
    opens = whose.start - 4 if page.text.endswith("the ", 0, whose.start) else whose.start
    if page.text[clause.start : opens] in ("as ", "being "):
        return introduced(page, clause)
    return _stated_before(page, clause, opens) or (None if rest else _name_alone(page, clause, 1))


def _stated_before(page: Page, clause: Clause, opens: int) -> Owner | None:
    """The subject of "was", or a name in apposition."""
    if opens == clause.start:
        return _name_alone(page, clause, -1) if after(page, clause, opens).count(" ") < 5 else None
    lead = " " + before(page, clause, opens)
    copula = page.lexicon.pattern(_COPULA).search(lead)
    if not copula:
        return None
    if lead[: copula.start()].strip() in ("", "who") and clause.subject:
        return Owner(clause.subject, False)
    return as_owner(person_ending(clause, opens - len(copula[0])))


def _name_alone(page: Page, clause: Clause, step: int) -> Owner | None:
    for other in nearby(page, clause, 1, 1):
        named = [each for each in people(other) if each.form == "name" and each.end == other.end]
        if (
            other.index == clause.index + step
            and named
            and named[0].start == other.start
            and (not clause.quoted or "this is" in clause.text)
        ):
            return Owner(named[0].entity, step < 0 or other.end == nearby(page, other, 0, 1)[-1].end, named=True)
    return None
