import json
import os
import subprocess
import sys
from pathlib import Path

import click
import pytest

from storygate.cli import main, program
from storygate.semantic.labelled import read_labels, shipped_stories
from storygate.store import Project
from storygate.story.canon import Lock, StoryEvent
from storygate.story.events import Event
from storygate.story.snapshot import Change
from support.model_server import NOTHING, refusal

TEXT = (
    "简介。\r\n\r\n楔子\r\n　　董卓走进大殿。\r\n第一章\r\n　　董卓死了。\r\n"
    "第二章\r\n　　𠮷😀天亮了。董卓推门而入，拔剑便砍。\r\n"
)


@pytest.fixture
def run(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    Path("book.txt").write_bytes(TEXT.encode())
    Path("bible.json").write_text('{"characters": ["董卓"], "items": ["玉玺"]}', "utf-8")

    def run(arguments, status=0):
        with pytest.raises(SystemExit) as exited:
            main(arguments.split())
        out, err = capsys.readouterr()
        assert exited.value.code == status, err
        if status == 2:
            assert (out, err.count("\n")) == ("", 1)
            return err
        return json.loads(out) if "--format json" in arguments else out

    return run


def test_check_points_into_the_file_as_given_and_writes_nothing(run):
    (finding,) = run("check book.txt --bible bible.json --format json", 1)["findings"]
    assert (finding["kind"], finding["chapter"], finding["line"], finding["column"]) == ("dead_acts", 3, 8, 9)
    assert [(proof["chapter"], proof["line"], proof["column"]) for proof in finding["evidence"]] == [(2, 6, 3)]
    assert finding["quote"].startswith("董卓推门而入")
    shown = run("check book.txt --bible bible.json --language en", 1)
    assert "book.txt:8:9 (第二章)" in shown
    assert "Earlier, at book.txt:6:3" in shown
    assert sorted(os.listdir()) == ["bible.json", "book.txt"]


def test_a_clean_book_passes(run):
    Path("book.txt").write_text("Chapter 1\nIt rained.", "utf-8")
    assert run("check book.txt --format json") == {"action": "PASS", "findings": [], "notices": []}
    assert run("check book.txt") == "No slips found.\n"


def test_state_as_of_a_chapter(run):
    def state(chapter):
        return run(f"state book.txt --bible bible.json --chapter {chapter} --format json")

    assert (state(1)["characters"][0]["alive"], state(1)["characters"][0]["died"]) == (True, None)
    assert (state(2)["characters"][0]["alive"], state(2)["characters"][0]["died"]["line"]) == (False, 6)
    assert state(2)["items"][0]["holder"] is None
    assert run("state book.txt --bible bible.json --language en").startswith("At the end of 第二章\n")


def test_import_then_read_and_export(run):
    run("import book.txt a.storygate --bible bible.json")
    (finding,) = run("check a.storygate --format json", 1)["findings"]
    assert (finding["chapter"], finding["line"], finding["column"]) == (3, 1, 7)
    assert [each["name"] for each in run("cast a.storygate --format json")["characters"]] == ["董卓"]
    assert "董卓" in run("cast a.storygate")
    listed = run("chapters a.storygate --format json")["chapters"]
    assert [(each["title"], each["count"]) for each in listed] == [("楔子", 7), ("第一章", 5), ("第二章", 18)]
    assert run("chapters a.storygate --language en").split()[-2:] == ["30", "Total"]
    run("export a.storygate out.txt")
    assert Path("out.txt").read_text("utf-8").split() == TEXT.split()
    assert "--force" in run("export a.storygate out.txt", 2)
    assert "--force" in run("import book.txt a.storygate", 2)
    run("export a.storygate out.txt --from 2 --to 2 --force")
    assert Path("out.txt").read_text("utf-8").split() == ["第一章", "董卓死了。"]
    run("export a.storygate cast.csv")
    assert "玉玺" in Path("cast.csv").read_text("utf-8")


def test_a_problem_with_no_passage_is_a_notice(run):
    run("import book.txt a.storygate --bible bible.json")
    with Project.open(Path("a.storygate")) as project:
        lock = Lock(attribute="alive", subject="character:董卓", value=True)
        death = StoryEvent(event=Event(type="DEATH", payload={"character_id": lock.subject}))
        project.save(project.story.apply(Change(put=(lock, death))))
    report = run("check a.storygate --format json", 1)
    assert "R8" in [notice["code"] for notice in report["notices"]]
    assert all(finding["quote"] for finding in report["findings"])


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("check gone.txt", "gone.txt"),
        ("check gone.storygate", "is not there"),
        ("check book.txt --bible book.txt", "not valid JSON"),
        ("state book.txt --chapter 4 --language en", "no chapter 4"),
        ("export book.txt a.pdf", ".epub"),
        ("export book.txt gone/a.txt", "a.txt"),
        ("import book.txt book.txt --force", ".storygate"),
        ("check", "BOOK"),
        ("frobnicate", "frobnicate"),
    ],
)
def test_failures_are_one_line(run, arguments, cause):
    assert cause in run(arguments, 2)


def test_output_is_utf_8_on_any_console(run):
    command = [sys.executable, "-m", "storygate.cli", "chapters", "book.txt"]
    done = subprocess.run(command, capture_output=True, check=True, env=os.environ | {"PYTHONIOENCODING": "ascii"})
    assert "楔子" in done.stdout.decode()


def test_every_command_and_option_is_documented():
    manual = (Path(__file__).parents[2] / "docs/command-line.md").read_text("utf-8")
    context = click.Context(program)
    for name in program.list_commands(context):
        assert f"## `{name}`" in manual
        options = [each.opts[0] for each in program.get_command(context, name).params if isinstance(each, click.Option)]
        assert [option for option in options if option not in manual] == []


EYES = "第一章\n　　董卓有一双黑色的眼睛。\n\n第二章\n　　𠮷😀天亮了。董卓眨了眨蓝色的眼睛。\n"


def test_fix_changes_only_the_wrong_words_of_a_copy(run):
    Path("eyes.txt").write_text(EYES, "gb18030")
    run("fix eyes.txt --bible bible.json --output mended.txt")
    assert Path("mended.txt").read_text("utf-8") == EYES.replace("蓝", "黑")
    assert Path("eyes.txt").read_text("gb18030") == EYES
    assert "--force" in run("fix eyes.txt --bible bible.json --output mended.txt", 2)
    assert "copy" in run("fix eyes.txt --bible bible.json --output eyes.txt --force --language en", 2)
    run("fix eyes.txt --bible bible.json --output mended.storygate")
    run("check mended.storygate")


def test_report_writes_a_page(run):
    run("report book.txt --bible bible.json --output report.html")
    assert "<mark>董卓推门而入</mark>" in Path("report.html").read_text("utf-8")
    assert "copy" in run("report report.html --output report.html --force", 2)


@pytest.fixture
def model(model_server, monkeypatch):
    monkeypatch.setenv("STORYGATE_BASE_URL", model_server.url)
    monkeypatch.setenv("STORYGATE_MODEL", "m")
    return model_server


def test_semantic_needs_a_model(run):
    assert "STORYGATE_BASE_URL" in run("check book.txt --semantic", 2)


def test_semantic_findings_are_marked_and_cached(run, model):
    slip = {"quote": "董卓死了", "evidence": "走进大殿", "kind": "time", "explanation": "太快", "confidence": 1}
    model.answer = lambda data, body: NOTHING | {"slips": [slip]}
    for _ in range(2):
        findings = run("check book.txt --bible bible.json --semantic --format json", 1)["findings"]
        assert [finding["layer"] for finding in findings] == ["semantic", "symbolic"]
    assert len(model.requests) == 3


def test_a_failed_review_is_never_clean(run, model):
    Path("clean.txt").write_text("第一章\n天亮了。\n", "utf-8")
    model.answer = lambda data, body: refusal(401, "no")
    assert [each["code"] for each in run("check clean.txt --semantic --format json", 1)["notices"]] == ["not-reviewed"]


def test_score_model_counts_what_the_model_adds(run, model):
    labels = [slip for folder in shipped_stories() for slip in read_labels(folder / "labels.json").slips]
    oracle = [label.model_dump() | {"explanation": "…", "confidence": 1} for label in labels]
    model.answer = lambda data, body: NOTHING | {"slips": oracle}
    scores = run("score-model --format json")
    assert scores["rules"]["caught"] < scores["rules_and_model"]["caught"] == len(labels)


def test_an_export_never_replaces_its_source(run):
    assert "copy" in run("export book.txt book.txt --from 2 --force", 2)
    assert Path("book.txt").read_bytes() == TEXT.encode()
