"""Someone's place in the family changes: 二叔, then 三叔; 庶出, then 嫡出."""

from collections.abc import Iterator

from storygate.gate.registry import Rule
from storygate.gate.state import State
from storygate.gate.tracking.kin import NUMBERED, numbered_slot
from storygate.story.claims import Attribute, Claim
from storygate.story.findings import Finding, Kind, Severity
from storygate.story.kin import ADDRESS, BIRTH
from storygate.story.message import Message


def _check(claim: Claim, state: State) -> Iterator[Finding]:
    return _check_birth(claim, state) if claim.attribute == BIRTH else _check_number(claim, state)


def _check_birth(claim: Claim, state: State) -> Iterator[Finding]:
    fact = state.get(*claim.key)
    if fact and fact.value != claim.value and claim.sure and not claim.event:
        message = Message(
            "{name}'s birth is “{later}” here, but was “{earlier}”.",
            name=state.bible.name(claim.subject),
            later=claim.words,
            earlier=fact.words,
        )
        yield RULE.finding(claim, message, fact, severity=Severity.WARNING, right=fact.words)


def _check_number(claim: Claim, state: State) -> Iterator[Finding]:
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
            tie=_numbered(claim),
            earlier_tie=_numbered(fact),
        )
        whole = claim.focus._replace(start=claim.focus.end - len(_numbered(claim)))
        yield RULE.finding(claim._replace(focus=whole), message, fact, severity=Severity.WARNING, right=_numbered(fact))


def _numbered(claim: Claim) -> str:
    """长子 has its number in it."""
    return claim.words if claim.words[0] in "长次幼" else f"{claim.detail.ordinal}{claim.words}"


RULE = Rule(
    "birth-order-changes",
    Kind.RELATION,
    Message("A relative's number changes"),
    (Attribute.KIN, ADDRESS, BIRTH),
    _check,
)
