"""Dated and timed events, filed under their words so that a later mention of the same event finds them."""

from collections.abc import Iterator
from typing import NamedTuple

from storygate.gate.registry import Tracker
from storygate.gate.state import State
from storygate.gate.tracking.clock import mark, now, since_date
from storygate.story.book import NOWHERE
from storygate.story.claims import FACTUAL, Attribute, Claim, Telling
from storygate.story.times import DAY, DEADLINE, GONE, TIMING, YEAR, Gist, Length, Measure, Moment, Timing, When

_FILED = "_timings"
_DEADLINES = "_deadlines"
_RESCHEDULED = "_rescheduled"
_SAME_SENTENCE = 6
_KEPT = 8
_MOST_WORDS = 16


class Stamped(NamedTuple):
    """A claim, with where the clock stood."""

    claim: Claim
    moment: Moment
    today: When | None = None
    """The date or the weekday, where it was known."""


def filed(state: State, attribute: str, heading: str) -> tuple[Stamped, ...]:
    fact = state.get(attribute, "", heading)
    return fact.detail if fact else ()


def _file_with_first(state: State, heading: str, entry: Stamped) -> None:
    """Keeps the first timing under a heading, and the latest few."""
    entries = (*filed(state, _FILED, heading), entry)
    entries = entries if len(entries) <= _KEPT else (entries[0], *entries[2:])
    state.set(Claim(_FILED, "", None, NOWHERE, heading, detail=entries))


def file_latest(state: State, attribute: str, heading: str, entry: Stamped, kept: int = _KEPT) -> None:
    """For a heading that most chapters read: an entry that lasted would replay them all whenever it moved."""
    entries = (*filed(state, attribute, heading), entry)[-kept:]
    state.set(Claim(attribute, "", None, NOWHERE, heading, detail=entries))


def related(claim: Claim, state: State) -> list[Stamped]:
    """The earlier timings that share a heading with this one, oldest first."""
    found = {
        (entry.claim.focus, entry.claim.detail.gist.topic): entry
        for heading in _headings(claim)
        for entry in filed(state, _FILED, heading)
    }
    return sorted(found.values(), key=lambda entry: _order(entry.claim, state))


def values_under(state: State, atom: str) -> int:
    """How many different times have been given along with a word."""
    return max(1, len({entry.claim.value for entry in filed(state, _FILED, atom)}))


def timed(state: State, topic: str, subject: str) -> tuple[Stamped, ...]:
    return filed(state, _FILED, f"#{topic}/{subject}")


def deadlines(state: State, slot: str, gist: Gist | None = None) -> list[Stamped]:
    """The latest that still hold or, given a gist, those that share a word with it. Oldest first."""
    moved = state.get(_RESCHEDULED)
    headings = _deadline_headings(gist) if gist else [slot]
    found = {entry.claim.focus: entry for heading in headings for entry in filed(state, _DEADLINES, heading)}
    entries = sorted(found.values(), key=lambda entry: _order(entry.claim, state))
    return [entry for entry in entries if not (moved and _puts_off(moved, entry.claim, state))]


def _puts_off(moved: Claim, deadline: Claim, state: State) -> bool:
    recent = state.chapter_of(moved.span) - state.chapter_of(deadline.span) <= 1
    named = not moved.detail.gist.words.isdisjoint(deadline.detail.gist.words)
    chapter, start = _order(deadline, state)
    # "Ten more days" sets a deadline as it moves the last.
    return (chapter, start + _SAME_SENTENCE) < _order(moved, state) and (recent or named)


def _order(claim: Claim, state: State) -> tuple[int, int]:
    return state.chapter_of(claim.span), claim.span.start


def _deadline_headings(gist: Gist) -> list[str]:
    return [f"/{atom}" for atom in (*sorted(gist.rare)[: 2 * _MOST_WORDS], gist.topic) if atom]


def today(state: State) -> When:
    """The date and the weekday, each only if it is certain."""
    moment, found = now(state), When()
    date, weekday = mark(state, "date"), mark(state, "weekday")
    if date and since_date(state, date).high == 0:
        found = date.when._replace(weekday=None, minute=None, half_day=False, season=None, hours=None)
    if weekday and weekday.when.weekday is not None and (since := moment.since(weekday.moment)).exact:
        found = found._replace(weekday=(weekday.when.weekday + int(since.low)) % 7)
    return found


def _headings(claim: Claim) -> Iterator[str]:
    timing: Timing = claim.detail
    gist = timing.gist
    yield from sorted(gist.rare)[:_MOST_WORDS] or sorted(gist.words)[:_MOST_WORDS]
    yield from sorted(word for word in gist.words if gist.rare.isdisjoint(word))[:_MOST_WORDS]
    if topic := gist.topic or timing.wide.topic:
        yield "#death" if topic in (GONE, "vanishing", "!crime") else f"#{topic}"
    if gist.topic:
        yield f"#{gist.topic}/{claim.subject}"
    if timing.when and timing.when.month:
        yield from (f"month/{timing.when.month}", f"day/{timing.when.day or timing.when.year}")
    if timing.when and timing.when.weekday is not None:
        yield "weekdays"
    if timing.length or (timing.when and (timing.when.day or timing.when.year)):
        years = timing.length.unit >= YEAR if timing.length else not (timing.when and timing.when.day)
        yield from (f"{years}/{name}" for name in sorted(gist.names))


def _apply(claim: Claim, state: State, contradicted: bool) -> None:
    if not contradicted and isinstance(claim.detail, Timing) and claim.telling in (*FACTUAL, Telling.PLANNED):
        entry = Stamped(claim, now(state))
        for heading in _headings(claim):
            _file_with_first(state, heading, entry)


def _date_death(claim: Claim, state: State, contradicted: bool) -> None:
    """A death on the page is dated by the clock."""
    if claim.value is not False or not claim.event or claim.telling is not Telling.NARRATED or not claim.sure:
        return
    gist, date = Gist(names=frozenset({claim.subject}), topic="death"), today(state)
    death = claim._replace(attribute=TIMING, value="", words="", focus=claim.span)
    if not any(entry.claim.span == claim.span for entry in timed(state, "death", claim.subject)):
        timing = Timing(Measure.AGO, gist, Length(0, 2, DAY), date if date.day else None, present=True)
        _apply(death._replace(detail=timing), state, False)


def _apply_deadline(claim: Claim, state: State, contradicted: bool) -> None:
    timing = claim.detail
    if contradicted or not isinstance(timing, Timing):
        return
    headings = (claim.slot, *_deadline_headings(timing.wide if claim.event else timing.gist))
    if timing.length.high if timing.length else timing.when:
        entry = Stamped(claim, now(state), today(state))
        for heading in headings:
            file_latest(state, _DEADLINES, heading, entry)
    elif claim.event:
        state.set(claim._replace(attribute=_RESCHEDULED, slot=""))
    elif claim.sure:
        for heading in headings[0 if claim.slot else 1 :]:
            state.forget(_DEADLINES, "", heading)


TRACKERS = (
    Tracker((TIMING,), _apply),
    Tracker((Attribute.ALIVE,), _date_death),
    Tracker((DEADLINE,), _apply_deadline),
)
