import json

import pytest
from PySide6.QtCore import QMimeData, QPointF, Qt, QUrl
from PySide6.QtGui import QDropEvent, QGuiApplication

from storygate.manuscript import read_manuscript
from storygate_ui.editor.hover import Hover
from support.stories import SHARED, needs_shared, story_of
from support.window import (
    choose_path,
    click,
    control,
    dialog,
    enter,
    labels,
    open_dialogs,
    put_cursor,
    settle,
    texts,
    titles,
    trigger,
)


@pytest.fixture
def source(tmp_path):
    path = tmp_path / "夜航.txt"
    path.write_bytes("简介在此。\n第1章 起\n林晚死了。\n第2章 承\n林晚推门而入。\n".encode("gb18030"))
    return path


def import_with_bible(qtbot, window, book, bible):
    click(window, "Import")
    choose_path(book)
    settle(qtbot, window)
    click(dialog(), "Use a bible file")
    choose_path(bible)
    click(dialog(), "Import")
    settle(qtbot, window)


def test_a_manuscript_is_imported_with_its_bible(qtbot, window, source, tmp_path):
    bible = tmp_path / "bible.json"
    bible.write_text(json.dumps({"characters": [{"name": "林晚"}]}))
    import_with_bible(qtbot, window, source, bible)
    assert (titles(window), window.session.story.book.front_matter) == (["第1章 起", "第2章 承"], "简介在此。")
    assert window.session.project.path.name == "夜航.storygate"
    assert len(window.session.report.findings) == 1


def test_a_dropped_file_is_previewed_and_added_as_published(qtbot, open_story, source):
    window = open_story(story_of("旧的。", characters="林晚"))
    data = QMimeData()
    data.setUrls([QUrl.fromLocalFile(source)])
    keys = Qt.MouseButton.LeftButton, Qt.KeyboardModifier.NoModifier
    window.dropEvent(QDropEvent(QPointF(), Qt.DropAction.CopyAction, data, *keys))
    qtbot.waitUntil(lambda: bool(open_dialogs()))
    assert "Chapters: 2" in labels(dialog())
    control(dialog(), "Where to import").setCurrentIndex(1)
    click(dialog(), "These chapters are already published")
    click(dialog(), "Import")
    assert [chapter.published for chapter in window.session.story.book.chapters] == [False, True, True]
    trigger(window, "Edit/Undo: Import chapters")
    assert (texts(window), window.session.story.book.front_matter) == (["旧的。"], "")


def test_a_file_that_cannot_be_imported_is_explained(qtbot, window, tmp_path):
    (tmp_path / "book.pdf").write_bytes(b"%PDF")
    window.projects.open(tmp_path / "book.pdf")
    settle(qtbot, window)
    assert "cannot be imported" in labels(window.banner)


@pytest.mark.parametrize(("name", "suffix"), [("Plain text", ".txt"), ("Markdown", ".md"), ("Word", ".docx")])
def test_a_range_is_exported(qtbot, open_story, tmp_path, name, suffix):
    window = open_story(story_of("一。", "二。", "三。"))
    trigger(window, "File/Export")
    control(dialog(), "Format").setCurrentText(f"{name} (*{suffix})")
    control(dialog(), "From").setCurrentText("第2章")
    click(dialog(), "Export")
    choose_path(tmp_path / "out")
    settle(qtbot, window)
    assert [chapter.text for chapter in read_manuscript(tmp_path / f"out{suffix}").book.chapters] == ["二。", "三。"]


def test_the_cast_goes_out_and_comes_back(qtbot, open_story, tmp_path):
    window = open_story(story_of("一。", characters="林晚/晚儿"))
    trigger(window, "File/Export the cast as CSV")
    choose_path(tmp_path / "cast.csv")
    settle(qtbot, window)
    open_story(story_of("一。"))
    trigger(window, "File/Import a bible")
    choose_path(tmp_path / "cast.csv")
    settle(qtbot, window)
    assert [entity.spellings for entity in window.session.story.bible.entities] == [("林晚", "晚儿")]


def test_a_chapter_is_copied_for_publishing(open_story):
    trigger(open_story(story_of("一。\n二。")), "Chapter/Copy for publishing")
    assert QGuiApplication.clipboard().text() == "　　一。\n　　二。"


@needs_shared
def test_a_slip_typed_into_a_real_novel_is_underlined_and_undone(qtbot, window):
    import_with_bible(qtbot, window, SHARED / "books/sanguo/book.txt", SHARED / "books/sanguo/bible.json")
    chapters = window.session.story.book.chapters
    assert len(chapters) == 120
    window.session.open_chapter(chapters[19].id)
    before = window.editor.marked("slips")
    enter(window, "董卓推门而入，拔剑便砍。")
    settle(qtbot, window)
    assert "董卓推门而入" in window.editor.marked("slips")
    put_cursor(window, 1)
    trigger(window, "Story/Explain what is at the cursor")
    assert chapters[8].title in window.findChild(Hover).text()
    trigger(window, "Edit/Undo")
    settle(qtbot, window)
    assert window.editor.marked("slips") == before
