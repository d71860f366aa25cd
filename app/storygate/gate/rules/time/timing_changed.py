"""An event is recalled with another date, as more or less long ago, or as having lasted another length of time."""

from collections.abc import Iterator

from storygate.gate.registry import Rule
from storygate.gate.rules.time.same_event import ENOUGH, likeness
from storygate.gate.state import State
from storygate.gate.tracking.clock import Stamped, elapsed, mark, since_date
from storygate.gate.tracking.timings import related
from storygate.story.claims import FACTUAL, Claim
from storygate.story.dates import days_between
from storygate.story.findings import Finding, Kind, Severity
from storygate.story.message import Message
from storygate.story.numerals import Amount
from storygate.story.time_wording import with_date, with_month, with_number, with_time, with_weekday, with_year
from storygate.story.times import DAY, MONTH, ONGOING, TIMING, YEAR, Length, Measure, Timing, When

_SINCE = (Measure.AGO, Measure.LASTED)
_ONCE = ("death", "birth", "graduation", "founding", "retirement")
_PERHAPS = 3
"""Points, from which two passages may be of one event. Short of `ENOUGH`, that is only a hint."""
_DOUBT = 2
"""Points, within which either of two earlier passages may be the one that is meant."""


def _dates_agree(old: When, new: When) -> bool | None:
    """None where they give nothing to compare."""
    verdicts = []
    if old.year is not None and new.year is not None and old.era == new.era:
        verdicts.append(old.year == new.year)
    if old.month and new.month and (old.shares_calendar(new) or not (old.day and new.day)):
        verdicts.append(old.month == new.month)
    elif (first := old.part_of_year) and (second := new.part_of_year):
        verdicts.append(any(first.meets(Amount(second.low + turn, second.high + turn)) for turn in (-YEAR, 0, YEAR)))
    if old.day and new.day and (old.shares_calendar(new) or not (old.month and new.month)):
        small_hours = any(when.hours and (when.hours[0] < 4 or when.hours[1] > 24) for when in (old, new))
        verdicts.append(abs(old.day - new.day) <= small_hours)
    if old.weekday is not None and new.weekday is not None:
        verdicts.append(old.weekday == new.weekday)
    if old.minute is not None and new.minute is not None:
        day = 720 if old.half_day or new.half_day else 1440
        verdicts.append(min((old.minute - new.minute) % day, (new.minute - old.minute) % day) <= 30)
    return all(verdicts) if verdicts else None


def _days_up_to(old: Timing, new: Timing) -> int | None:
    """From a dated event to the date up to which a length of time is counted."""
    short = new.length and DAY <= new.length.unit < YEAR
    days = days_between(old.when, new.on) if old.when and new.on and short else None
    return days if days and days > 0 else None


def _fits_days(days: Amount, new: Timing, length: Length) -> bool | None:
    """Anything may have begun since a date, so a shorter length is wrong only for what that date began."""
    told = length.days if length.unit == DAY else length.as_meant
    if Amount(days.low - 1, days.high + 1).meets(told):
        return True
    return None if told.high < days.low and not new.gist.topic else False


def _fits_date(entry: Stamped, new: Timing, length: Length, state: State) -> bool | None:
    """Whether so long can have passed since an event that was dated, or was told as it happened."""
    old: Timing = entry.claim.detail
    year = mark(state, "year")
    date = mark(state, "date")
    gap = days_between(old.when, date.when) if date and old.when and old.when.month and date.when.month else None
    if date and gap is not None and gap >= 0 and length.unit < YEAR and (since := since_date(state, date)).high <= 1:
        return _fits_days(Amount(gap + since.low, gap + since.high), new, length) if date.claim.sure else None
    if old.present:
        passed = elapsed(state, entry.claim, entry.moment)
    elif year and year.when.year and old.when and old.when.year and old.when.era == year.when.era:
        years = year.when.year - old.when.year
        passed = Amount((years - 1) * YEAR, (years + 1) * YEAR + elapsed(state, year.claim, year.moment).high)
    else:
        return None
    too_short = new.measure is Measure.AGO and length.as_meant.high < passed.low / 2
    return False if length.as_meant.low > passed.high + 1 or too_short else None


def _agrees(entry: Stamped, new: Timing, state: State) -> bool | None:
    old: Timing = entry.claim.detail
    if (days := _days_up_to(old, new)) is not None and new.length:
        return _fits_days(Amount(days, days), new, new.length)
    if old.when and new.length and new.measure in _SINCE:
        return _fits_date(entry, new, new.length, state)
    if new.when:
        return _dates_agree(old.when, new.when) if old.when else None
    if old.length is None or new.length is None:
        return None
    if (old.measure is Measure.AGE) != (new.measure is Measure.AGE):
        return None
    if new.measure is Measure.AGE:
        if old.aged != new.aged:
            return None
        return Amount(old.length.low, old.length.high).meets(Amount(new.length.low, new.length.high))
    was, told = old.length.as_meant, new.length.as_meant
    if Measure.TOOK in (old.measure, new.measure) and Measure.AGO in (old.measure, new.measure):
        return None
    if old.measure is Measure.TOOK:
        return was.meets(told)
    passed = elapsed(state, entry.claim, entry.moment)
    same = (
        (old.measure is Measure.AGO) == (new.measure is Measure.AGO)
        or old.gist.topic in ONGOING
        or old.gist.topic.startswith("!")
    )
    # What has stopped stays as long as it was, and a careless narrator repeats "three years ago" for months.
    grows = same and (old.measure is Measure.AGO or old.gist.topic in ONGOING or entry.claim.words.startswith("第"))
    least = was.low + (max(0, passed.low - old.length.unit) if grows and old.length.unit != MONTH else 0)
    fits = Amount(least, was.high + passed.high).meets(told)
    if not same and not fits:
        return False if (told.low > was.high) == (new.measure is Measure.LASTED) else None
    return fits


def _right(entry: Stamped, claim: Claim, state: State) -> str | None:
    old: Timing = entry.claim.detail
    new: Timing = claim.detail
    if (days := _days_up_to(old, new)) and new.length and new.length.unit == DAY:
        return with_number(claim.words, days + claim.words.startswith("第"))
    if old.when and new.when:
        if old.when.minute is not None and new.when.minute is not None and not new.when.day:
            return (
                entry.claim.words if old.when.half_day and not old.when.day else with_time(claim.words, old.when.minute)
            )
        if old.when.weekday is not None and new.when.day in (None, old.when.day):
            return with_weekday(claim.words, old.when.weekday)
        if old.when.year and new.when.year and old.when.year != new.when.year:
            return with_year(claim.words, old.when.year)
        if old.when.month and new.when.month and not new.when.day:
            return with_month(claim.words, old.when.month)
        return with_date(claim.words, old.when) or (entry.claim.words if old.when.day and new.when.day else None)
    if old.length is None or new.length is None or old.present:
        return None
    grown = elapsed(state, entry.claim, entry.moment).low // old.length.unit if new.measure in _SINCE else 0
    if old.length.exact and old.length.unit == new.length.unit and old.length.low % 1 == 0 and new.length.low % 1 == 0:
        return with_number(claim.words, old.length.low + grown)
    return None if grown else entry.claim.words.lower()


def _comparable(claim: Claim, state: State) -> list[Stamped]:
    """The date of the scene in hand is checked only where what happens in it happens once, or for its weekday."""
    new: Timing = claim.detail
    if new.when is None:
        return [] if new.present else related(claim, state)
    once = new.gist.topic in _ONCE and claim.subject and new.when.year
    if new.present and not once and None in (new.when.weekday, new.when.day):
        return []
    dated = (entry for entry in related(claim, state) if entry.claim.detail.when)
    return [entry for entry in dated if once or not new.present or entry.claim.detail.when[:3] == new.when[:3]]


def _contradicted(claim: Claim, state: State) -> tuple[float, Stamped] | None:
    """The earlier word on the same event, with its points, unless one that agrees is nearly as likely to be meant."""
    new: Timing = claim.detail
    verdicts = [(entry, _agrees(entry, new, state)) for entry in _comparable(claim, state)]
    against = [(likeness(entry.claim, claim, state), entry) for entry, verdict in verdicts if verdict is False]
    best = max((points for points, _ in against), default=0)
    if best < _PERHAPS:
        return None
    for entry in (entry for entry, verdict in verdicts if verdict):
        when = entry.claim.detail.when
        # A day that the story has told of is likely to be the one that is meant, whatever is said of it.
        told = when and when.day and (new.length or (new.when and new.when.day and best < ENOUGH + _DOUBT))
        if told or likeness(entry.claim, claim, state) >= min(ENOUGH, best - _DOUBT):
            return None
    return best, next(entry for points, entry in against if points >= max(min(best, ENOUGH), best - _DOUBT))


def _check(claim: Claim, state: State) -> Iterator[Finding]:
    new = claim.detail
    if not (isinstance(new, Timing) and claim.telling in FACTUAL):
        return
    if not (found := _contradicted(claim, state)):
        return
    points, entry = found
    if not entry.claim.words or (entry.claim.detail.when and not new.when):
        message = Message("“{now}” does not fit the time at which this happened in the story.", now=claim.words)
    elif new.when:
        message = Message(
            "This is dated “{now}”, but earlier it was “{then}”.", now=claim.words, then=entry.claim.words
        )
    else:
        message = Message(
            "This says “{now}”, but earlier it was “{then}”, and the time that has passed does not explain it.",
            now=claim.words,
            then=entry.claim.words,
        )
    kind = Kind.TRAIT if new.measure is Measure.AGE else Kind.TIME
    severity = Severity.WARNING if points >= ENOUGH else Severity.HINT
    yield RULE.finding(claim, message, entry.claim, severity=severity, kind=kind, right=_right(entry, claim, state))


RULE = Rule("timing-changed", Kind.TIME, Message("An event's date or length changes"), (TIMING,), _check)
