import threading
from concurrent.futures import ThreadPoolExecutor, wait

from storygate.store import Project, backups, backups_of
from support.stories import story_of


def test_leaving_during_a_timed_backup_waits_for_it_and_makes_no_second(tmp_path, monkeypatch, own_user_folders):
    copying, go_on, copy, copies = threading.Event(), threading.Event(), backups._copy, []

    def held_copy(source, target):
        copies.append(target)
        copying.set()
        go_on.wait(60)
        copy(source, target)

    monkeypatch.setattr(backups, "_copy", held_copy)
    with Project.create(tmp_path / "book.storygate", story_of("正文。")) as project, ThreadPoolExecutor(2) as threads:
        timed = threads.submit(project.back_up)
        copying.wait(60)
        leaving = threads.submit(project.back_up)
        wait([leaving], 0.1)
        go_on.set()
        assert leaving.result() is None
        assert [backup.path for backup in backups_of(project.path)] == [timed.result().path]
    assert len(copies) == 1
