"""The date, the weekday or the hour is not what the time that has passed makes it."""

from collections.abc import Iterator

from storygate.gate.registry import Rule
from storygate.gate.state import State
from storygate.gate.tracking.clock import Mark, mark, now, step_of
from storygate.story.claims import Attribute, Claim
from storygate.story.dates import days_after, days_between
from storygate.story.findings import Finding, Kind, Severity
from storygate.story.message import Message
from storygate.story.time_wording import with_date, with_time, with_weekday, with_year
from storygate.story.times import MINUTE, YEAR, Step, When

_Clash = tuple[Mark, str | None]
"""What the time is counted from, and the right words."""
_SAME_SENTENCE, _SAME_SCENE = 120, 3000
_DAYS_UNTOLD = 2
_CHAPTERS_FOR_YEARS = 3
_MINUTES_OUT = 10
_A_WHILE = 25 * MINUTE


def _date(claim: Claim, step: Step, when: When, state: State) -> _Clash | None:
    last = mark(state, "date")
    if not (last and step.stated and when.day_of_year) or (gap := days_between(last.when, when)) is None:
        return None
    since, gap = now(state).since(last.moment), gap - step.ahead
    leeway = when.month != last.when.month or since.low >= 10
    if not (step.ahead or (since.low and gap >= 0)) or state.chapters_since(last.claim) > 1:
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
    if last and when.year and when.year - (last.when.year or 0) not in (0, 1):
        return None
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


def _year(claim: Claim, step: Step, when: When, state: State) -> _Clash | None:
    last = mark(state, "year")
    if not (last and last.when.year and when.year and step.stated) or last.when.era != when.era:
        return None
    since = now(state).since(last.moment)
    fits = since.low // YEAR - 1 <= when.year - last.when.year <= since.high // YEAR + 1
    if fits or since.low < YEAR or state.chapters_since(last.claim) > _CHAPTERS_FOR_YEARS:
        return None
    return last, with_year(claim.words, last.when.year + int(since.low // YEAR))


def _adjoins(earlier: Claim, claim: Claim) -> bool:
    return claim.span.past_start_of(earlier.span) <= _SAME_SENTENCE


def _hour(claim: Claim, step: Step, when: When, state: State) -> _Clash | None:
    last, counted = mark(state, "minute"), mark(state, "counted")
    if last is None or when.minute is None or last.when.minute is None or when.day or not (step.stated and claim.sure):
        return None
    chapters = state.chapters_since(last.claim)
    in_scene = claim.span.past_start_of(last.claim.span) <= _SAME_SCENE
    if not (in_scene or (chapters == 1 and claim.span.start <= _SAME_SENTENCE)):
        return None
    day = 720 if when.half_day or last.when.half_day else 1440
    since_told, ahead = (
        (when.minute - start + day // 2) % day - day // 2 for start in (last.claim.detail.when.minute, last.when.minute)
    )
    if counted is None or counted.when != last.when:
        return (last, None) if last.moment.same_day(now(state)) and -180 <= since_told < -_MINUTES_OUT else None
    # "I waited two hours" may have been over before the scene began.
    if not counted.claim.sure and -1 <= since_told <= _MINUTES_OUT:
        return None
    # A few minutes, told well after the hour, are only part of the time that has passed since.
    in_part = counted.claim.detail.passed.days.high < _A_WHILE and not _adjoins(last.claim, counted.claim)
    close = _adjoins(counted.claim, claim) and not (in_part and ahead > 0)
    too_soon = ahead < -_MINUTES_OUT and since_told >= 0 and counted.claim.sure
    if not (too_soon or (close and abs(ahead) > _MINUTES_OUT)) or now(state).days != last.moment.days:
        return None
    return last, with_time(claim.words, last.when.minute + 720 * (last.when.half_day and when.minute >= 720))


def _check(claim: Claim, state: State) -> Iterator[Finding]:
    step = step_of(claim)
    if not (step and step.when) or step.glimpsed:
        return
    for compare in (_year, _date, _weekday, _hour):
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
