"""Set STORYGATE_KILLS=200 for the long run."""

import os
import random
import sqlite3
import subprocess
import sys
import time
from contextlib import closing

import pytest

from storygate.store import Project
from storygate.story.snapshot import Story
from support import saving


def contents(story):
    return [(chapter.id, chapter.text) for chapter in story.book.chapters], list(story.decisions.values())


def assert_sound(path):
    with closing(sqlite3.connect(path)) as db:
        assert db.execute("PRAGMA integrity_check").fetchall() == [("ok",)]


@pytest.mark.timeout(1800)
def test_a_kill_at_any_moment_loses_no_acknowledged_save(tmp_path):
    chance = random.Random(6)
    path, other = tmp_path / "book.storygate", tmp_path / "import.storygate"
    expected = Story(saving.imported(0))
    Project.create(path, expected).close()
    mid_save = 0
    for _ in range(kills := int(os.environ.get("STORYGATE_KILLS", 4))):
        with subprocess.Popen([sys.executable, saving.__file__, tmp_path], stdout=subprocess.PIPE) as child:
            first = child.stdout.readline()
            time.sleep(chance.uniform(0, 0.08))
            assert child.poll() is None
            child.kill()
            acknowledged = int((first + child.stdout.read()).split()[-1])
        mid_save += (tmp_path / "book.storygate-journal").exists()
        seen_read_only = Project.open(path, read_only=True).story
        with Project.open(path) as project:
            reached = int(project.story.book.title)
        assert reached in (acknowledged, acknowledged + 1)
        for number in range(int(expected.book.title) + 1, reached + 1):
            expected = saving.step(expected, number)
        assert contents(project.story) == contents(seen_read_only) == contents(expected)
        assert_sound(path)
        if other.exists():
            story = Project.open(other, read_only=True).story
            assert contents(story) == contents(Story(saving.imported(int(story.book.title))))
            assert_sound(other)
    print(f"{kills} kills, {mid_save} inside a save, {len(list(tmp_path.glob('.*.tmp')))} inside an import")
