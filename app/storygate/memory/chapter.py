"""The memory of one chapter: what is derived, with the writer's edits in its place."""

from bisect import bisect_left
from dataclasses import dataclass
from typing import cast

from storygate.gate.describe import describe
from storygate.gate.report import Report
from storygate.memory.digest import Digest, digest_of
from storygate.memory.episode_facts import CATEGORY_NAMES, Category
from storygate.memory.facts import facts_of, linked, model_notes
from storygate.memory.lines import Remembered
from storygate.memory.outline.plans import plan_of
from storygate.memory.selection import choose, in_order, joined, summary_of
from storygate.memory.states import changes_in, character_states
from storygate.memory.threads import open_threads
from storygate.memory.written import PART_NAMES, PARTS, Part, written_facts, written_memory, written_scene
from storygate.story.book import Span
from storygate.story.claims import Attribute
from storygate.story.findings import Finding
from storygate.story.message import Message

_MOST_PEOPLE = 8
_MOST_KEY_EVENTS = 5
_BEATS_PER_SENTENCE = 12
_SUMMARY_SENTENCES = range(6, 9)


@dataclass(frozen=True)
class ChapterMemory:
    chapter: str
    title: str
    parts: dict[Part, list[Remembered]]
    facts: dict[Category, list[Remembered]]
    scenes: list[Remembered]
    """Each scene's summary, with the whole scene as its span."""
    threads: list[Finding]
    edited: frozenset[str | Span]
    """The parts, lists and scenes that are in the writer's words."""

    def section(self, name: Part | Category) -> tuple[Message, list[Remembered]]:
        """A part or a list, with its heading."""
        if name in self.facts:
            return CATEGORY_NAMES[name], self.facts[name]
        return PART_NAMES[cast(Part, name)], self.parts[cast(Part, name)]


def memory_of(report: Report, chapter: str) -> ChapterMemory:
    story, scenes = report.story, digest_of(report, chapter).scenes
    edited: list[str | Span] = [*written_memory(story, chapter).parts, *written_facts(story, chapter).lists()]
    return ChapterMemory(
        chapter,
        story.book.chapter(chapter).title,
        {part: part_of(report, chapter, part) for part in PARTS},
        facts_of(report, chapter),
        [Remembered(scene_summary(report, scene), scene) for scene in scenes],
        open_threads(report, chapter),
        frozenset((*edited, *(scene for scene in scenes if written_scene(story, scene)))),
    )


def part_of(report: Report, chapter: str, part: Part) -> list[Remembered]:
    digest = digest_of(report, chapter)
    if (written := written_memory(report.story, chapter).parts.get(part)) is not None:
        return linked(written, digest.beats)
    if part == "summary":
        return model_notes(report.story, chapter, "summary") or _summary(digest)
    if part == "timeline_anchor":
        start = Message("T+{days} days", days=0).render(report.story.book.language)
        return time_at(report, chapter, None) or ([Remembered(start)] if digest.beats else [])
    if part == "places":
        return [Remembered(place) for place in digest.places]
    if part == "key_events":
        return model_notes(report.story, chapter, "events")[:_MOST_KEY_EVENTS] or _key_events(digest)
    if part == "character_states":
        return list(character_states(report, digest.cast, chapter))[:_MOST_PEOPLE]
    return changes_in(report, chapter)


def summary_text(report: Report, chapter: str) -> str:
    return joined((line.text for line in part_of(report, chapter, "summary")), report.story.book.language)


def scene_summary(report: Report, scene: Span, *, whole: bool = True) -> str:
    """Of a whole scene, or of its beginning."""
    if whole and (written := written_scene(report.story, scene)):
        return written.text
    everything = digest_of(report, scene.chapter).beats
    first, last = (bisect_left(everything, at, key=lambda beat: beat.span.start) for at in (scene.start, scene.end))
    beats = [beat for beat in everything[first:last] if scene.contains(beat.span)]
    return summary_of(beats, 2 if len(beats) < 2 * _BEATS_PER_SENTENCE else 3, report.story.book.language)


def time_at(report: Report, chapter: str, offset: int | None) -> list[Remembered]:
    """The story clock, or the planned anchor where this chapter's prose has not moved it."""
    clock = report.history.at((Attribute.TIME, "", ""), chapter, offset)
    planned = plan_of(report.story, chapter).timeline_anchor
    if planned and not (clock and clock.span.chapter == chapter):
        return [Remembered(planned)]
    line = describe(clock, report.story.bible) if clock else None
    return [Remembered(line.value.render(report.story.book.language), line.fact.span)] if line else []


def _summary(digest: Digest) -> list[Remembered]:
    most = min(max(len(digest.beats) // _BEATS_PER_SENTENCE, _SUMMARY_SENTENCES[0]), _SUMMARY_SENTENCES[-1])
    return [Remembered(beat.text, beat.span) for beat in in_order(choose(digest.beats, most))]


def _key_events(digest: Digest) -> list[Remembered]:
    happenings = [beat for beat in digest.beats if beat.narrated and beat.categories and beat.entities]
    return [Remembered(beat.text, beat.span) for beat in in_order(choose(happenings, _MOST_KEY_EVENTS))]
