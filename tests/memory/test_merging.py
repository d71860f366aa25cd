from storygate.memory.merging import merge_with_next
from storygate.memory.outline.plans import PlannedEvent, plan_of
from storygate.memory.written import rewrite, written_facts, written_memory
from storygate.story.notes import Note, note_on
from storygate.story.snapshot import Change
from support.stories import story_of


def test_a_merge_keeps_all_that_the_writer_wrote_about_both_chapters():
    story = story_of("一。", "二。", "三。")
    duel = PlannedEvent(id="duel", text="决斗")
    second = plan_of(story, "c2").model_copy(update={"synopsis": "下山", "events": (duel,), "dependencies": ("c1",)})
    third = plan_of(story, "c3").model_copy(update={"dependencies": ("c2", "duel")})
    story = story.apply(Change(put=(Note.on("c1", "甲"), Note.on("c2", "乙"), second, third)))
    for chapter, part, text in (("c1", "events", "林晚进城"), ("c2", "events", "林晚出城"), ("c2", "summary", "出城")):
        story = story.apply(rewrite(story, chapter, part, text))
    story = merge_with_next(story, "c1")
    assert note_on(story.decisions, "c1") == "甲\n乙"
    assert written_facts(story, "c1").events == ("林晚进城", "林晚出城")
    assert written_memory(story, "c1").parts == {"summary": ("出城",)}
    plan = plan_of(story, "c1")
    assert (plan.synopsis, plan.events, plan.dependencies) == ("下山", (duel,), ())
    assert plan_of(story, "c3").dependencies == ("c1", "duel")
