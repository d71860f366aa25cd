"""A chapter's plan. A planned chapter is a chapter with a plan and no text yet, so it moves like any other."""

from typing import ClassVar

from pydantic import BaseModel, ConfigDict

from storygate.story.claims import Attribute
from storygate.story.decisions import Decision
from storygate.story.message import Message
from storygate.story.snapshot import Story


class PlannedEvent(BaseModel):
    model_config = ConfigDict(frozen=True, defer_build=True)

    id: str
    text: str
    subject: str = ""
    attribute: str = ""
    """With `subject`: the change that the prose must show. Without them, the writer says when it is written."""
    written: bool = False


class Plan(Decision):
    kind: ClassVar[str] = "plan"
    chapter: str
    synopsis: str = ""
    timeline_anchor: str = ""
    flashback: bool = False
    events: tuple[PlannedEvent, ...] = ()
    dependencies: tuple[str, ...] = ()
    """Ids of chapters, and of their planned events."""


CHANGES = {
    Attribute.ALIVE: Message("dies or revives"),
    Attribute.PLACE: Message("travels"),
    Attribute.HOLDER: Message("changes hands"),
    Attribute.INTACT: Message("is destroyed or mended"),
    Attribute.INJURY: Message("is wounded or healed"),
    Attribute.FACTION: Message("changes sides"),
    Attribute.RANK: Message("changes rank"),
    Attribute.PROMISE: Message("gives a promise"),
}
"""What a planned event can be checked against."""


def plan_of(story: Story, chapter: str) -> Plan:
    return story.decisions.find(Plan, f"plan:{chapter}") or Plan(id=f"plan:{chapter}", chapter=chapter)


def plans_in(story: Story) -> dict[str, Plan]:
    """By chapter, in reading order. A trashed chapter's plan waits for its return."""
    positions = story.book.positions
    plans = (plan for plan in story.decisions.of(Plan) if plan.chapter in positions)
    return {plan.chapter: plan for plan in sorted(plans, key=lambda plan: positions[plan.chapter])}


def targets_in(story: Story) -> dict[str, tuple[str, str]]:
    """All that can be depended on, by id: its chapter, and what to call it."""
    plans = plans_in(story)
    targets = {}
    for chapter in story.book.chapters:
        targets[chapter.id] = chapter.id, chapter.title
        for event in plans[chapter.id].events if chapter.id in plans else ():
            targets[event.id] = chapter.id, f"{chapter.title} · {event.text}"
    return targets


def plan_text(story: Story, chapter: str) -> str:
    """The plan in the writer's own words, or nothing."""
    plan = plan_of(story, chapter)
    lines = [" ".join(filter(None, (plan.timeline_anchor and f"[{plan.timeline_anchor}]", plan.synopsis)))]
    lines += [f"- {event.text}" for event in plan.events]
    if plan.dependencies:
        targets = targets_in(story)
        names = "; ".join(targets[each][1] for each in plan.dependencies if each in targets)
        lines.append(Message("Follows from: {names}", names=names).render(story.book.language))
    return "\n".join(filter(None, lines))
