"""The findings of the last check, on disk, so that a reopened project shows them before anything is replayed."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from itertools import takewhile

from storygate.gate.history import History, Run
from storygate.gate.report import Report
from storygate.story.cache import Cache
from storygate.story.findings import Finding
from storygate.story.fingerprint import bible_digest, digest, engine_digest
from storygate.story.snapshot import Story

_NAME = "last report"


class RecalledReport(Report):
    """Findings only, and perhaps not all: its state is empty until a real check replaces it."""


def remember_report(cache: Cache, report: Report) -> None:
    results = set(_texts(report.story)), report.findings, report.dismissed, report.notices
    cache.store([(_NAME, _fingerprint(report.story), results)])


def recall_report(cache: Cache, story: Story) -> RecalledReport | None:
    """The findings as they were, up to the first chapter changed since. None if the setting has changed."""
    for _, (texts, findings, dismissed, notices) in cache.load([(_NAME, _fingerprint(story))]):
        # A changed chapter may explain any later slip, even one whose evidence lies elsewhere.
        same = {"", *(chapter for chapter, _ in takewhile(texts.__contains__, _texts(story)))}
        chapters = ["", *story.book.positions]
        runs = [Run(chapter, (), {}, {}, (), ()) for chapter in chapters]
        history = History(runs, {chapter: index for index, chapter in enumerate(chapters)})
        kept = tuple(notice for notice in notices if notice.chapter in same)
        return RecalledReport(story, history, _within(findings, same), _within(dismissed, same), kept)
    return None


def _within(findings: Iterable[Finding], chapters: set[str]) -> tuple[Finding, ...]:
    return tuple(
        replace(finding, repeats=_within(finding.repeats, chapters))
        for finding in findings
        if all(span.chapter in chapters for span in (finding.span, *finding.evidence))
    )


def _texts(story: Story) -> Iterator[tuple[str, str]]:
    return ((chapter.id, digest(chapter.text)) for chapter in story.book.chapters)


def _fingerprint(story: Story) -> str:
    decisions = repr(list(story.decisions.values()))
    return digest(engine_digest(), bible_digest(story.bible), decisions, *story.book.positions)
