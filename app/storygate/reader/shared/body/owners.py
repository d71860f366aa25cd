"""Whose part or trait a passage speaks of."""

from typing import NamedTuple

from storygate.reader.page import Clause, Mention, Page
from storygate.story.bible import EntityKind
from storygate.story.claims import FACTUAL

REACH = {"zh": 24, "en": 70}
"""How far from a cue its grammar is looked for, in characters."""
_NEGATION_REACH = {"zh": 4, "en": 16}


class Owner(NamedTuple):
    id: str
    sure: bool


def words_in(page: Page, name: str, start: int, end: int) -> list[tuple[int, int]]:
    """Where a list's words stand in a stretch of the page."""
    return [(start + first, start + last) for first, last in page.lexicon.find(name, page.text[start:end])]


def has(page: Page, name: str, start: int, end: int) -> bool:
    return bool(page.lexicon.find(name, page.text[start:end]))


def reach_back(page: Page, clause: Clause, start: int) -> int:
    return max(clause.start, start - REACH[page.lexicon.language])


def reach_on(page: Page, clause: Clause, end: int) -> int:
    return min(clause.end, end + REACH[page.lexicon.language])


def before(page: Page, clause: Clause, start: int) -> str:
    return page.text[reach_back(page, clause, start) : start]


def after(page: Page, clause: Clause, end: int) -> str:
    return page.text[end : reach_on(page, clause, end)]


def nearby(page: Page, clause: Clause, back: int, on: int) -> list[Clause]:
    """The clause with its neighbours in the same sentence."""
    around = page.clauses[max(0, clause.index - back) : clause.index + on + 1]
    return [other for other in around if other.sentence == clause.sentence]


def people(clause: Clause) -> list[Mention]:
    return [mention for mention in clause.mentions if mention.kind is EntityKind.CHARACTER]


def is_real(page: Page, clause: Clause, start: int) -> bool:
    """Told as a fact, and with no "as if" or "nearly" before this point."""
    return clause.telling in FACTUAL and not has(page, "body.unreal", reach_back(page, clause, start), start)


def is_negated(page: Page, clause: Clause, start: int) -> bool:
    return has(page, "body.negations", max(clause.start, start - _NEGATION_REACH[page.lexicon.language]), start)


def doer(page: Page, clause: Clause, start: int) -> Owner | None:
    """The subject of the verb at `start`, unless someone else stands between the two."""
    owner = owner_of(page, clause, start)
    return owner if owner and owner.id == clause.subject else None


def owner_of(page: Page, clause: Clause, start: int) -> Owner | None:
    """The nearest person before `start`, or else the clause's subject. None if that is someone outside the cast."""
    nearest = next((mention for mention in reversed(people(clause)) if mention.end <= start), None)
    since = max(nearest.end if nearest else 0, reach_back(page, clause, start))
    if has(page, "body.own", since, start) and clause.subject:
        return Owner(clause.subject, clause.subject_sure)
    strangers = words_in(page, "body.strangers", since, start)
    if strangers and not (nearest and _renames(page, nearest, strangers[-1])):
        return None
    if nearest:
        return Owner(nearest.entity, nearest.sure)
    if clause.subject and not (clause.subject_mention and clause.subject_mention.start > start):
        return Owner(clause.subject, clause.subject_sure and not clause.quoted)
    return None


def _renames(page: Page, person: Mention, stranger: tuple[int, int]) -> bool:
    """In 林晚是个瞎子 and "Anand was a little man", the second noun is the same person."""
    between = page.text[person.end : stranger[1]]
    if page.lexicon.language == "zh":
        return between.startswith(("是个", "是一个", "是一位", "是一名", "这个"))
    return between.startswith((" was a", " is a")) and page.text[stranger[0] : stranger[1]] not in ("his", "her")


def named_next(page: Page, clause: Clause, end: int) -> Owner | None:
    """The person whom the words before `end` describe: 独臂的老周, "blind old Tormod"."""
    person = next((mention for mention in people(clause) if mention.start >= end), None)
    if (
        person
        and person.form == "name"
        and page.lexicon.pattern("<body.links>?").fullmatch(page.text, end, person.start)
    ):
        return Owner(person.entity, person.sure)
    return None


def is_said_of_owner(page: Page, clause: Clause, start: int) -> bool:
    """Whether only "is", "has always been" and the like stand since the last person or the start of the clause."""
    since = max((mention.end for mention in people(clause) if mention.end <= start), default=clause.start)
    between = page.text[since:start]
    return len(between) <= REACH[page.lexicon.language] and bool(
        page.lexicon.pattern("(?: |<body.copulas>){0,14}").fullmatch(between)
    )
