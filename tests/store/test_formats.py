"""The fixtures are never regenerated: they stand for the projects on writers' disks."""

import json
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from storygate.store import Problem, Project, ProjectError, backups_of, file, schema
from storygate.story.anchors import Anchor
from storygate.story.bible import Entity, Ladder
from storygate.story.book import Book, Chapter
from storygate.story.decisions import Decision
from storygate.story.plugins import collect

FIXTURES = Path(__file__).parent / "fixtures"


def decision_kinds():
    for package in ("story", "gate", "memory", "fixes", "semantic"):
        collect(f"storygate.{package}", "Decision")
    found = [Decision]
    for kind in found:
        found += kind.__subclasses__()
    return {kind.kind: kind for kind in found if hasattr(kind, "kind") and kind.__module__.startswith("storygate.")}


@pytest.fixture
def path(tmp_path):
    return Path(shutil.copyfile(FIXTURES / "format-1.storygate", tmp_path / "a.storygate"))


def holds(now, stored):
    """Fields may have been added since, and none lost or changed."""
    if isinstance(stored, dict):
        return all(key in now and holds(now[key], value) for key, value in stored.items())
    return now == stored


@pytest.mark.parametrize("read_only", [True, False])
def test_the_first_format_opens_whole(path, read_only):
    with Project.open(path, read_only=read_only) as project:
        story = project.story
        earlier = project.restored(project.snapshots()[0], story)
        assert project.version_text(project.versions("c1")[0]) == "苏晚推开门。\n𠮷😀雨停了。"
    assert earlier.bible.name("p") == "苏晚"
    chapters = (
        Chapter("c1", "楔子", "林晚推开门。\n𠮷😀雨停了。", (11, 12), "第一卷", "done", True),
        Chapter("c2", "第1章 下山", "她下了山。", (21,), "第一卷"),
    )
    assert story.book == Book(chapters, "青云", "简介。", (Chapter("c3", "废稿", "不要了。", (31,)),))
    aliases = {"aliases": ["晚儿"], "aliases_from": [("晚儿", "c2")]}
    assert story.bible.entities == (
        Entity(id="p", kind="character", name="林晚", gender="female", narrator=True, **aliases),
        Entity(id="m", kind="location", name="青云山", standing="discovered"),
        Entity(id="h", kind="location", name="议事厅", within="m"),
        Entity(id="i", kind="item", name="令牌", unique=False),
        Entity(id="f", kind="faction", name="山门", standing="rejected"),
    )
    assert story.bible.ladders == (Ladder(name="境界", steps=("炼气", "筑基")),)
    assert story.decisions["entry"].anchor == Anchor("c1", 12, "雨停了", 2)
    assert story.decisions["orphan"].anchor == Anchor("gone", 9, "旧句", 0)
    kinds = decision_kinds()
    for record in story.decisions.values():
        (decision,) = story.decisions.of(kinds[record.kind])
        assert holds(json.loads(decision.record().body), json.loads(record.body))


def test_every_kind_of_decision_is_in_a_fixture():
    stories = (Project.open(path, read_only=True).story for path in FIXTURES.glob("*.storygate"))
    assert {record.kind for story in stories for record in story.decisions.values()} == set(decision_kinds())


@pytest.mark.parametrize("body", ['{"text": "cut sh', "\0\0\0", "7"])
def test_a_damaged_decision_is_found_on_opening(path, body):
    with closing(sqlite3.connect(path)) as db, db:
        db.execute("UPDATE decisions SET body = ? WHERE kind = 'note'", [body])
    with pytest.raises(ProjectError) as raised:
        Project.open(path)
    assert raised.value.problem is Problem.DAMAGED


def test_every_format_has_a_fixture():
    versions = sorted(file.inspect(path) for path in FIXTURES.glob("*.storygate"))
    assert versions == list(range(1, file.FORMAT_VERSION + 1))


def test_an_older_project_is_backed_up_then_migrated_but_not_by_a_reader(path, monkeypatch):
    later = file.FORMAT_VERSION + 1
    monkeypatch.setattr(schema.migrations, "_migrations", schema.migrations._migrations.copy())
    schema.migrations(name="later")(lambda db: db.execute(f"PRAGMA user_version = {later}"))
    monkeypatch.setattr(file, "FORMAT_VERSION", later)
    book = Project.open(path, read_only=True).story.book
    assert file.inspect(path) == 1
    with Project.open(path) as project:
        assert (project.story.book, file.inspect(path)) == (book, later)
    assert [file.inspect(backup.path) for backup in backups_of(path)] == [1]
