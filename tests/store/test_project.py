import shutil
import sqlite3
from contextlib import closing, contextmanager
from dataclasses import replace

import pytest

from storygate.manuscript import chapters, names
from storygate.store import Problem, Project, ProjectError, backups_of, diff, file, restore_backup, rows
from storygate.story.anchors import Anchor
from storygate.story.decisions import Decisions, Record
from storygate.story.snapshot import Change
from support.stories import story_of

HOUR, DAY = 3600, 86400


@pytest.fixture
def project(tmp_path):
    story = story_of(
        "林晚推门。\n𠮷😀\xa0\u2028", "风很大。" * 9000, "雨停了。", characters="林晚/晚儿♀", ladders=["境界: 甲 乙"]
    )
    with Project.create(tmp_path / "我的 书#1?.storygate".replace("?", "%"), story) as project:
        yield project


@pytest.fixture
def clock(monkeypatch):
    now = [1_800_000_000.0]
    monkeypatch.setattr("time.time", lambda: now[0])
    return now


def assert_stored(path, story):
    stored = Project.open(path, read_only=True).story
    assert (stored.book, stored.bible) == (story.book, story.bible)
    assert list(stored.decisions.values()) == list(story.decisions.values())


@contextmanager
def refused(problem, path):
    before = path.read_bytes() if path.exists() else None
    with pytest.raises(ProjectError) as raised:
        yield
    assert raised.value.problem is problem
    assert path.name in str(raised.value.message)
    assert (path.read_bytes() if path.exists() else None) == before


def sql(path, statement):
    with closing(sqlite3.connect(path, isolation_level=None)) as db:
        db.execute(statement)


def test_every_kind_of_change_is_stored(project):
    orphan, unknown = (
        Record("a", "entry", Anchor("gone", 1, "句"), "{}"),
        Record("b", "from_the_future", None, '{"a": [1]}'),
    )
    for change in (
        lambda story: story.with_text("c1", "半个\ud83d字\0。"),
        lambda story: story.apply(Change(put=(orphan, unknown))),
        lambda story: story.apply(Change(put=(orphan._replace(body='{"x": 1}'),))),
        lambda story: replace(story, decisions=Decisions([unknown, orphan])),
        lambda story: story.apply(Change(remove=("b",), bible=replace(story.bible, entities=(), ladders=()))),
        lambda story: chapters.move(story, "c3", 0, "卷一"),
        lambda story: chapters.trash(story, "c2"),
        lambda story: story.with_chapters([replace(story.book.chapters[0], published=True, status="done")], ()),
        lambda story: replace(story, book=replace(story.book, title="书", front_matter="简介")),
    ):
        project.save(story := change(project.story))
        assert_stored(project.path, story)


def test_a_save_writes_only_the_chapter_that_changed(project):
    sql(project.path, "UPDATE chapters SET title = 'not rewritten'")
    project.save(project.story.with_text("c3", "雪停了。"))
    titles = [chapter.title for chapter in Project.open(project.path, read_only=True).story.book.chapters]
    assert titles == ["not rewritten", "not rewritten", "第3章"]


def test_reading_writes_nothing(project, tmp_path):
    before = project.path.stat().st_mtime_ns
    reader = Project.open(project.path, read_only=True)
    with refused(Problem.READ_ONLY, project.path):
        reader.save(reader.story.with_text("c1", ""))
    assert (list(tmp_path.iterdir()), project.path.stat().st_mtime_ns) == ([project.path], before)


def zero_a_page_of_text(path):
    data = path.read_bytes()
    at = data.index("风很大。".encode() * 300)
    path.write_bytes(data[:at] + bytes(1200) + data[at + 1200 :])


HARM = [
    (Problem.BLANK, lambda path: path.write_bytes(bytes(path.stat().st_size))),
    (Problem.BLANK, lambda path: path.write_bytes(b"")),
    (Problem.TRUNCATED, lambda path: path.write_bytes(path.read_bytes()[:-100])),
    (Problem.TRUNCATED, lambda path: path.write_bytes(path.read_bytes()[:40])),
    (Problem.FOREIGN, lambda path: path.write_bytes(b"Chapter 1")),
    (Problem.FOREIGN, lambda path: sql(path, "PRAGMA application_id = 7")),
    (Problem.NEWER, lambda path: sql(path, "PRAGMA user_version = 999")),
    (Problem.READ_ONLY, lambda path: path.chmod(0o444)),
    (Problem.MISSING, lambda path: path.unlink()),
]


@pytest.mark.parametrize(("problem", "harm"), [*HARM, (Problem.DAMAGED, zero_a_page_of_text)])
def test_a_harmed_file_is_named_left_alone_and_can_be_restored(project, tmp_path, problem, harm):
    project.back_up()
    project.close()
    harm(project.path)
    with refused(problem, project.path):
        Project.open(project.path)
    restore_backup(backups_of(project.path)[0], tmp_path / "restored.storygate")
    assert_stored(tmp_path / "restored.storygate", project.story)


@pytest.mark.parametrize(("problem", "harm"), HARM)
def test_harm_while_open_fails_the_save_and_save_as_keeps_the_text(project, tmp_path, problem, harm):
    story = project.story.with_text("c1", "新写的。")
    harm(project.path)
    with refused(problem, project.path):
        project.save(story)
    project.save_as(tmp_path / "rescued.storygate", story)
    project.save(story := story.with_text("c3", "又写的。"))
    assert_stored(tmp_path / "rescued.storygate", story)


def test_a_file_from_a_sync_client_is_not_saved_over_unless_it_is_the_same(project, tmp_path):
    shutil.copy(project.path, other := tmp_path / "other.storygate")
    shutil.copy(other, project.path)
    project.save(project.story.with_text("c1", "这里写的。"))
    with Project.open(other) as elsewhere:
        elsewhere.save(elsewhere.story.with_text("c1", "那里写的。"))
    other.replace(project.path)
    with refused(Problem.REPLACED, project.path):
        project.save(project.story.with_text("c1", "再写。"))


def test_a_project_is_open_in_one_place_at_a_time(project):
    with refused(Problem.IN_USE, project.path):
        Project.open(project.path)
    with refused(Problem.IN_USE, project.path):
        Project.create(project.path, project.story, overwrite=True)
    project.close()
    with refused(Problem.EXISTS, project.path):
        Project.create(project.path, project.story)
    with Project.open(project.path) as again:
        assert again.story.book == project.story.book


def test_a_full_disk_changes_nothing_and_the_next_save_works(project, tmp_path, monkeypatch):
    write = rows.write

    def cramped(db, old, new):
        db.execute("PRAGMA max_page_count = 1")
        write(db, old, new)

    story = project.story.with_text("c1", "长" * 200_000)
    with monkeypatch.context() as patch:
        patch.setattr(rows, "write", cramped)
        with refused(Problem.DISK_FULL, project.path):
            project.save(story)
        with refused(Problem.DISK_FULL, tmp_path / "new.storygate"):
            Project.create(tmp_path / "new.storygate", story)
    assert list(tmp_path.iterdir()) == [project.path]
    project.save(story)
    assert_stored(project.path, story)


def test_an_interrupted_save_is_rolled_back(project, tmp_path):
    crashed = tmp_path / "crashed.storygate"
    with closing(sqlite3.connect(project.path, isolation_level=None)) as db:
        db.executescript("PRAGMA cache_size = 1; BEGIN; UPDATE chapters SET text = zeroblob(500000)")
        shutil.copy(project.path, crashed)
        shutil.copy(file.journal_of(project.path), file.journal_of(crashed))
    before = crashed.read_bytes()
    assert_stored(crashed, project.story)
    assert crashed.read_bytes() == before
    with Project.open(crashed) as reopened:
        assert reopened.story.book == project.story.book


def test_history_keeps_a_text_that_was_pasted_over_or_deleted(project, tmp_path, clock):
    original = project.story.book.chapter("c2").text
    for text in (original + "一", original + "一二", "雨很小。" * 9000):
        project.save(project.story.with_text("c2", text))
    project.save(project.story.with_chapters(project.story.book.chapters[:1]))
    project.save_as(tmp_path / "moved.storygate")
    kept = [project.version_text(version) for version in project.versions("c2")]
    assert kept == ["雨很小。" * 9000, original + "一二", original]


def test_history_thins_as_it_ages(project, clock):
    for wait in [600] * 12 + [HOUR] * 12 + [DAY] * 3:
        clock[0] += wait
        project.save(project.story.with_text("c3", project.story.book.chapter("c3").text + "字"))
    assert 3 <= len(project.versions("c3")) <= 5
    assert project.version_text(project.versions("c3")[0]) == "雨停了。" + "字" * 26


def test_a_snapshot_takes_back_a_rename_and_keeps_later_work_elsewhere(project):
    before = project.story
    project.save(before.apply(names.rename(before, "林晚", "林晚", "苏晚")), snapshot="改名")
    project.save(project.story.with_text("c3", "后来写的。"))
    (snapshot,) = project.snapshots()
    assert (snapshot.name, snapshot.chapters, project.versions("c1")[0].snapshot) == ("改名", 1, "改名")
    restored = project.restored(snapshot, project.story)
    assert (restored.bible, restored.book.chapter("c1").text) == (before.bible, before.book.chapter("c1").text)
    assert restored.book.chapter("c3").text == "后来写的。"


def test_diff_shows_the_characters_that_changed():
    pieces = diff("天亮了。\n林晚推门。", "天亮了。\n林晚关门。")
    assert sorted(piece for piece in pieces if piece.change != "same") == [("added", "关"), ("removed", "推")]
    assert "".join(text for change, text in pieces if change != "removed") == "天亮了。\n林晚关门。"


def test_backups_rotate_outside_the_folder_and_never_overwrite(project, tmp_path, clock):
    for _ in range(33):
        clock[0] += 10
        newest = project.back_up(force=True)
    assert project.back_up() is None
    backups = backups_of(project.path)
    assert (len(backups), backups[0].path) == (30, newest.path)
    assert tmp_path not in newest.path.parents
    with refused(Problem.EXISTS, project.path):
        restore_backup(newest, project.path)
