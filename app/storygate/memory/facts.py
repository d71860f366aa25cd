"""A chapter's five lists: the writer's where they have entered one, then a model's, then the reader's."""

from collections.abc import Iterable, Sequence
from typing import TypeVar

from storygate.gate.report import Report
from storygate.memory.beats import Beat
from storygate.memory.digest import digest_of
from storygate.memory.episode_facts import CATEGORIES, LONGEST_FACT, MOST_IN_ALL, MOST_PER_CATEGORY, Category
from storygate.memory.lines import Remembered
from storygate.memory.phrasing import shortened
from storygate.memory.selection import facts_among
from storygate.memory.validator import structure_problems
from storygate.memory.written import MemorySettings, written_facts
from storygate.story.book import NOWHERE, Span
from storygate.story.reviews import review_of
from storygate.story.snapshot import Story

T = TypeVar("T")
_SAME_SENTENCE = 55


def facts_of(report: Report, chapter: str) -> dict[Category, list[Remembered]]:
    story, beats = report.story, digest_of(report, chapter).beats
    written = written_facts(story, chapter).lists()
    derived = {
        category: _derived(story, chapter, beats, category) for category in CATEGORIES if category not in written
    }
    room = MOST_IN_ALL - sum(map(len, written.values()))
    derived = within(derived, room, story.decisions.single(MemorySettings).priority)
    return {
        category: linked(written[category], beats)
        if category in written
        else sorted(derived[category], key=lambda fact: fact.span)
        for category in CATEGORIES
    }


def fact_texts(report: Report, chapter: str) -> dict[Category, tuple[str, ...]]:
    return {category: tuple(fact.text for fact in facts) for category, facts in facts_of(report, chapter).items()}


def within(lists: dict[Category, list[T]], room: int, priority: Sequence[Category]) -> dict[Category, list[T]]:
    """Drops entries from the end of the least important lists. Each keeps its first for as long as possible."""
    kept = {category: list(entries) for category, entries in lists.items()}
    for floor in (1, 0):
        for category in reversed(priority):
            while len(kept.get(category, ())) > floor and sum(map(len, kept.values())) > room:
                kept[category].pop()
    return kept


def model_notes(story: Story, chapter_id: str, category: str) -> list[Remembered]:
    review, chapter = review_of(story.decisions, chapter_id), story.book.chapter(chapter_id)
    return [
        Remembered(note.text.strip(), Span(chapter_id, start := chapter.text.find(note.quote), start + len(note.quote)))
        for note in (review.notes(chapter) if review else ())
        if note.category == category and note.text.strip()
    ]


def linked(lines: Iterable[str], beats: Sequence[Beat]) -> list[Remembered]:
    """The writer's lines, each with the sentence that it is most like."""
    from rapidfuzz import fuzz, process

    wordings = [beat.brief for beat in beats]
    matches = (
        (line, process.extractOne(line, wordings, scorer=fuzz.ratio, score_cutoff=_SAME_SENTENCE)) for line in lines
    )
    return [Remembered(line, beats[match[2]].span if match else NOWHERE) for line, match in matches]


def _derived(story: Story, chapter: str, beats: Sequence[Beat], category: Category) -> list[Remembered]:
    noted = [Remembered(shortened(text, LONGEST_FACT), span) for text, span in model_notes(story, chapter, category)]
    read = [beat for beat in facts_among(beats, category) if not any(beat.span.overlaps(span) for _, span in noted)]
    found = [*noted, *(Remembered(beat.brief, beat.span) for beat in read)]
    return [fact for fact in found if not any(structure_problems({category: [fact.text]}))][:MOST_PER_CATEGORY]
