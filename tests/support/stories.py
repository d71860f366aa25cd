"""Small stories for tests."""

from pathlib import Path

import pytest

from storygate.checker import Checker
from storygate.fixes.bridges import bridges
from storygate.story.bible import Bible, Entity, EntityKind, Ladder
from storygate.story.book import Book, Chapter
from storygate.story.findings import Severity
from storygate.story.snapshot import Change, Story

SHARED = Path(__file__).parents[3] / "shared"
needs_shared = pytest.mark.skipif(not SHARED.is_dir(), reason="../shared, with its books and stories, is absent")
_MARKS = {"♂": {"gender": "male"}, "♀": {"gender": "female"}, "*": {"narrator": True}}


def bible_of(characters="", locations="", items="", factions="", ladders=()):
    """Names are split at commas, and each is its own id.

    "林晚/晚儿♀" has an alias and a gender, "陈默*" is the narrator, "议事厅<青云山" lies within another place.
    A ladder is "境界: 炼气 筑基 金丹".
    """
    entities = []
    for kind, names in zip(EntityKind, (characters, locations, items, factions), strict=True):
        for entry in filter(None, map(str.strip, names.split(","))):
            entry, _, within = entry.partition("<")
            marks = {key: value for mark in _MARKS if mark in entry for key, value in _MARKS[mark].items()}
            name, *aliases = entry.rstrip("".join(_MARKS)).split("/")
            entities.append(Entity(id=name, kind=kind, name=name, aliases=aliases, within=within or None, **marks))
    steps = (ladder.split(":") for ladder in ladders)
    return Bible(tuple(entities), tuple(Ladder(name=name, steps=rest.split()) for name, rest in steps))


def story_of(*chapters, **cast):
    """The chapters' ids are c1, c2 and so on."""
    numbered = enumerate(chapters, 1)
    return Story(Book(tuple(Chapter.new(f"第{n}章", text, id=f"c{n}") for n, text in numbered)), bible_of(**cast))


def check(story):
    report = Checker().check(story)
    assert not [notice for notice in report.notices if notice.code.endswith("-failed")]
    return report


def alarms(story):
    return [finding for finding in check(story).findings if finding.severity is not Severity.HINT]


def assert_clean(story):
    assert [(story.book.quote(finding.span), str(finding.message)) for finding in alarms(story)] == []


def marked_slip(text):
    """The text without its ⟦⟧, and the clause that they enclose."""
    return text.replace("⟦", "").replace("⟧", ""), text[text.index("⟦") + 1 : text.index("⟧")]


def assert_slip(story, rule, quote, evidence=None, fixed=None):
    """One alarm, on exactly `quote`. With `fixed`, its first edit gives text that holds `fixed` and is clean."""
    found = alarms(story)
    assert [(finding.rule, story.book.quote(finding.span)) for finding in found] == [(rule, quote)]
    if evidence:
        assert evidence in story.book.quote(found[0].evidence[0])
    if fixed:
        mended = story.apply(Change(edits=found[0].edits[:1]))
        assert fixed in mended.book.chapter(found[0].span.chapter).text
        assert_clean(mended)
    return found[0]


def assert_bridged(story):
    """The first finding has one bridging sentence, which leaves the story clean."""
    report = check(story)
    [bridge] = bridges(report.findings[0], report)
    assert_clean(story.apply(bridge.change))
