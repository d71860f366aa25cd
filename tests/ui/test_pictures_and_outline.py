from PySide6.QtCore import Qt

from storygate_ui.outline.view import OutlineView
from storygate_ui.timeline.view import TimelineView
from storygate_ui.violations.panel import ViolationsPanel
from support.panels import pick
from support.stories import story_of
from support.window import choose_path, click, dialog, enter, settle, span_of, trigger

CAST = {"characters": "林晚秋♀, 沈舟♂, 顾长风♂", "items": "玄铁令", "locations": "落霞镇"}
CHAPTERS = (
    "沈舟来到了落霞镇。\n沈舟把玄铁令交给了林晚秋。\n【当前贡献点：40】",
    "顾长风咽了气，<script>alert(1)</script>。\n【当前贡献点：340】",
    "顾长风推门而入。",
)


def timeline(qtbot, window):
    trigger(window, "View/Timeline")
    settle(qtbot, window)
    return window.findChild(TimelineView)


def click_on(qtbot, canvas, label):
    canvas.viewport().repaint()
    target = next(target for target in canvas.targets if label in target.label)
    qtbot.mouseClick(canvas.viewport(), Qt.MouseButton.LeftButton, pos=target.rect.center().toPoint())


def test_a_click_on_the_timeline_goes_to_the_sentence(qtbot, open_story):
    window = open_story(story_of(*CHAPTERS, **CAST))
    for label, quote in (
        ("落霞镇", "沈舟来到了落霞镇"),
        ("Gets 玄铁令", "沈舟把玄铁令交给了林晚秋"),
        ("died earlier", "顾长风推门而入"),
    ):
        click_on(qtbot, timeline(qtbot, window).lanes, label)
        assert window.session.selection() == span_of(window, quote)
        assert window.editor.isVisible()


def test_a_ledger_is_charted_and_reached_by_keyboard(qtbot, open_story):
    window = open_story(story_of(*CHAPTERS, **CAST))
    view = timeline(qtbot, window)
    pick(view.subject, "Figures")
    view.chart.viewport().repaint()
    assert [target.label for target in view.chart.targets] == ["40", "340"]
    qtbot.keyClick(view.chart, Qt.Key.Key_N)
    qtbot.keyClick(view.chart, Qt.Key.Key_Return)
    assert "340" in window.session.story.book.quote(window.session.selection())


def test_the_report_is_one_page_with_the_text_escaped(qtbot, open_story, tmp_path):
    window = open_story(story_of(*CHAPTERS, **CAST))
    trigger(window, "File/Export continuity report")
    choose_path(tmp_path / "report.html")
    settle(qtbot, window)
    page = (tmp_path / "report.html").read_text("utf-8")
    assert "<mark>顾长风推门而入</mark>" in page
    assert "&lt;script&gt;" in page
    assert page.count("<svg") == 2
    assert not any(outside in page for outside in ("<script", "src=", "href="))


def test_a_chapter_is_planned_and_begun_too_soon(qtbot, open_story):
    window = open_story(story_of("天亮了。", **CAST))
    trigger(window, "View/Outline")
    view = window.findChild(OutlineView)
    click(view, "Edit plan")
    click(dialog(), "Add an event")
    dialog().events[0].text.setText("师父之死")
    pick(dialog().events[0].subject, "顾长风")
    dialog().anchor.setText("T+5天")
    click(dialog(), "Save")
    click(view, "Plan a new chapter")
    qtbot.keyClicks(dialog().focusWidget(), "Two")
    click(dialog(), "Add")
    dialog().anchor.setText("T+3天")
    dialog().needs.findItems("第1章 · 师父之死", Qt.MatchFlag.MatchExactly)[0].setCheckState(Qt.CheckState.Checked)
    click(dialog(), "Save")
    settle(qtbot, window)
    assert "not marked as a flashback" in view.table.topLevelItem(1).text(4)
    click(view, "Write it")
    enter(window, "雨停了。")
    settle(qtbot, window)
    assert [row.code for row in window.findChild(ViolationsPanel).model.rows] == ["outline-unwritten", "outline-order"]
