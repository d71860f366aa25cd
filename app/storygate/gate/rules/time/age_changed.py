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
from storygate.story.times import AGE_GUESS, TIMING, AgeGuess

_NEAR_YEARS = 5


def _is_near(age: Amount, possible: Amount) -> bool:
    """A stranger's age is usually far off; a slip is near."""
    reach = max(min(_NEAR_YEARS, possible.high / 2), possible.high / 5)
    return age.meets(Amount(possible.low - reach, possible.high + reach))


def _clash(claim: Claim, age: Amount, state: State) -> tuple[Claim, Amount] | None:
    """The earlier age of whoever is meant, and what it can have become, unless someone who can be meant is so old."""
    guess = claim.detail if isinstance(claim.detail, AgeGuess) else None
    people = guess.people if guess else (claim.subject,)
    known = [age_now(person, state) or guessed_age(person, state) for person in people]
    if any(each and age.meets(each[1]) for each in known):
        return None
    for each in filter(None, known if guess and guess.any_of_them else known[:1]):
        if not (guess or each[0].attribute == AGE_GUESS) or _is_near(age, each[1]):
            return each
    return None


def _check(claim: Claim, state: State) -> Iterator[Finding]:
    if not (age := told_age(claim)) or not (clash := _clash(claim, age, state)):
        return
    fact, possible = clash
    claim = claim._replace(subject=fact.subject)
    message = Message(
        "{name} is {now} here, but was {then}, and the time that has passed does not explain it.",
        name=state.bible.name(claim.subject),
        now=claim.wording,
        then=fact.words if fact.words and fact.attribute != TIMING else str(fact.value),
    )
    was = told_age(fact)
    likeliest = max(possible.low, (was.low + was.high) // 2 if was else 0)
    right = with_number(claim.words, likeliest) if age.exact else None
    yield RULE.finding(claim, message, fact, severity=Severity.WARNING, right=right)


RULE = Rule("age-changed", Kind.TRAIT, Message("An age does not add up"), (Attribute.AGE, AGE_GUESS), _check)
