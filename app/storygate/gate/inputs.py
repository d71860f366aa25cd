"""Joins the reader's claims and the writer's decisions into what the gate replays."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from storygate.gate.history import Barrier
from storygate.gate.registry import trackers
from storygate.story.anchors import locate
from storygate.story.book import NOWHERE, Span
from storygate.story.canon import ChapterMode, Correction, Dismissal, Entry, Lock, Mode, StoryEvent
from storygate.story.claims import Attribute, Claim, Source, Telling, claim_order
from storygate.story.decisions import Decision
from storygate.story.snapshot import Story

LOCK = "lock"
"""The attribute of a locked fact. Its slot is the locked attribute and slot, and its detail the fact itself."""

_ANCHORED: tuple[type[Decision], ...] = (Entry, Lock, StoryEvent, Correction, Dismissal)


class Placed(NamedTuple):
    span: Span
    decision: Decision


def place_decisions(story: Story) -> tuple[dict[str, tuple[Placed, ...]], tuple[Decision, ...]]:
    """The decisions of each chapter ("" for the opening state), and those whose sentence is gone."""
    placed = defaultdict(list)
    orphans = []
    for decision in (decision for kind in _ANCHORED for decision in story.decisions.of(kind)):
        span = locate(story.book, decision.anchor) if decision.anchor else NOWHERE
        if span is None:
            orphans.append(decision)
        else:
            placed[span.chapter].append(Placed(span, decision))
    return {chapter: tuple(found) for chapter, found in placed.items()}, tuple(orphans)


def chapter_claims(read: tuple[Claim, ...], placed: tuple[Placed, ...], flashback: bool) -> tuple[Claim, ...]:
    if not placed and not flashback:
        return read
    claims: Iterable[Claim] = read
    if flashback:
        claims = [_remembered(claim) for claim in claims]
    for span, decision in placed:
        if isinstance(decision, Correction):
            claims = list(_corrected(claims, span, decision))
    return tuple(sorted((*_written(placed), *claims), key=claim_order))


def lock_slot(attribute: str, slot: str) -> str:
    return f"{attribute}/{slot}"


def barriers(story: Story) -> tuple[Barrier, ...]:
    fixed = frozenset(tracker.keeps for tracker in trackers() if tracker.fixed)
    return tuple(
        Barrier(
            story.book.positions[mark.chapter] + 1,
            frozenset(mark.carried),
            frozenset({LOCK}) | (fixed if mark.mode is Mode.RESET else frozenset()),
        )
        for mark in story.decisions.of(ChapterMode)
        if mark.mode in (Mode.RESET, Mode.NEW_WORLD) and mark.chapter in story.book.positions
    )


def _remembered(claim: Claim) -> Claim:
    # What is said in a flashback was true then, and may not be now.
    return claim._replace(telling=Telling.REMEMBERED) if claim.telling in (Telling.NARRATED, Telling.SPOKEN) else claim


def _corrected(claims: Iterable[Claim], span: Span, correction: Correction) -> Iterator[Claim]:
    for claim in claims:
        if not (
            claim.span.overlaps(span)
            and claim.attribute != Attribute.SCENE
            and correction.attribute in ("", claim.attribute)
            and correction.subject in ("", claim.subject)
        ):
            yield claim
        elif correction.telling or correction.new_subject:
            yield claim._replace(
                telling=correction.telling or claim.telling, subject=correction.new_subject or claim.subject
            )


def _written(placed: Iterable[Placed]) -> Iterator[Claim]:
    for span, decision in placed:
        if isinstance(decision, Entry):
            yield decision.claim(span)
        elif isinstance(decision, Lock):
            fact = decision.claim(span)
            yield fact._replace(attribute=LOCK, slot=lock_slot(fact.attribute, fact.slot), detail=fact)
        elif isinstance(decision, StoryEvent):
            event = decision.event
            yield Claim(Attribute.EVENT, event.event_id, event.type, span, "", True, detail=event, source=Source.WRITER)
