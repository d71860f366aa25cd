from PySide6.QtCore import Qt
from PySide6.QtWidgets import QMenu

from storygate.story.notes import note_on
from storygate_ui.names.completion import NameOffers
from storygate_ui.passages import PassageList
from support.stories import story_of
from support.window import click, control, dialog, enter, labels, put_cursor, settle, span_of, texts, trigger


def found(window):
    passages = control(window, "Find").parent().findChild(PassageList).passages
    return [(span.chapter, passages.book.quote(span)) for span in passages.spans]


def test_find_goes_round_the_book_and_replace_all_is_one_step(open_story):
    window = open_story(story_of("😀青霜剑。", "青霜出鞘，青霜。"))
    trigger(window, "Edit/Replace")
    control(window, "Find").setText("青霜")
    stops = []
    for _ in range(4):
        trigger(window, "Edit/Find next")
        stops.append(window.session.selection()[:2])
    assert stops == [("c1", 1), ("c2", 0), ("c2", 5), ("c1", 1)]
    control(window, "Replace with").setText("断水")
    click(window, "Replace")
    assert texts(window) == ["😀断水剑。", "青霜出鞘，青霜。"]
    click(window, "Replace all")
    assert texts(window) == ["😀断水剑。", "断水出鞘，断水。"]
    trigger(window, "Edit/Undo: Replace all")
    assert texts(window) == ["😀断水剑。", "青霜出鞘，青霜。"]


def test_a_bad_pattern_is_explained(open_story):
    window = open_story(story_of("一。"))
    trigger(window, "Edit/Find")
    control(window, "Regular expression").click()
    control(window, "Find").setText("(")
    click(window, "Replace all")
    assert "not valid" in labels(window)
    assert texts(window) == ["一。"]


def test_mentions_take_in_aliases_but_not_longer_or_shared_names(open_story):
    window = open_story(story_of("林晚和林晚晴。", "晚儿叫师姐。", characters="林晚/晚儿/师姐,林晚晴/师姐"))
    menu = QMenu(window)
    window.editor_menu_opening.emit(menu, window.session.selection())
    trigger(menu, "All mentions of “林晚”")
    assert found(window) == [("c1", "林晚"), ("c2", "晚儿")]


def test_rename_previews_spares_what_is_unticked_and_undoes_as_one(open_story):
    window = open_story(story_of("林晚和林晚晴。", "林晚笑了。", "枫林晚。", characters="林晚,林晚晴"))
    trigger(window, "Story/Rename everywhere")
    control(dialog(), "New name").setText("林晚晴")
    assert "could not be told apart" in labels(dialog())
    control(dialog(), "New name").setText("苏棠")
    model = dialog().findChild(PassageList).model()
    model.setData(model.index(2), Qt.CheckState.Unchecked.value, Qt.ItemDataRole.CheckStateRole)
    click(dialog(), "Rename")
    assert texts(window) == ["苏棠和林晚晴。", "苏棠笑了。", "枫林晚。"]
    window.session.undo()
    assert (texts(window)[1], window.session.story.bible.name("林晚")) == ("林晚笑了。", "林晚")


def test_tab_completes_a_name_and_other_keys_just_type(qtbot, open_story):
    window = open_story(story_of("", characters="欧阳明月,欧阳锋"))
    offers = window.editor.findChild(NameOffers)
    enter(window, "只见欧阳")
    qtbot.waitUntil(offers.isVisible)
    qtbot.keyClick(window.editor, Qt.Key.Key_Down)
    qtbot.keyClick(window.editor, Qt.Key.Key_Tab)
    enter(window, "欧")
    trigger(window, "Story/Complete the name")
    qtbot.keyClick(window.editor, Qt.Key.Key_Return)
    assert (texts(window), offers.isVisible()) == (["只见欧阳锋欧\n"], False)


def test_tidying_keeps_the_cursor_with_its_text(qtbot, open_story):
    window = open_story(story_of("　　他来了,很快。\n\n\n　　她走了。"))
    put_cursor(window, span_of(window, "走").start)
    trigger(window, "Edit/Tidy this chapter")
    settle(qtbot, window)
    assert texts(window) == ["他来了，很快。\n她走了。"]
    assert window.session.selection().start == span_of(window, "走").start


def test_words_to_avoid_are_marked(open_story):
    window = open_story(story_of("Suddenly it was very very dark, everywhere."))
    trigger(window, "Edit/Words to avoid")
    control(dialog(), "Words to avoid").setPlainText("suddenly\n very ")
    click(dialog(), "Apply")
    assert window.editor.marked("avoided") == ["Suddenly", "very", "very"]


def test_a_note_stays_with_its_chapter(qtbot, open_story):
    window = open_story(story_of("一。", "二。"))
    note = control(window.workspace.areas["left"], "Notes")
    qtbot.keyClicks(note, "plant the ring")
    window.session.open_chapter("c2")
    assert (note.toPlainText(), note_on(window.session.story.decisions, "c1")) == ("", "plant the ring")
    window.session.open_chapter("c1")
    assert note.toPlainText() == "plant the ring"


def test_a_paragraph_of_many_pages_can_be_broken_up_and_undone(open_story):
    text = "天亮了，雨还在下。" * 2500
    window = open_story(story_of(text))
    click(window.banner, "Break it into paragraphs")
    paragraphs = texts(window)[0].split("\n")
    assert "".join(paragraphs) == text
    assert all(len(paragraph) < 500 and paragraph.endswith("。") for paragraph in paragraphs)
    assert window.banner.isHidden()
    window.session.undo()
    assert texts(window) == [text]
