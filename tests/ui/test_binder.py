from dataclasses import replace

from PySide6.QtCore import QMimeData, Qt
from PySide6.QtGui import QDropEvent
from PySide6.QtWidgets import QComboBox, QListWidget, QSpinBox

from storygate.manuscript.binder import updated
from storygate.story.book import Book, Chapter
from storygate.story.canon import ChapterMode, Mode
from storygate.story.snapshot import Story
from support.stories import story_of
from support.window import answer, click, control, dialog, enter, labels, put_cursor, settle, texts, titles, trigger


def rows(window, parent=None):
    model = control(window, "Chapters").model()
    item = parent or model.invisibleRootItem()
    children = [item.child(row) for row in range(item.rowCount())]
    return [{child.text(): rows(window, child)} if child.hasChildren() else child.text() for child in children]


def drag(window, source, target):
    """Drops the row with one text on the upper half of the row with another."""
    tree = control(window, "Chapters")
    source, target = (tree.model().findItems(text, Qt.MatchFlag.MatchRecursive)[0].index() for text in (source, target))
    tree.setCurrentIndex(source)
    point = tree.visualRect(target).center()
    point.setY(point.y() - 4)
    data, left = QMimeData(), Qt.MouseButton.LeftButton
    tree.dropEvent(QDropEvent(point, Qt.DropAction.MoveAction, data, left, Qt.KeyboardModifier.NoModifier))


def test_counts_leave_out_white_space_and_add_up(open_story):
    window = open_story(story_of("　　林晚说：“OK，3天。”", "她走了。"))
    assert "This chapter: 12   ·   Book: 16   ·   Today: 0" in labels(window.statusBar())
    window = open_story(story_of("She left town."))
    assert "This chapter: 3 " in labels(window.statusBar())


def test_the_daily_goal_counts_typing_and_outlasts_reopening(qtbot, open_project):
    window = open_project(story_of("已有的字。"))
    trigger(window, "Story/Title, blurb and daily goal")
    dialog().findChild(QSpinBox).setValue(2000)
    click(dialog(), "Apply")
    enter(window, "今天写的。")
    path = window.session.project.path
    trigger(window, "File/Close project")
    window.projects.open(path)
    assert "Today: 5 of 2" in labels(window.statusBar())


def test_a_title_and_text_survive_switching(qtbot, open_story):
    window = open_story(story_of("一。", "二。"))
    title = control(window, "Chapter title")
    title.selectAll()
    qtbot.keyClicks(title, "Prologue")
    enter(window, "新")
    trigger(window, "Chapter/Next chapter")
    assert title.text() == "第2章"
    trigger(window, "Chapter/Previous chapter")
    assert (title.text(), window.editor.text(), rows(window)) == ("Prologue", "新一。", ["Prologue", "第2章"])


def test_a_deleted_chapter_leaves_the_total_and_can_be_restored(open_story):
    window = open_story(story_of("一一。", "二。"))
    trigger(window, "Chapter/Move to the trash")
    assert (window.editor.text(), rows(window)) == ("二。", ["第2章"])
    assert "Book: 2 " in labels(window.statusBar())
    trigger(window, "Chapter/Show the trash")
    click(dialog(), "Restore")
    assert texts(window) == ["一一。", "二。"]


def test_the_only_chapter_can_be_deleted_and_another_begun(open_story):
    window = open_story(story_of("一。"))
    trigger(window, "Chapter/Move to the trash")
    assert window.editor.isReadOnly()
    trigger(window, "Chapter/New chapter")
    enter(window, "新")
    assert texts(window) == ["新"]


def test_split_and_merge_are_each_one_undo_step(open_story):
    window = open_story(story_of("😀上。\n下。"))
    put_cursor(window, 4)
    trigger(window, "Chapter/Split at the cursor")
    click(dialog(), "Split")
    assert (titles(window), texts(window)) == (["第1章", "第2章"], ["😀上。", "下。"])
    trigger(window, "Chapter/Previous chapter")
    trigger(window, "Chapter/Merge with the next chapter")
    assert window.editor.text() == "😀上。\n下。"
    trigger(window, "Edit/Undo: Merge chapters")
    assert texts(window) == ["😀上。", "下。"]
    trigger(window, "Edit/Undo: Split chapter")
    assert texts(window) == ["😀上。\n下。"]


def test_chapters_and_volumes_are_dragged(open_story):
    window = open_story(updated(story_of("一。", "二。", "三。"), ["c1", "c2", "c3"], volume="上卷"))
    window.session.open_chapter("c3")
    trigger(window, "Chapter/Start a volume here")
    answer("下卷", "Start a volume")
    drag(window, "第1章", "第3章")
    assert rows(window) == [{"上卷": ["第2章"]}, {"下卷": ["第1章", "第3章"]}]
    drag(window, "下卷", "第2章")
    assert rows(window) == [{"下卷": ["第1章", "第3章"]}, {"上卷": ["第2章"]}]


def test_reordering_is_checked_with_the_writers_titles(qtbot, open_story):
    chapters = (Chapter.new("第001章", "林晚推门而入。"), Chapter.new("楔子", "林晚死了。"))
    window = open_story(replace(story_of(characters="林晚"), book=Book(chapters)))
    assert window.editor.marked("slips") == []
    trigger(window, "Chapter/Move down")
    settle(qtbot, window)
    (finding,) = window.session.report.findings
    assert window.editor.marked("slips") == ["林晚推门而入"]
    assert window.session.story.book.chapter(finding.evidence[0].chapter).title == "楔子"


def test_a_new_start_carries_over_only_those_chosen(qtbot, open_story):
    window = open_story(story_of("林晚死了。苏棠死了。", "林晚推门而入。\n苏棠拔剑便砍。", characters="林晚,苏棠"))
    window.session.open_chapter("c2")
    trigger(window, "Chapter/Place in the story’s time")
    dialog().findChild(QComboBox).setCurrentText("A new world")
    dialog().findChild(QListWidget).item(1).setCheckState(Qt.CheckState.Checked)
    click(dialog(), "Apply")
    settle(qtbot, window)
    assert window.session.story.decisions.of(ChapterMode) == (ChapterMode.of("c2", Mode.NEW_WORLD, ("苏棠",)),)
    assert window.editor.marked("slips") == ["苏棠拔剑便砍"]


def test_status_and_a_published_range(open_story):
    window = open_story(story_of("一。", "二。", "三。"))
    trigger(window, "Chapter/Status/Final")
    trigger(window, "Chapter/Mark a range as published")
    control(dialog(), "To").setCurrentText("第2章")
    click(dialog(), "Mark")
    marks = [(chapter.status, chapter.published) for chapter in window.session.story.book.chapters]
    assert marks == [("final", True), ("draft", True), ("draft", False)]


def test_going_to_a_chapter_of_a_long_book(qtbot, window):
    window.session.open(Story(Book(tuple(Chapter.new(f"第{n}章", "字。") for n in range(1, 1701)))))
    trigger(window, "Chapter/Go to a chapter")
    answer("1650", "Go")
    assert control(window, "Chapters").currentIndex().data() == control(window, "Chapter title").text() == "第1650章"
    qtbot.waitUntil(lambda: "Book: 3" in labels(window.statusBar()))
