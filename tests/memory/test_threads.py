from storygate.memory.review import review
from storygate.memory.threads import IDLE_CHAPTERS, close_thread, plant_clue, threads_at
from storygate.story.book import Span
from storygate.story.canon import CheckSettings
from storygate.story.findings import Severity
from storygate.story.snapshot import Change
from support.memory import CAST, ONE, saga
from support.stories import check, story_of

QUIET = ["林晚笑了笑。"] * IDLE_CHAPTERS


def hints(story):
    return review(check(story))[0]


def kinds(story):
    return [(hint.claim.value, hint.claim.subject) for hint in hints(story)]


def test_a_promise_and_a_clue_are_hints_at_their_sentences():
    story = saga()
    assert kinds(story) == [("promise", "林晚"), ("clue", "")]
    assert {hint.severity for hint in hints(story)} == {Severity.HINT}
    assert story.book.quote(hints(story)[1].span) == "没有人注意到"


def test_english_clues():
    assert kinds(story_of("Nobody noticed the man at the gate.")) == [("clue", "")]


def test_a_promise_ends_when_it_is_kept_or_its_giver_dies():
    assert kinds(saga("林晚如约踏平了黑风寨。")) == [("clue", "")]
    assert kinds(saga("陈默一刀杀了林晚。")) == [("clue", "")]
    assert ("promise", "林晚") in kinds(saga("林晚没有如约前来。"))


def test_a_clue_ends_when_its_item_comes_into_play():
    planted = "谁也没有注意，桌角压着一枚玉佩。"
    assert kinds(story_of(planted, "天亮了。", **CAST)) == [("clue", "")]
    assert kinds(story_of(planted, "林晚把玉佩交给陈默。", **CAST)) == []


def test_what_lies_unused_is_recalled_and_the_dead_are_not():
    opening = ["陈默点了点头。赵虎点了点头。"] * 4 + ["陈默把玉佩送给林晚。林晚学会了《落雪剑法》。赵虎死了。"]
    assert kinds(story_of(*opening, *QUIET[1:], **CAST)) == []
    assert set(kinds(story_of(*opening, *QUIET, **CAST))) == {
        ("character", "陈默"),
        ("item", "玉佩"),
        ("skill", "林晚"),
    }


def test_a_closed_thread_stays_closed_through_edits_and_can_be_reopened():
    story = saga()
    story = story.apply(close_thread(story, hints(story)[0]))
    story = story.with_text("c1", "天亮了。\n" + ONE.replace("踏平", "荡平"))
    assert kinds(story) == [("clue", "")]
    (closed,) = [thread.closed_by for thread in threads_at(check(story), "c3") if thread.closed_by]
    assert len(hints(story.apply(Change(remove=(closed,))))) == 2


def test_there_are_few_and_closing_one_brings_up_the_next():
    story = story_of(*(f"没有人注意到，墙上多了{count}道划痕。" for count in range(1, 21)))
    before = hints(story)
    after = hints(story.apply(close_thread(story, before[-1])))
    assert [hint.span.chapter for hint in before] == ["c17", "c18", "c19", "c20"]
    assert [hint.span.chapter for hint in after] == ["c16", "c17", "c18", "c19"]


def test_the_writers_own_thread_outranks_those_that_were_read():
    story = story_of("井水忽然变浑了。", *["没有人注意到，墙上多了划痕。"] * 6)
    story = story.apply(plant_clue(story, Span("c1", 0, 8), "井下有暗河"))
    assert "井下有暗河" in str(hints(story)[0].message)


def test_they_can_be_switched_off():
    assert hints(saga().apply(Change(put=(CheckSettings(rules_off=("open-thread",)),)))) == []


def test_a_promise_for_tomorrow_lapses_and_one_for_years_ahead_does_not():
    soon, later = (f"林晚说道：“我发誓，{when}一定踏平黑风寨。”" for when in ("明天", "三年之内"))
    assert kinds(story_of(soon, **CAST)) == [("promise", "林晚")]
    assert kinds(story_of(soon, *QUIET, **CAST)) == []
    assert kinds(story_of(later, *QUIET, **CAST)) == [("promise", "林晚")]
