"""The state at a position, in words: what the inspector, the memory and the command line show."""

from heapq import nlargest
from typing import NamedTuple

from storygate.gate.history import History
from storygate.gate.registry import trackers
from storygate.story.bible import Bible
from storygate.story.claims import Attribute, Claim
from storygate.story.message import Message

_ORDER: dict[str, int] = {attribute: index for index, attribute in enumerate(Attribute)}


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


def state_of(
    subject: str, history: History, bible: Bible, chapter: str, offset: int | None = None, most: int | None = None
) -> list[Line]:
    """All that is known of a subject there. The subject "" holds the clock and whatever has no owner.

    With `most`, only that many of each attribute are given: the most recently set.
    """
    lines = []
    for tracker in sorted(trackers(), key=lambda tracker: _ORDER.get(tracker.keeps, len(_ORDER))):
        if tracker.describe:
            facts = history.facts(tracker.keeps, subject, chapter, offset)
            if most and len(facts) > most:
                facts = nlargest(most, facts, key=lambda fact: (history.positions[fact.span.chapter], fact.span.start))
            lines += [Line(*tracker.describe(fact, bible), fact) for fact in facts]
    # One fact may be kept under two slots, as a mole is by its place and by its side.
    return list({(line.label, line.value): line for line in lines}.values())
