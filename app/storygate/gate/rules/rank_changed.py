"""A level, realm or title goes backwards, or jumps, with no event."""

from collections.abc import Iterator

from storygate.gate.registry import Rule
from storygate.gate.state import State
from storygate.gate.tracking.ranks import holder_of, last_shown, rung_of, unsettled_since
from storygate.story.claims import TOLD_NOW, Attribute, Claim, Telling
from storygate.story.findings import Finding, Kind, Severity
from storygate.story.message import Message
from storygate.story.ranks import Rung

_CHAPTERS_FOR_A_JUMP = 6


def _check(claim: Claim, state: State) -> Iterator[Finding]:
    known = state.get(Attribute.RANK, holder_of(claim, state), claim.slot)
    if known is None or claim.telling not in TOLD_NOW:
        return
    rung, earlier = rung_of(claim, state.bible), rung_of(known, state.bible)
    if (
        rung is None
        or earlier is None
        or rung.demotion
        or (rung.guessed and not _stands(claim, rung, known, earlier, state))
    ):
        return
    found, held = claim.wording, known.wording
    words = {"name": state.bible.name(known.subject), "found": found, "held": held}
    change, right = rung.compare(earlier), _in_the_case_of(found, held)
    if rung.short:
        if change <= 0 and (rung.stage is None or earlier.stage is not None) and _is_fall(claim, known, state):
            message = Message("{name} has not reached {found} here, but was {held} before.", **words)
            yield RULE.finding(claim, message, known, severity=Severity.WARNING)
    elif change < 0 and _is_fall(claim, known, state):
        message = Message("{name} is {found} here, but had reached {held} and was never lowered.", **words)
        yield RULE.finding(claim, message, known, right=right, severity=Severity.WARNING if claim.event else None)
    elif change > 0 and not claim.event and _is_jump(rung, earlier, known, state):
        message = Message("{name} is {found} here, but was {held} and no rise has been told.", **words)
        yield RULE.finding(claim, message, known, right=right, severity=Severity.WARNING)
    elif change == 0 and not claim.event and _is_another_post(rung, earlier, known, state):
        message = Message("{name} is {found} here, but was {held} and no move has been told.", **words)
        yield RULE.finding(claim, message, known, right=right, severity=Severity.WARNING)


def _stands(claim: Claim, rung: Rung, known: Claim, earlier: Rung, state: State) -> bool:
    """A doubtful owner is believed only for the rank that they have just left, if nobody else on stage has it."""
    just_left = known.event and earlier.step - rung.step in (0, 1)
    return just_left and all(
        state.value(Attribute.RANK, rival, claim.slot) != claim.value for rival in sorted(rung.rivals)
    )


def _in_the_case_of(model: str, words: str) -> str:
    if not (model.isascii() and words.isascii()) or any(character.isdigit() for character in words):
        return words
    return words.title() if model[:1].isupper() else words.lower()


def _is_fall(claim: Claim, known: Claim, state: State) -> bool:
    narrated = claim.telling is Telling.NARRATED
    if claim.event and not (claim.sure and narrated):
        return False
    # The narrator may know a rank that is still hidden from those who speak.
    return unsettled_since(last_shown(known, state) if narrated else known, known.subject, -1, state) is None


def _is_jump(rung: Rung, earlier: Rung, known: Claim, state: State) -> bool:
    if rung.step == earlier.step or not rung.steady or earlier.guessed or not _is_recent(known, state):
        return False
    doubts = ((known.subject, 1), ("", 1), (known.subject, -1))
    return not any(unsettled_since(known, who, direction, state) for who, direction in doubts)


def _is_another_post(rung: Rung, earlier: Rung, known: Claim, state: State) -> bool:
    moved = len({rung.department, earlier.department} - {""}) == 2 and _is_recent(last_shown(known, state), state)
    return moved and not any(unsettled_since(known, known.subject, direction, state) for direction in (1, 0, -1))


def _is_recent(fact: Claim, state: State) -> bool:
    """Given longer, people rise and move off the page."""
    return state.chapters_since(fact) <= _CHAPTERS_FOR_A_JUMP


RULE = Rule(
    "rank-changed", Kind.RANK, Message("A rank changes with no event"), (Attribute.RANK,), _check, intended_after=4
)
