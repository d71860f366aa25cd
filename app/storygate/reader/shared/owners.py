"""Whose part, trait, relative or rank a passage speaks of."""

from collections.abc import Callable, Collection
from typing import NamedTuple

from storygate.reader.page import Clause, Mention, Page, characters
from storygate.reader.shared.reality import is_negated, is_real
from storygate.reader.shared.surroundings import (
    REACH,
    has,
    nearby,
    reach_back,
    words_in,
)

_GUESS_REACH = 8
_BETWEEN = (
    r"(?: |<body.copulas>|[一二两三四五六七八九十几多\d]{1,3}(?:年|岁|个月)(?:前|那年|时|上|起|来)?){0,12}"
    r"(?:(?<=[是个])[^，的是个]{2,6}的)?"
)


class Owner(NamedTuple):
    id: str
    sure: bool
    named: bool = False
    """By name in this very clause, so that no pronoun can have been misread."""
    hunch: bool = False
    """Less than a guess: only the likeliest of those who are about."""


def doer(page: Page, clause: Clause, start: int) -> Owner | None:
    """The subject of the verb at `start`, unless someone else stands between the two."""
    owner = owner_of(page, clause, start)
    return owner if owner and owner.id == clause.subject else None


def owner_of(page: Page, clause: Clause, start: int) -> Owner | None:
    """The nearest person before `start`, or else the clause's subject. None if that is someone outside the cast."""
    nearest = page.before(clause, start)
    since = max(nearest.end if nearest else 0, reach_back(page, clause, start))
    if has(page, "body.own", since, start) and clause.subject:
        return Owner(clause.subject, clause.subject_sure)
    strangers = words_in(page, "body.strangers", since, start)
    if strangers and not (nearest and _renames(page, nearest, strangers[-1])):
        first, last = strangers[-1]
        again = not nearest and len(strangers) == 1 and has(page, "body.anaphors", first, min(last + 1, clause.end))
        if clause.quoted:
            return None
        return named_soon(page, clause) or (last_named(page, clause, _other_sex(page, first)) if again else None)
    if nearest:
        return as_owner(nearest)
    if not clause.subject_mention and (newcomer := _just_introduced(page, clause)):
        return newcomer
    if clause.subject and not (clause.subject_mention and clause.subject_mention.start >= start):
        return Owner(clause.subject, clause.subject_sure and not clause.quoted)
    return None if clause.subject or clause.quoted else named_soon(page, clause) or _last_spoken_of(page, clause)


def _other_sex(page: Page, pronoun: int) -> list[str]:
    sex = {"他": "female", "她": "male"}.get(page.text[pronoun])
    return [person for person, gender in page.genders.items() if gender == sex]


def named_soon(page: Page, clause: Clause) -> Owner | None:
    """A newcomer is often described first: 来了个独臂汉子，正是周铁."""
    for other in page.clauses[clause.index + 1 : clause.index + 5]:
        if other.paragraph != clause.paragraph or other.quoted:
            break
        if named := characters(other):
            lead = page.lexicon.pattern("<body.anaphors>?<body.introduces>").fullmatch(
                page.text, other.start, named[0].start
            )
            return Owner(named[0].entity, False) if lead and named[0].end == other.end else None
    return None


def _just_introduced(page: Page, clause: Clause) -> Owner | None:
    """After 一个叫麻七, what follows with no subject describes him."""
    for other in reversed(nearby(page, clause, 5, 0)[:-1]):
        if named := characters(other):
            last = named[-1]
            lead = page.text[max(other.start, last.start - 16) : last.start]
            introduces = last.end == other.end and page.lexicon.pattern("<body.introduces> ?$").search(lead)
            return Owner(last.entity, False) if introduces and last.form == "name" else None
    return None


def last_named(page: Page, clause: Clause, other_than: Collection[str | None] = ()) -> Owner | None:
    """A guess at a pronoun that the analysis has left open."""
    for other in reversed(page.clauses[max(0, clause.index - _GUESS_REACH) : clause.index]):
        if other.scene != clause.scene:
            break
        for person in (other.subject, *(each.entity for each in reversed(characters(other))), other.speaker):
            if person and person not in other_than and not page.bible.by_id[person].narrator:
                return Owner(person, False)
    return None


def _last_spoken_of(page: Page, clause: Clause) -> Owner | None:
    """A description may run on for some clauses with no subject."""
    for other in reversed(page.clauses[max(0, clause.index - 6) : clause.index]):
        if other.paragraph != clause.paragraph or other.quoted:
            return None
        named = characters(other)
        if has(page, "body.strangers", named[-1].end if named else reach_back(page, other, other.end), other.end):
            opening = words_in(page, "body.anaphors", other.start, min(other.end, other.start + 4))
            return last_named(page, other) if opening and not named and opening[0][0] == other.start else None
        if person := other.subject or (named[-1].entity if named else None):
            return Owner(person, False)
    return None


def _renames(page: Page, person: Mention, stranger: tuple[int, int]) -> bool:
    """In 林晚是个瞎子 and "Pip was a little man", the second noun is the same person."""
    between = page.text[person.end : stranger[1]]
    if page.lexicon.language == "zh":
        return between.startswith(("是个", "是一个", "是一位", "是一名", "这个"))
    return between.startswith((" was a", " is a")) and page.text[stranger[0] : stranger[1]] not in ("his", "her")


def named_next(page: Page, clause: Clause, end: int) -> Owner | None:
    """The person whom the words before `end` describe: 独臂的老周, "blind old Osric"."""
    person = page.after(clause, end)
    if (
        person
        and person.form == "name"
        and page.lexicon.pattern("<body.links>?").fullmatch(page.text, end, person.start)
    ):
        return Owner(person.entity, person.sure)
    return None


def is_said_of_owner(page: Page, clause: Clause, start: int) -> bool:
    """Whether only "is", "has always been" and the like stand since the last person or the start of the clause."""
    return _only_copulas(page, last_person_end(clause, start), start)


def last_person_end(clause: Clause, start: int) -> int:
    return max((mention.end for mention in characters(clause) if mention.end <= start), default=clause.start)


def _only_copulas(page: Page, start: int, end: int) -> bool:
    near = end - start <= REACH[page.lexicon.language]
    return near and bool(page.lexicon.pattern(_BETWEEN).fullmatch(page.text, start, end))


def described(
    page: Page, clause: Clause, start: int, end: int, find: Callable[[Page, Clause, int], Owner | None] = owner_of
) -> Owner | None:
    """The person of whom the words are said, before or after them."""
    if not is_real(page, clause, start) or is_negated(page, clause, start):
        return None
    if named := named_next(page, clause, end):
        return named
    opening = words_in(page, "body.anaphors", clause.start, min(start, clause.start + 4))
    unresolved = opening and opening[0][0] == clause.start and not page.before(clause, start)
    since = opening[0][1] if unresolved else last_person_end(clause, start)
    if _only_copulas(page, since, start):
        return find(page, clause, since)
    return None if characters(clause) else named_soon(page, clause)


def introduced(page: Page, clause: Clause) -> Owner | None:
    """Whom an opening such as 身为医生 describes: the subject of the next clause."""
    following = nearby(page, clause, 0, 1)[-1]
    mention = following.subject_mention
    return Owner(mention.entity, mention.sure) if mention and following is not clause else None


def as_owner(mention: Mention) -> Owner:
    return Owner(mention.entity, mention.sure, mention.form == "name")


def person_ending(clause: Clause, end: int) -> Mention | None:
    return next((mention for mention in characters(clause) if mention.end == end), None)


def person_starting(clause: Clause, start: int) -> Mention | None:
    return next((mention for mention in characters(clause) if mention.start == start), None)
