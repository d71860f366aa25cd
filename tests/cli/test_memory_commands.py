import json

import pytest

from storygate.cli import main
from support.memory import ONE, THREE, TWO


@pytest.fixture
def run(tmp_path, capsys):
    book, bible = tmp_path / "book.txt", tmp_path / "bible.json"
    book.write_text(f"第一章\n{ONE}\n第二章\n{TWO}\n第三章\n{THREE}\n", "utf-8")
    cast = {"characters": ["林晚", "陈默", "赵虎", "苏婆婆"], "items": ["青霜剑", "玉佩"]}
    bible.write_text(json.dumps({kind: [{"name": name} for name in names] for kind, names in cast.items()}))

    def run_(command, *options, status=0):
        with pytest.raises(SystemExit) as ending:
            main([command, str(book), "--bible", str(bible), *options])
        assert ending.value.code == status
        assert sorted(tmp_path.glob("b*")) == [bible, book]
        printed = capsys.readouterr()
        return json.loads(printed.out) if "json" in options else printed.out + printed.err

    return run_


def test_memory_has_the_promised_shape(run):
    first = run("memory", "--format", "json")["chapters"][0]
    assert {"title", "summary", "timeline_anchor", "character_states", "unresolved_threads", "facts"} <= set(first)
    assert first["facts"]["items"] == ["苏婆婆把青霜剑交给林晚", "陈默把玉佩送给林晚"]
    assert first["summary"] in run("memory")


def test_a_question_is_answered_with_its_passages(run):
    answers = run("memory", "--ask", "陈默最近1章的道具", "--format", "json")["answers"]
    assert [(each["source"]["chapter"], each["source"]["quote"]) for each in answers] == [(3, "林晚把玉佩交给陈默")]
    assert "林晚把玉佩交给陈默" in run("memory", "--ask", "玉佩")


def test_context_for_a_chapter_and_for_the_one_to_come(run):
    assert "杀了赵虎" not in run("context", "--chapter", "2", "--format", "json")["text"]
    assert "杀了赵虎" in run("context", "--chapter", "3")
    assert run("context", "--chapter", "4") == run("context")
    assert 0 < len(run("context", "--budget", "150", "--format", "json")["text"]) <= 150
    assert "苏婆婆把" not in run("context", "--recent", "1")
    assert "5" in run("context", "--chapter", "5", status=2)
