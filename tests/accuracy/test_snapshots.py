"""The findings on whole manuscripts, so that a lost catch or new noise shows as a diff.

STORYGATE_SNAPSHOTS=update rewrites the snapshots.
"""

import os
from pathlib import Path

import pytest

from storygate.manuscript import read_manuscript
from storygate.manuscript.bible_file import read_bible
from storygate.reader.cast import complete, discover
from storygate.semantic.labelled import find_quote, read_labels, shipped_stories
from storygate.story.findings import Severity
from storygate.story.sentences import sentence_around
from storygate.story.snapshot import Story
from support.stories import SHARED, check, needs_shared

HERE = Path(__file__).parent
OWN = {
    "stories": sorted([*HERE.glob("stories/zh-*"), *shipped_stories()], key=lambda folder: folder.name),
    "stories-en": sorted(HERE.glob("stories/en-*")),
    "unread": sorted(HERE.glob("unread/*")),
}


def findings_in(folder):
    """Positions only, so that no text of a published book is copied here."""
    manuscript = read_manuscript(folder / "book.txt")
    book, bible, labels = manuscript.book, folder / "bible.json", folder / "labels.json"
    report = check(Story(book, complete(read_bible(bible), book) if bible.exists() else discover(book)))
    slips = (
        [sentence_around(book, find_quote(book, each.quote)) for each in read_labels(labels).slips]
        if labels.exists()
        else []
    )
    for finding in report.findings:
        if finding.severity is not Severity.HINT:
            passage = manuscript.passage(finding.span)
            verdict = "labelled" if any(map(finding.span.overlaps, slips)) else "UNLABELLED"
            yield f"{folder.name} {passage.line}:{passage.column} {finding.rule} {finding.severity} {verdict}"


def assert_snapshot(name, folders):
    found, path = [line for folder in folders for line in findings_in(folder)], HERE / "snapshots" / f"{name}.txt"
    if os.environ.get("STORYGATE_SNAPSHOTS") == "update":
        path.write_text("".join(f"{line}\n" for line in found), "utf-8")
    assert found == path.read_text("utf-8").splitlines()


@pytest.mark.parametrize("name", OWN)
def test_the_project_s_stories(name):
    assert_snapshot(name, OWN[name])


@needs_shared
def test_the_shared_stories():
    assert_snapshot("shared-stories", sorted(SHARED.glob("stories/*")))


@needs_shared
@pytest.mark.parametrize("name", sorted(path.stem.removeprefix("book-") for path in HERE.glob("snapshots/book-*.txt")))
def test_a_published_book(name):
    assert_snapshot(f"book-{name}", [SHARED / "books" / name])
