from dataclasses import replace

import pytest

from storygate.checker import Checker
from storygate.fixes.agreement import agreeing
from storygate.fixes.batch import combined, replacements, safe_repairs
from storygate.fixes.canon import dismissal, restoration
from storygate.fixes.model import Approach, FixSettings
from storygate.fixes.proposal import judged, propose
from storygate.fixes.symbolic import SymbolicCheck, redundancy
from storygate.fixes.text import text_fix
from storygate.gate.authoring import stated
from storygate.story.book import Edit, Span
from storygate.story.errors import StorygateError
from storygate.story.message import verbatim
from storygate.story.snapshot import Change
from support.stories import alarms, assert_clean, story_of

CAST = {"characters": "林晚秋♀, 沈舟♂, 顾长风♂", "items": "玄铁令", "locations": "青云山, 落霞镇"}
EYES = ("林晚秋有一双黑色的眼睛。", "林晚秋眨了眨蓝色的眼睛。")
HANDOVER = ("沈舟把玄铁令交给了林晚秋。", "沈舟从怀里掏出玄铁令。")
DEATH = ("顾长风咽了气。", "顾长风推门而入。")
GUESSED_AGE = ("林晚秋走了进来。那孩子刚满十一。", "林晚秋笑了。十四岁的孩子，什么都懂。")


def proposal_for(story):
    checker = Checker()
    report = checker.check(story)
    return propose(report.findings[0], report, checker)


def published(story, index):
    chapters = story.book.chapters
    return story.with_chapters([replace(each, published=at == index) for at, each in enumerate(chapters)])


def approaches(proposal):
    return list(dict.fromkeys(fix.approach for fix in proposal.fixes))


@pytest.mark.parametrize("chapters", [EYES, HANDOVER, DEATH, GUESSED_AGE])
def test_every_fix_that_is_offered_leaves_the_story_clean_and_can_be_undone(chapters):
    story = story_of(*chapters, **CAST)
    proposal = proposal_for(story)
    assert Approach.CANON in approaches(proposal)
    for fix in proposal.fixes:
        mended = story.apply(fix.change)
        assert_clean(mended)
        assert len(alarms(mended.apply(story.inverse(fix.change)))) == 1


@pytest.mark.parametrize("as_once_saved", [False, True])
def test_a_guessed_age_that_is_called_true_holds_from_there_on(as_once_saved):
    story = story_of(*GUESSED_AGE, "林晚秋今年十四岁。", **CAST)
    proposal = proposal_for(story)
    (fix,) = [fix for fix in proposal.fixes if str(fix.label) == "This is true from here on"]
    mended = story.apply(Change(put=(stated(proposal.finding.claim, story),)) if as_once_saved else fix.change)
    assert_clean(mended)
    assert [finding.rule for finding in alarms(mended.with_text("c3", "林晚秋今年十一岁。"))] == ["age-changed"]


def test_this_sentence_is_preferred_to_the_earlier_one():
    proposal = proposal_for(story_of(*EYES, **CAST))
    assert approaches(proposal) == [Approach.THIS_SENTENCE, Approach.EARLIER_SENTENCE, Approach.CANON]
    assert (proposal.fixes[0].before, proposal.fixes[0].after) == (EYES[1], "林晚秋眨了眨黑色的眼睛。")
    assert "[Symbolic Check] This is a flashback: It does not remove the finding." in [
        rejection.log_line() for rejection in proposal.rejections
    ]


def test_a_handover_can_be_bridged():
    (bridge,) = [fix for fix in proposal_for(story_of(*HANDOVER, **CAST)).fixes if fix.approach is Approach.BRIDGE]
    assert bridge.after == "林晚秋已经把玄铁令交给了沈舟。沈舟从怀里掏出玄铁令。"


def test_a_published_chapter_is_not_touched_unless_the_check_is_off():
    story = published(story_of(*EYES, **CAST), 0)
    proposal = proposal_for(story)
    assert Approach.EARLIER_SENTENCE not in approaches(proposal)
    assert "第1章 is published." in [str(rejection.reason) for rejection in proposal.rejections]
    unchecked = proposal_for(story.apply(Change(put=(FixSettings(symbolic_check=False),))))
    assert Approach.EARLIER_SENTENCE in approaches(unchecked)


def test_a_locked_fact_is_not_touched():
    story = story_of(*EYES, **CAST)
    locked = story.apply(Change(put=(stated(alarms(story)[0].against[0], story, lock=True),)))
    proposal = proposal_for(locked)
    assert Approach.EARLIER_SENTENCE not in approaches(proposal)
    assert "This is true from here on" not in [str(fix.label) for fix in proposal.fixes]


def test_a_fix_that_adds_a_finding_is_rejected():
    proposal = proposal_for(story_of(*EYES, "林晚秋黑色的眼睛亮了。", **CAST))
    reasons = {each.fix.approach: str(each.reason) for each in proposal.rejections}
    assert reasons[Approach.EARLIER_SENTENCE].startswith("It adds a finding")


def test_a_fix_must_agree_with_the_outline():
    from storygate.memory.outline.plans import Plan, PlannedEvent

    death = PlannedEvent(id="death", text="顾长风之死", subject="顾长风", attribute="alive")
    plans = (
        Plan(id="plan:c1", chapter="c1", events=(death,)),
        Plan(id="plan:c2", chapter="c2", dependencies=("death",)),
    )
    proposal = proposal_for(story_of(*DEATH, **CAST).apply(Change(put=plans)))
    assert [str(each.fix.label) for each in proposal.rejections if "breaks the outline" in str(each.reason)] == [
        "The earlier passage does not mean that"
    ]


def test_duplicates_and_larger_changes_fall():
    book = story_of("他举起右手。").book

    def fix(start, end, text):
        return text_fix(Approach.THIS_SENTENCE, verbatim(text), Edit(Span("c1", start, end), text), book)

    small = fix(3, 4, "左")
    assert "duplicates" in str(redundancy(fix(1, 5, "举起左手"), [small]))
    assert "smaller change" in str(redundancy(fix(1, 5, "抬了左臂"), [small]))
    assert redundancy(fix(3, 4, "双"), [small]) is None


def test_the_semantic_check_judges_text_fixes_only():
    proposal = proposal_for(story_of(*EYES, **CAST))
    refused = judged(proposal, lambda finding, fix: verbatim("不通"))
    assert approaches(refused) == [Approach.CANON]
    assert refused.rejections[-1].log_line().startswith("[Semantic Check] ")

    def unreachable(finding, fix):
        raise StorygateError(verbatim("No server"))

    unjudged = judged(proposal, unreachable)
    assert (unjudged.fixes, str(unjudged.unjudged)) == (proposal.fixes, "No server")


def test_safe_repairs_span_chapters_and_leave_the_plot_alone():
    story = story_of(EYES[0] + DEATH[0], EYES[1], DEATH[1], "林晚秋闭上了绿色的眼睛。", **CAST)
    checker = Checker()
    report = checker.check(story)
    repairs, _ = safe_repairs(report, checker)
    assert [repair.finding.span.chapter for repair in repairs] == ["c2", "c4"]
    assert [finding.rule for finding in alarms(story.apply(combined(repairs)))] == ["R3"]
    assert replacements(report, checker)[0] == "林晚秋眨了眨黑色的眼睛"
    assert checker.check(story).findings == report.findings


def test_traditional_text_gets_a_traditional_fix():
    story = story_of("林晚秋有一雙蓝色的眼睛。", "這時候門開了，林晚秋眨了眨綠色的眼睛，沒有說話。", **CAST)
    assert "藍色的眼睛" in proposal_for(story).fixes[0].after


def test_a_dismissal_survives_edits_and_lapses_when_a_value_changes():
    story = story_of(*EYES, **CAST)
    (finding,) = alarms(story)
    dismissed = story.apply(dismissal(finding, story.book))
    assert_clean(dismissed.with_text("c2", f"天亮了。\n风很大，{EYES[1]}"))
    assert len(alarms(dismissed.with_text("c1", EYES[0].replace("黑", "绿")))) == 1
    assert len(alarms(dismissed.apply(restoration(finding, dismissed)))) == 1


def test_trying_a_change_leaves_the_checker_as_it_was():
    checker = Checker()
    report = checker.check(story_of(*DEATH, **CAST))
    outcome = SymbolicCheck(report, checker).replay(Change(edits=(Edit(Span("c1", 0, 7), "天亮了。"),)))
    assert (outcome.report.findings, outcome.objection) == ((), None)
    assert checker.check(report.story).history.runs == report.history.runs


@pytest.mark.parametrize(
    ("old", "new", "sentence", "mended"),
    [
        ("Tom", "Ann", "Tom took it from his coat and he sat.", "Ann took it from her coat and she sat."),
        ("Ann", "Tom", "Ann raised her hand and gave her the key.", "Tom raised his hand and gave her the key."),
        ("Tom", "Ann", "Tom thanked him.", "Ann thanked him."),
        ("Tom", "Ann", "Tom gave Ben his coat.", "Ann gave Ben his coat."),
        ("Tom", "Ben", "Tom raised his hand.", "Ben raised his hand."),
    ],
)
def test_pronouns_follow_a_changed_name(old, new, sentence, mended):
    story = story_of(sentence, characters="Ann♀, Tom♂, Ben♂")
    edit = agreeing(Edit(Span("c1", 0, len(old)), new), story)
    assert story.apply(Change((edit,))).book.chapters[0].text == mended


def test_a_death_that_is_told_twice_is_corrected_at_once():
    proposal = proposal_for(story_of("顾长风咽了气。\n众人把顾长风葬在了柳树下。", DEATH[1], **CAST))
    assert "The earlier passage does not mean that" in [str(fix.label) for fix in proposal.fixes]
