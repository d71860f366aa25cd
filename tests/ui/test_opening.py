import sqlite3
import subprocess
import sys
from contextlib import closing
from pathlib import Path

import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtWidgets import QWidget

from storygate.checker import Checker
from storygate.gate.last_report import recall_report, remember_report
from storygate.store import Project
from storygate.story.book import Span
from storygate.story.cache import Cache
from storygate.story.folders import user_folder
from storygate_ui.inspector.panel import Inspector
from storygate_ui.shell import recent
from storygate_ui.shell.crash import CrashGuard
from storygate_ui.shell.glimpse import Glimpse, GlimpsePanel, keep_glimpse, recall_glimpse
from storygate_ui.shell.opening import Opening
from storygate_ui.violations.panel import ViolationsPanel
from support.panels import findings, listed, pick
from support.stories import story_of
from support.window import choose_path, click, delete_pending, enter, find_action, labels, settle, texts, trigger


def on_disk(path):
    return [chapter.text for chapter in Project.open(path, read_only=True).story.book.chapters]


@pytest.fixture
def path(tmp_path, own_user_folders):
    """A project that was left with the caret after 林晚 in its second chapter."""
    path = (tmp_path / "book.storygate").resolve()
    Project.create(path, story_of("林晚死了。", "林晚推门而入。", characters="林晚")).close()
    recent.keep_place(path, Span("c2", 2, 2))
    return path


@pytest.fixture
def launch(qtbot):
    openings = []

    def launch_(path):
        openings.append(Opening(path))
        return openings[-1], openings[-1].window

    yield launch_
    for opening in openings:
        opening.window.close()
        opening.window.deleteLater()
    delete_pending()


def test_the_page_takes_keys_before_anything_heavy_is_imported(path):
    script = (
        "import sys; from pathlib import Path; from PySide6.QtWidgets import QApplication;"
        "from storygate_ui.shell.application import Opening;"
        "application = QApplication([]); editor = Opening(Path(sys.argv[1])).window.editor;"
        "heavy = {'pydantic', 'sqlite_utils', 'multiprocessing', 'storygate_ui.session'};"
        "print(len(editor.text()), editor.isReadOnly(), heavy & set(sys.modules))"
    )
    assert subprocess.check_output([sys.executable, "-c", script, path], text=True).strip() == "7 False set()"


def test_what_is_typed_while_the_book_opens_is_saved_and_can_be_undone(qtbot, launch, path):
    opening, window = launch(path)
    assert window.is_opening
    enter(window, "笑着", composing="man")
    with qtbot.waitSignal(opening.finished, timeout=60_000):
        pass
    assert window.editor.is_composing()
    enter(window, "慢慢")
    settle(qtbot, window)
    assert on_disk(path) == ["林晚死了。", "林晚笑着慢慢推门而入。"]
    window.session.undo()
    window.session.undo()
    assert texts(window) == ["林晚死了。", "林晚推门而入。"]


def test_the_window_ends_up_as_one_that_was_whole_from_the_start(qtbot, launch, path, new_window):
    def controls(window):
        settle(qtbot, window)
        shown = [type(each).__name__ for each in window.findChildren(QWidget) if each.isVisible()]
        return sorted(shown), [(action.text(), action.isEnabled()) for action in window.actions()]

    opening, late = launch(path)
    opening.finish()
    expected = controls(late)
    late.close()
    whole = new_window()
    whole.projects.open(path)
    assert controls(whole) == expected


def test_closing_at_once_saves_what_was_typed(qtbot, launch, path):
    _, window = launch(path)
    qtbot.keyClick(window.editor, Qt.Key.Key_A)
    assert window.close()
    assert on_disk(path)[1] == "林晚a推门而入。"


@pytest.fixture
def held_launch(qtbot, launch, monkeypatch):
    """A launch that stays at its first step until something hurries it."""

    def launch_(path):
        monkeypatch.setattr("storygate_ui.shell.opening._STEP_MS", 600_000)
        _, window = launch(path)
        window.activateWindow()
        qtbot.waitUntil(window.isActiveWindow)
        assert window.is_opening
        return window

    return launch_


def test_saving_by_hand_does_not_wait_for_the_book_to_open(qtbot, held_launch, path):
    window = held_launch(path)
    enter(window, "笑着")
    qtbot.keyClick(window.editor, Qt.Key.Key_S, Qt.KeyboardModifier.ControlModifier)
    assert on_disk(path)[1] == "林晚笑着推门而入。"


def test_a_function_key_works_while_the_book_opens(qtbot, held_launch, path):
    window = held_launch(path)
    qtbot.keyClick(window.editor, Qt.Key.Key_F9)
    assert window.workspace.areas["left"].isHidden()


def test_the_chapter_can_be_turned_while_the_book_opens(qtbot, held_launch, path):
    window = held_launch(path)
    held = Qt.KeyboardModifier.ControlModifier | Qt.KeyboardModifier.AltModifier
    qtbot.keyClick(window.editor, Qt.Key.Key_PageUp, held)
    assert window.editor.text() == "林晚死了。"


@pytest.mark.parametrize("by_key", [True, False])
def test_a_menu_opens_while_the_book_opens(qtbot, held_launch, path, by_key):
    window = held_launch(path)
    menu = window.menus.by_name["file"]
    if by_key:
        qtbot.keyClick(window.editor, Qt.Key.Key_F, Qt.KeyboardModifier.AltModifier)
    else:
        spot = window.menus.actionGeometry(menu.menuAction()).center()
        qtbot.mousePress(window.menus, Qt.MouseButton.LeftButton, pos=spot)
    assert menu.isVisible()
    assert find_action(menu, "Save").isEnabled()
    menu.close()


def test_writing_and_moving_do_not_wait_for_the_book_to_open(qtbot, held_launch, path):
    window = held_launch(path)
    qtbot.keyClick(window.editor, Qt.Key.Key_A, Qt.KeyboardModifier.ShiftModifier)
    qtbot.keyClick(window.editor, Qt.Key.Key_Left, Qt.KeyboardModifier.ControlModifier)
    qtbot.keyClick(window.editor, Qt.Key.Key_Shift, Qt.KeyboardModifier.AltModifier)
    assert window.is_opening


@pytest.mark.parametrize(
    ("patience", "typed", "selected"), [(600_000, "", "林晚推门而入"), (600_000, "笑着", ""), (0, "", "")]
)
def test_f8_at_launch_goes_to_the_finding_unless_the_writer_has_gone_on(
    qtbot, held_launch, path, monkeypatch, patience, typed, selected
):
    monkeypatch.setattr("storygate_ui.violations.panel._STEP_PATIENCE_MS", patience)
    window = held_launch(path)
    qtbot.keyClick(window.editor, Qt.Key.Key_F8)
    assert "Reading the story…" in labels(window.statusBar())
    enter(window, typed)
    settle(qtbot, window)
    assert window.editor.textCursor().selectedText() == selected


def test_undo_works_while_the_book_opens(qtbot, launch, path):
    _, window = launch(path)
    window.editor.selectAll()
    qtbot.keyClick(window.editor, Qt.Key.Key_A, Qt.KeyboardModifier.ShiftModifier)
    assert window.is_opening
    qtbot.keyClick(window.editor, Qt.Key.Key_Z, Qt.KeyboardModifier.ControlModifier)
    assert window.editor.text() == "林晚推门而入。"


def test_the_last_findings_come_first_even_after_early_typing(qtbot, launch, path):
    remember_report(Cache(path), Checker().check(Project.open(path, read_only=True).story))
    opening, window = launch(path)
    window.editor.select(7, 7)
    enter(window, "天亮了。")
    opening.finish()
    with qtbot.waitSignal(window.session.report_ready, timeout=60_000) as first:
        pass
    assert (len(first.args[0].findings), first.args[0].claims("c1")) == (1, ())
    assert window.editor.marked("slips")


def test_findings_are_recalled_unless_they_touch_a_chapter_that_has_changed(path):
    story = story_of("林晚死了。", "林晚推门而入。", "天亮了。", characters="林晚")
    remember_report(Cache(path), Checker().check(story))
    recalled = [recall_report(Cache(path), story.with_text(chapter, "雨停了。")) for chapter in ("c1", "c2", "c3")]
    assert [len(report.findings) for report in recalled] == [0, 0, 1]


def test_a_finding_is_not_recalled_past_a_chapter_that_may_explain_it(path):
    story = story_of("林晚死了。", "天亮了。", "林晚推门而入。", characters="林晚")
    remember_report(Cache(path), Checker().check(story))
    assert len(recall_report(Cache(path), story).findings) == 1
    revived = story.with_text("c2", "林晚复活了。")
    assert recall_report(Cache(path), revived).findings == Checker().check(revived).findings == ()


def test_a_book_is_not_called_consistent_before_it_is_checked(qtbot, launch, path):
    story = Project.open(path, read_only=True).story
    remember_report(Cache(path), Checker().check(story.with_text("c2", "天亮了。")))
    opening, window = launch(path)
    opening.finish()
    panel, verdicts, cards = window.findChild(ViolationsPanel), [], []
    panel.counted.connect(lambda _, verdict: verdicts.append(verdict))
    window.session.report_ready.connect(lambda: cards.append(panel.detail.card.toPlainText()))
    settle(qtbot, window)
    assert (verdicts[0], cards[0]) == ("", "Reading the story…")
    assert verdicts[-1]


@pytest.mark.parametrize("recalled", [True, False])
@pytest.mark.parametrize("by_menu", [True, False])
def test_what_is_marked_as_seen_before_the_first_check_is_the_whole_book(qtbot, launch, path, by_menu, recalled):
    def mark():
        if by_menu:
            trigger(window, "Findings/Mark all as seen")
        else:
            click(window, "Only new")

    story = Project.open(path, read_only=True).story
    remember_report(Cache(path), Checker().check(story.with_text("c2", "天亮了。")))
    opening, window = launch(path)
    opening.finish()
    if recalled:
        window.session.report_ready.connect(lambda: window.session.whole_report or mark())
    else:
        mark()
    settle(qtbot, window)
    window.findChild(ViolationsPanel).only_new.setChecked(True)
    assert (len(findings(window)), listed(window)) == (1, [])


def test_the_state_is_not_guessed_from_recalled_findings(qtbot, launch, path):
    remember_report(Cache(path), Checker().check(Project.open(path, read_only=True).story))
    opening, window = launch(path)
    opening.finish()
    rows, shown = window.findChild(Inspector).model, []
    window.session.report_ready.connect(lambda: shown.append(rows.index(1, 1).data()))
    settle(qtbot, window)
    assert shown == ["", "dead"]


def test_a_project_in_use_never_offers_its_page(launch, path):
    with Project.open(path):
        opening, window = launch(path)
        assert not window.editor.isVisible()
        opening.finish()
    assert "book.storygate" in labels(window.banner)
    assert not window.session.is_open


def damage_first_chapter(path):
    with closing(sqlite3.connect(path)) as connection, connection:
        connection.execute("UPDATE chapters SET text = '坏' WHERE id = 'c1'")


def test_damage_further_on_is_told_and_the_page_is_taken_away(launch, path):
    damage_first_chapter(path)
    opening, window = launch(path)
    opening.finish()
    assert "damaged" in labels(window.banner)
    assert not window.session.is_open


def rewrite_open_chapter(path):
    with Project.open(path) as project:
        project.save(project.story.with_text("c2", "别处写的。"))


@pytest.mark.parametrize("mishap", [damage_first_chapter, rewrite_open_chapter])
def test_typing_that_cannot_join_the_project_gets_a_file_of_its_own(launch, path, mishap):
    opening, window = launch(path)
    enter(window, "笑着")
    mishap(path)
    before = path.read_bytes()
    opening.finish()
    (kept,) = (user_folder("data") / "projects").glob("*.storygate")
    assert on_disk(kept) == ["林晚笑着推门而入。"]
    assert kept.name in labels(window.banner).splitlines()[-1]
    assert path.read_bytes() == before


def test_a_fault_while_opening_rescues_the_page(launch, path, monkeypatch):
    monkeypatch.setattr(Project, "open", lambda path: 1 / 0)
    opening, window = launch(path)
    enter(window, "笑着")
    with pytest.raises(ZeroDivisionError) as raised:
        opening.finish()
    CrashGuard(window).handle(raised.type, raised.value, raised.tb)
    (rescued,) = user_folder("data").glob("rescued-*.txt")
    assert (rescued.read_text("utf-8"), window.editor.isReadOnly()) == ("林晚笑着推门而入。", True)


def test_a_chapter_that_is_gone_gives_way_to_the_first(launch, path):
    recent.keep_place(path, Span("gone", 3, 3))
    opening, window = launch(path)
    opening.finish()
    assert window.session.selection() == Span("c1", 0, 0)


def test_the_settings_of_a_project_keep_their_name():
    assert recent.group_of(Path("book.storygate")) == "project-41f086af895560846346f6b69e7f408b"


def leave_with_a_finding(qtbot, launch, path, last_step=lambda window: None):
    opening, window = launch(path)
    opening.finish()
    settle(qtbot, window)
    row = window.findChild(ViolationsPanel).model.index(0, 0).data()
    last_step(window)
    assert window.close()
    return row


def test_the_last_findings_are_there_with_the_page_until_the_real_ones_come(qtbot, launch, path):
    row = leave_with_a_finding(qtbot, launch, path)
    opening, window = launch(path)
    glimpse = window.findChild(GlimpsePanel)
    assert window.is_opening
    assert (glimpse.isVisible(), glimpse.tabText(0), glimpse.list.topLevelItem(0).text(0)) == (
        True,
        "Findings · 1",
        row,
    )
    assert glimpse.size() == window.workspace.areas["bottom"].size()
    assert window.editor.marked("glimpse") == ["林晚推门而入"]
    opening.finish()
    settle(qtbot, window)
    delete_pending()
    assert window.findChild(GlimpsePanel) is None
    assert (window.editor.marked("glimpse"), window.editor.marked("slips")) == ([], ["林晚推门而入"])


def test_findings_are_not_shown_early_for_a_file_that_was_changed_elsewhere(qtbot, launch, path):
    leave_with_a_finding(qtbot, launch, path)
    rewrite_open_chapter(path)
    _, window = launch(path)
    assert window.is_opening
    assert (window.findChild(GlimpsePanel), window.editor.marked("glimpse")) == (None, [])


def test_the_list_stays_in_place_when_the_real_one_comes(qtbot, launch, held_launch, path):
    def first_row(view):
        row = view.visualRect(view.model().index(0, 0))
        return view.viewport().mapTo(window, QPoint()), row.height()

    leave_with_a_finding(qtbot, launch, path)
    window = held_launch(path)
    early = first_row(window.findChild(GlimpsePanel).list)
    window.findChild(Opening).finish()
    settle(qtbot, window)
    assert first_row(window.findChild(ViolationsPanel).list) == early


@pytest.mark.parametrize(
    ("last_step", "count"),
    [
        (lambda window: pick(window.findChild(ViolationsPanel).severity, "Dismissed"), 1),
        (lambda window: trigger(window, "View/Focus mode"), 1),
        (lambda window: click(window, "Only new"), 0),
    ],
)
def test_the_early_list_is_the_one_that_the_launch_will_show(qtbot, launch, path, last_step, count):
    leave_with_a_finding(qtbot, launch, path, last_step)
    opening, window = launch(path)
    early = window.findChild(GlimpsePanel).list
    assert (early.isVisible(), early.topLevelItemCount()) == (True, count)
    opening.finish()
    settle(qtbot, window)
    assert len(listed(window)) == count


def test_a_hidden_panel_stays_hidden_and_the_page_is_still_underlined(qtbot, launch, path):
    leave_with_a_finding(qtbot, launch, path, lambda window: trigger(window, "View/Bottom panel"))
    _, window = launch(path)
    assert (window.findChild(GlimpsePanel).isVisible(), window.editor.marked("glimpse")) == (False, ["林晚推门而入"])


def test_the_early_findings_follow_save_as(qtbot, launch, path):
    def save_as(window):
        trigger(window, "File/Save As")
        choose_path(copy)

    copy = path.with_name("copy.storygate")
    row = leave_with_a_finding(qtbot, launch, path, save_as)
    assert recall_glimpse(copy).rows == [("error", row, "第2章")]


@pytest.mark.parametrize(
    "damaged",
    [
        "text",
        Glimpse("Findings", [("errar", "", "")], "c2", []),
        Glimpse("Findings", [("error", "")], "c2", []),
        Glimpse("Findings", [], "c2", [(0, None, "error")]),
    ],
)
def test_damaged_early_findings_do_not_stop_the_launch(launch, path, damaged):
    keep_glimpse(path, damaged)
    _, window = launch(path)
    assert (window.editor.text(), window.findChild(GlimpsePanel)) == ("林晚推门而入。", None)


def test_a_cache_that_is_no_database_does_not_stop_the_launch(qtbot, launch, path):
    keep_glimpse(path, Glimpse("Findings", [], "c2", []))
    (cache,) = user_folder("cache").rglob("*.db")
    cache.write_bytes(b"not a database" * 100)
    opening, window = launch(path)
    opening.finish()
    settle(qtbot, window)
    assert listed(window) == ["林晚推门而入"]
