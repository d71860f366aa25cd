"""Looks things up across chapters. Items, wounds and places come from every claim, not from the short lists."""

from collections.abc import Iterable, Iterator
from typing import Literal, NamedTuple, TypeAlias

from storygate.gate.report import Report
from storygate.memory.digest import digest_of
from storygate.memory.episode_facts import CATEGORIES, CATEGORY_NAMES, LONGEST_FACT, Category
from storygate.memory.facts import facts_of
from storygate.memory.phrasing import form, shortened
from storygate.memory.selection import category_of
from storygate.memory.states import change_text
from storygate.memory.written import Prequel
from storygate.story.bible import EntityKind
from storygate.story.book import NOWHERE, Chapter, Span
from storygate.story.claims import Attribute, Claim, Key
from storygate.story.message import Message
from storygate.story.progress import Progress, ignore_progress

Topic: TypeAlias = Category | Literal["places"]
TOPIC_NAMES: dict[Topic, Message] = {category: CATEGORY_NAMES[category] for category in CATEGORIES}
TOPIC_NAMES["places"] = Message("Places")
_KEPT_AS: dict[Topic, tuple[Attribute, ...]] = {
    "items": (Attribute.HOLDER, Attribute.INTACT),
    "injuries": (Attribute.INJURY,),
    "promises": (Attribute.PROMISE,),
    "places": (Attribute.PLACE,),
}
_NOTABLE = 3


class Query(NamedTuple):
    subject: str = ""
    """An entity's id, or nothing for everybody."""
    topic: Topic | None = None
    first: int = 1
    last: int | None = None
    """Positions from 1, both included. From 0, the query takes in the book that this one continues."""


class Answer(NamedTuple):
    title: str
    topic: Topic
    text: str
    span: Span


def answer(report: Report, query: Query, progress: Progress = ignore_progress) -> list[Answer]:
    """In reading order. What already held as the range begins comes first, with its earlier sentence."""
    book = report.story.book
    chapters = book.chapters[max(0, query.first - 1) : query.last]
    tracked = list(_tracked(report, query, chapters)) if chapters and query.subject else []
    found = list(tracked)
    for done, chapter in enumerate(chapters):
        progress(done, len(chapters))
        told = _told(report, query, chapter)
        found += [
            new
            for new in told
            if not any(new.topic == old.topic and new.span.overlaps(old.span) for old in tracked if new.span.chapter)
        ]
    titles = {chapter.title: position for position, chapter in enumerate(book.chapters)}
    found.sort(key=lambda each: book.order(each.span) if each.span.chapter else (titles.get(each.title, -1), 0))
    return [*(_inherited(report, query) if query.first < 1 else ()), *found]


def _tracked(report: Report, query: Query, chapters: tuple[Chapter, ...]) -> Iterator[Answer]:
    book, history = report.story.book, report.history
    first, last = history.positions[chapters[0].id], history.positions[chapters[-1].id]
    for topic in _KEPT_AS if query.topic is None else _KEPT_AS.keys() & {query.topic}:
        for key in _keys(report, query.subject, topic):
            before = history.before(key, first)
            runs = (history.runs[run] for run in history.writers[key] if first <= run <= last)
            facts = [fact for run in runs for _, fact in run.writes[key] if fact]
            changes = list(_changes(before, facts))
            for old, new in [(None, before), *changes] if before and before.value else changes:
                if query.subject in (new.subject, new.value, old and old.value) and (
                    new.value is not None or (old and topic != "places")
                ):
                    title = book.chapter(new.span.chapter).title if new.span.chapter else ""
                    yield Answer(title, topic, _quoted(report, old, new), new.span)


def _quoted(report: Report, old: Claim | None, new: Claim) -> str:
    """The change, with the words that make it."""
    book, change = report.story.book, change_text(report, old, new)
    words = shortened(book.quote(new.span), LONGEST_FACT)
    return change if words in change else f"{change} — {form(book.language, 'quote', words=words)}"


def _changes(old: Claim | None, facts: Iterable[Claim]) -> Iterator[tuple[Claim | None, Claim]]:
    for new in facts:
        if new.value is None and new.attribute == Attribute.PLACE:
            continue
        if old is None or old.value != new.value:
            yield old, new
        old = new


def _keys(report: Report, subject: str, topic: Topic) -> Iterator[Key]:
    """Where the facts about the subject are kept, and those that may point at it."""
    bible = report.story.bible
    kind = bible.kind_of(subject)
    subjects = [subject]
    if topic == "items" and kind is not EntityKind.ITEM:
        subjects = [item.id for item in bible.of_kind(EntityKind.ITEM)]
    elif topic == "places" and kind is EntityKind.LOCATION:
        subjects = [person.id for person in bible.of_kind(EntityKind.CHARACTER)]
    for attribute in _KEPT_AS[topic]:
        for each in subjects:
            yield from ((attribute, each, slot) for slot in sorted(report.history.slots.get((attribute, each), ())))


def _told(report: Report, query: Query, chapter: Chapter) -> Iterator[Answer]:
    """The chapter's lists and, for one subject, the notable sentences that the lists had no room for."""
    if query.topic == "places":
        places = () if query.subject else digest_of(report, chapter.id).places
        yield from (Answer(chapter.title, "places", place, Span(chapter.id, 0, 0)) for place in places)
        return
    beats = digest_of(report, chapter.id).beats
    # Being in the same sentence as a wound or an item is not having it.
    about = {
        beat.span: beat
        for beat in beats
        if query.subject in beat.entities
        and (category_of(beat) not in ("items", "injuries") or beat.about in ("", query.subject))
    }
    read = {beat.brief for beat in beats}
    for category, facts in facts_of(report, chapter.id).items():
        for text, span in facts if query.topic in (None, category) else ():
            beat = about.pop(span, None)
            if not query.subject or beat or (text not in read and _names(report, query.subject, text)):
                yield Answer(chapter.title, category, text, span)
    for beat in about.values():
        kind = category_of(beat)
        if kind and query.topic in (None, kind) and (kind != "events" or beat.categories[kind] >= _NOTABLE):
            yield Answer(chapter.title, kind, beat.text, beat.span)


def _inherited(report: Report, query: Query) -> Iterator[Answer]:
    for episode in report.story.decisions.single(Prequel).episodes:
        for category, facts in episode.facts.items():
            for text in facts if query.topic in (None, category) else ():
                if not query.subject or _names(report, query.subject, text):
                    yield Answer(episode.title, category, text, NOWHERE)


def _names(report: Report, subject: str, text: str) -> bool:
    entity = report.story.bible.by_id.get(subject)
    return bool(entity and any(name.lower() in text.lower() for name in entity.spellings))
