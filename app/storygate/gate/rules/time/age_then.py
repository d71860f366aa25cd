"""Someone's age at an event, and the years since it, do not make their age now."""

from collections.abc import Iterator

from storygate.gate.registry import Rule
from storygate.gate.rules.time.same_event import ENOUGH, likeness
from storygate.gate.state import State
from storygate.gate.tracking.ages import age_now
from storygate.gate.tracking.clock import elapsed
from storygate.gate.tracking.timings import related
from storygate.story.claims import Claim
from storygate.story.findings import Finding, Kind, Severity
from storygate.story.message import Message
from storygate.story.numerals import Amount
from storygate.story.time_wording import with_number
from storygate.story.times import ONGOING, TIMING, YEAR, Measure, Timing

_YEARS_OUT = 1.5


def _is_since(timing: Timing) -> bool:
    counts = timing.measure is Measure.AGO or (timing.measure is Measure.LASTED and timing.gist.topic in ONGOING)
    return counts and timing.length is not None and timing.length.unit >= YEAR


def _check(claim: Claim, state: State) -> Iterator[Finding]:
    told = claim.detail
    if not isinstance(told, Timing) or not (told.measure is Measure.AGE or _is_since(told)):
        return
    for entry in related(claim, state):
        at, since = (claim, entry.claim) if told.measure is Measure.AGE else (entry.claim, claim)
        if at.detail.measure is not Measure.AGE or not _is_since(since.detail):
            continue
        known = age_now(at.detail.aged, state)
        if not known or likeness(entry.claim, claim, state) < ENOUGH + 1:
            continue
        then, years = at.detail.length, since.detail.length.as_meant
        passed = elapsed(state, entry.claim, entry.moment).high if since is entry.claim else 0
        made = Amount(then.low + years.low / YEAR - _YEARS_OUT, then.high + (years.high + passed) / YEAR + _YEARS_OUT)
        if not made.meets(known[1]):
            message = Message(
                "{name} was {then} at the time and is {now} now, which does not fit “{since}”.",
                name=state.bible.name(at.detail.aged),
                then=at.words,
                now=str(known[0].value),
                since=since.words,
            )
            right = with_number(claim.words, known[1].low - entry.claim.detail.length.low)
            kind = Kind.TRAIT if at is claim else Kind.TIME
            yield RULE.finding(claim, message, entry.claim, known[0], severity=Severity.WARNING, kind=kind, right=right)
        return


RULE = Rule("age-then", Kind.TIME, Message("An age and the years since do not add up"), (TIMING,), _check)
