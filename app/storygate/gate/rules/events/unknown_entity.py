"""An event names something that is not in the cast."""

from collections.abc import Iterator

from storygate.gate.effects import effects, named_characters, payload_id
from storygate.gate.rules.events.base import event_rule
from storygate.gate.state import State
from storygate.story.claims import Attribute, Claim
from storygate.story.events import Event
from storygate.story.findings import Finding, Kind
from storygate.story.message import Message

_PAYLOAD_IDS = (
    "item_id old_owner_id new_owner_id owner_id from_location_id to_location_id old_faction_id new_faction_id target_id"
)
_POINT_AT_ENTITIES = (Attribute.PLACE, Attribute.HOLDER, Attribute.FACTION)


def _check(claim: Claim, state: State) -> Iterator[Finding]:
    event: Event = claim.detail
    named = [
        *event.who.actors,
        *event.who.witnesses,
        event.where.location_id,
        *named_characters(event),
        *event.state_patch.entity_updates,
        *(payload_id(event, name) for name in _PAYLOAD_IDS.split()),
        *(fact.value for fact in effects(event, claim.span) if fact.attribute in _POINT_AT_ENTITIES),
    ]
    for name in dict.fromkeys(named):
        if name and name not in state.bible.by_id:
            message = Message("This event names “{name}”, which is an unknown entity.", name=str(name))
            yield RULE.finding(claim._replace(slot=str(name)), message)


RULE = event_rule("unknown-entity", Kind.NAME, Message("An event names an unknown entity"), _check)
