"""The outline's two stages: that the plan is possible, and that a begun chapter rests on what has been written."""

from collections.abc import Iterator
from functools import lru_cache
from graphlib import CycleError, TopologicalSorter

from storygate.gate.report import Report
from storygate.memory.outline.plans import Plan, PlannedEvent, plans_in, targets_in
from storygate.memory.outline.timing import Moment, moment_of, runs_backwards
from storygate.story.canon import ChapterMode, Mode
from storygate.story.claims import FACTUAL
from storygate.story.findings import Notice, Severity
from storygate.story.message import Message
from storygate.story.snapshot import Story

_moment_of = lru_cache(maxsize=4096)(moment_of)


def outline_notices(report: Report) -> list[Notice]:
    plans = plans_in(report.story)
    if not plans:
        return []
    targets = targets_in(report.story)
    return [*_cycle(plans, targets), *_dependencies(plans, targets, report), *_anchors(plans, report.story)]


def _is_written(event: PlannedEvent, chapter: str, report: Report) -> bool:
    if not report.story.book.chapter(chapter).text.strip():
        return False
    return event.written or any(
        (claim.attribute, claim.subject) == (event.attribute, event.subject)
        and claim.event
        and claim.telling in FACTUAL
        for claim in (report.claims(chapter) if event.subject else ())
    )


def _notice(code: str, message: Message, chapter: str) -> Notice:
    return Notice(f"outline-{code}", Severity.WARNING, message, chapter)


def _cycle(plans: dict[str, Plan], targets: dict[str, tuple[str, str]]) -> Iterator[Notice]:
    needs = {key: [targets[each][0] for each in plan.dependencies if each in targets] for key, plan in plans.items()}
    try:
        TopologicalSorter(needs).prepare()
    except CycleError as error:
        circle = error.args[1]
        names = " → ".join(targets[chapter][1] for chapter in circle)
        yield _notice(
            "cycle", Message("These chapters depend on each other in a circle: {names}", names=names), circle[0]
        )


def _dependencies(plans: dict[str, Plan], targets: dict[str, tuple[str, str]], report: Report) -> Iterator[Notice]:
    book = report.story.book
    events = {event.id: event for plan in plans.values() for event in plan.events}
    for key, plan in plans.items():
        chapter = book.chapter(key)
        for needed in plan.dependencies:
            if needed not in targets:
                message = Message(
                    "{chapter} depends on something that is no longer in the book.", chapter=chapter.title
                )
                yield _notice("missing", message, key)
                continue
            home, name = targets[needed]
            written = _is_written(events[needed], home, report) if needed in events else book.chapter(home).text.strip()
            if book.positions[home] > book.positions[key]:
                message = Message("{chapter} depends on {name}, which comes later.", chapter=chapter.title, name=name)
                yield _notice("future", message, key)
            elif chapter.text.strip() and not written:
                message = Message(
                    "{chapter} has begun, but {name} is not written yet.", chapter=chapter.title, name=name
                )
                yield _notice("unwritten", message, key)


def _anchors(plans: dict[str, Plan], story: Story) -> Iterator[Notice]:
    modes = {mark.chapter: mark.mode for mark in story.decisions.of(ChapterMode)}
    latest: dict[str, tuple[Moment, str, str]] = {}
    for chapter in story.book.chapters:
        mode, plan = modes.get(chapter.id), plans.get(chapter.id)
        if mode in (Mode.RESET, Mode.NEW_WORLD):
            latest.clear()
        if plan is None or not (anchor := plan.timeline_anchor.strip()):
            continue
        if (moment := _moment_of(anchor)) is None:
            message = Message(
                "The time “{anchor}” of {chapter} cannot be compared. Write it like T+3天, 2024-03-05 or 三月初五.",
                anchor=anchor,
                chapter=chapter.title,
            )
            yield _notice("anchor", message, chapter.id)
        elif not plan.flashback and mode is not Mode.FLASHBACK:
            before = latest.get(moment.scale)
            if before and runs_backwards(before[0], moment):
                message = Message(
                    "{chapter} ({anchor}) is earlier than {other} ({other_anchor}), and is not marked as a flashback.",
                    chapter=chapter.title,
                    anchor=anchor,
                    other=before[1],
                    other_anchor=before[2],
                )
                yield _notice("order", message, chapter.id)
            latest[moment.scale] = moment, chapter.title, anchor
