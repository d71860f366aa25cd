import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QCheckBox, QComboBox, QMenu

from storygate.story.book import Span
from storygate.story.canon import CheckSettings
from storygate.story.snapshot import Change
from storygate_ui.inspector.cast import CastCommands
from storygate_ui.inspector.panel import Inspector
from storygate_ui.inspector.state_card import StateCard
from storygate_ui.violations.panel import ViolationsPanel
from support.panels import cast_listed, findings, follow, pick
from support.stories import story_of
from support.window import click, dialog, find_action, settle, span_of, trigger

CAST = {"characters": "林晚秋♀, 沈舟♂, 顾长风♂", "items": "玄铁令", "locations": "青云山, 落霞镇", "factions": "天机阁"}


def set_value(window, subject, about, value, when="From the opening of the book"):
    trigger(window, "Story/Set a value")
    form = dialog()
    for box, text in ((form.subject, subject), (form.attribute, about), (form.value, value), (form.when, when)):
        pick(box, text)
    click(form, "Save")


def add_event(window, quote, type="Something happens", actors=(), order=-1, place="—", also=(), **payload):
    window.session.go_to(span_of(window, quote))
    trigger(window, "Story/Event at this sentence")
    form = dialog()
    pick(form.type, type)
    pick(form.place, place)
    form.order.setValue(order)
    for name in actors:
        form.actors.findItems(name, Qt.MatchFlag.MatchExactly)[0].setCheckState(Qt.CheckState.Checked)
    for box, text in (
        *zip((form.changed, form.outcome), also, strict=False),
        *((form.payload[k], v) for k, v in payload.items()),
    ):
        pick(box, text)
    click(form, "Save")


def rules(qtbot, window):
    settle(qtbot, window)
    return sorted(finding.rule for finding in findings(window))


def test_state_follows_the_cursor_and_links_to_its_sentence(open_story):
    window = open_story(story_of("天亮了。\n沈舟把玄铁令交给了林晚秋。\n顾长风咽了气。\n雨停了。", **CAST))
    assert (cast_listed(window)["顾长风"], cast_listed(window)["玄铁令"]) == ("alive", "")
    window.session.go_to(span_of(window, "雨停了"))
    assert (cast_listed(window)["顾长风"], cast_listed(window)["玄铁令"]) == ("dead", "林晚秋")
    window.entity_chosen.emit("林晚秋")
    follow(window.findChild(Inspector).card, "玄铁令")
    assert window.session.selection() == span_of(window, "沈舟把玄铁令交给了林晚秋")


@pytest.mark.parametrize(
    ("events", "expected"),
    [
        ([{"type": "Handover", "item_id": "玄铁令", "old_owner_id": "林晚秋", "new_owner_id": "顾长风"}], ["R1"]),
        ([{"type": "Death", "character_id": "沈舟"}, {"actors": ["沈舟"]}], ["R3"]),
        ([{"also": ("沈舟", "is dead")}], ["R4"]),
        ([{"also": ("沈舟", "is in 落霞镇")}], ["R5"]),
        ([{"actors": ["沈舟"], "order": 1, "place": place} for place in ("青云山", "落霞镇")], ["R6"]),
        ([{"order": 5}, {"order": 4}], ["R7"]),
        ([{"type": "Change of faction"}], ["R9"]),
        ([{"type": "Journey", "character_id": "沈舟", "to_location_id": "落霞镇"}], []),
    ],
)
def test_hand_built_events_reach_the_rules(qtbot, open_story, events, expected):
    window = open_story(story_of("天亮了。\n雨停了。", **CAST))
    set_value(window, "玄铁令", "Holder", "沈舟")
    set_value(window, "沈舟", "Place", "青云山")
    for quote, event in zip(("天亮了", "雨停了"), events, strict=False):
        add_event(window, quote, **event)
    assert rules(qtbot, window) == expected


def test_an_event_is_edited_at_its_sentence(qtbot, open_story):
    window = open_story(story_of("天亮了。", **CAST))
    add_event(window, "天亮了", also=("沈舟", "is dead"))
    add_event(window, "亮", type="Death")
    assert (rules(qtbot, window), cast_listed(window)["沈舟"]) == ([], "dead")


def test_r2_s_patch_is_one_click(qtbot, open_story):
    window = open_story(story_of("天亮了。", **CAST))
    for value in (("玄铁令", "Holder", "沈舟"), ("沈舟", "Place", "青云山"), ("玄铁令", "Place", "落霞镇")):
        set_value(window, *value)
    assert rules(qtbot, window) == ["R2"]
    click(window.findChild(ViolationsPanel), "Move 玄铁令 to 青云山")
    assert rules(qtbot, window) == []
    qtbot.keyClick(window.editor, Qt.Key.Key_Z, Qt.KeyboardModifier.ControlModifier)
    assert rules(qtbot, window) == ["R2"]


def test_a_lock_and_alternate_history(qtbot, open_story):
    window = open_story(story_of("顾长风走进屋里。", "顾长风咽了气。", **CAST))
    set_value(window, "顾长风", "Life", "alive")
    assert rules(qtbot, window) == []
    window.entity_chosen.emit("顾长风")
    follow(window.findChild(Inspector).card, "lock")
    assert rules(qtbot, window) == ["R8"]
    trigger(window, "Story/Alternate history (架空)")
    assert rules(qtbot, window) == []
    assert find_action(window, "Story/Alternate history (架空)").isChecked()


def test_a_missed_fact_is_recorded_and_a_misreading_corrected(qtbot, open_story):
    window = open_story(story_of("那盏灯再没人点。\n沈舟咽了气。", "顾长风推门而入。\n沈舟拔出了剑。", **CAST))
    set_value(window, "顾长风", "Life", "dead", "From this sentence on")
    assert rules(qtbot, window) == ["R3", "R3"]
    menu = QMenu()
    window.editor_menu_opening.emit(menu, span_of(window, "咽"))
    (misread,) = [
        each for each in find_action(menu, "This was misread").menu().actions() if "dead" in each.text().lower()
    ]
    misread.trigger()
    assert rules(qtbot, window) == ["R3"]
    window.session.replace(window.session.story.with_text("c1", "沈舟咽了气。"), "Cut")
    trigger(window, "Story/Your decisions")
    assert [dialog().list.topLevelItem(row).text(1) for row in range(2)] == ["Orphaned", "第1章"]
    click(dialog(), "Remove")
    assert dialog().list.topLevelItemCount() == 1
    click(dialog(), "Close")


def test_a_figure_must_be_a_number(qtbot, open_story):
    window = open_story(story_of("天亮了。", **CAST))
    trigger(window, "Story/Set a value")
    form = dialog()
    pick(form.subject, "沈舟")
    pick(form.attribute, "Figure")
    form.slot.setCurrentText("灵石")
    form.value.setCurrentText("很多")
    with pytest.raises(AssertionError, match="disabled"):
        click(form, "Save")
    form.value.setCurrentText("三百")
    click(form, "Save")
    settle(qtbot, window)
    assert window.session.report.history.at(("figure", "沈舟", "灵石"), "c1").value == 300


def test_aliases_are_added_split_and_merged(qtbot, open_story):
    window = open_story(story_of("顾长风咽了气。", "老狐狸推门而入。", **CAST))
    inspector = window.findChild(Inspector)

    def edit(name):
        inspector.search.setText(name)
        click(inspector, "Edit")
        return dialog()

    edit("顾长风").aliases.setText("老狐狸，顾老")
    click(dialog(), "Save")
    assert rules(qtbot, window) == ["R3"]
    click(edit("顾长风"), "Split")
    next(box for box in dialog().findChildren(QCheckBox) if box.text() == "老狐狸").click()
    click(dialog(), "Split")
    assert rules(qtbot, window) == []
    click(edit("老狐狸"), "Merge")
    pick(dialog().findChild(QComboBox), "顾长风")
    click(dialog(), "Merge")
    assert rules(qtbot, window) == ["R3"]


def test_a_new_name_is_proposed_and_confirmed(qtbot, open_story):
    text = "赵元朗推开门。\n“走吧。”赵元朗说。\n沈舟看着赵元朗，没有说话。\n赵元朗笑了笑。\n赵元朗点点头。"
    window = open_story(story_of(text, **CAST))
    window.findChild(CastCommands).lull.timeout.emit()
    settle(qtbot, window)
    click(window.findChild(Inspector), "New names in this chapter: 1")
    click(window.findChild(Inspector), "Confirm")
    assert "赵元朗" in [entity.name for entity in window.session.story.bible.by_id.values()]


def test_a_rule_is_switched_off_and_a_ladder_added(qtbot, open_story):
    window = open_story(story_of("顾长风咽了气。", "顾长风推门而入。", **CAST))
    window.session.go_to(Span("c2", 0, 0))
    trigger(window, "Story/Rules and words")
    dialog().rules.findItems("R3 ", Qt.MatchFlag.MatchStartsWith)[0].setCheckState(Qt.CheckState.Unchecked)
    dialog().ladders.setPlainText("火候：生手，熟手、老手")
    click(dialog(), "Save")
    assert rules(qtbot, window) == []
    assert [(each.name, each.steps) for each in window.session.story.bible.ladders] == [
        ("火候", ("生手", "熟手", "老手"))
    ]


def test_the_rules_are_in_order_and_include_threads_and_the_model(open_story):
    window = open_story(story_of("天亮了。", **CAST))
    trigger(window, "Story/Rules and words")
    ids = [dialog().rules.item(row).text().split()[0] for row in range(dialog().rules.count())]
    assert ids[:10] == [f"R{number}" for number in range(1, 11)]
    assert {"open-thread", "semantic"} < set(ids)
    for row in range(12):
        dialog().list_name.setCurrentIndex(row)
    click(dialog(), "Cancel")


def test_own_words_in_a_list_that_is_gone_are_shown_and_kept(open_story):
    settings = CheckSettings(words={"figures.measures": ("firkin",)})
    window = open_story(story_of("The sun rose.").apply(Change(put=(settings,))))
    trigger(window, "Story/Rules and words")
    assert (dialog().list_name.currentText(), dialog().words.toPlainText()) == ("figures.measures", "firkin")
    click(dialog(), "Save")
    assert window.session.story.decisions.single(CheckSettings).words == settings.words


def test_the_scene_s_place_cannot_be_locked(qtbot, open_story):
    window = open_story(story_of("沈舟来到了落霞镇。", "落霞镇里，沈舟坐下喝茶。", **CAST))
    card = StateCard(window.session, "")
    card.show_state(None, window.session.report, Span("c2", 11, 11))
    assert [label for label, _ in card.links] == ["落霞镇"]
