import threading

from PySide6.QtCore import Qt

from storygate.story.book import Edit, Span
from storygate.story.canon import CheckSettings
from storygate.story.snapshot import Change
from support.stories import story_of
from support.window import enter, labels, settle, span_of, texts


def press_undo(qtbot, window):
    qtbot.keyClick(window.editor, Qt.Key.Key_Z, Qt.KeyboardModifier.ControlModifier)


def test_a_command_is_one_undo_step_between_typing(qtbot, open_story):
    window = open_story(story_of("甲来了。", "甲走了。"))
    session = window.session
    enter(window, "清早，")
    edits = tuple(Edit(span_of(window, "甲", chapter), "乙") for chapter in ("c1", "c2"))
    session.apply(Change(edits, put=(CheckSettings(alternate_history=True),)), "Rename")
    enter(window, "丙")
    press_undo(qtbot, window)
    assert texts(window) == ["清早，乙来了。", "乙走了。"]
    press_undo(qtbot, window)
    assert (texts(window), len(session.story.decisions)) == (["清早，甲来了。", "甲走了。"], 0)
    press_undo(qtbot, window)
    assert window.editor.text() == "甲来了。"
    session.redo()
    session.redo()
    assert (texts(window), len(session.story.decisions)) == (["清早，乙来了。", "乙走了。"], 1)


def test_each_chapter_keeps_its_own_undo(qtbot, open_story):
    window = open_story(story_of("一。", "二。"))
    enter(window, "甲")
    window.session.open_chapter("c2")
    enter(window, "乙")
    window.session.open_chapter("c1")
    press_undo(qtbot, window)
    press_undo(qtbot, window)
    assert texts(window) == ["一。", "乙二。"]


def test_a_stale_change_is_carried_or_refused(open_story):
    window = open_story(story_of("𠮷😀林晚笑道。"))
    session, base = window.session, window.session.story
    fix = Change((Edit(Span("c1", 2, 4), "苏棠"),))
    enter(window, "林晚来了。\n")
    assert session.apply(fix, "Fix", base)
    assert window.editor.toPlainText() == "林晚来了。\n𠮷😀苏棠笑道。"
    assert not session.apply(fix, "Fix", base)


def test_saves_made_while_the_checker_is_busy_are_checked_as_one(qtbot, open_story):
    window = open_story(story_of("一。"))
    started, release, reports = threading.Event(), threading.Event(), []
    window.session.report_ready.connect(reports.append)
    window.session.work.run_job(lambda checker, report: started.set() or release.wait(), lambda _: None)
    qtbot.waitUntil(started.is_set)
    for word in "甲乙丙":
        enter(window, word)
        window.session.save()
    release.set()
    settle(qtbot, window)
    assert [report.story.book.chapter("c1").text for report in reports] == ["甲乙丙一。"]


def test_a_job_that_fails_is_reported_and_checking_goes_on(qtbot, open_story):
    window = open_story(story_of("一。"))
    window.session.work.run_job(lambda checker, report: 1 / 0, lambda _: None)
    enter(window, "甲")
    settle(qtbot, window)
    assert "division by zero" in labels(window.banner)
    assert window.session.report.story is window.session.story


def test_jobs_and_long_work_answer_on_the_ui_thread(qtbot, open_story):
    window = open_story(story_of("一。"))
    answers = []

    def done(result):
        answers.append((result, threading.current_thread() is threading.main_thread()))

    window.session.work.run_job(lambda checker, report: len(report.story.book.chapters), done)
    settle(qtbot, window)
    window.session.work.run_long("Work", lambda progress: 2, done)
    window.session.work.run_long("Work", lambda progress: 3, done).cancel()
    settle(qtbot, window)
    assert answers == [(1, True), (2, True)]


def test_looking_at_the_story_while_keys_fall_starts_no_save_but_a_pause_does(qtbot, open_project):
    window = open_project(story_of("一。"))
    session = window.session
    enter(window, "甲")
    assert texts(window) == ["甲一。"]
    assert not session._autosave.isActive()
    qtbot.waitUntil(lambda: session.is_saved, timeout=20_000)


def test_a_writer_who_never_pauses_is_saved_all_the_same(open_project):
    window = open_project(story_of("一。"))
    enter(window, "甲")
    window.editor.overdue.emit()
    assert window.session.project.story.book.chapter("c1").text == "甲一。"
