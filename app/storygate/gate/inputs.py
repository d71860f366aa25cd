"""Joins the reader's claims and the writer's decisions into what the gate replays."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from storygate.gate.effects import AUDIT, effects
from storygate.gate.history import Barrier
from storygate.gate.registry import trackers
from storygate.story.anchors import locate
from storygate.story.book import NOWHERE, Span
from storygate.story.canon import ChapterMode, Correction, Dismissal, Entry, Lock, Mode, StoryEvent
from storygate.story.claims import TOLD_NOW, Attribute, Claim, Source, Telling, claim_order
from storygate.story.decisions import Decision
from storygate.story.events import Event
from storygate.story.snapshot import Story

LOCK = "lock"
"""The attribute of a locked fact. Its slot is the locked attribute and slot, and its detail the fact itself."""

_ANCHORED: tuple[type[Decision], ...] = (Entry, Lock, StoryEvent, Correction, Dismissal)


class Placed(NamedTuple):
    span: Span
    decision: Decision


def place_decisions(story: Story) -> dict[str, tuple[Placed, ...]]:
    """The decisions of each chapter ("" for the opening state). One whose sentence is gone has no effect."""
    placed = defaultdict(list)
    for decision in (decision for kind in _ANCHORED for decision in story.decisions.of(kind)):
        span = locate(story.book, decision.anchor) if decision.anchor else NOWHERE
        if span is not None:
            placed[span.chapter].append(Placed(span, decision))
    return {chapter: tuple(found) for chapter, found in placed.items()}


def chapter_claims(read: tuple[Claim, ...], placed: tuple[Placed, ...], flashback: bool) -> tuple[Claim, ...]:
    if not placed and not flashback:
        return read
    claims: Iterable[Claim] = read
    if flashback:
        claims = [_remembered(claim) for claim in claims]
    for span, decision in placed:
        if isinstance(decision, Correction):
            claims = list(_corrected(claims, span, decision))
    written = list(_written(placed))
    for claim in written:
        for fact in effects(claim.detail, claim.span) if claim.attribute == Attribute.EVENT else [claim]:
            claims = [other for other in claims if not _overrules(fact, other)]
    stated = dict.fromkeys(claim.span for claim in written if claim.attribute != LOCK)
    audits = [Claim(AUDIT, "", False, span, source=Source.WRITER) for span in stated]
    return tuple(sorted((*written, *audits, *claims), key=claim_order))


def _overrules(fact: Claim, read: Claim) -> bool:
    """Where the writer says what happens, the reader's view of the same thing in that passage is set aside."""
    if fact.subject != read.subject or fact.attribute == LOCK or not fact.span.overlaps(read.span):
        return False
    return fact.key == read.key or read.attribute in (Attribute.PRESENT, Attribute.USE)


def lock_slot(attribute: str, slot: str) -> str:
    return f"{attribute}/{slot}"


def locked(fact: Claim) -> Claim:
    return fact._replace(attribute=LOCK, slot=lock_slot(fact.attribute, fact.slot), detail=fact)


def event_claim(event: Event, span: Span) -> Claim:
    return Claim(Attribute.EVENT, event.event_id, event.type, span, event=True, detail=event, source=Source.WRITER)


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
    return claim._replace(telling=Telling.REMEMBERED) if claim.telling in TOLD_NOW else claim


def _corrected(claims: Iterable[Claim], span: Span, correction: Correction) -> Iterator[Claim]:
    for claim in claims:
        if not (
            claim.span.overlaps(span)
            and claim.attribute != Attribute.SCENE
            and correction.attribute in ("", claim.attribute)
            and correction.subject in ("", claim.subject)
            and correction.slot in ("", claim.slot)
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
            yield locked(decision.claim(span))
        elif isinstance(decision, StoryEvent):
            yield event_claim(decision.event, span)
