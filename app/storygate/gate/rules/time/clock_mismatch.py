"""The date, the weekday or the hour is not what the time that has passed makes it."""

from collections.abc import Iterator

from storygate.gate.registry import Rule
from storygate.gate.state import State
from storygate.gate.tracking.clock import Mark, days_between, mark, now, step_of
from storygate.story.claims import Attribute, Claim
from storygate.story.findings import Finding, Kind, Severity
from storygate.story.message import Message
from storygate.story.time_wording import days_after, with_date, with_time, with_weekday
from storygate.story.times import MINUTE, Step, When

_Clash = tuple[Mark, str | None]
"""What the time is counted from, and the right words."""
_SAME_SENTENCE, _SAME_SCENE = 120, 3000
_DAYS_UNTOLD = 2
_MINUTES_OUT = 10


def _date(claim: Claim, step: Step, when: When, state: State) -> _Clash | None:
    last = mark(state, "date")
    if not (last and step.stated and when.day_of_year) or (gap := days_between(last.when, when)) is None:
        return None
    since, gap = now(state).since(last.moment), gap - step.ahead
    leeway = when.month != last.when.month or since.low >= 10
    if not (step.ahead or (since.low and gap >= 0)) or state.chapter - state.chapter_of(last.claim.span) > 1:
        return None
    too_soon = step.ahead and gap < since.low - 1
    if not too_soon and (since.high - since.low > _DAYS_UNTOLD or since.low - leeway <= gap <= since.high + leeway):
        return None
    right = days_after(last.when, int(since.low) + step.ahead)
    return last, right and with_date(claim.words, right)


def _weekday(claim: Claim, step: Step, when: When, state: State) -> _Clash | None:
    if when.weekday is None:
        return None
    last, days = mark(state, "dated weekday"), None
    if last and when.day_of_year and not when.lunar and now(state).since(last.moment).high < 200:
        days = days_between(last.when, when)
        # Whether February had a leap day is not known.
        if (last.when.month or 0) <= 2 < (when.month or 0):
            return None
    if days is None and step.stated and (last := mark(state, "weekday")):
        since = now(state).since(last.moment)
        days = int(since.low) + step.ahead if since.exact else None
    if last is None or days is None or last.when.weekday is None:
        return None
    right = (last.when.weekday + days) % 7
    return None if right == when.weekday else (last, with_weekday(claim.words, right))


def _hour(claim: Claim, step: Step, when: When, state: State) -> _Clash | None:
    last, counted = mark(state, "minute"), mark(state, "counted")
    if last is None or when.minute is None or last.when.minute is None or when.day or not (step.stated and claim.sure):
        return None
    if claim.span.start - last.claim.span.start > _SAME_SCENE or now(state).days != last.moment.days:
        return None
    day = 720 if when.half_day or last.when.half_day else 1440
    ahead = (when.minute - last.when.minute + day // 2) % day - day // 2
    just_counted = (
        counted and counted.when == last.when and claim.span.start - counted.claim.span.start <= _SAME_SENTENCE
    )
    if counted and counted.when == last.when and not counted.claim.sure:
        # "I waited two hours" may have been over before the scene began.
        uncounted = ahead + counted.claim.detail.passed.days.low / MINUTE
        if -1 <= uncounted <= _MINUTES_OUT + 1:
            return None
    one_scene = now(state) == last.moment
    since_told = (when.minute - last.claim.detail.when.minute + day // 2) % day - day // 2
    if (one_scene and -180 <= since_told < -_MINUTES_OUT) or (just_counted and abs(ahead) > _MINUTES_OUT):
        return last, with_time(
            claim.words, last.when.minute + 720 * (last.when.half_day and when.minute >= 720)
        ) if counted and counted.when == last.when else None
    return None


def _check(claim: Claim, state: State) -> Iterator[Finding]:
    step = step_of(claim)
    if not (step and step.when) or step.glimpsed:
        return
    for compare in (_date, _weekday, _hour):
        if clash := compare(claim, step, step.when, state):
            last, right = clash
            message = Message("Counting from “{then}”, it cannot be “{now}”.", then=last.claim.words, now=claim.words)
            if right:
                message = Message(
                    "Counting from “{then}”, this is “{right}”, not “{now}”.",
                    then=last.claim.words,
                    right=right,
                    now=claim.words,
                )
            yield RULE.finding(claim, message, last.claim, severity=Severity.WARNING, right=right)
            return


RULE = Rule("clock-mismatch", Kind.TIME, Message("The date or the hour does not add up"), (Attribute.TIME,), _check)
