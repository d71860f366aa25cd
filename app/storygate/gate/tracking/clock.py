"""The story clock: how far the story has come, and what is known of the date and the hour.

The value of a TIME claim is the time in the writer's words. One with no `Step` in its detail names the present
without saying how far off it is, so anything may have passed.
"""

from typing import NamedTuple

from storygate.gate.registry import Tracker
from storygate.gate.state import State
from storygate.story.bible import Bible
from storygate.story.book import NOWHERE
from storygate.story.claims import Attribute, Claim, Telling
from storygate.story.dates import days_after, days_between
from storygate.story.message import Message, verbatim
from storygate.story.numerals import Amount
from storygate.story.times import DAY, HOUR, MINUTE, MONTH, YEAR, Length, Moment, Step, When

_MARK = "_clock"
_UNTOLD_DAYS = {"chapter": 8, "break": 1}
"""What may pass between scenes with no word of it."""
_CLOSE_CHAPTERS, _DAYS_A_FAR_CHAPTER = 10, 45
_END_OF_NIGHT = 4
"""Before this hour, "the next day" may be the same date."""
_OPENING, _SAME_BREATH, _SCENE = 8, 300, 1200
_LONG_COUNT = 11


class Mark(NamedTuple):
    """What a passage said of the present, and when."""

    claim: Claim
    when: When
    moment: Moment


class Stamped(NamedTuple):
    """A claim, with where the clock stood."""

    claim: Claim
    moment: Moment
    today: When | None = None
    """The date or the weekday, where it was known."""


def now(state: State) -> Moment:
    fact = state.get(_MARK, "", "now")
    return fact.detail if fact else Moment()


def mark(state: State, name: str) -> Mark | None:
    """The last word on the "year", "date", "season", "weekday", "minute" or "hours"."""
    fact = state.get(_MARK, "", name)
    return fact.detail if fact else None


def elapsed(state: State, earlier: Claim, then: Moment) -> Amount:
    """The days since an earlier passage. Over many chapters with no dates, years can slip by."""
    moment = now(state)
    days = moment.since(then)
    far = state.chapters_since(earlier) - _CLOSE_CHAPTERS
    undated = moment.dates - then.dates < far / 3
    return Amount(days.low, days.high + far * _DAYS_A_FAR_CHAPTER) if far > 0 and undated else days


def since_date(state: State, date: Mark) -> Amount:
    """The days since the last date. In the scene that it opens, what is only told in passing does not count."""
    moment = now(state)
    days = moment.since(date.moment)
    in_scene = state.chapters_since(date.claim) == 0 and state.offset - date.claim.span.start < _SCENE
    return Amount(days.low, max(days.low, days.high - moment.asides + date.moment.asides)) if in_scene else days


def today(state: State) -> When:
    """The date and the weekday, each only if it is certain."""
    moment, found = now(state), When()
    date, weekday = mark(state, "date"), mark(state, "weekday")
    if date and since_date(state, date).high == 0:
        found = date.when._replace(weekday=None, minute=None, half_day=False, season=None, hours=None)
    if weekday and weekday.when.weekday is not None and (since := moment.since(weekday.moment)).exact:
        found = found._replace(weekday=(weekday.when.weekday + int(since.low)) % 7)
    return found


def step_of(claim: Claim) -> Step | None:
    """None where the claim is not about the present."""
    present = claim.telling in (Telling.NARRATED, Telling.SPOKEN, Telling.PLANNED)
    return claim.detail if present and isinstance(claim.detail, Step) else None


def _put(state: State, name: str, detail: Mark | Moment) -> None:
    state.set(Claim(_MARK, "", None, NOWHERE, name, detail=detail))


def _open_scene(claim: Claim, state: State, contradicted: bool) -> None:
    if days := _UNTOLD_DAYS.get(str(claim.value)):
        _put(state, "scene", Mark(claim, When(), now(state)))
        _put(state, "now", now(state).later(Amount(0, days)))


def _pass(claim: Claim, step: Step, passed: Length, state: State) -> None:
    days, moment = passed.days, now(state)
    hours, scene, date = (mark(state, name) for name in ("hours", "scene", "date"))
    if (
        scene
        and (days.low or not days.high)
        and not step.spent
        and claim.span.past_start_of(scene.claim.span) <= _OPENING
    ):
        moment = scene.moment
    if days.high < DAY:
        _pass_hours(claim, passed, moment, state)
        return
    if days.high == DAY and hours and hours.when.hours and hours.when.hours[0] < _END_OF_NIGHT:
        days = Amount(0, DAY)
    if step.stated and date and claim.span.past_start_of(date.claim.span) <= _SAME_BREATH:
        days = Amount(0, days.high)
    if step.nth:
        moment = _nth_day(claim, step.nth, moment, state)
    else:
        moment = moment.later(days if passed.unit == DAY or not days.low else Amount(days.low, passed.as_meant.high))
    _put(state, "now", moment._replace(asides=moment.asides + days.high * step.aside))
    state.forget(_MARK, "", "minute")
    state.forget(_MARK, "", "hours")


def _nth_day(claim: Claim, nth: int, moment: Moment, state: State) -> Moment:
    """Numbered days are a calendar of their own. A small number may start a new count."""
    last = mark(state, "nth day")
    gap = nth - last.claim.detail.nth if last else -1
    if (
        last
        and gap >= moment.since(last.moment).low
        and state.chapters_since(last.claim) <= _CLOSE_CHAPTERS
        and moment.dates == last.moment.dates
    ):
        moment = moment._replace(days=last.moment.days + gap, slack=last.moment.slack, unsettled=last.moment.unsettled)
    else:
        moment = moment.later(Amount(0, nth))
    if nth >= _LONG_COUNT:
        _put(state, "nth day", Mark(claim, When(), moment))
    return moment


def _pass_hours(claim: Claim, passed: Length, moment: Moment, state: State) -> None:
    minute, days = mark(state, "minute"), passed.days
    _put(state, "now", moment._replace(hours=moment.hours + days.low * claim.sure))
    if days.high > HOUR:
        state.forget(_MARK, "", "hours")
    later = When()
    if minute and minute.when.minute is not None and passed.exact and days.low:
        later = minute.when._replace(minute=(minute.when.minute + round(days.low / MINUTE)) % 1440)
        _put(state, "minute", minute._replace(when=later))
    _put(state, "counted", Mark(claim, later, moment))


def _last_date(claim: Claim, when: When, state: State) -> Mark | None:
    """A date that was only guessed to be the present gives way, if the next scene is dated before it."""
    date, sure = mark(state, "date"), mark(state, "sure date")
    gap = days_between(sure.when, when) if sure and claim.sure else None
    guessed = days_between(sure.when, date.when) if sure and date and not date.claim.sure else None
    return sure if gap is not None and guessed is not None and 0 <= gap < guessed else date


def _move_to(when: When, date: Mark | None, state: State) -> Moment | None:
    """Where the named time puts the story. None for a scene set in the past."""
    moment, year = now(state), mark(state, "year")
    if when.year and year and year.when.year and when.era == year.when.era and when.year < year.when.year:
        return None
    if date and (gap := days_between(date.when, when)) is not None:
        if gap < 0 and (when.year is not None or elapsed(state, date.claim, date.moment).high < YEAR / 2):
            return None
        if gap >= 0 and (elapsed(state, date.claim, date.moment).high < YEAR or (when.year and date.when.year)):
            days = date.moment.days + gap
            return moment._replace(
                days=days, slack=moment.slack - moment.unsettled, unsettled=0, dates=moment.dates + 1
            )
        return moment.later(Amount(0, YEAR))
    if when.year is not None and year and year.when.year is not None and when.year != year.when.year:
        years = when.year - year.when.year
        if when.era != year.when.era:
            return moment.later(Amount(0, 10 * YEAR))
        counted = moment.since(year.moment).low
        return moment.later(Amount(max(0, (years - 1) * YEAR - counted), (years + 1) * YEAR)) if years > 0 else None
    if span := when.part_of_year:
        season = mark(state, "season")
        before = season.when.part_of_year if season else None
        if season is None or before is None:
            return moment.later(Amount(0, 90))
        furthest = 20 if span.meets(before) else (span.high - before.low) % YEAR
        return moment.later(Amount(0, max(0, furthest - moment.since(season.moment).high)))
    if when.weekday is not None:
        if last := mark(state, "weekday"):
            since = moment.since(last.moment)
            gap = (when.weekday - (last.when.weekday or 0) - int(since.low)) % 7
            return moment.later(Amount(gap, gap) if since.high - since.low < 7 and gap < 6 else Amount(0, gap))
        return moment.later(Amount(0, 6))
    return moment.later(Amount(0, 15)) if when.day is not None else moment


def _name(claim: Claim, step: Step, when: When, state: State) -> None:
    date, hours = mark(state, "date"), mark(state, "hours")
    recent = date and now(state).since(date.moment).high < 1.5 * MONTH
    if when.day is not None and when.month is None and date and recent and date.when.month and date.when.day:
        month = date.when.month % 12 + 1 if when.day < date.when.day else date.when.month
        when = when._replace(month=month, lunar=date.when.lunar, either=date.when.either)
    if when.either and date and date.when.month and not date.when.either:
        when = when._replace(lunar=date.when.lunar, either=False)
    if step.ahead:
        day = days_after(when, -step.ahead) or When()
        when = day._replace(weekday=None if when.weekday is None else (when.weekday - step.ahead) % 7)
    date = _last_date(claim, when, state)
    moment = _move_to(when, date, state)
    if moment is None:
        return
    if when.minute is not None and not when.half_day:
        when = when._replace(hours=(when.minute // 60, when.minute // 60 + 1))
    if (
        moment == now(state)
        and when.day is None
        and when.hours
        and hours
        and hours.when.hours
        and when.hours[1] <= hours.when.hours[0]
    ):
        moment = moment.later(Amount(0, 1))
    if when.day is not None:
        moment = moment._replace(unsettled=0)
    _put(state, "now", moment)
    if when.minute is None and (when.hours or when.day):
        state.forget(_MARK, "", "minute")
    if when.day is not None or when.weekday is not None:
        state.forget(_MARK, "", "hours")
    _note(claim, _with_year(when, date, moment), moment, state)


def _with_year(when: When, last: Mark | None, moment: Moment) -> When:
    if when.year or not (when.month and last and last.when.year and last.when.month):
        return when
    if last.when.lunar != when.lunar or moment.since(last.moment).high >= YEAR:
        return when
    return when._replace(year=last.when.year + (when.month < last.when.month), era=last.when.era)


def _note(claim: Claim, when: When, moment: Moment, state: State) -> None:
    known: dict[str, object] = {
        "year": when.year,
        "date": when.day,
        "season": when.part_of_year,
        "weekday": when.weekday,
    }
    known |= {"minute": when.minute, "hours": when.hours}
    if when.day is not None and when.weekday is not None:
        known["dated weekday"] = when.day
    if when.day_of_year:
        known["sure date"] = claim.sure or None
        known[f"day {when.day_of_year}"] = when.day
    for name, value in known.items():
        if value is not None:
            _put(state, name, Mark(claim, when, moment))


def _apply(claim: Claim, state: State, contradicted: bool) -> None:
    step = step_of(claim)
    if claim.detail is None and claim.telling is Telling.NARRATED:
        _put(state, "now", now(state).later(Amount(0, 100 * YEAR)))
        _put(state, "anchor", Mark(claim._replace(words=str(claim.value)), When(), now(state)))
    elif step is None or contradicted:
        return
    elif step.glimpsed:
        last = mark(state, "season")
        if step.when and step.when.season is not None and not (last and last.claim.span.chapter == claim.span.chapter):
            _put(state, "season", Mark(claim, step.when, now(state)))
        elif step.when and step.when.hours:
            _put(state, "hours", Mark(claim, step.when, now(state)))
        return
    elif step.passed:
        _pass(claim, step, step.passed, state)
    elif step.when:
        _name(claim, step, step.when, state)
        named = mark(state, "season")
        if not step.ahead and ((named and named.claim == claim) or step.when.year or step.when.day):
            _put(state, "anchor", Mark(claim, step.when, now(state)))
    state.forget(_MARK, "", "scene")
    _show(claim, state)


def _show(claim: Claim, state: State) -> None:
    anchor, moment = mark(state, "anchor"), now(state)
    days = int(moment.since(anchor.moment).low if anchor else moment.days)
    words = anchor.claim.words if anchor else ""
    shown = f"{words} +{days}d" if words and days else words or f"T+{days}"
    if (words or days) and shown != state.value(Attribute.TIME):
        state.set(claim._replace(value=shown, words=words, detail=days, slot="", subject=""))


def _describe(fact: Claim, bible: Bible) -> tuple[Message, Message]:
    label, days = Message("Time"), fact.detail
    if not isinstance(days, int) or not days:
        return label, verbatim(fact.wording)
    if fact.words:
        return label, Message("{date}, +{days} days", date=fact.words, days=days)
    return label, Message("T+{days} days", days=days)


TRACKERS = (
    Tracker((Attribute.SCENE,), _open_scene),
    Tracker((Attribute.TIME,), _apply, Attribute.TIME, _describe),
)
