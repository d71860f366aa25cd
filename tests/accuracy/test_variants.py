"""However a manuscript is typed, it gives the same findings."""

import textwrap
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory

import pytest
from opencc import OpenCC

from storygate.manuscript import read_manuscript
from storygate.manuscript.bible_file import read_bible
from storygate.reader.cast import complete
from storygate.semantic.labelled import shipped_stories
from storygate.story.snapshot import Story
from support.stories import alarms, check, story_of

STORIES = {folder.name: folder for folder in shipped_stories()}


def quotes(marks):
    return lambda text: text.translate(str.maketrans("“”‘’", marks))


def curled(text):
    parts = text.replace("'", "’").split('"')
    return "".join(part + "“”"[index % 2] for index, part in enumerate(parts))[:-1]


CHINESE = {
    "traditional": OpenCC("s2t").convert,
    "Taiwan": lambda text: quotes("「」『』")(OpenCC("s2tw").convert(text)),
    "straight quotes": quotes("\"\"''"),
    "indents and blank lines": lambda text: text.replace("\n", "\r\n\r\n　　"),
}
ENGLISH = {
    "curled quotes": curled,
    "hard wrapped": lambda text: "\n\n".join(
        textwrap.fill(line, 70, break_on_hyphens=False) for line in text.splitlines()
    ),
}


def findings(name, text):
    with TemporaryDirectory() as scratch:
        Path(scratch, "book.txt").write_bytes(text.encode())
        book = read_manuscript(Path(scratch, "book.txt")).book
    story = Story(book, complete(read_bible(STORIES[name] / "bible.json"), book))
    return [
        (each.rule, each.severity, book.positions[each.span.chapter], len(book.quote(each.span)))
        for each in alarms(story)
    ]


@cache
def plain(name):
    return findings(name, (STORIES[name] / "book.txt").read_text("utf-8"))


@pytest.mark.parametrize(
    ("name", "variant"), [(name, each) for name in STORIES for each in (CHINESE if name.startswith("zh") else ENGLISH)]
)
def test_the_same_findings(name, variant):
    text = (CHINESE | ENGLISH)[variant]((STORIES[name] / "book.txt").read_text("utf-8"))
    assert findings(name, text) == plain(name) != []


@pytest.mark.parametrize(
    "run", ["林晚", "他把剑交给她", "一", "3", "“", "【", "，", " ", "Ann and ", "a", "1,", "的左"]
)
def test_a_paragraph_with_no_end_is_read(run):
    """A pattern that backtracks would run into the tests' time limit here."""
    report = check(story_of(run * (30_000 // len(run)), characters="林晚♀, Ann♀", items="剑"))
    assert report.findings == ()
