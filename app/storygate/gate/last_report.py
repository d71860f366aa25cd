"""The findings of the last check, on disk, so that a reopened project shows them before anything is replayed."""

from storygate.gate.history import History, Run
from storygate.gate.report import Report
from storygate.story.cache import Cache
from storygate.story.fingerprint import bible_digest, digest, engine_digest
from storygate.story.snapshot import Story

_NAME = "last report"


def remember_report(cache: Cache, report: Report) -> None:
    cache.store([(_NAME, _fingerprint(report.story), (report.findings, report.dismissed, report.notices))])


def recall_report(cache: Cache, story: Story) -> Report | None:
    """The findings as they were, if nothing has changed since. Its state is empty until a real check replaces it."""
    for _, results in cache.load([(_NAME, _fingerprint(story))]):
        chapters = ["", *story.book.positions]
        runs = [Run(chapter, (), frozenset(), {}, (), ()) for chapter in chapters]
        return Report(story, History(runs, {chapter: index for index, chapter in enumerate(chapters)}), *results)
    return None


def _fingerprint(story: Story) -> str:
    chapters = (part for chapter in story.book.chapters for part in (chapter.id, chapter.text))
    return digest(engine_digest(), bible_digest(story.bible), repr(list(story.decisions.values())), *chapters)
