"""The time left is not what the deadline leaves, or an appointment is kept on another day."""

from collections.abc import Iterator

from storygate.gate.registry import Rule
from storygate.gate.state import State
from storygate.gate.tracking.clock import days_between, elapsed, mark, now
from storygate.gate.tracking.timings import Stamped, deadlines
from storygate.story.claims import Claim
from storygate.story.findings import Finding, Kind, Severity
from storygate.story.message import Message
from storygate.story.numerals import Amount
from storygate.story.time_wording import days_after, with_date, with_number, with_weekday
from storygate.story.times import DAY, DEADLINE, MEETING, Timing, When

_FAR = 30
_NEAR = 3
"""Chapters, within which "three days left" needs no name for its deadline."""


def _left(entry: Stamped, state: State) -> Amount | None:
    """The days that the deadline leaves by now."""
    set_for: Timing = entry.claim.detail
    passed, due = elapsed(state, entry.claim, entry.moment), None
    if set_for.when and set_for.when.day:
        date = mark(state, "date")
        days = days_between(date.when, set_for.when) if date else None
        if date is None or days is None:
            return None
        due, passed = Amount(days, days), now(state).since(date.moment)
    elif set_for.when and set_for.when.weekday is not None and entry.today and entry.today.weekday is not None:
        days = (set_for.when.weekday - entry.today.weekday) % 7
        due = Amount(days, days + 7) if days == 0 else Amount(days, days)
    elif set_for.length:
        due = set_for.length.days if set_for.length.unit == DAY else set_for.length.as_meant
    return due and Amount(due.low - passed.high, due.high - passed.low)


def _meant(claim: Claim, state: State) -> list[Stamped]:
    def within(chapters: int, entries: list[Stamped]) -> list[Stamped]:
        return [entry for entry in entries if state.chapter - state.chapter_of(entry.claim.span) <= chapters]

    if claim.slot == MEETING:
        return within(1, deadlines(state, MEETING))[-1:]
    gist = claim.detail.gist
    named = [
        entry for entry in within(_FAR, deadlines(state, "", gist)) if entry.claim.detail.gist.likeness(gist) >= 0.25
    ]
    if claim.detail.length.high == 0:
        return [entry for entry in within(_FAR // 3, named) if entry.claim.sure]
    return named or (
        [] if claim.detail.recalled else [each for each in within(_NEAR, deadlines(state, "")) if each.claim.sure]
    )


def _check(claim: Claim, state: State) -> Iterator[Finding]:
    told = claim.detail
    if claim.event or not isinstance(told, Timing) or told.length is None:
        return
    says = told.length.days if told.length.unit == DAY else told.length.as_meant
    if claim.slot != MEETING:
        says = Amount(says.low - 1, says.high + 1)
    lefts = [(entry, left) for entry in _meant(claim, state) if (left := _left(entry, state))]
    has_come = told.length.high == 0
    if not has_come:
        lefts = [(entry, left) for entry, left in lefts if left.high >= 0]
    if not lefts or any(left.meets(says) for _, left in lefts):
        return
    entry, left = next((each for each in reversed(lefts) if each[0].claim.event), lefts[-1])
    if has_come:
        yield _missed(claim, entry, left, state)
        return
    message = Message(
        "The deadline was “{then}”, which does not leave “{now}”.", then=entry.claim.words, now=claim.words
    )
    right = None
    if left.high - left.low <= 1 and told.length.unit == DAY:
        right = with_number(claim.words, left.high)
        message = Message(
            "The deadline was “{then}”, which leaves {days} days, not “{now}”.",
            then=entry.claim.words,
            days=int(left.high),
            now=claim.words,
        )
    yield RULE.finding(claim, message, entry.claim, severity=Severity.WARNING, right=right)


def _missed(claim: Claim, entry: Stamped, left: Amount, state: State) -> Finding:
    message = Message("This was set for “{then}”, and this is another day.", then=entry.claim.words)
    day, date, right = mark(state, "weekday"), mark(state, "date"), None
    weekday = (day.when if day else When()).weekday
    if day and weekday is not None and left.exact and 0 <= claim.span.start - day.claim.span.start < 40:
        claim, right = day.claim, with_weekday(day.claim.words, (weekday + int(left.low)) % 7)
    elif date and left.exact and 0 <= claim.span.start - date.claim.span.start < 40:
        due = days_after(date.when, int(left.low))
        claim, right = date.claim, due and with_date(date.claim.words, due)
    return RULE.finding(claim, message, entry.claim, severity=Severity.WARNING, right=right)


RULE = Rule("countdown", Kind.TIME, Message("A deadline does not add up"), (DEADLINE,), _check)
