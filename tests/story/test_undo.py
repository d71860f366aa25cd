import pytest
from hypothesis import given
from hypothesis import strategies as st

from storygate.manuscript import chapters
from storygate.story.anchors import anchor_at, locate
from storygate.story.book import Edit, Span
from storygate.story.canon import Dismissal
from storygate.story.errors import StorygateError
from storygate.story.shift import carry_change, carry_position, edits_between, shifted
from storygate.story.snapshot import Change, edited
from storygate.story.undo import UndoHistory
from support.stories import story_of

TEXT = st.text("甲乙😀a，。\n", max_size=30)


def contents(story):
    return [[(each.id, each.title, each.text) for each in group] for group in (story.book.chapters, story.book.trash)]


def typed(history, story, chapter, text):
    after = story.with_text(chapter, text)
    history.record_typing(story.book.chapter(chapter), after.book.chapter(chapter))
    return after


def commanded(history, story, after):
    history.record_command("Command", story, after)
    return after


@given(TEXT, TEXT, st.integers(0, 30), st.integers(1, 5))
def test_edits_rebuild_the_text_and_a_carried_span_keeps_its_words(old, new, start, length):
    edits = edits_between("c", old, new)
    assert edited(old, edits) == new
    if start + length <= len(old) and (moved := shifted(Span("c", start, start + length), edits)):
        assert new[moved.start : moved.end] == old[start : start + length]


@given(
    st.lists(
        st.tuples(st.sampled_from(["type", "split", "merge", "move", "trash"]), st.integers(0, 9), TEXT), max_size=8
    )
)
def test_everything_can_be_undone_and_redone(moves):
    history, story = UndoHistory(), story_of("甲。\n乙。", "丙。", "丁。")
    visited = []
    for move, number, text in moves:
        last = len(story.book.chapters) - 1
        chapter = story.book.chapters[number % (last + 1)]
        visited.append((chapter.id, contents(story)))
        if move == "split":
            story = commanded(history, story, chapters.split(story, chapter.id, number, "新"))
        elif move == "merge" and chapter is not story.book.chapters[last]:
            story = commanded(history, story, chapters.merge_with_next(story, chapter.id))
        elif move == "move":
            story = commanded(history, story, chapters.move(story, chapter.id, 0))
        elif move == "trash" and last:
            story = commanded(history, story, chapters.trash(story, chapter.id))
        else:
            story = typed(history, story, chapter.id, text)
    final = contents(story)
    for chapter, before in reversed(visited):
        story = history.take(history.next_step(chapter), story)
        assert contents(story) == before
    for chapter, _ in visited:
        story = history.take(history.next_step(chapter, redo=True), story)
    assert contents(story) == final


def test_undoing_a_command_keeps_later_typing_elsewhere_or_refuses():
    history, story = UndoHistory(), story_of("甲来了。", "甲走了。")
    story = commanded(history, story, story.apply(Change(tuple(Edit(Span(c, 0, 1), "乙") for c in ("c1", "c2")))))
    story = typed(history, story, "c2", "天黑了。乙走了。")
    story = history.take(history.next_step("c1"), story)
    assert [chapter.text for chapter in story.book.chapters] == ["甲来了。", "天黑了。甲走了。"]
    story = commanded(history, story, chapters.split(story, "c2", 4, "新"))
    story = typed(history, story, story.book.chapters[2].id, "新写的。")
    with pytest.raises(StorygateError, match="新"):
        history.take(history.next_step("c1"), story)


def test_a_position_in_new_text_is_carried_to_where_that_text_begins():
    then = story_of("甲来了。乙走了。")
    now = then.with_text("c1", "甲来了。天黑得很快。乙走了。")
    assert [carry_position(Span("c1", at, at), now.book, then.book).start for at in (2, 7, 12)] == [2, 4, 6]


def test_a_carried_decision_is_anchored_to_the_same_sentence():
    old = story_of("甲来了。甲来了。")
    new = old.with_text("c1", "天黑了，风很大。甲来了。甲来了。")
    change = Change(put=(Dismissal(clash="x", anchor=anchor_at(old.book, Span("c1", 4, 7))),))
    assert locate(new.book, carry_change(change, old, new).put[0].anchor) == Span("c1", 12, 15)
    assert carry_change(change, old, old.with_text("c1", "甲来了。")) is None
