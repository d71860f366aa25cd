import os
import shutil
import subprocess
import sys

import pytest
from PySide6.QtCore import QCoreApplication, Qt
from PySide6.QtWidgets import QMenu

from storygate.store import Project, backups_of
from storygate.story.folders import user_folder
from storygate_ui.shell import recent
from storygate_ui.shell.application import input_method_advice
from storygate_ui.shell.crash import CrashGuard
from storygate_ui.wording import install_language, language
from support.stories import story_of
from support.window import answer, choose_path, click, dialog, enter, labels, put_cursor, settle, texts, trigger


def on_disk(path):
    return [chapter.text for chapter in Project.open(path, read_only=True).story.book.chapters]


@pytest.fixture
def path(tmp_path):
    return tmp_path / "book.storygate"


def test_a_new_book_keeps_input_method_text_and_the_cursor_after_reopening(qtbot, window, new_window):
    click(window, "New")
    answer("夜航/船", "Create")
    enter(window, "林晚来了")
    put_cursor(window, 2)
    qtbot.keyClick(window.editor, Qt.Key.Key_S, Qt.KeyboardModifier.ControlModifier)
    assert on_disk(window.session.project.path) == ["林晚来了"]
    window.close()
    again = new_window()
    again.projects.open(recent.last())
    assert (texts(again), again.editor.selection(), again.windowTitle()) == (
        ["林晚来了"],
        (2, 2),
        "夜航/船 — Storygate",
    )
    trigger(again, "File/Close project")
    click(again, "夜航 船")
    assert texts(again) == ["林晚来了"]


def test_a_pause_saves(qtbot, open_project, path):
    window = open_project(story_of(""))
    with qtbot.waitSignal(window.session.saved):
        enter(window, "林晚")
    assert on_disk(path) == ["林晚"]


def test_closing_keeps_what_is_still_being_composed(open_project, path):
    window = open_project(story_of(""))
    enter(window, "她是", composing="linwan")
    window.close()
    assert on_disk(path) == ["她是linwan"]


@pytest.mark.parametrize(
    ("spoil", "reason"), [(lambda data: bytes(len(data)), "zeros"), (lambda data: data[: len(data) // 2], "cut short")]
)
def test_a_spoiled_last_project_is_explained_left_alone_and_restored(open_project, new_window, path, spoil, reason):
    open_project(story_of("正文。")).close()
    spoiled = spoil(path.read_bytes())
    path.write_bytes(spoiled)
    window = new_window()
    window.projects.open(recent.last())
    assert reason in labels(window.banner)
    click(window.banner, "Restore a backup")
    click(dialog(), "Restore")
    assert (texts(window), path.read_bytes()) == (["正文。"], spoiled)


def test_a_second_window_is_offered_a_copy(open_project, new_window, path):
    open_project(story_of("正文。"))
    second = new_window()
    second.projects.open(recent.last())
    assert "already open" in labels(second.banner)
    click(second.banner, "Open a copy")
    assert texts(second) == ["正文。"]
    assert second.session.project.path != path


def test_a_read_only_project_is_offered_as_a_copy(window, path):
    Project.create(path, story_of("正文。")).close()
    path.chmod(0o444)
    window.projects.open(path)
    assert "read-only" in labels(window.banner)
    click(window.banner, "Open a copy")
    assert texts(window) == ["正文。"]


def test_a_file_replaced_while_open_is_not_overwritten(open_project, path, tmp_path):
    window = open_project(story_of("正文。"))
    Project.create(tmp_path / "other.storygate", story_of("别处写的。")).close()
    shutil.copy(tmp_path / "other.storygate", path)
    enter(window, "新")
    trigger(window, "File/Save")
    assert "Another program" in labels(window.banner)
    click(window.banner, "Save As")
    choose_path(tmp_path / "mine")
    assert (on_disk(path), on_disk(tmp_path / "mine.storygate")) == (["别处写的。"], ["新正文。"])
    assert not window.banner.isVisible()


def test_the_window_stays_open_while_its_text_is_not_saved(qtbot, open_project, path, tmp_path):
    window = open_project(story_of("正文。"))
    path.unlink()
    enter(window, "新")
    assert not window.close()
    click(dialog(), "Save As")
    choose_path(tmp_path / "kept.storygate")
    qtbot.waitUntil(window.isHidden)
    assert on_disk(tmp_path / "kept.storygate") == ["新正文。"]


def test_an_unexpected_exception_saves_the_text_or_else_rescues_it(open_project, path, caplog):
    window = open_project(story_of("正文。"))
    guard = CrashGuard(window)
    enter(window, "新")
    guard.handle(KeyError, KeyError("boom"), None)
    assert on_disk(path) == ["新正文。"]
    assert "boom" in caplog.text
    path.unlink()
    enter(window, "更")
    guard.handle(KeyError, KeyError("boom"), None)
    (rescued,) = user_folder("data").glob("rescued-*.txt")
    assert "新更正文。" in rescued.read_text("utf-8")
    assert rescued.name in labels(window.banner)


def test_an_earlier_version_is_compared_and_restored(qtbot, open_project):
    window = open_project(story_of("原来的一章。"))
    window.editor.selectAll()
    enter(window, "贴错了。")
    trigger(window, "Chapter/History")
    click(dialog(), "Restore this version")
    assert texts(window) == ["原来的一章。"]
    window.session.undo()
    settle(qtbot, window)
    assert texts(window) == ["贴错了。"]


def test_a_batch_change_can_be_taken_back_after_reopening(qtbot, open_project, path):
    window = open_project(story_of("　　一。", "　　二。"))
    trigger(window, "Edit/Tidy the whole book")
    settle(qtbot, window)
    assert texts(window) == ["一。", "二。"]
    trigger(window, "File/Close project")
    window.projects.open(path)
    trigger(window, "File/Go back to before a batch change")
    click(dialog(), "Restore")
    assert texts(window) == ["　　一。", "　　二。"]


def test_a_backup_is_made_while_the_writer_goes_on_saving(qtbot, open_project, path):
    window = open_project(story_of("一。", "二。" * 5000))
    window.projects.back_up_meanwhile()
    for word in "丙乙甲":
        put_cursor(window, 0)
        enter(window, word)
        assert window.session.save()
    qtbot.waitUntil(lambda: bool(backups_of(path.resolve())), timeout=20_000)
    assert on_disk(backups_of(path.resolve())[0].path)[0] in ("一。", "丙一。", "乙丙一。", "甲乙丙一。")


def test_fcitx_users_are_told_what_to_set(qapp, monkeypatch):
    monkeypatch.setenv("QT_IM_MODULE", "fcitx")
    assert "QT_IM_MODULE=ibus" in input_method_advice()
    monkeypatch.setenv("QT_IM_MODULE", "ibus")
    assert input_method_advice() == ""


def test_choosing_chinese_loads_the_catalogues(qapp):
    try:
        install_language(qapp, "zh")
        assert (language(), QCoreApplication.translate("QPlatformTheme", "Cancel")) == ("zh", "取消")
    finally:
        install_language(qapp, "en")


def test_a_dismissal_outlasts_edits_reopening_and_another_language(qtbot, qapp, open_project, new_window):
    window = open_project(story_of("林晚死了。", "林晚推门而入。", characters="林晚"))
    window.session.go_to(window.session.report.findings[0].span)
    menu = QMenu(window)
    window.editor_menu_opening.emit(menu, window.session.selection())
    settle(qtbot, window)
    trigger(menu, "Dismiss")
    put_cursor(window, 0)
    enter(window, "天黑了。\n风很大。")
    window.close()
    try:
        install_language(qapp, "zh")
        again = new_window()
        again.projects.open(recent.last())
        settle(qtbot, again)
    finally:
        install_language(qapp, "en")
    assert (again.editor.marked("slips"), len(again.session.report.dismissed)) == ([], 1)


def test_the_window_opens_before_the_reader_is_imported():
    script = (
        "import sys; from PySide6.QtWidgets import QApplication; from storygate_ui.shell.window import MainWindow;"
        "application = QApplication([]); MainWindow();"
        "print([name for name in ('storygate.checker', 'storygate.reader.reading', 'jieba', 'openai', 'docx')"
        " if name in sys.modules])"
    )
    assert subprocess.check_output([sys.executable, "-c", script], env=os.environ, text=True).strip() == "[]"


def test_save_as_with_a_dot_in_the_name_still_gives_a_project(open_project, tmp_path):
    window = open_project(story_of("天亮了。"))
    trigger(window, "File/Save As")
    choose_path(tmp_path / "夜航 1.5")
    assert on_disk(tmp_path / "夜航 1.5.storygate") == ["天亮了。"]


def test_the_exports_stand_together_and_the_file_menu_ends_with_quit(window):
    entries = [action.text() for action in window.menus.by_name["file"].actions() if not action.isSeparator()]
    exports = [row for row, text in enumerate(entries) if text.startswith("Export")]
    assert (len(exports), exports[-1] - exports[0], entries[-1]) == (5, 4, "Quit")
