"""The narration goes back on something that was established as true."""

from collections.abc import Iterator

from storygate.gate.registry import Rule
from storygate.gate.state import State
from storygate.gate.tracking.truths import ANSWER, RULED_OUT, watching
from storygate.story.claims import NARRATION, Attribute, Claim
from storygate.story.findings import Finding, Kind, Severity
from storygate.story.message import Message
from storygate.story.truths import DECLARED_WORDS, VERDICT

_ONE_CASE = 12
"""Chapters. A serial has many fires and many killers, so a nameless one is the same only nearby."""
_CAN_BE_SEVERAL = frozenset({"spy", "thief"})
_COMPATIBLE = ({"battle", "murder"},)


def _check(claim: Claim, state: State) -> Iterator[Finding]:
    if claim.telling not in NARRATION:
        return
    if claim.attribute == DECLARED_WORDS:
        for truth in watching(claim, Attribute.REVEAL, state)[:1]:
            message = Message(
                "“{words}” goes against what is established: {truth}", words=claim.words, truth=truth.words
            )
            yield RULE.finding(claim, message, truth, severity=Severity.WARNING)
    elif not claim.detail.revealed and (earlier := _contradicted(claim, state)):
        nameless = not claim.subject or claim.subject.startswith("@")
        if not nameless or state.chapters_since(earlier) <= _ONE_CASE:
            message = Message(
                "What is said of “{words}” here goes against what was established of “{earlier}”.",
                words=claim.words,
                earlier=earlier.words,
            )
            question = Message("Is this a new twist, or has the earlier reveal been forgotten?")
            yield RULE.finding(claim, message, earlier, severity=Severity.WARNING, question=question)


def _contradicted(claim: Claim, state: State) -> Claim | None:
    known = state.get(ANSWER, claim.subject, claim.slot)
    if not claim.detail.affirmed:
        return known if known and known.value == claim.value else None
    if ruled_out := state.get(RULED_OUT, claim.subject, f"{claim.slot}/{claim.value}"):
        return ruled_out
    differs = known and known.value != claim.value and {known.value, claim.value} not in _COMPATIBLE
    return known if differs and claim.slot not in _CAN_BE_SEVERAL else None


RULE = Rule("reveal-denied", Kind.REVEAL, Message("An established truth is denied"), (VERDICT, DECLARED_WORDS), _check)
