"""The time left is not what the deadline leaves, or an appointment is kept on another day."""

from collections.abc import Iterator

from storygate.gate.registry import Rule
from storygate.gate.rules.time.milestones import differ, people
from storygate.gate.state import State
from storygate.gate.tracking.clock import Mark, Stamped, elapsed, mark, now, since_date, today
from storygate.gate.tracking.deadlines import deadlines
from storygate.story.claims import Claim
from storygate.story.dates import days_after, days_between
from storygate.story.findings import Finding, Kind, Severity
from storygate.story.gist import Gist
from storygate.story.message import Message
from storygate.story.numerals import Amount
from storygate.story.time_wording import with_date, with_number, with_weekday
from storygate.story.times import DAY, DEADLINE, MEETING, MONTH, WEEK, Length, Timing, When

_SAME_WORDING = 1.25
_MOST_DAYS_OUT = 12
"""A day further than this from the deadline is that of something else."""
_ONE_SENTENCE, _ONE_SCENE = 40, 400
_FAR = 30
_NEAR = 3
"""Chapters, within which "three days left" needs no name for its deadline."""


def _due(set_for: Timing) -> Amount:
    length = set_for.length
    if length is None:
        return Amount(0, 0)
    if length.unit <= WEEK:
        return length.days
    return Amount(round(length.days.low), round(length.days.high)) if length.days.high <= MONTH else length.as_meant


def _left_on(entry: Stamped, day: When) -> Amount | None:
    """The days that the deadline leaves on a date, where it was itself given a date or set on one."""
    set_for: Timing = entry.claim.detail
    start = set_for.when if set_for.when and set_for.when.day else entry.today if set_for.length else None
    gone = days_between(start, day) if start else None
    if gone is None:
        return None
    if start and not (start.month and day.month) and not set_for.length:
        gone -= 30 * (gone > 5)
    due = _due(set_for)
    return Amount(due.low - gone, due.high - gone)


def _left(entry: Stamped, state: State) -> Amount | None:
    """The days that the deadline leaves by now."""
    set_for: Timing = entry.claim.detail
    date, passed = mark(state, "date"), elapsed(state, entry.claim, entry.moment)
    due = _left_on(entry, date.when) if date else None
    if date and due:
        passed = since_date(state, date)
    elif set_for.length and set_for.length.unit < DAY:
        due, hours = _due(set_for), now(state).hours - entry.moment.hours
        # Hours pass untold too, unless the text has just been counting them.
        passed = Amount(passed.low + hours, passed.high + hours + (due.high / 2 if hours else DAY))
    elif set_for.length:
        due = _due(set_for)
        then, weekday = entry.today and entry.today.weekday, today(state).weekday
        if (
            isinstance(then, int)
            and weekday is not None
            and due.high < WEEK
            and passed.low < WEEK
            and passed.high < 3 * WEEK
        ):
            passed = Amount((weekday - then) % 7, (weekday - then) % 7)
    elif set_for.when and set_for.when.weekday is not None and entry.today and entry.today.weekday is not None:
        days = (set_for.when.weekday - entry.today.weekday) % 7
        due = Amount(days, days or 7)
    return due and Amount(due.low - passed.high, due.high - passed.low)


def _meant(claim: Claim, state: State) -> list[Stamped]:
    """The deadlines that the passage may be speaking of."""

    def within(chapters: int, entries: list[Stamped]) -> list[Stamped]:
        return [entry for entry in entries if state.chapters_since(entry.claim) <= chapters]

    told: Timing = claim.detail
    gist, latest = told.gist, [entry for entry in deadlines(state, "") if entry.claim.sure]
    filed = deadlines(state, "", gist)
    named = [entry for entry in filed if _names(entry.claim, claim, state)]
    if not named and told.length and told.length.high:
        # What the deadline is for may have been said just before it was set.
        named = [each for each in (*filed, *latest) if _hints_at(each, gist, state) and _is_about_now(each, state)]
    if claim.slot == MEETING and (meetings := within(1, deadlines(state, MEETING))):
        return meetings[-1:]
    if told.length and told.length.high:
        return within(_FAR, named) or ([] if told.recalled else within(_NEAR, latest))
    named = [entry for entry in within(_FAR, named) if entry.claim.sure]
    if claim.event or not claim.sure:
        return [entry for entry in named if _is_about_now(entry, state) or claim.event]
    return named or [
        entry for entry in within(_NEAR, latest) if _is_about_now(entry, state) and _due(entry.claim.detail).low != DAY
    ]


def _names(deadline: Claim, claim: Claim, state: State) -> bool:
    """Ann's operation is not Ben's. Who speaks of a deadline, and to whom, says nothing."""
    old: Gist = deadline.detail.gist
    new: Gist = claim.detail.gist
    narrated = deadline.speaker is None and claim.speaker is None
    if narrated and differ(people(old, state), people(new, state)):
        return False
    return old.overlap(new) >= _SAME_WORDING or old.topic == new.topic == "wedding"


def _hints_at(entry: Stamped, gist: Gist, state: State) -> bool:
    setter = entry.claim.speaker
    surname = setter is not None and (setter in gist.names or state.bible.name(setter)[0] in gist.rare)
    return surname or not gist.words.isdisjoint(entry.claim.detail.wide.words)


def _in_hours(claim: Claim) -> bool:
    length: Length | None = claim.detail.length
    return length is not None and length.days.high < DAY / 2


def _counts_alike(earlier: Claim, claim: Claim) -> bool:
    """Minutes and hours are counted down within a scene."""
    apart = claim.span.past_end_of(earlier.span)
    # In "it keeps for a week, so you have two days left", the week began some time ago.
    if earlier.detail.length and not earlier.detail.when and apart <= 1:
        return False
    return _in_hours(earlier) == _in_hours(claim) and (apart <= _ONE_SCENE or not _in_hours(claim))


def _is_about_now(entry: Stamped, state: State) -> bool:
    left = _left(entry, state)
    return left is not None and left.exact and abs(left.low) <= _MOST_DAYS_OUT


def _dated_again(claim: Claim, day: When, state: State) -> Iterator[Finding]:
    """A deadline that was set as so many days is given as a date."""
    lefts = [(entry, left) for entry in _meant(claim, state) if (left := _left_on(entry, day))]
    counted = [(entry, left) for entry, left in lefts if entry.claim.detail.length and left.exact]
    if counted and all(abs(left.low) > 1 for _, left in lefts) and abs(counted[-1][1].low) <= _MOST_DAYS_OUT:
        entry, left = counted[-1]
        due = days_after(day, int(left.low))
        message = Message("This was set for “{then}”, and this is another day.", then=entry.claim.words)
        yield RULE.finding(
            claim, message, entry.claim, severity=Severity.WARNING, right=due and with_date(claim.words, due)
        )


def _left_until(claim: Claim, due: When, state: State) -> Iterator[Finding]:
    """The sentence gives both the day and the time left until it."""
    date, says = mark(state, "date"), _due(claim.detail)
    if date is None or not date.claim.sure or (gap := days_between(date.when, due)) is None:
        return
    since = since_date(state, date)
    left = Amount(gap - since.high, gap - since.low)
    if left.high > 0 and not left.meets(Amount(says.low - 1, says.high + 1)):
        message = Message("Counting from “{then}”, it cannot be “{now}”.", then=date.claim.words, now=claim.words)
        right = with_number(claim.words, left.high) if claim.detail.length.unit == DAY else None
        yield RULE.finding(claim, message, date.claim, severity=Severity.WARNING, right=right)


def _check(claim: Claim, state: State) -> Iterator[Finding]:
    told = claim.detail
    if not isinstance(told, Timing):
        return
    if claim.event or told.length is None:
        if claim.sure and told.when and told.when.day and not told.length:
            yield from _dated_again(claim, told.when, state)
        return
    if told.on:
        yield from _left_until(claim, told.on, state)
        return
    has_come, says = told.length.high == 0, _due(told)
    lefts = [(entry, left) for entry in _meant(claim, state) if (left := _left(entry, state))]
    lefts = [(entry, left) for entry, left in lefts if has_come or left.high >= (-_MOST_DAYS_OUT if left.exact else 0)]
    lefts = [(entry, left) for entry, left in lefts if not has_come or entry.moment != now(state)]
    lefts = [(entry, left) for entry, left in lefts if not entry.claim.slot or says.low <= 2 * WEEK]
    lefts = [(entry, left) for entry, left in lefts if has_come or _counts_alike(entry.claim, claim)]
    leeway = min(
        (each.detail.length.unit for each in (claim, *(entry.claim for entry, _ in lefts)) if each.detail.length),
        default=DAY,
    )
    leeway = min(leeway, DAY)
    # The first day may be counted or not, except in "tomorrow" or "on Friday".
    fits = (
        left.meets(says if entry.claim.slot else Amount(says.low - leeway, says.high + leeway)) for entry, left in lefts
    )
    if not lefts or any(fits):
        return
    entry, left = next((each for each in reversed(lefts) if each[0].claim.event), lefts[-1])
    if has_come:
        # Days pass untold, so only a named day shows that it has come too soon.
        if left.low <= 0 or _is_named_today(state):
            yield _missed(claim, entry, left, state)
        return
    message = Message(
        "The deadline was “{then}”, which does not leave “{now}”.", then=entry.claim.words, now=claim.words
    )
    right = None
    if left.high > 0 and left.high - left.low <= 1 and told.length.unit == DAY:
        right = with_number(claim.words, left.high)
        message = Message(
            "The deadline was “{then}”, which leaves {days} days, not “{now}”.",
            then=entry.claim.words,
            days=int(left.high),
            now=claim.words,
        )
    yield RULE.finding(claim, message, entry.claim, severity=Severity.WARNING, right=right)


def _is_named_today(state: State) -> bool:
    marks = (mark(state, "date"), mark(state, "weekday"))
    return any(each and each.moment.days == now(state).days for each in marks)


def _dates(day: Mark, claim: Claim, state: State) -> bool:
    """Whether the day is named just before the passage, with no time between: then that name is what is wrong."""
    return 0 <= claim.span.past_start_of(day.claim.span) < _ONE_SENTENCE and day.moment.days == now(state).days


def _missed(claim: Claim, entry: Stamped, left: Amount, state: State) -> Finding:
    message = Message("This was set for “{then}”, and this is another day.", then=entry.claim.words)
    day, date, right = mark(state, "weekday"), mark(state, "date"), None
    weekday = (day.when if day else When()).weekday
    if day and weekday is not None and left.exact and _dates(day, claim, state):
        claim, right = day.claim, with_weekday(day.claim.words, (weekday + int(left.low)) % 7)
    elif date and left.exact and _dates(date, claim, state):
        due = days_after(date.when, int(left.low))
        claim, right = date.claim, due and with_date(date.claim.words, due)
    return RULE.finding(claim, message, entry.claim, severity=Severity.WARNING, right=right)


RULE = Rule("countdown", Kind.TIME, Message("A deadline does not add up"), (DEADLINE,), _check)
