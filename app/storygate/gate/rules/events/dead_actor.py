"""R3: the dead take part in an event, or come back without a revival."""

from collections.abc import Iterator

from storygate.gate.effects import changes_to
from storygate.gate.rules.events.base import event_rule
from storygate.gate.state import State
from storygate.story.claims import Attribute, Claim
from storygate.story.events import Event, EventType
from storygate.story.findings import Finding, Kind
from storygate.story.message import Message


def _check(claim: Claim, state: State) -> Iterator[Finding]:
    event: Event = claim.detail
    if event.time.flashback:
        return
    lives = {change.subject: change.value for change in changes_to(Attribute.ALIVE, claim)}
    about_life = event.type in (EventType.DEATH, EventType.REVIVAL)
    for person in dict.fromkeys((*event.who.actors, *lives)):
        death = state.get(Attribute.ALIVE, person)
        if death is None or death.value is not False:
            continue
        name = state.bible.name(person)
        if lives.get(person) and event.type != EventType.REVIVAL:
            message = Message("{name} is dead, and comes back to life without a revival.", name=name)
        elif person in event.who.actors and not (about_life and (person in lives or not lives)):
            message = Message("{name} is dead, and cannot act in this event.", name=name)
        else:
            continue
        question = Message("Is {name} really dead, or is a revival missing?", name=name)
        acting = claim._replace(attribute=Attribute.PRESENT, subject=person, value="acts")
        yield RULE.finding(acting, message, death, question=question)


RULE = event_rule("R3", Kind.DEAD_ACTS, Message("A dead character acts"), _check)
