import json

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QLineEdit, QListWidget, QMenu, QPlainTextEdit, QTabWidget

from storygate.memory.written import MemorySettings, rewrite, written_facts
from storygate.store import Project
from storygate_ui.cards import Card
from storygate_ui.memory.chapter_panel import ChapterPanel
from storygate_ui.memory.view import MemoryView
from support.memory import CAST, ONE, saga
from support.stories import story_of
from support.window import (
    choose_path,
    click,
    control,
    dialog,
    enter,
    labels,
    put_cursor,
    settle,
    span_of,
    trigger,
)


@pytest.fixture
def show(qtbot, window):
    """Brings forward a right-hand tab or a tab of the Memory view, by its title."""

    def show_(title):
        tabs: QTabWidget = window.workspace.areas["right"]
        if title not in map(tabs.tabText, range(tabs.count())):
            trigger(window, "View/Memory")
            tabs = window.findChild(MemoryView)
        tabs.setCurrentIndex([tabs.tabText(index) for index in range(tabs.count())].index(title))
        settle(qtbot, window)
        return tabs.currentWidget()

    return show_


def follow(card, text, nth=0):
    [run for words, run in card.links if text in words][nth]()


def selected(window):
    return window.session.story.book.quote(window.session.selection())


def rows(table):
    items = map(table.topLevelItem, range(table.topLevelItemCount()))
    return [" ".join(map(item.text, range(table.columnCount()))) for item in items]


def test_nothing_is_derived_while_out_of_sight(open_story, monkeypatch):
    monkeypatch.setattr("storygate.memory.digest.beats_of", lambda *_: pytest.fail("derived"))
    window = open_story(saga())
    assert window.session.report
    assert not window.banner.isVisible()


def test_the_facts_follow_the_chapter_and_the_typing_and_lead_to_the_sentence(qtbot, open_story, show):
    window = open_story(saga())
    card = control(show("Facts"), "This chapter's memory")
    assert card.isVisible()
    follow(card, "陈默把玉佩送给林晚")
    assert selected(window) == "陈默把玉佩送给林晚"
    window.session.open_chapter("c3")
    put_cursor(window, 0)
    enter(window, "林晚把青霜剑交给苏婆婆。<b>\n")
    settle(qtbot, window)
    assert "林晚把青霜剑交给苏婆婆" in card.toPlainText()
    assert "凶手" not in card.toPlainText()


def test_a_list_is_edited_checked_as_it_is_typed_kept_and_reset(qtbot, open_story, show):
    window = open_story(saga())
    window.session.open_chapter("c3")
    card = control(show("Facts"), "This chapter's memory")
    follow(card, "Edit", 1)
    field = dialog("Events").findChild(QPlainTextEdit)
    field.setPlainText("林晚很痛苦")
    assert "only a feeling" in labels(dialog())
    field.setPlainText("<i>林晚</i>进城\n林晚状态完好")
    click(dialog(), "Save")
    enter(window, "天黑了。")
    settle(qtbot, window)
    assert "<i>林晚</i>进城" in card.toPlainText()
    assert "A wound vanishes" in card.toPlainText()
    follow(card, "Reset")
    settle(qtbot, window)
    assert "进城" not in card.toPlainText()


def test_a_scene_summary_becomes_the_next_scenes_previously(qtbot, open_story, show):
    window = open_story(saga())
    follow(control(show("Facts"), "This chapter's memory"), "Edit", -2)
    dialog("Scene 1").findChild(QPlainTextEdit).setPlainText("林晚得剑立誓。")
    click(dialog(), "Save")
    panel = show("Before you write")
    put_cursor(window, ONE.index("陈默把"))
    click(panel, "Up to the cursor")
    settle(qtbot, window)
    assert "林晚得剑立誓。" in control(panel, "Before you write").toPlainText()


def test_the_context_is_copied_in_one_click_with_the_chapters_asked_for(qtbot, open_story, show):
    window = open_story(saga(""))
    window.session.open_chapter("c4")
    panel = show("Before you write")
    text = control(panel, "Before you write")
    assert "第1章：林晚来到青云山" in text.toPlainText()
    control(panel, "Chapters to recall").setValue(1)
    click(panel, "Copy")
    settle(qtbot, window)
    assert "第1章：林晚来到青云山" not in text.toPlainText()
    assert QGuiApplication.clipboard().text() == text.toPlainText() != ""


def test_the_history_turns_its_pages(qtbot, open_story, show):
    window = open_story(saga(*["天晴了。"] * 7, "陈默一刀杀了苏婆婆。"))
    pane = show("History")
    card = control(pane, "History")
    assert "赵虎一刀砍伤了林晚的左臂" in card.toPlainText()
    click(pane, "Later")
    settle(qtbot, window)
    follow(card, "杀了苏婆婆")
    assert (window.session.chapter, selected(window)) == ("c11", "陈默一刀杀了苏婆婆")


def test_a_question_fills_the_form_and_its_answers_lead_to_the_text(qtbot, open_story, show):
    window = open_story(saga())
    window.session.open_chapter("c3")
    pane = show("Ask")
    question, table = control(pane, "Question"), control(pane, "Answers")
    question.setText("everything Zed held")
    qtbot.keyClick(question, Qt.Key.Key_Return)
    assert "nobody in the cast" in labels(pane)
    question.setText("everything 林晚 held in the last 2 chapters")
    qtbot.keyClick(question, Qt.Key.Key_Return)
    settle(qtbot, window)
    assert len(rows(table)) == 3
    assert (control(pane, "About").currentText(), control(pane, "From chapter").value()) == ("林晚", 2)
    control(pane, "Topic").setCurrentText("Injuries")
    click(pane, "Look up")
    settle(qtbot, window)
    qtbot.mouseClick(
        table.viewport(), Qt.MouseButton.LeftButton, pos=table.visualItemRect(table.topLevelItem(0)).center()
    )
    assert selected(window) == "赵虎一刀砍伤了林晚的左臂"


def test_a_thread_is_kept_closed_and_reopened(qtbot, open_story, show):
    window = open_story(story_of("井水忽然变浑了。", **CAST))
    menu = QMenu(window)
    window.editor_menu_opening.emit(menu, span_of(window, "井水"))
    trigger(menu, "Keep as an open thread")
    dialog().findChild(QLineEdit).setText("井下有暗河")
    click(dialog(), "Keep")
    card = control(show("Threads"), "Threads")
    for action, hints in (("Mark as closed", 0), ("Reopen", 1)):
        assert "井下有暗河" in card.toPlainText()
        follow(card, action)
        settle(qtbot, window)
        assert len(window.session.report.findings) == hints


def test_ticked_repairs_are_made_as_one_step(qtbot, open_story, show):
    story = saga()
    for chapter, text in (("c1", "林晚很痛苦"), ("c3", "林晚状态完好")):
        story = story.apply(rewrite(story, chapter, "events", text))
    window = open_story(story)
    pane = show("Repair")
    table = control(pane, "Repairs")
    table.topLevelItem(0).setCheckState(0, Qt.CheckState.Unchecked)
    click(pane, "Repair the ticked")
    settle(qtbot, window)
    assert written_facts(window.session.story, "c3").injuries == ("林晚左臂已痊愈",)
    assert len(rows(table)) == 1
    window.session.undo()
    settle(qtbot, window)
    assert len(rows(table)) == 2


def test_words_are_replaced_across_the_facts(qtbot, open_story, show):
    window = open_story(saga())
    pane = show("Repair")
    control(pane, "Words in the facts").setText("玉佩")
    control(pane, "Replace with").setText("假玉佩")
    control(pane, "From chapter").setValue(2)
    click(pane, "Preview")
    settle(qtbot, window)
    click(pane, "Repair the ticked")
    settle(qtbot, window)
    assert [written_facts(window.session.story, each).items for each in ("c1", "c3")] == [
        None,
        ("林晚把假玉佩交给陈默",),
    ]


def test_the_priority_is_set(open_story):
    window = open_story(saga())
    trigger(window, "Story/Priority of facts")
    dialog().findChild(QListWidget).setCurrentRow(2)
    click(dialog(), "Move up")
    click(dialog(), "Save")
    assert window.session.story.decisions.single(MemorySettings).priority[:3] == ("reveals", "promises", "items")


def test_the_memory_is_exported(qtbot, open_story, tmp_path):
    window = open_story(saga())
    trigger(window, "File/Export chapter memory")
    choose_path(tmp_path / "chapter_memory.json")
    settle(qtbot, window)
    assert "杀了赵虎" in json.loads((tmp_path / "chapter_memory.json").read_bytes())["chapters"][1]["summary"]


def test_a_sequel_inherits_and_leaves_the_first_book_alone(qtbot, open_story, tmp_path):
    first = tmp_path / "first.storygate"
    Project.create(first, saga()).close()
    stored = first.read_bytes()
    window = open_story(story_of("赵虎推门而入。"))
    trigger(window, "Story/Continue from another book")
    choose_path(first)
    settle(qtbot, window)
    click(dialog("Continue from another book"), "Inherit")
    settle(qtbot, window)
    assert [finding.kind for finding in window.session.report.findings] == ["dead_acts"]
    assert first.read_bytes() == stored


def test_dismissing_a_hint_closes_its_thread(qtbot, open_story, show):
    window = open_story(story_of("没有人注意到，井水变浑了。"))
    findings = window.workspace.areas["bottom"].currentWidget()
    control(window, "Severity").setCurrentText("Hints")
    settle(qtbot, window)
    click(findings, "Dismiss")
    assert "Reopen" in control(show("Threads"), "Threads").toPlainText()


def test_the_facts_say_that_they_are_being_read(qtbot, open_story, show):
    window = open_story(saga())
    panel = show("Facts")
    window.session.open(story_of("天亮了。"))
    assert labels(panel) == "Reading the chapter…"
    settle(qtbot, window)
    assert labels(panel) == ""
    assert "天亮了" in control(panel, "This chapter's memory").toPlainText()


def test_the_facts_tab_is_never_blank_and_never_shows_another_chapter(qtbot, open_story):
    window = open_story(story_of("林晚推开了门。", "林晚走下了山。", characters="林晚"))
    panel = window.findChild(ChapterPanel)
    window.show_panel(panel)
    settle(qtbot, window)
    card = panel.findChild(Card)
    window.session.open_chapter("c2")
    assert card.isHidden()
    assert labels(panel) == "Reading the chapter…"
    settle(qtbot, window)
    assert card.isVisible()
    window.session.replace(window.session.story.with_chapters([]), "")
    settle(qtbot, window)
    assert labels(panel) == "Add a chapter to start writing."
