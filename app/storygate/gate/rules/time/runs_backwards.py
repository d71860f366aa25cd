"""R7: the present goes back to an earlier date, and nothing says that this is a flashback."""

from collections.abc import Iterator

from storygate.gate.registry import Rule
from storygate.gate.state import State
from storygate.gate.tracking.clock import mark, now, step_of
from storygate.story.claims import Attribute, Claim
from storygate.story.dates import LONGEST_STEP_BACK, days_between
from storygate.story.findings import Finding, Kind, Severity
from storygate.story.message import Message
from storygate.story.times import YEAR

_NEAR = 4
"""Chapters, beyond which a date with no year may be in the next."""


def _check(claim: Claim, state: State) -> Iterator[Finding]:
    step = step_of(claim)
    if not (step and step.when and step.when.day_of_year and claim.sure and not step.ahead):
        return
    last = mark(state, "date")
    gap = last and days_between(last.when, step.when)
    if last is None or gap is None or gap >= 0 or not last.claim.sure:
        return
    # Narration that goes back to a day it has told is recalling it.
    if mark(state, f"day {step.when.day_of_year}") and step.when.year is None:
        return
    if step.when.year is None and state.chapters_since(last.claim) > _NEAR:
        return
    right = None
    if gap < -LONGEST_STEP_BACK:
        # A scene set long before is a flashback, unless only the year is out.
        if not 0 <= gap + YEAR <= 31:
            return
        right = claim.words.replace(str(step.when.year), str(last.when.year))
    elif step.when.year is None and now(state).since(last.moment).high > YEAR / 2:
        return
    message = Message(
        "Time runs backwards, from {clock} to {order}, and this is not a flashback.",
        clock=last.claim.words,
        order=claim.words,
    )
    yield RULE.finding(
        claim._replace(value=None),
        message,
        last.claim,
        severity=Severity.WARNING,
        right=right if right != claim.words else None,
    )


RULE = Rule("R7", Kind.TIME, Message("Time runs backwards"), (Attribute.TIME,), _check)
