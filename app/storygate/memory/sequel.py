"""Carries a finished book's cast, state and facts into its sequel."""

from collections.abc import Iterator
from typing import NamedTuple

from storygate.gate.registry import trackers
from storygate.gate.report import Report
from storygate.gate.tracking.wounds import named
from storygate.manuscript.bible_file import merge_bibles
from storygate.memory.chapter import summary_text
from storygate.memory.facts import fact_texts
from storygate.memory.threads import threads_at
from storygate.memory.written import Episode, Prequel
from storygate.story.bible import Bible
from storygate.story.body import part_in
from storygate.story.canon import Entry
from storygate.story.claims import Attribute, Claim
from storygate.story.fingerprint import digest
from storygate.story.progress import Progress, ignore_progress
from storygate.story.snapshot import Change, Story
from storygate.story.threads import CLUE

_ID_PREFIX = "inherited:"
_PASSING = (Attribute.PRESENT, Attribute.USE, Attribute.TIME, Attribute.PLACE, Attribute.AGE, Attribute.PROMISE)
"""Time passes between two books, so these would raise false alarms. Promises come with the open threads."""
_MOST_THREADS = 50


class Legacy(NamedTuple):
    """All that a book leaves to the next."""

    bible: Bible
    state: tuple[Claim, ...]
    prequel: Prequel


def legacy_of(report: Report, progress: Progress = ignore_progress) -> Legacy:
    book = report.story.book
    written = [chapter for chapter in book.chapters if chapter.text]
    episodes = list(report.story.decisions.single(Prequel).episodes)
    for done, chapter in enumerate(written):
        progress(done, len(written))
        facts = fact_texts(report, chapter.id)
        title = " · ".join(filter(None, (book.title, chapter.title)))
        episodes.append(Episode(title=title, summary=summary_text(report, chapter.id), facts=facts))
    # In the sequel, every alias holds from the start.
    cast = tuple(entity.model_copy(update={"aliases_from": ()}) for entity in report.story.bible.by_id.values())
    state = tuple(_final_state(report, written[-1].id if written else ""))
    return Legacy(Bible(cast, report.story.bible.ladders), state, Prequel(title=book.title, episodes=tuple(episodes)))


def inherit(story: Story, legacy: Legacy, *, state: bool = True, facts: bool = True) -> Change:
    """The cast always comes. It replaces what was inherited before, and leaves the writer's own opening state alone."""
    bible = merge_bibles(story.bible, legacy.bible)
    by_name = {(entity.kind, entity.name): entity.id for entity in bible.entities}
    ids: dict[object, str] = {each.id: by_name.get((each.kind, each.name), each.id) for each in legacy.bible.entities}
    opening = [entry for entry in story.decisions.of(Entry) if entry.anchor is None]
    own = {each.key for each in opening if not each.id.startswith(_ID_PREFIX)}
    entries = []
    for fact in legacy.state if state else ():
        subject, slot = ids.get(fact.subject, fact.subject), ids.get(fact.slot, fact.slot)
        if (fact.attribute, subject, slot) not in own:
            key, value = _ID_PREFIX + digest(fact.attribute, subject, slot), ids.get(fact.value, fact.value)
            entries.append(
                Entry(id=key, attribute=fact.attribute, subject=subject, slot=slot, value=value, words=fact.words)
            )
    stale = {each.id for each in opening if each.id.startswith(_ID_PREFIX)} - {each.id for each in entries}
    return Change(
        put=(*entries, *([legacy.prequel] if facts else ())), remove=tuple(stale) if state else (), bible=bible
    )


def _final_state(report: Report, chapter: str) -> Iterator[Claim]:
    history = report.history
    for attribute in dict.fromkeys(tracker.keeps for tracker in trackers() if tracker.describe):
        for subject in history.subjects(attribute) if attribute not in _PASSING else ():
            for fact in history.facts(attribute, subject, chapter):
                if fact.value is not None and not (attribute == Attribute.ALIVE and fact.value):
                    yield _in_the_books_words(fact) if attribute == Attribute.INJURY else fact
    for thread in threads_at(report, chapter, most=_MOST_THREADS):
        if not thread.closed_by and thread.fact.attribute in (Attribute.PROMISE, CLUE):
            yield thread.fact


def _in_the_books_words(wound: Claim) -> Claim:
    """An entry shows its slot, and the reader's slots are English."""
    return wound._replace(slot=named(wound)) if part_in(named(wound)) == part_in(wound.slot) else wound
