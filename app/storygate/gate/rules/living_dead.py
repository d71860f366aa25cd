"""R10: the narration looks back on the death of somebody who was shown alive and never died."""

from collections.abc import Iterator

from storygate.gate.registry import Rule
from storygate.gate.state import State
from storygate.gate.tracking.life import DOUBTFUL, PERIL, SURVIVAL, is_hearsay
from storygate.story.claims import Attribute, Claim, Source
from storygate.story.findings import Finding, Kind, Severity
from storygate.story.life import Death
from storygate.story.message import Message

_RECENT_CHAPTERS = 4
"""Somebody who has been off stage for longer may well have died there."""
_SAME_PASSAGE = 200
_SAME_SENTENCE = 50


def _check(claim: Claim, state: State) -> Iterator[Finding]:
    if claim.value is not False or not claim.sure or is_hearsay(claim):
        return
    death = claim.detail if isinstance(claim.detail, Death) else Death(long_ago=not claim.event)
    survival = state.get(SURVIVAL, claim.subject)
    came_through = survival and 0 < state.chapters_since(survival) <= _RECENT_CHAPTERS
    if (death.perfect and came_through) or any(_died_before(fellow, state) for fellow in death.fellows):
        # It looks back, on a danger that they outlived or in a roll of the dead.
        death = death._replace(long_ago=True, granted=True)
    elif claim.event:
        return
    life = state.get(Attribute.ALIVE, claim.subject)
    if life is None or not life.value:
        return
    sightings = filter(None, (state.get(Attribute.PRESENT, claim.subject), life))
    seen = max(sightings, key=state.position)
    if life.source is Source.WRITER or _cannot_have_died(death, seen, state):
        name = state.bible.name(claim.subject)
        message = Message(
            "This treats {name} as dead, but {name} was last shown alive and no death is told.", name=name
        )
        severity = None if life.source is Source.WRITER else Severity.WARNING
        yield RULE.finding(claim, message, survival if came_through else None, seen, life, severity=severity)


def _died_before(person: str, state: State) -> bool:
    life = state.get(Attribute.ALIVE, person)
    return bool(life and life.value is False and state.chapters_since(life) > 0)


def _cannot_have_died(death: Death, seen: Claim, state: State) -> bool:
    if state.get(DOUBTFUL, seen.subject):
        return False
    peril = state.get(PERIL, seen.subject)
    # To be seen in the midst of a danger is not to have come through it, but to be called alive is.
    reach = _SAME_SENTENCE if death.granted else _SAME_PASSAGE
    last_seen = state.chapter_of(seen.span), seen.span.start + (reach if seen.attribute == Attribute.ALIVE else -reach)
    if peril and state.position(peril) >= last_seen:
        return False
    return death.seen_later or (death.long_ago and state.chapter - last_seen[0] <= _RECENT_CHAPTERS)


RULE = Rule("R10", Kind.LIVING_DEAD, Message("A living character is treated as dead"), (Attribute.ALIVE,), _check)
