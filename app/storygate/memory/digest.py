"""What is drawn from a chapter's own text: its beats, scenes and places. It is read when first asked for, and kept."""

from collections import Counter
from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from storygate.gate.report import Report
from storygate.memory.beats import Beat, beats_of
from storygate.memory.identity import Same
from storygate.reader.analysis import Analyser
from storygate.reader.page import Page
from storygate.story.bible import Bible, EntityKind
from storygate.story.book import Chapter, Span
from storygate.story.canon import CheckSettings
from storygate.story.claims import TOLD_NOW, Attribute, Claim, Telling

_CHAPTERS_KEPT = 150
_MOST_PLACES = 6


class Digest(NamedTuple):
    beats: tuple[Beat, ...]
    scenes: tuple[Span, ...]
    places: tuple[str, ...]
    cast: tuple[str, ...]
    """The characters on stage, the most prominent first."""


def digest_of(report: Report, chapter_id: str) -> Digest:
    story = report.story
    bible, positions = story.bible, story.book.positions
    own_words = tuple(story.decisions.single(CheckSettings).words.items())
    idle_aliases = frozenset(
        (entity.id, alias)
        for entity in bible.by_id.values()
        for alias, start in entity.aliases_from
        if positions[chapter_id] < positions.get(start, 0)
    )
    analyser = _analyser(Same(bible), own_words)
    return _digest(analyser, story.book.chapter(chapter_id), Same(report.claims(chapter_id)), idle_aliases)


@lru_cache(maxsize=2)
def _analyser(bible: Same[Bible], own_words: tuple[tuple[str, tuple[str, ...]], ...]) -> Analyser:
    return Analyser(bible.value, dict(own_words))


@lru_cache(maxsize=_CHAPTERS_KEPT)
def _digest(
    analyser: Analyser, chapter: Chapter, claims: Same[tuple[Claim, ...]], idle_aliases: frozenset[tuple[str, str]]
) -> Digest:
    page = analyser.analyse(chapter.id, chapter.text, idle_aliases)
    starts = [clause.start for clause, _ in page.scenes]
    scenes = (page.span(start, end) for start, end in zip(starts, [*starts[1:], len(chapter.text)], strict=False))
    on_stage = Counter(
        who
        for clause in page.clauses
        if clause.telling in TOLD_NOW
        and (who := clause.speaker if clause.quoted else clause.subject) in page.bible.by_id
        and who
    )
    return Digest(
        tuple(beats_of(page, chapter.title, claims.value)),
        tuple(scenes),
        _places(page, claims.value),
        tuple(who for who, _ in on_stage.most_common()),
    )


def _places(page: Page, claims: Sequence[Claim]) -> tuple[str, ...]:
    """Where somebody is shown to be, and what the narration keeps naming, in order of appearance."""
    visited = Counter(
        str(claim.value)
        for claim in claims
        if claim.attribute == Attribute.PLACE and claim.telling is Telling.NARRATED and claim.value in page.bible.by_id
    )
    named = Counter(
        mention.entity
        for clause in page.clauses
        if clause.telling is Telling.NARRATED
        for mention in clause.mentions
        if mention.kind is EntityKind.LOCATION and (clause.part == "heading" or not page.script)
    )
    counts = named + visited + visited
    chief = {place for place, count in counts.most_common(_MOST_PLACES) if count > 1 or page.script or not visited}
    return tuple(page.bible.name(place) for place in counts if place in chief)
