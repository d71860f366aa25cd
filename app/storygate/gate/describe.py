"""The state at a position, in words: what the inspector, the memory and the command line show."""

from typing import NamedTuple

from storygate.gate.history import History
from storygate.gate.registry import trackers
from storygate.story.bible import Bible
from storygate.story.claims import Claim
from storygate.story.message import Message


class Line(NamedTuple):
    label: Message
    value: Message
    fact: Claim


def describe(fact: Claim, bible: Bible) -> Line | None:
    """None for bookkeeping."""
    for tracker in trackers():
        if tracker.describe and tracker.keeps == fact.attribute:
            return Line(*tracker.describe(fact, bible), fact)
    return None


def state_of(subject: str, history: History, bible: Bible, chapter: str, offset: int | None = None) -> list[Line]:
    """All that is known of a subject there. The subject "" holds the clock and whatever has no owner."""
    return [
        Line(*tracker.describe(fact, bible), fact)
        for tracker in trackers()
        if tracker.describe
        for fact in history.facts(tracker.keeps, subject, chapter, offset)
    ]
