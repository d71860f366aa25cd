"""Something happens for the first time, again."""

from collections.abc import Iterator

from storygate.gate.registry import Rule
from storygate.gate.state import State
from storygate.story.claims import Claim
from storygate.story.findings import Finding, Kind, Severity
from storygate.story.message import Message
from storygate.story.times import FIRST

_ONE_OCCASION = 1
"""Chapters, over which one occasion may be called the first more than once."""


def _check(claim: Claim, state: State) -> Iterator[Finding]:
    first = state.get(*claim.key)
    if not (first and claim.event):
        return
    if first.event and state.chapters_since(first) <= _ONE_OCCASION:
        return
    message = Message(
        "{name} has had this first already: “{first}”.", name=state.bible.name(claim.subject), first=first.words
    )
    yield RULE.finding(claim, message, first, severity=Severity.WARNING)


RULE = Rule("second-first", Kind.TIME, Message("A first happens twice"), (FIRST,), _check)
