"""One entity at one position: its own state, and what points at it."""

from collections.abc import Iterator

from storygate.gate.describe import Line, state_of
from storygate.gate.inputs import LOCK, lock_slot
from storygate.gate.report import Report
from storygate.story.bible import EntityKind
from storygate.story.book import Span
from storygate.story.claims import Attribute, Claim
from storygate.story.message import Message, verbatim


def profile(subject: str, report: Report, at: Span, most: int) -> list[Line]:
    """The subject "" is the story itself: the clock, the scene, and figures with no owner.

    Of each attribute, only the `most` recently set are given.
    """
    bible = report.story.bible
    lines = state_of(subject, report.history, bible, at.chapter, at.start, most)
    kind = bible.kind_of(subject)
    if kind in (EntityKind.CHARACTER, EntityKind.LOCATION):
        for held in _pointing_at(subject, EntityKind.ITEM, Attribute.HOLDER, report, at):
            lines += _possession(held, report, at)
    if kind is EntityKind.LOCATION:
        people = _pointing_at(subject, EntityKind.CHARACTER, Attribute.PLACE, report, at)
        lines += [Line(Message("Last seen here"), verbatim(bible.name(fact.subject)), fact) for fact in people]
    if kind is EntityKind.FACTION:
        people = _pointing_at(subject, EntityKind.CHARACTER, Attribute.FACTION, report, at)
        lines += [Line(Message("Member"), verbatim(bible.name(fact.subject)), fact) for fact in people]
    return lines


def gist(subject: str, report: Report, at: Span) -> Message:
    """The one thing to know about an entity there, for a list."""
    bible = report.story.bible

    def value(attribute: Attribute) -> object:
        fact = report.history.at((attribute, subject, ""), at.chapter, at.start)
        return fact.value if fact else None

    if bible.kind_of(subject) is EntityKind.CHARACTER:
        if value(Attribute.ALIVE) is False:
            return Message("dead")
        place = value(Attribute.PLACE)
        return Message("alive, {place}", place=bible.name(place)) if bible.kind_of(place) else Message("alive")
    if value(Attribute.INTACT) is False:
        return Message("gone")
    holder = value(Attribute.HOLDER) or (subject in bible.by_id and bible.by_id[subject].within)
    return verbatim(bible.name(holder) if bible.kind_of(holder) else "")


def lock_on(fact: Claim, report: Report, at: Span) -> Claim | None:
    return report.history.at((LOCK, fact.subject, lock_slot(fact.attribute, fact.slot)), at.chapter, at.start)


def _pointing_at(target: str, kind: EntityKind, attribute: Attribute, report: Report, at: Span) -> Iterator[Claim]:
    for entity in report.story.bible.of_kind(kind):
        fact = report.history.at((attribute, entity.id, ""), at.chapter, at.start)
        if fact and fact.value == target:
            there = Attribute.INTACT if kind is EntityKind.ITEM else Attribute.ALIVE
            exists = report.history.at((there, entity.id, ""), at.chapter, at.start)
            if exists is None or exists.value is not False:
                yield fact


def _possession(held: Claim, report: Report, at: Span) -> Iterator[Line]:
    book, name = report.story.book, report.story.bible.name(held.subject)
    yield Line(Message("Has"), verbatim(name), held)
    used = report.history.at((Attribute.USE, held.subject, ""), at.chapter, at.start)
    if used and used.span.chapter:
        yield Line(Message("Last used {item}", item=name), verbatim(book.chapter(used.span.chapter).title), used)
