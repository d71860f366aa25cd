import pytest
from PySide6.QtCore import QMimeData, Qt
from PySide6.QtWidgets import QApplication

from storygate.story.book import Edit
from storygate.story.notes import Note
from storygate.story.snapshot import Change
from storygate_ui.editor.hover import Hover
from support.stories import story_of
from support.window import click, control, dialog, enter, put_cursor, settle, span_of, texts, trigger

DEATH = "林晚死了。"


def story(*later):
    return story_of(DEATH, *later, characters="林晚,林晚晴,苏棠")


def underlined(window):
    return window.editor.marked("slips")


def card(window, quote):
    put_cursor(window, span_of(window, quote).start)
    trigger(window, "Story/Explain what is at the cursor")
    return window.findChild(Hover).text() if window.findChild(Hover).isVisible() else ""


def test_underline_jump_and_fix_hit_the_name_after_astral_characters(qtbot, open_story):
    window = open_story(story("𠮷😀。林晚笑道：“好。”"))
    (finding,) = window.session.report.findings
    window.session.go_to(finding.span, window.session.report.story)
    assert underlined(window) == [window.editor.textCursor().selectedText()] == ["林晚笑道"]
    window.session.apply(Change((Edit(span_of(window, "林晚"), "苏棠"),)), "Fix")
    settle(qtbot, window)
    assert (window.editor.toPlainText(), underlined(window)) == ("𠮷😀。苏棠笑道：“好。”", [])


def test_an_underline_follows_its_text_and_a_late_result_is_never_misplaced(qtbot, open_story):
    window = open_story(story("林晚推门而入。"))
    window.session.open_chapter("c2")
    old = window.session.report
    enter(window, "😀天黑了。\n")
    assert underlined(window) == ["林晚推门而入"]
    window.session.report_ready.emit(old)
    assert underlined(window) == ["林晚推门而入"]
    window.session.go_to(span_of(window, "林晚"))
    enter(window, "苏棠")
    window.session.report_ready.emit(old)
    assert underlined(window) == []


def test_the_sentence_being_typed_is_underlined_only_once_it_ends(qtbot, open_story):
    window = open_story(story(""))
    window.session.open_chapter("c2")
    enter(window, "林晚推门而入，")
    settle(qtbot, window)
    assert window.session.report.findings
    assert underlined(window) == []
    enter(window, "拔剑便砍。")
    settle(qtbot, window)
    assert underlined(window) == ["林晚推门而入"]


def test_a_change_inside_a_sentence_is_underlined_on_saving_by_hand(qtbot, open_story):
    window = open_story(story("苏棠推门而入。"))
    window.session.go_to(span_of(window, "苏棠", "c2"))
    enter(window, "林晚")
    trigger(window, "File/Save")
    settle(qtbot, window)
    assert underlined(window) == ["林晚推门而入"]


def test_repeats_are_underlined_and_clear_when_the_death_is_deleted(qtbot, open_story):
    window = open_story(story("林晚推门而入。", "林晚拔剑便砍。"))
    window.session.open_chapter("c3")
    assert underlined(window) == ["林晚拔剑便砍"]
    window.session.go_to(span_of(window, DEATH, "c1"))
    qtbot.keyClick(window.editor, Qt.Key.Key_Delete)
    window.session.open_chapter("c3")
    settle(qtbot, window)
    assert underlined(window) == []


def test_hover_cites_the_earlier_passage_as_text(open_story):
    window = open_story(story_of("<b>天黑</b>，林晚死了。", "林晚推门而入。", characters="林晚"))
    window.session.open_chapter("c2")
    shown = card(window, "推门")
    assert all(part in shown for part in ("第1章", "林晚死了", "&lt;b&gt;天黑"))
    enter(window, "猛地")
    assert not window.findChild(Hover).isVisible()


def test_a_name_has_a_card_and_is_not_confused_with_a_longer_one(open_story):
    window = open_story(story("林晚晴笑了。"))
    window.session.apply(Change(put=(Note.on("林晚晴", "<i>左撇子"),)), "Note")
    window.session.open_chapter("c2")
    assert all(part in card(window, "林晚") for part in ("林晚晴", "Character", "&lt;i&gt;左撇子"))


def test_composing_text_survives_a_save_and_stays_in_its_chapter(qtbot, open_story):
    window = open_story(story_of("", ""))
    enter(window, "她是", composing="linwan")
    settle(qtbot, window)
    assert texts(window) == ["她是", ""]
    assert window.editor.is_composing()
    enter(window, "林晚")
    enter(window, composing="de")
    window.session.open_chapter("c2")
    assert texts(window) == ["她是林晚de", ""]
    assert not window.editor.is_composing()


@pytest.mark.parametrize("typewriter", [False, True])
def test_the_input_method_is_told_where_the_caret_is(open_story, typewriter):
    window = open_story(story_of("一行字。\n" * 80))
    window.change_preferences(column_width=20, typewriter=typewriter)
    put_cursor(window, 203)
    editor = window.editor
    caret = editor.viewport().mapTo(editor, editor.cursorRect().center())
    told = editor.inputMethodQuery(Qt.InputMethodQuery.ImCursorRectangle)
    assert caret.x() > 60
    assert abs(told.center().x() - caret.x()) + abs(told.center().y() - caret.y()) < 6


def test_unusual_spaces_are_kept_and_enter_makes_a_paragraph(qtbot, open_story):
    window = open_story(story_of("a\u00a0b\u2028c"))
    qtbot.keyClick(window.editor, Qt.Key.Key_Return)
    qtbot.keyClick(window.editor, Qt.Key.Key_Return, Qt.KeyboardModifier.ShiftModifier)
    assert texts(window) == ["\n\na\u00a0b\u2028c"]
    assert window.editor.textCursor().blockFormat().textIndent() > 0


def test_pasting_over_a_chapter_is_plain_text_and_its_own_undo_step(open_story):
    window = open_story(story_of("原文。"))
    enter(window, "新写的。")
    pasted = QMimeData()
    pasted.setHtml("<h1>甲</h1>")
    pasted.setText("甲\r\n乙")
    window.editor.selectAll()
    window.editor.insertFromMimeData(pasted)
    assert texts(window) == ["甲\n乙"]
    trigger(window, "Edit/Undo")
    assert texts(window) == ["新写的。原文。"]


def test_typewriter_mode_keeps_the_caret_in_the_middle(open_story):
    window = open_story(story_of("一行字。"))
    trigger(window, "View/Typewriter mode")
    for _ in range(30):
        enter(window, "又一行。\n")
    assert abs(window.editor.cursorRect().center().y() - window.editor.viewport().height() / 2) < 40


def test_focus_mode_hides_the_panels_until_escape(qtbot, open_story):
    window = open_story(story_of("一行字。"))
    trigger(window, "View/Focus mode")
    assert not control(window, "Chapters").isVisible()
    qtbot.keyClick(window.editor, Qt.Key.Key_Escape)
    assert control(window, "Chapters").isVisible()


def test_preferences_show_at_once_last_and_leave_the_text_alone(open_story, new_window):
    window = open_story(story_of("一行字。"))
    before = window.session.story
    trigger(window, "Edit/Preferences")
    control(dialog(), "Text size").setValue(24)
    control(dialog(), "Theme").setCurrentText("Dark")
    click(dialog(), "Close")
    assert (window.editor.font().pixelSize(), window.editor.textCursor().blockFormat().textIndent()) == (24, 48)
    assert QApplication.palette().base().color().lightness() < 60
    assert window.session.story is before
    assert new_window().preferences == window.preferences


def test_no_two_commands_share_a_shortcut(window):
    keys = [key.toString() for action in window.actions() for key in action.shortcuts()]
    assert [key for key in keys if keys.count(key) > 1] == []


def test_every_menu_fits_a_small_screen(window):
    assert [name for name, menu in window.menus.by_name.items() if len(menu.actions()) > 27] == []


def test_a_dialog_cannot_be_narrower_than_its_contents(window):
    trigger(window, "Edit/Preferences")
    assert dialog().minimumWidth() >= dialog().layout().minimumSize().width() >= 420
    click(dialog(), "Close")


def test_a_new_book_is_set_in_the_type_of_the_language_that_is_typed(qtbot, open_story):
    english = open_story(story_of("It was late.")).editor.font().families()
    window = open_story(story_of(""))
    assert window.editor.font().families() != english
    enter(window, "It was late.")
    settle(qtbot, window)
    assert window.editor.font().families() == english
    window.session.undo()
    assert texts(window) == [""]
