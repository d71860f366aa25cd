"""A level, realm or title goes backwards, or jumps, with no event."""

from collections.abc import Iterator

from storygate.gate.registry import Rule
from storygate.gate.state import State
from storygate.gate.tracking.ranks import holder_of, rung_of, unsettled_since
from storygate.story.claims import Attribute, Claim, Telling
from storygate.story.findings import Finding, Kind, Severity
from storygate.story.message import Message
from storygate.story.ranks import Rung

_CHAPTERS_FOR_A_JUMP = 6


def _check(claim: Claim, state: State) -> Iterator[Finding]:
    person = holder_of(claim, state)
    known = state.get(Attribute.RANK, person, claim.slot)
    if known is None or claim.telling not in (Telling.NARRATED, Telling.SPOKEN):
        return
    rung, earlier = rung_of(claim, state.bible), rung_of(known, state.bible)
    if rung is None or earlier is None or rung.demotion:
        return
    name, found, held = state.bible.name(person), claim.words or str(claim.value), known.words or str(known.value)
    change = rung.compare(earlier)
    # A doubtful pronoun is believed only where it gives the rank that the person has just left.
    if rung.guessed and not (known.event and earlier.step - rung.step in (0, 1)):
        return
    if rung.short:
        if change <= 0 and (rung.stage is None or earlier.stage is not None) and _is_fall(claim, known, person, state):
            message = Message(
                "{name} has not reached {found} here, but was {held} before.", name=name, found=found, held=held
            )
            yield RULE.finding(claim, message, known, severity=Severity.WARNING)
    elif change < 0 and _is_fall(claim, known, person, state):
        message = Message(
            "{name} is {found} here, but had reached {held} and was never lowered.", name=name, found=found, held=held
        )
        yield RULE.finding(
            claim,
            message,
            known,
            right=_in_the_case_of(found, held),
            severity=Severity.WARNING if claim.event else None,
        )
    elif change > 0 and not claim.event and _is_jump(rung, earlier, known, person, state):
        message = Message(
            "{name} is {found} here, but was {held} and no rise has been told.", name=name, found=found, held=held
        )
        yield RULE.finding(claim, message, known, right=_in_the_case_of(found, held), severity=Severity.WARNING)


def _in_the_case_of(model: str, words: str) -> str:
    if not (model.isascii() and words.isascii()) or any(character.isdigit() for character in words):
        return words
    return words.title() if model[:1].isupper() else words.lower()


def _is_fall(claim: Claim, known: Claim, person: str, state: State) -> bool:
    if claim.event and not (claim.sure and claim.telling is Telling.NARRATED):
        return False
    return unsettled_since(known, person, -1, state) is None


def _is_jump(rung: Rung, earlier: Rung, known: Claim, person: str, state: State) -> bool:
    if (
        rung.step == earlier.step
        or not rung.steady
        or state.chapter - state.chapter_of(known.span) > _CHAPTERS_FOR_A_JUMP
    ):
        return False
    doubts = ((person, 1), ("", 1), (person, -1))
    return not any(unsettled_since(known, who, direction, state) for who, direction in doubts)


RULE = Rule(
    "rank-changed", Kind.RANK, Message("A rank changes with no event"), (Attribute.RANK,), _check, intended_after=4
)
