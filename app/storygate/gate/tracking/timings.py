"""Dated and timed events, filed under their words so that a later mention of the same event finds them."""

from collections.abc import Iterator

from storygate.gate.registry import Tracker
from storygate.gate.state import State
from storygate.gate.tracking.clock import Stamped, now, today
from storygate.gate.tracking.keeping import listed, set_list
from storygate.story.claims import FACTUAL, Attribute, Claim, Telling
from storygate.story.gist import Gist
from storygate.story.times import DAY, GONE, TIMING, YEAR, Length, Measure, Timing

_FILED = "_timings"
_KEPT = 8
_MOST_WORDS = 16


def _filed(heading: str, state: State) -> tuple[Stamped, ...]:
    return listed((_FILED, "", heading), state)


def _file_with_first(state: State, heading: str, entry: Stamped) -> None:
    """Keeps the first timing under a heading, and the latest few."""
    entries = (*_filed(heading, state), entry)
    set_list((_FILED, "", heading), entries if len(entries) <= _KEPT else (entries[0], *entries[2:]), state)


def related(claim: Claim, state: State) -> list[Stamped]:
    """The earlier timings that share a heading with this one, oldest first."""
    found = {
        (entry.claim.focus, entry.claim.detail.gist.topic): entry
        for heading in _headings(claim)
        for entry in _filed(heading, state)
    }
    return sorted(found.values(), key=lambda entry: state.position(entry.claim))


def values_under(state: State, atom: str) -> int:
    """How many different times have been given along with a word."""
    return max(1, len({entry.claim.value for entry in _filed(atom, state)}))


def timed(state: State, topic: str, subject: str) -> tuple[Stamped, ...]:
    return _filed(f"#{topic}/{subject}", state)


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


TRACKERS = (
    Tracker((TIMING,), _apply),
    Tracker((Attribute.ALIVE,), _date_death),
)
