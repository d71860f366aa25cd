"""A relative's number changes: 二叔, then 三叔."""

from collections.abc import Iterator

from storygate.gate.registry import Rule
from storygate.gate.state import State
from storygate.gate.tracking.kin import NUMBERED, numbered_slot
from storygate.story.claims import Attribute, Claim
from storygate.story.findings import Finding, Kind, Severity
from storygate.story.kin import ADDRESS
from storygate.story.message import Message


def _check(claim: Claim, state: State) -> Iterator[Finding]:
    slot = numbered_slot(claim)
    kept = state.get(NUMBERED, claim.subject, slot) if slot and not claim.event else None
    if kept is None or claim.focus is None or not (claim.sure or kept.sure):
        return
    fact: Claim = kept.detail
    ordinals = {claim.detail.ordinal, fact.detail.ordinal}
    # The youngest also has a number.
    if len(ordinals) == 2 and ("小" not in ordinals or "大" in ordinals):
        message = Message(
            "{other} is {name}'s {tie} here, but earlier {earlier_tie}.",
            name=state.bible.name(claim.subject),
            other=state.bible.name(claim.slot),
            tie=claim.detail.ordinal + claim.words,
            earlier_tie=fact.detail.ordinal + fact.words,
        )
        number = claim.focus._replace(start=claim.focus.start - 1, end=claim.focus.start)
        at_fault = claim._replace(focus=number)
        yield RULE.finding(at_fault, message, fact, severity=Severity.WARNING, right=fact.detail.ordinal)


RULE = Rule(
    "birth-order-changes", Kind.RELATION, Message("A relative's number changes"), (Attribute.KIN, ADDRESS), _check
)
