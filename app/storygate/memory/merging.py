"""Merges two chapters together with what the writer keeps about them."""

from collections.abc import Iterator, Mapping, Sequence

from storygate.manuscript import chapters
from storygate.memory.outline.plans import Plan, plan_of, plans_in
from storygate.memory.written import written_facts, written_memory
from storygate.story.decisions import Decision
from storygate.story.notes import Note, note_on
from storygate.story.snapshot import Change, Story


def merge_with_next(story: Story, first: str) -> Story:
    """The next chapter's note, facts, memory and plan join this one's, and what depended on it depends on this one."""
    merged = chapters.merge_with_next(story, first)
    second = story.book.chapters[story.book.positions[first] + 1].id
    gone = Note.on(second, ""), written_facts(story, second), written_memory(story, second), plan_of(story, second)
    return merged.apply(
        Change(
            put=(*_writings(story, first, second), *_plans(story, first, second)),
            remove=tuple(each.id for each in gone),
        )
    )


def _writings(story: Story, first: str, second: str) -> Iterator[Decision]:
    if note := note_on(story.decisions, second):
        yield Note.on(first, _lines(note_on(story.decisions, first), note))
    if lists := written_facts(story, second).lists():
        facts = written_facts(story, first)
        yield facts.model_copy(update=_joined(facts.lists(), lists))
    if parts := written_memory(story, second).parts:
        memory = written_memory(story, first)
        yield memory.model_copy(update={"parts": _joined(memory.parts, parts)})


def _plans(story: Story, first: str, second: str) -> Iterator[Plan]:
    plans = plans_in(story)
    if later := plans.get(second):
        earlier = plans.get(first) or plan_of(story, first).model_copy(update={"flashback": later.flashback})
        events = (*earlier.events, *later.events)
        own = {first, second, *(event.id for event in events)}
        needs = dict.fromkeys(each for each in (*earlier.dependencies, *later.dependencies) if each not in own)
        yield earlier.model_copy(
            update={
                "synopsis": _lines(earlier.synopsis, later.synopsis),
                "timeline_anchor": earlier.timeline_anchor or later.timeline_anchor,
                "events": events,
                "dependencies": tuple(needs),
            }
        )
    for plan in plans.values():
        if second in plan.dependencies and plan.chapter not in (first, second):
            needs = dict.fromkeys(first if each == second else each for each in plan.dependencies)
            yield plan.model_copy(update={"dependencies": tuple(needs)})


def _joined(first: Mapping[str, Sequence[str]], second: Mapping[str, Sequence[str]]) -> dict[str, tuple[str, ...]]:
    return {name: tuple(dict.fromkeys((*first.get(name, ()), *second.get(name, ())))) for name in {**first, **second}}


def _lines(*texts: str) -> str:
    return "\n".join(filter(None, texts))
