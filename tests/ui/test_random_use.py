import random

import pytest

from storygate.checker import Checker
from storygate.store import Project
from storygate.story.book import Span
from support.stories import story_of
from support.window import click, dialog, enter, find_action, open_dialogs, settle

WORDS = ["林晚死了。", "林晚推门而入。", "苏棠笑道：“好。”", "😀", "\n", "　天黑了,"]
COMMANDS = [
    "Chapter/New chapter",
    "Chapter/Next chapter",
    "Chapter/Previous chapter",
    "Chapter/Move up",
    "Chapter/Move down",
    "Chapter/Split at the cursor",
    "Chapter/Merge with the next chapter",
    "Chapter/Move to the trash",
]


def take_a_turn(window, rng):
    session, roll = window.session, rng.random()
    if roll < 0.4 and session.chapter:
        start = rng.randint(0, len(window.editor.text()))
        session.go_to(Span(session.chapter, start, start + rng.choice([0, 0, 3])))
        enter(window, rng.choice(WORDS), composing=rng.choice(["", "", "", "lin"]))
    elif roll < 0.65:
        rng.choice([session.undo, session.undo, session.redo])()
    else:
        find_action(window, rng.choice(COMMANDS)).trigger()
        if open_dialogs():
            click(dialog(), "Split")


@pytest.mark.parametrize("seed", range(4))
def test_the_page_the_file_and_the_check_agree_after_any_use(qtbot, open_project, seed):
    window = open_project(story_of("林晚死了。", "林晚推门而入。\n天亮了。", "苏棠来了。", characters="林晚,苏棠"))
    session, rng = window.session, random.Random(seed)
    for _ in range(80):
        take_a_turn(window, rng)
        shown = window.editor.document().toRawText().replace("\u2029", "\n")
        assert shown == (session.story.book.chapter(session.chapter).text if session.chapter else "")
    settle(qtbot, window)
    assert Project.open(session.project.path, read_only=True).story.book == session.story.book
    assert session.report.findings == Checker().check(session.story).findings
