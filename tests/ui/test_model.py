import pytest

from storygate.story.folders import user_folder
from storygate_ui.semantic.reviewing import Reviewing
from storygate_ui.violations.panel import ViolationsPanel
from support.model_server import NOTHING, refusal
from support.panels import findings
from support.stories import story_of
from support.window import click, dialog, enter, find_action, labels, settle, texts, trigger

CHAPTERS = ("祠堂的梁是整根楠木的。\n顾长风咽了气。", "沈舟抬头看那根松木的大梁。\n顾长风推门而入。")
SLIP = {
    "quote": "那根松木的大梁",
    "evidence": "梁是整根楠木的",
    "kind": "trait",
    "explanation": "木料变了",
    "confidence": 0.9,
}
KEY = "sk-very-secret"


def scripted(data, body):
    if "after" in data:
        return {"reason": "读不通", "reads_naturally": False, "keeps_meaning": True}
    if "preceding" in data:
        return {"text": "沈舟推门而入。"}
    return NOTHING | {"slips": [SLIP]} if data else {"ok": True}


@pytest.fixture
def story(qtbot, window, model_server):
    model_server.answer = scripted
    window.projects.create(story_of(*CHAPTERS, characters="沈舟♂, 顾长风♂"))
    settle(qtbot, window)
    return window


def turn_on(window, server):
    trigger(window, "Story/Model")
    form = dialog()
    form.address.setText(server.url)
    form.model.setText("m")
    form.key.setText(KEY)
    click(form, "Use a model")
    return form


@pytest.fixture
def connected(story, model_server):
    click(turn_on(story, model_server), "Save")
    return story


def status(window):
    return window.findChild(Reviewing).status.text()


def test_nothing_is_sent_until_the_model_is_turned_on(qtbot, story, model_server):
    enter(story, "雨停了。")
    story.findChild(Reviewing).pause.timeout.emit()
    settle(qtbot, story)
    assert not find_action(story, "Story/Review this chapter").isEnabled()
    assert model_server.requests == []
    form = turn_on(story, model_server)
    assert "server on this computer" in form.privacy.text()
    click(form, "Test")
    qtbot.waitUntil(lambda: form.outcome.text() == "The model answers.", timeout=60_000)
    assert (model_server.requests, model_server.keys) == ([{}], [f"Bearer {KEY}"])
    click(form, "Cancel")


def test_a_whole_book_run_shows_its_cost_and_is_kept_without_the_key(qtbot, connected, model_server):
    trigger(connected, "Story/Review the whole book")
    settle(qtbot, connected)
    assert "tokens" in labels(dialog())
    assert model_server.requests == []
    click(dialog(), "Review")
    settle(qtbot, connected)
    assert [finding.layer for finding in findings(connected)] == ["semantic", "symbolic"]
    path = connected.session.project.path
    connected.projects.close()
    connected.projects.open(path)
    settle(qtbot, connected)
    assert (len(findings(connected)), status(connected)) == (2, "Model: reviewed")
    connected.projects.close()
    kept = [file for file in user_folder("config").parent.rglob("*") if file.is_file()]
    assert path in kept
    assert not [file for file in kept if KEY.encode() in file.read_bytes()]


def test_after_a_failure_the_chapter_is_not_reviewed_and_the_rules_stay(qtbot, connected, model_server):
    model_server.answer = lambda data, body: refusal(401, "no")
    enter(connected, "雨停了。")
    settle(qtbot, connected)
    connected.findChild(Reviewing).pause.timeout.emit()
    settle(qtbot, connected)
    assert "refused the API key" in labels(connected.banner)
    assert (status(connected), [finding.rule for finding in findings(connected)]) == ("Model: not reviewed", ["R3"])


def test_a_rewrite_and_a_draft_wait_for_the_writer(qtbot, connected):
    detail = connected.findChild(ViolationsPanel).detail
    detail.refresh()
    trigger(detail.menu, "Ask the model to rewrite")
    settle(qtbot, connected)
    assert texts(connected) == list(CHAPTERS)
    click(dialog(), "Accept")
    assert texts(connected)[1].endswith("\n沈舟推门而入。")
    trigger(connected, "Story/Draft the next scene")
    click(dialog(), "Draft it")
    settle(qtbot, connected)
    click(dialog(), "Cancel")
    assert texts(connected)[0] == CHAPTERS[0]


def test_the_model_can_reject_a_fix(qtbot, connected):
    enter(connected, "沈舟有一双黑色的眼睛。\n沈舟眨了眨蓝色的眼睛。\n")
    connected.session.replace(connected.session.story.with_text("c2", "天亮了。"), "Cut")
    settle(qtbot, connected)
    trigger(connected, "Findings/Fix all safe")
    settle(qtbot, connected)
    trigger(connected, "Findings/Rejected fixes")
    assert "[Semantic Check]" in dialog().body.itemAt(0).widget().toPlainText()
    click(dialog(), "Close")
