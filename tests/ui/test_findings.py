import re

import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QMenu, QPlainTextEdit

from storygate.story.book import Span
from storygate_ui.cards import Card
from storygate_ui.violations.difference import before_and_after
from storygate_ui.violations.panel import ViolationsPanel
from support.panels import findings, follow, listed, pick, underlined
from support.stories import story_of
from support.window import click, dialog, enter, settle, span_of, texts, trigger

CAST = {"characters": "林晚秋♀, 沈舟♂, 顾长风♂", "items": "玄铁令"}
CHAPTERS = ("顾长风咽了气。\n林晚秋有一双黑色的眼睛。", "林晚秋眨了眨蓝色的眼睛。", "天亮了。\n顾长风推门而入。")


@pytest.fixture
def slips(open_story):
    return open_story(story_of(*CHAPTERS, **CAST))


def test_the_panel_filters(slips):
    panel = slips.findChild(ViolationsPanel)
    assert listed(slips) == ["林晚秋眨了眨蓝色的眼睛", "顾长风推门而入"]
    pick(panel.kind, "The dead act")
    assert listed(slips) == ["顾长风推门而入"]
    pick(panel.scope, "This chapter")
    assert listed(slips) == []
    slips.session.open_chapter("c3")
    assert listed(slips) == ["顾长风推门而入"]
    pick(panel.severity, "Warnings")
    assert listed(slips) == []


def test_f8_goes_round_the_book_and_links_go_to_either_passage(slips):
    visited = []
    for action in ("Next finding", "Next finding", "Next finding", "Previous finding"):
        trigger(slips, f"Findings/{action}")
        visited.append(slips.session.chapter)
    assert visited == ["c2", "c3", "c2", "c3"]
    follow(slips.findChild(ViolationsPanel).detail.card, "第1章")
    assert slips.session.selection() == span_of(slips, "顾长风咽了气", "c1")


def test_one_click_fixes_and_one_undo_takes_it_back(qtbot, slips):
    trigger(slips, "Findings/Next finding")
    detail = slips.findChild(ViolationsPanel).detail
    assert "+ 林晚秋眨了眨黑色的眼睛。" in detail.card.toPlainText()
    detail.fix.click()
    settle(qtbot, slips)
    assert (texts(slips)[1], underlined(slips)) == ("林晚秋眨了眨黑色的眼睛。", [])
    qtbot.keyClick(slips.editor, Qt.Key.Key_Z, Qt.KeyboardModifier.ControlModifier)
    settle(qtbot, slips)
    assert (texts(slips), underlined(slips)) == (list(CHAPTERS), ["林晚秋眨了眨蓝色的眼睛"])


def test_a_fix_hits_the_right_words_after_typing_above(slips):
    slips.session.go_to(Span("c2", 0, 0))
    enter(slips, "𠮷😀雨停了。\n")
    slips.findChild(ViolationsPanel).detail.fix.click()
    assert texts(slips)[1] == "𠮷😀雨停了。\n林晚秋眨了眨黑色的眼睛。"


def test_the_underline_s_menu_marks_a_flashback(qtbot, slips):
    slips.session.open_chapter("c3")
    menu = QMenu()
    slips.editor_menu_opening.emit(menu, span_of(slips, "推门"))
    settle(qtbot, slips)
    trigger(menu, "This is a flashback")
    settle(qtbot, slips)
    assert (listed(slips), texts(slips)) == (["林晚秋眨了眨蓝色的眼睛"], list(CHAPTERS))


def test_a_dismissed_finding_can_be_shown_again(qtbot, slips):
    panel = slips.findChild(ViolationsPanel)
    click(panel, "Dismiss")
    settle(qtbot, slips)
    assert listed(slips) == ["顾长风推门而入"]
    pick(panel.severity, "Dismissed")
    click(panel, "Show again")
    settle(qtbot, slips)
    assert len(findings(slips)) == 2


def test_only_new_hides_what_was_there(qtbot, slips):
    slips.session.go_to(Span("c3", 0, 0))
    enter(slips, "顾长风拔出了剑。\n")
    settle(qtbot, slips)
    click(slips, "Only new")
    assert listed(slips) == ["顾长风拔出了剑"]


def test_fix_all_safe_previews_snapshots_and_undoes_in_one_step(qtbot, window):
    chapters = [*CHAPTERS, "林晚秋闭上了绿色的眼睛。"]
    window.projects.create(story_of(*chapters, **CAST))
    settle(qtbot, window)
    trigger(window, "Findings/Fix all safe")
    settle(qtbot, window)
    assert dialog().findChild(Card).toPlainText().count("黑色的眼睛") == 2
    click(dialog(), "Fix them")
    settle(qtbot, window)
    assert listed(window) == ["顾长风推门而入"]
    assert len(window.session.project.snapshots()) == 1
    qtbot.keyClick(window.editor, Qt.Key.Key_Z, Qt.KeyboardModifier.ControlModifier)
    assert texts(window) == chapters


def test_rejections_are_logged_and_the_check_can_be_switched_off(qtbot, slips):
    trigger(slips, "Findings/Rejected fixes")
    assert "[Symbolic Check] This is a flashback" in dialog().findChild(QPlainTextEdit).toPlainText()
    click(dialog(), "Close")
    trigger(slips, "Findings/Symbolic check of fixes")
    settle(qtbot, slips)
    assert "This is a flashback" in [action.text() for action in slips.findChild(ViolationsPanel).detail.menu.actions()]


def test_markup_in_the_manuscript_stays_text(open_story):
    window = open_story(story_of("顾长风咽了气，<img src=x>&amp;。", "顾长风推门而入。", **CAST))
    assert "<img src=x>&amp;" in window.findChild(ViolationsPanel).detail.card.toPlainText()


@pytest.mark.parametrize("language", ["中文", "English"])
def test_a_slip_in_the_sample_stays_repaired_after_reopening(qtbot, window, language):
    trigger(window, f"Help/Open a sample story/{language}")
    settle(qtbot, window)
    before = listed(window)
    assert {"injury", "trait", "dead_acts", "item_holder", "name"} == {finding.kind for finding in findings(window)}
    window.findChild(ViolationsPanel).detail.fix.click()
    path = window.session.project.path
    window.projects.close()
    window.projects.open(path)
    settle(qtbot, window)
    assert listed(window) == before[1:]


def test_fix_all_safe_takes_a_snapshot_of_a_single_chapter_too(qtbot, open_project):
    window = open_project(story_of(*CHAPTERS, **CAST))
    trigger(window, "Findings/Fix all safe")
    settle(qtbot, window)
    click(dialog(), "Fix them")
    project = window.session.project
    (snapshot,) = project.snapshots()
    assert "黑色" in texts(window)[1]
    assert project.restored(snapshot, window.session.story).book.chapters[1].text == CHAPTERS[1]


@pytest.mark.parametrize(
    ("before", "after", "marked"),
    [
        ("his left arm", "his right arm", ["left", "right"]),
        ("Corvan", "Corvin", ["Corvan", "Corvin"]),
        ("他的左臂", "他的右臂", ["左", "右"]),
    ],
)
def test_a_fix_marks_whole_english_words_and_single_chinese_characters(qapp, before, after, marked):
    assert re.findall(r"background[^>]*><[^>]*>([^<]*)", before_and_after(before, after)) == marked


@pytest.mark.parametrize(("cast", "said"), [({}, "Nobody is in the cast yet."), (CAST, "Nothing to report here.")])
def test_an_empty_list_says_when_there_is_nobody_to_check(open_story, cast, said):
    window = open_story(story_of("天亮了。", **cast))
    assert window.findChild(ViolationsPanel).detail.card.toPlainText().startswith(said)
