import pytest

from storygate.checker import Checker
from storygate.memory import problems
from storygate.memory.facts import facts_of
from storygate.memory.repair import repaired, repairs_for, rewordings
from storygate.memory.review import review
from storygate.memory.written import rewrite, written_facts
from support.memory import saga, texts
from support.stories import check, story_of

QUIET = ["天晴了。"] * 4


def entered(story, *lists):
    for chapter, category, text in lists:
        story = story.apply(rewrite(story, chapter, category, text))
    return story


def notices(story):
    return [(notice.code, notice.chapter) for notice in review(check(story))[1]]


FAULTS = [
    ("facts-wound", [("c7", "events", "林晚身体健康，状态完好")]),
    ("facts-wound", [("c1", "injuries", "陈默右臂被划伤"), ("c7", "events", "陈默右臂完好")]),
    ("facts-item", [("c7", "items", "陈默使用神秘手机")]),
    ("facts-reveal", [("c1", "reveals", "林晚发现父亲是被害的"), ("c7", "events", "林晚否认父亲被害的说法")]),
    ("facts-structure", [("c7", "events", "林晚下山\n林晚渡河\n林晚进城\n林晚住店")]),
    ("facts-structure", [("c7", "events", "林晚走过" + "长" * 90)]),
    ("facts-structure", [("c7", "events", "林晚很痛苦")]),
]


@pytest.mark.parametrize(("code", "lists"), FAULTS)
def test_each_fault_is_noticed_and_its_repair_mends_it(code, lists):
    story = entered(saga(*QUIET), *lists)
    assert notices(story) == [(code, "c7")]
    report = check(story)
    assert notices(story.apply(repaired(report, repairs_for(report)))) == []


def test_what_the_prose_established_long_before_counts():
    assert notices(entered(saga(*QUIET), ("c7", "items", "林晚使用青霜剑"))) == []
    assert notices(entered(saga("半年后，林晚左臂的伤痊愈了。", *QUIET), ("c8", "events", "林晚状态完好"))) == []


def test_an_english_wound_is_repaired_in_english():
    story = story_of("It rained.", "It cleared.", characters="Ann")
    story = entered(story, ("c1", "injuries", "Ann's left arm is broken"), ("c2", "events", "Ann is unhurt"))
    report = check(story)
    mended = story.apply(repaired(report, repairs_for(report)))
    assert written_facts(mended, "c2").injuries == ("Ann's left arm has healed",)
    assert notices(mended) == []


def test_words_are_replaced_in_derived_and_entered_facts_alike():
    story = entered(saga(), ("c3", "injuries", "林晚的左臂未愈"))
    report = check(story)
    repairs = [repair for chapter in ("c1", "c2", "c3") for repair in rewordings(report, chapter, "左臂", "右臂")]
    mended = check(story.apply(repaired(report, repairs)))
    assert [texts(facts_of(mended, each)["injuries"]) for each in ("c2", "c3")] == [
        ["赵虎一刀砍伤了林晚的右臂"],
        ["林晚的右臂未愈"],
    ]
    assert mended.story.book is story.book


def test_a_save_validates_only_the_lists_that_it_can_affect(monkeypatch):
    checker, story = Checker(), entered(saga(*QUIET), ("c2", "events", "林晚上山"), ("c7", "events", "林晚下山"))
    review(checker.check(story))
    seen = []
    monkeypatch.setattr(problems, "structure_problems", lambda lists: seen.append(lists) or ())
    review(checker.check(story.with_text("c6", "下雨了。")))
    assert seen == [{"events": ["林晚下山"]}]


def test_a_recovery_in_the_prose_ends_a_wound_that_the_writer_entered():
    story = saga("林晚左臂的伤痊愈了。", *QUIET)
    assert notices(entered(story, ("c2", "injuries", "林晚左臂被砍伤"), ("c8", "events", "林晚状态完好"))) == []
