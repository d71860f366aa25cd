"""Whom a noun phrase describes: "a captain of the Watch", "Ann's nephew"."""

from storygate.reader.page import Clause, Page, characters
from storygate.reader.shared.owners import Owner, as_owner
from storygate.reader.shared.surroundings import nearby

_REACH = 80
_MODIFIERS = r"(?:one of )?(?:<bearers.determiners> )?(?:(?!<bearers.not_adjectives>\b)[\w-]+ ){0,3}"
_IS = r"(?:'ve|'d)?(?: <bearers.adverbs>){0,3}(?:'s|'m|'re| <bearers.copulas>)(?: <bearers.adverbs>){0,3} "
_WORKS_AS = r" (?:(?!<bearers.pretends>\b)[\w'-]+ ){0,4}?as "
_CLOSES = r"$| <bearers.closers>\b|[^\w '-]"
_LEADS_A_NAME = r"(?:<bearers.presents> )?(?:(?:an?|the|old|young|little|miss|mrs?\.?|sir|lady|lord) )?"
_INTRODUCTION = 2
_PARTICULAR = 2
"""The most words in a clause that only adds a detail: "Ann, nineteen, Tom's niece"."""


def bearer(page: Page, clause: Clause, start: int, end: int) -> Owner | None:
    """Who is said to be the phrase, by "was" and its like or in apposition."""
    pattern = page.lexicon.pattern
    if not pattern(_CLOSES).match(page.text, end, max(end, clause.end)):
        return None
    for person in reversed([each for each in characters(clause) if start - _REACH <= each.end <= start]):
        if pattern(f"(?:{_IS}|{_WORKS_AS}){_MODIFIERS}").fullmatch(page.text, person.end, start):
            return as_owner(person)
    return _left_out(page, clause, " " + page.text[max(clause.start, start - _REACH) : start], end)


def _left_out(page: Page, clause: Clause, lead: str, end: int) -> Owner | None:
    """The clause does not name whom it describes."""
    pattern = page.lexicon.pattern
    if pattern(f" (?:as|being) {_MODIFIERS}").fullmatch(lead):
        subject = nearby(page, clause, 0, 1)[-1].subject or clause.speaker
        named = name_before(page, clause) if nearby(page, clause, 1, 0)[0] is not clause else None
        return named or (Owner(subject, clause.speaker_sure) if subject else None)
    if pattern(f"(?: who| and)?{_IS}{_MODIFIERS}| who{_WORKS_AS}{_MODIFIERS}").fullmatch(lead):
        goes_on = clause.subject and nearby(page, clause, 1, 0)[0] is not clause
        return name_before(page, clause) or (Owner(str(clause.subject), False) if goes_on else None)
    # "Ann, a corporal and two men" is a list.
    listed = pattern(" and (?:an?|two|three|some) ").match(page.text, end)
    apposed = lead == " " or pattern(f"(?: <bearers.adverbs>){{0,2}} (?=<bearers.determiners> ){_MODIFIERS}").fullmatch(
        lead
    )
    return name_before(page, clause) if apposed and not listed else None


def name_before(page: Page, clause: Clause) -> Owner | None:
    """The name to which the clause stands in apposition. In speech a full stop may part them."""
    for previous in reversed(page.clauses[max(0, clause.index - _INTRODUCTION) : clause.index]):
        together = previous.paragraph == clause.paragraph if clause.quoted else previous.sentence == clause.sentence
        if not together or previous.quoted != clause.quoted:
            break
        named = characters(previous)
        if named and named[-1].end == previous.end and named[-1].form == "name":
            whole = page.lexicon.pattern(_LEADS_A_NAME).fullmatch(page.text, previous.start, named[-1].start)
            return Owner(named[-1].entity, bool(whole), named=bool(whole)) if whole or not clause.quoted else None
        if named or previous.text.count(" ") >= _PARTICULAR:
            break
    return None


def name_next(page: Page, clause: Clause) -> Owner | None:
    """The next clause is only a name."""
    following = nearby(page, clause, 0, 1)[-1]
    named = characters(following) if following is not clause else []
    if len(named) != 1 or named[0].form != "name" or named[0].end != following.end:
        return None
    if named[0].start > following.start and not page.text.endswith((" named ", " called "), 0, named[0].start):
        return None
    # In "He is my brother, Ann" she is spoken to.
    return as_owner(named[0]) if not clause.quoted or clause.text.startswith(("this is", "meet")) else None


def named_just_before(page: Page, clause: Clause) -> str | None:
    """The name to which the clause stands in apposition: "Ann, a doctor"."""
    previous = page.previous(clause)
    named = characters(previous)[-1:] if previous else []
    if not previous or not named or named[0].end != previous.end or named[0].form != "name":
        return None
    return named[0].entity if previous.subject in (None, named[0].entity) else None
