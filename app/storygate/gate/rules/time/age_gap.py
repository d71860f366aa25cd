"""The years between two people are not what their ages make them, or what they were."""

from collections.abc import Iterator

from storygate.gate.registry import Rule
from storygate.gate.state import State
from storygate.gate.tracking.ages import YOUNGER, age_now, told_age
from storygate.story.claims import Attribute, Claim
from storygate.story.findings import Finding, Kind, Severity
from storygate.story.message import Message
from storygate.story.numerals import Amount, parse_number
from storygate.story.time_wording import with_number
from storygate.story.times import AGE_GAP


def _years(gap: Claim) -> float:
    return parse_number(str(gap.value)) or 0


def _gap(claim: Claim, state: State) -> Iterator[Finding]:
    if not (claim.subject and claim.slot):
        # "Two years younger than his sister": she is the one other person that he has been compared with.
        gaps = state.all(AGE_GAP, claim.subject) if claim.subject else state.all(YOUNGER, claim.slot)
        if len(gaps) != 1:
            return
        claim = claim._replace(slot=gaps[0].slot) if claim.subject else claim._replace(subject=gaps[0].slot)
    names = {"older": state.bible.name(claim.subject), "younger": state.bible.name(claim.slot)}
    said, reverse = state.get(*claim.key), state.get(AGE_GAP, claim.slot, claim.subject)
    older, younger = age_now(claim.subject, state), age_now(claim.slot, state)
    against: tuple[Claim, ...]
    if earlier := said or reverse:
        right, against = _years(earlier) * (1 if said else -1), (earlier,)
        if right == _years(claim):
            return
    elif older and younger:
        right, against = older[1].low - younger[1].low, (older[0], younger[0])
        possible = Amount(older[1].low - younger[1].high, older[1].high - younger[1].low)
        if possible.meets(Amount(_years(claim), _years(claim))):
            return
    else:
        return
    message = Message(
        "{older} is {now} years older than {younger} here, but earlier the difference was {then}.",
        now=str(claim.value),
        then=f"{right:g}",
        **names,
    )
    yield RULE.finding(claim, message, *against, severity=Severity.WARNING, right=with_number(claim.words, right))


def _age(claim: Claim, state: State) -> Iterator[Finding]:
    age = told_age(claim)
    if age is None or age_now(claim.subject, state):
        return
    for gap in state.all(AGE_GAP, claim.subject) + state.all(YOUNGER, claim.subject):
        other, years = age_now(gap.slot, state), _years(gap) * (1 if gap.attribute == AGE_GAP else -1)
        if other and gap.sure and not age.meets(Amount(other[1].low + years - 1, other[1].high + years + 1)):
            message = Message(
                "{name} is {now} here, but {other} is {age} and there are {years} years between them.",
                name=state.bible.name(claim.subject),
                now=claim.wording,
                other=state.bible.name(gap.slot),
                age=str(other[0].value),
                years=str(gap.value),
            )
            right = with_number(claim.words, other[1].low + years)
            yield RULE.finding(claim, message, gap, other[0], severity=Severity.WARNING, right=right)
            return


def _check(claim: Claim, state: State) -> Iterator[Finding]:
    return _gap(claim, state) if claim.attribute == AGE_GAP else _age(claim, state)


RULE = Rule("age-gap", Kind.TRAIT, Message("An age gap does not add up"), (AGE_GAP, Attribute.AGE), _check)
