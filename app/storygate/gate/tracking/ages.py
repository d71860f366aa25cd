"""Ages. An AGE claim's value is a number of years; its detail, where there is one, is the range that it allows."""

from math import ceil

from storygate.gate.registry import Tracker
from storygate.gate.state import State
from storygate.gate.tracking.clock import Stamped, elapsed, mark, now
from storygate.gate.tracking.timings import timed
from storygate.story.bible import Bible
from storygate.story.claims import FACTUAL, Attribute, Claim, Source, Telling
from storygate.story.message import Message, verbatim
from storygate.story.numerals import Amount, parse_amount
from storygate.story.times import AGE_GAP, AGE_GUESS, YEAR, AgeGuess

YOUNGER = "_younger"
"""An age gap from the younger one's side."""
_GUESSED = "_age_guessed"
_WHEN_TOLD = "_age_told"
_DAYS_FOR_A_BIRTHDAY = 5


def told_age(claim: Claim) -> Amount | None:
    """None where the claim is not about the present."""
    if claim.telling not in FACTUAL or claim.telling is Telling.REMEMBERED:
        return None
    if isinstance(claim.detail, AgeGuess):
        return claim.detail.age
    return claim.detail if isinstance(claim.detail, Amount) else parse_amount(str(claim.value).removesuffix("岁"))


def age_now(person: str, state: State) -> tuple[Claim, Amount] | None:
    """The last word on someone's age, and what it can have become."""
    fact, told = state.get(Attribute.AGE, person), state.get(_WHEN_TOLD, person)
    age = fact and told_age(fact)
    if not (fact and told and age):
        return _age_by_birth(person, state)
    return fact, _grown(age, elapsed(state, fact, told.detail))


def guessed_age(person: str, state: State) -> tuple[Claim, Amount] | None:
    """As `age_now`, from an age given to someone who was only pointed at."""
    guess = state.get(_GUESSED, person)
    fact: Claim | None = guess.detail.claim if guess else None
    return (fact, _grown(fact.detail.age, elapsed(state, fact, guess.detail.moment))) if guess and fact else None


def _grown(age: Amount, days: Amount) -> Amount:
    return Amount(age.low + days.low // YEAR, age.high + max(0, ceil((days.high - _DAYS_FOR_A_BIRTHDAY) / YEAR)))


def _age_by_birth(person: str, state: State) -> tuple[Claim, Amount] | None:
    year = mark(state, "year")
    for birth in timed(state, "birth", person) if year else ():
        born = birth.claim.detail.when
        if year and year.when.year and born and born.year and born.era == year.when.era:
            years, since = year.when.year - born.year, elapsed(state, year.claim, year.moment).high
            # By the old count one is up to two years older.
            return birth.claim._replace(value=years, detail=None), Amount(years - 1, years + 1 + ceil(since / YEAR))
    return None


def _apply(claim: Claim, state: State, contradicted: bool) -> None:
    age = told_age(claim)
    if contradicted or age is None:
        return
    known = age_now(claim.subject, state)
    if known and known[0].attribute == Attribute.AGE and claim.source is not Source.WRITER:
        vaguer = age.high - age.low > known[1].high - known[1].low
        if vaguer or (age == told_age(known[0]) and known[1].high - known[1].low <= 1):
            return
    state.set(claim._replace(slot=""))
    state.set(claim._replace(attribute=_WHEN_TOLD, slot="", detail=now(state)))


def _apply_guess(claim: Claim, state: State, contradicted: bool) -> None:
    if not isinstance(claim.detail, AgeGuess):
        # The writer has called it true, so it is a guess no longer.
        _apply(claim._replace(attribute=Attribute.AGE), state, contradicted)
        return
    if contradicted or not (age := told_age(claim)):
        return
    known = (age_now(person, state) or guessed_age(person, state) for person in claim.detail.people)
    if not any(each and age.meets(each[1]) for each in known):
        state.set(claim._replace(attribute=_GUESSED, detail=Stamped(claim, now(state))))


def _apply_gap(claim: Claim, state: State, contradicted: bool) -> None:
    if not contradicted and not state.get(*claim.key):
        state.set(claim)
        state.set(claim._replace(attribute=YOUNGER, subject=claim.slot, slot=claim.subject))


def _describe(fact: Claim, bible: Bible) -> tuple[Message, Message]:
    vague = isinstance(fact.detail, Amount) and not fact.detail.exact
    return Message("Age"), Message("about {age}", age=str(fact.value)) if vague else verbatim(str(fact.value))


TRACKERS = (
    Tracker((Attribute.AGE,), _apply, Attribute.AGE, _describe),
    Tracker((AGE_GAP,), _apply_gap),
    Tracker((AGE_GUESS,), _apply_guess),
)
