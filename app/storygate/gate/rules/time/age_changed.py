"""Someone is younger than they were, or older than the time that has passed allows."""

from collections.abc import Iterator

from storygate.gate.registry import Rule
from storygate.gate.state import State
from storygate.gate.tracking.ages import age_now, guessed_age, told_age
from storygate.story.claims import Attribute, Claim
from storygate.story.findings import Finding, Kind, Severity
from storygate.story.message import Message
from storygate.story.numerals import Amount
from storygate.story.time_wording import with_number
from storygate.story.times import AGE_GUESS, TIMING

_NEAR_YEARS = 3


def _check(claim: Claim, state: State) -> Iterator[Finding]:
    age, known = told_age(claim), age_now(claim.subject, state) or guessed_age(claim.subject, state)
    if age is None or known is None or age.meets(known[1]):
        return
    fact, possible = known
    # A stranger's age is usually far off; a slip is near.
    reach = max(_NEAR_YEARS, possible.high / 5)
    if AGE_GUESS in (claim.attribute, fact.attribute) and not age.meets(
        Amount(possible.low - reach, possible.high + reach)
    ):
        return
    message = Message(
        "{name} is {now} here, but was {then}, and the time that has passed does not explain it.",
        name=state.bible.name(claim.subject),
        now=claim.words or str(claim.value),
        then=fact.words if fact.words and fact.attribute != TIMING else str(fact.value),
    )
    was = told_age(fact)
    likeliest = max(possible.low, (was.low + was.high) // 2 if was else 0)
    right = with_number(claim.words, likeliest) if age.exact else None
    yield RULE.finding(claim, message, fact, severity=Severity.WARNING, right=right)


RULE = Rule("age-changed", Kind.TRAIT, Message("An age does not add up"), (Attribute.AGE, AGE_GUESS), _check)
