"""A lane of the timeline: where a character is or who has an item, with wounds, deaths and slips marked."""

from bisect import bisect_left, bisect_right
from collections import defaultdict
from collections.abc import Iterator
from itertools import groupby, zip_longest
from typing import Literal, NamedTuple

from storygate.gate.describe import describe
from storygate.gate.report import Report
from storygate.story.bible import Entity, EntityKind
from storygate.story.book import Book, Span
from storygate.story.claims import Attribute, Claim, Key
from storygate.story.findings import Finding, unfolded
from storygate.story.message import Message, verbatim


class Piece(NamedTuple):
    """Positions count chapters from 0, and fractions of a chapter's length. A mark starts and ends at one."""

    start: float
    end: float
    kind: Literal["stretch", "seen", "wound", "gain", "end", "slip"]
    label: Message
    span: Span


class Timeline:
    def __init__(self, report: Report) -> None:
        self.report = report
        self._lanes: dict[str, list[Piece]] = {}
        self._slips: defaultdict[object, list[Finding]] = defaultdict(list)
        self._handovers: defaultdict[object, list[Claim]] = defaultdict(list)
        bible = report.story.bible
        laned = {each.id: each for kind in (EntityKind.CHARACTER, EntityKind.ITEM) for each in bible.of_kind(kind)}
        for finding in unfolded(report.findings):
            if finding.span.chapter and finding.is_alarm:
                subject = finding.claim.subject
                self._slips[subject if subject in laned else ""].append(finding)
        for item in bible.of_kind(EntityKind.ITEM):
            for fact in self._changes(Attribute.HOLDER, item.id):
                self._handovers[fact.value].append(fact)
        self.entities = sorted(laned.values(), key=self._activity, reverse=True)
        """The busiest first."""

    def lane(self, subject: str) -> list[Piece]:
        """In the order of painting. The subject "" is the story: its scenes' places, and slips that are nobody's."""
        if subject not in self._lanes:
            self._lanes[subject] = list(self._pieces(subject))
        return self._lanes[subject]

    def _activity(self, entity: Entity) -> int:
        attributes = (Attribute.PRESENT, Attribute.PLACE, Attribute.HOLDER, Attribute.USE, Attribute.ALIVE)
        return sum(len(self.report.history.writers.get((each, entity.id, ""), ())) for each in attributes)

    def _pieces(self, subject: str) -> Iterator[Piece]:
        history, book, bible = self.report.history, self.report.story.book, self.report.story.bible
        is_item = bible.kind_of(subject) is EntityKind.ITEM
        fates = self._changes(Attribute.INTACT if is_item else Attribute.ALIVE, subject)
        # A death that is simply followed by life, with no revival, was a misreading.
        ends = [
            fact for fact, then in zip_longest(fates, fates[1:]) if fact.value is False and (not then or then.event)
        ]
        states = self._changes(Attribute.HOLDER if is_item else Attribute.PLACE, subject)
        stops = sorted([*(position_of(fact.span, book) for fact in (*states, *ends)), len(book.chapters)])
        sightings = history.writers.get((Attribute.PLACE, subject, ""), ())
        for fact in states:
            start = position_of(fact.span, book)
            if fact.value is not None:
                end = stops[min(bisect_right(stops, start), len(stops) - 1)]
                if not is_item:
                    # Novels skip journeys, so a place holds only as far as the last chapter that shows it.
                    shown = sightings[: bisect_left(sightings, int(end) + 1)]
                    end = min(end, max(int(start), *shown[-1:], 0) + 1)
                yield Piece(start, end, "stretch", verbatim(bible.name(fact.value)), fact.span)
        for run in history.writers.get((Attribute.PRESENT, subject, ""), ()):
            if (seen := history.runs[run].writes[Attribute.PRESENT, subject, ""][0][1]) and run:
                yield Piece(run - 1, run, "seen", Message("On stage"), seen.span)
        for fact in self._handovers.get(subject, ()) if subject else ():
            yield _mark("gain", Message("Gets {item}", item=bible.name(fact.subject)), fact.span, book)
        slots = sorted(history.slots.get((Attribute.INJURY, subject), ()))
        wounds = [fact for slot in slots for fact in self._changes(Attribute.INJURY, subject, slot) if fact.value]
        for fact in (*wounds, *ends):
            if line := describe(fact, bible):
                label = Message("{label}: {value}", label=line.label, value=line.value)
                yield _mark("wound" if fact.value else "end", label, fact.span, book)
        for finding in self._slips.get(subject, ()):
            yield _mark("slip", finding.message, finding.span, book)

    def _changes(self, attribute: str, subject: str, slot: str = "") -> list[Claim]:
        return value_changes(self.report, (attribute, subject, slot))


def value_changes(report: Report, key: Key) -> list[Claim]:
    """Where the value really changes, leaving out its echoes."""
    return [next(same) for _, same in groupby(report.history.changes(key), key=lambda fact: fact.value)]


def position_of(span: Span, book: Book) -> float:
    if not span.chapter:
        return 0.0
    return book.positions[span.chapter] + span.start / (len(book.chapter(span.chapter).text) + 1)


def _mark(kind: Literal["wound", "gain", "end", "slip"], label: Message, span: Span, book: Book) -> Piece:
    position = position_of(span, book)
    return Piece(position, position, kind, label, span)
