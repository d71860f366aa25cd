"""Work that is cancelled, or would never end, leaves nothing behind."""

import pytest

from storygate.manuscript import search
from storygate.manuscript.export import export_book
from storygate.memory.pictures.page import write_report
from storygate.story.errors import StorygateError
from support.stories import check, story_of


def cancel(done, total):
    raise InterruptedError


def test_a_cancelled_export_writes_no_file(tmp_path):
    story, folder = story_of("天亮了。"), tmp_path / "out"
    folder.mkdir()
    with pytest.raises(InterruptedError):
        export_book(story.book, folder / "a.txt", None, cancel)
    with pytest.raises(InterruptedError):
        write_report(check(story), folder / "a.html", "zh", cancel)
    assert list(folder.iterdir()) == []


def test_a_pattern_that_would_never_finish_is_given_up(monkeypatch):
    monkeypatch.setattr(search, "_SECONDS_PER_CHAPTER", 0.05)
    with pytest.raises(StorygateError, match="too long"):
        search.find(story_of("天" * 200 + "。").book, search.Query("(天|天天)+$", regex=True))
