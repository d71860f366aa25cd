"""Kinship and forms of address in English."""

from collections.abc import Iterator

from storygate.reader.en.bearers import bearer, name_next
from storygate.reader.page import Mention, Page, characters
from storygate.reader.shared.body.kin import Word, address, changes, kin_words, kinship, only_children, pair, pair_words
from storygate.reader.shared.owners import Owner, as_owner, last_named, person_ending, person_starting
from storygate.reader.shared.reality import is_negated, is_real
from storygate.reader.shared.stage import narrator_of
from storygate.reader.shared.surroundings import before, has
from storygate.story.claims import Attribute, Claim
from storygate.story.kin import UNNAMED_SIBLING, Term, tie_in
from storygate.story.times import AGE_GAP

_LEAD = r"(?P<genitive>'s?)? (?:(?:<kin.qualifiers>|[\w-]+-year-old) ){0,3}$"
_FAMILY_REACH = 80
_VERB_REACH = 24
_OWNS = r"'s (?!(?:in|at|on|a|an|the|not|been|got|here|gone|dead|\w+ing)\b)"
_HAS_ONE = r" (?:had|has|have) (?:only |just |but )?(?:an?|one) (?:<kin.qualifiers> ){0,2}$"
_ONE_CHILD = r" (?:had|has|have) (?:only |just |but |the )?(?:one|a|an only) child[,:] an? (?:<kin.qualifiers> )?$"
_HAD = r" \w+(?:'ve got| have| had| has)$"
_UNRESOLVED = r"(?:\b(?:his|her|my|your)|\b(?:the )?(?:[\w-]+ )?[\w-]+'s) (?:<kin.qualifiers> ){0,3}$"
_MARRIED = r" (?:(?:was|were|is|are|am|had been|has been|have been) married(?: to)?|(?:had |has )?married)\b"
_SIBLINGS = (
    r"(?: had| has| have|'s) (?:two|three|four|five|six|seven) "
    r"(?:<kin.qualifiers> )?(?P<tie>brother|sister)s\b(?![ -]in\b)"
)
_IN_TURN = r" (?:were|are) (?P<first>father|mother|uncle|aunt) and (?:son|daughter|nephew|niece)\b"
_POINTED = r"\b(?:that|this) (?:<kin.qualifiers> ){0,2}$"


def extract(page: Page) -> Iterator[Claim]:
    for word in kin_words(page):
        if page.text[word.end : word.end + 1] not in ("'", "-"):
            for claim in (*_ties(page, word), *_one_child(page, word)):
                yield claim
                if (
                    claim.attribute == Attribute.KIN
                    and "twin" in page.text[max(0, word.start - len("twin ")) : word.end]
                ):
                    yield page.claim(word.clause, AGE_GAP, claim.subject, 0, slot=claim.slot, sure=False)
    yield from _pairs(page)
    yield from _in_turn(page)
    yield from changes(page)
    yield from _marriages(page)
    yield from _counted_siblings(page)
    yield from only_children(page, r" (?:was|is|am) (?:\w+'s|their|her|his) | had ")


def _pairs(page: Page) -> Iterator[Claim]:
    """ "Ann and Tom were cousins"."""
    for word in pair_words(page):
        both = [mention for mention in characters(word.clause) if mention.end <= word.start][-2:]
        joined = len(both) == 2 and page.text[both[0].end : both[1].start] == " and "
        if joined and page.text[both[1].end : word.start] in (" were ", " are "):
            yield from pair(page, word, *map(as_owner, both))


def _in_turn(page: Page) -> Iterator[Claim]:
    """ "Tom and Ann were father and daughter"."""
    for clause, match in page.matches(_IN_TURN):
        both = [each for each in characters(clause) if each.end <= match.start()][-2:]
        if len(both) == 2 and both[1].end == match.start() and page.text[both[0].end : both[1].start] == " and ":
            word = Word(clause, *match.span("first"), match["first"])
            yield from kinship(page, word, as_owner(both[1]), as_owner(both[0]))


def _marriages(page: Page) -> Iterator[Claim]:
    """ "Ann had married Tom" and "Ann and Tom were married"."""
    for clause, match in page.matches(_MARRIED):
        start = match.start()
        earlier = [each for each in characters(clause) if each.end <= start][-2:]
        if not earlier or earlier[-1].end != start or not is_real(page, clause, start):
            continue
        joined = len(earlier) == 2 and page.text[earlier[0].end : earlier[1].start] == " and "
        later = person_starting(clause, match.end() + 1)
        one, other = earlier[-1], earlier[0] if joined else later
        if other is None or other.entity == one.entity or (joined and later):
            continue
        # One may marry Tom's sister, or marry Tom off.
        if one.sure and other.sure and not page.text.startswith(("'s", " off"), other.end):
            detail = Term(names_pair=True)
            claim = page.claim(clause, Attribute.KIN, one.entity, "spouse", slot=other.entity, detail=detail)
            yield claim._replace(event=True, sure=False)


def _counted_siblings(page: Page) -> Iterator[Claim]:
    """ "Ann had three brothers", which an only child has not."""
    for clause, match in page.matches(_SIBLINGS):
        owner = person_ending(clause, match.start())
        if (
            owner
            and owner.sure
            and is_real(page, clause, match.start())
            and not is_negated(page, clause, match.start())
        ):
            focus = match.start("tie"), match.end()
            yield page.claim(clause, UNNAMED_SIBLING, owner.entity, match["tie"], sure=False, focus=focus)


def _ties(page: Page, word: Word) -> Iterator[Claim]:
    clause = word.clause
    named = person_starting(clause, word.end + 1)
    if named and (named.form != "name" or page.lexicon.pattern(_OWNS).match(page.text, named.end)):
        named = None
    if whose := _possessor(page, word):
        yield from _owned(page, word, whose, named)
    elif open_ := page.lexicon.pattern(_UNRESOLVED).search(before(page, clause, word.start)):
        who = as_owner(named) if named else bearer(page, clause, word.start - len(open_[0]), word.end)
        pronoun = open_[0].split()[0]
        guess = last_named(page, clause, (who and who.id, clause.speaker)) if pronoun in ("his", "her") else None
        yield from kinship(page, word, _namesake(page, word, who, pronoun) or guess, who) if who else ()
    elif page.text.startswith(" of mine", word.end):
        if clause.speaker and page.lexicon.pattern(_POINTED).search(before(page, clause, word.start)):
            yield from kinship(page, word._replace(present=True), Owner(clause.speaker, clause.speaker_sure), None)
    elif page.text.startswith((" of ", " to "), word.end) and (of := person_starting(clause, word.end + 4)):
        # "A father to Ann" is only like one.
        figure = page.text.startswith(" to ", word.end) and page.text.endswith(" a ", 0, word.start)
        if of.form == "name" and not figure and not page.text.startswith("'s", of.end):
            yield from kinship(page, word, as_owner(of), bearer(page, clause, word.start, of.end))
    elif counted := page.lexicon.pattern(_HAS_ONE).search(before(page, clause, word.start)):
        owner = person_ending(clause, word.start - len(counted[0]))
        called = page.text.startswith((" called ", " named "), word.end) and page.after(clause, word.end)
        who = as_owner(called) if called else name_next(page, clause) if word.end == clause.end else None
        yield from kinship(page, word._replace(sole="only" in counted[0]), owner and as_owner(owner), who)
    elif had := page.lexicon.pattern(_HAD).match(page.text, word.end, clause.end):
        if page.text.endswith(("the only ", "the best "), clause.start, word.start):
            owner = person_starting(clause, had.start() + 1)
            yield from kinship(page, word, owner and as_owner(owner), bearer(page, clause, word.start, clause.end))
    elif clause.quoted:
        yield from address(page, word, as_owner(named)) if named else ()
        yield from _called(page, word, named)
    elif named and page.text[word.start : word.end] in page.lexicon.words("kin.literal_addresses"):
        # Whoever tells of "Aunt Ann" is her niece or nephew.
        narrator = narrator_of(page)
        if narrator and page.original[word.start].isupper():
            yield from kinship(page, word._replace(granted=True), Owner(narrator, False), as_owner(named))


def _one_child(page: Page, word: Word) -> Iterator[Claim]:
    """ "Tom and Ann had one child, a daughter, Kate"."""
    had = page.lexicon.pattern(_ONE_CHILD).search(page.text, max(0, word.start - _FAMILY_REACH), word.start)
    if had is None:
        return
    clause, child = page.clause_at(had.start()), name_next(page, word.clause)
    if clause and child and (parent := person_ending(clause, had.start())):
        partner = page.text.endswith(" and ", 0, parent.start) and person_ending(clause, parent.start - len(" and "))
        for each in (parent, partner) if partner else (parent,):
            yield from kinship(page, word, as_owner(each), child)


def _owned(page: Page, word: Word, whose: Mention, named: Mention | None) -> Iterator[Claim]:
    clause = word.clause
    who = as_owner(named) if named else bearer(page, clause, whose.start, word.end)
    if who is None and word.end == clause.end:
        who = name_next(page, clause)
    if who is None or who.id == whose.entity:
        yield from _unnamed(page, word, whose)
        return
    pronoun = page.text[whose.start : whose.end]
    namesake = _namesake(page, word, who, pronoun) if not whose.sure and pronoun in ("his", "her", "your") else None
    yield from kinship(page, word._replace(granted=named is not None), namesake or as_owner(whose), who)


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
        for each in characters(clause)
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


def _unnamed(page: Page, word: Word, whose: Mention) -> Iterator[Claim]:
    tie, clause = tie_in(word.value), word.clause
    if tie is None or not whose.sure or not is_real(page, clause, word.start) or is_negated(page, clause, word.start):
        return
    present = has(page, "kin.in_view", max(clause.start, whose.start - _VERB_REACH), whose.start)
    yield from kinship(page, word._replace(present=present), as_owner(whose), None)
    if tie.bond == "sibling" and not tie.sphere and not page.text.startswith(" in ", word.end):
        yield page.claim(clause, UNNAMED_SIBLING, whose.entity, word.value, sure=False, focus=(word.start, word.end))


def _possessor(page: Page, word: Word) -> Mention | None:
    lead = page.lexicon.pattern(_LEAD).search(before(page, word.clause, word.start))
    if not lead:
        return None
    at = word.start - len(lead[0])
    mention = person_ending(word.clause, at) or person_ending(word.clause, at + len(lead["genitive"] or ""))
    possessive = mention and (lead["genitive"] or page.text[mention.start : at] in ("his", "her", "my", "your"))
    return mention if possessive else None
