"""The scenery belongs to another season, or another part of the day."""

from collections.abc import Iterator

from storygate.gate.registry import Rule
from storygate.gate.state import State
from storygate.gate.tracking.clock import Mark, mark, now, step_of
from storygate.story.claims import Attribute, Claim
from storygate.story.findings import Finding, Kind, Severity
from storygate.story.message import Message
from storygate.story.times import YEAR, Step, When

_LEAST_DAYS_OUT = 45
_NEAR = 1
_SAME_SCENE = 400


def _season(step: Step, when: When, state: State) -> Mark | None:
    last = mark(state, "season")
    before, span = last and last.when.part_of_year, when.part_of_year
    if not (last and before and span) or when.day:
        return None
    since = now(state).since(last.moment)
    # Naming a season is how a story moves on, unless it has just said how little time has passed.
    if not step.glimpsed and not (step.stated and since.low and since.high - since.low < 3):
        return None
    if state.chapters_since(last.claim) > _NEAR:
        return None
    ahead, behind = (span.low - before.high) % YEAR, (before.low - span.high) % YEAR
    apart = ahead + behind < YEAR
    return last if apart and ahead - since.high > _LEAST_DAYS_OUT and behind + since.low > _LEAST_DAYS_OUT / 3 else None


def _light(claim: Claim, step: Step, when: When, state: State) -> Mark | None:
    last, counted = mark(state, "hours"), mark(state, "counted")
    if not (step.glimpsed and when.hours and last and last.when.hours and last.moment.same_day(now(state))):
        return None
    anchors = (each.claim.span for each in (last, counted) if each)
    if not any(claim.span.past_start_of(span) <= _SAME_SCENE for span in anchors):
        return None
    ahead, behind = (when.hours[0] - last.when.hours[1]) % 24, (last.when.hours[0] - when.hours[1]) % 24
    return last if ahead + behind < 24 and ahead >= 6 and behind >= (1 if last.when.minute is None else 3) else None


def _check(claim: Claim, state: State) -> Iterator[Finding]:
    step = step_of(claim)
    if step and step.when and (last := _season(step, step.when, state) or _light(claim, step, step.when, state)):
        message = Message(
            "“{now}” does not fit “{then}”, and too little time has passed since.",
            now=claim.words,
            then=last.claim.words,
        )
        yield RULE.finding(claim, message, last.claim, severity=Severity.WARNING)


RULE = Rule("out-of-season", Kind.TIME, Message("The season or the light is wrong"), (Attribute.TIME,), _check)
