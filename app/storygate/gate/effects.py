"""What a hand-built event changes, as the same claims that prose gives."""

import json
from collections.abc import Iterator, Mapping
from typing import Any

from storygate.story.book import Span
from storygate.story.claims import Attribute, Claim, Source, Value
from storygate.story.events import Event, EventType

FIELD = "field"
"""An update that no rule knows, kept under its own name so that a constraint can lock it."""
ORDER = "_order"
"""The latest `time.order` of any event."""
AUDIT = "_audit"
"""A claim that closes a group of the writer's statements. Its value is True when it covers the whole state."""

_ATTRIBUTES = {
    "alive": Attribute.ALIVE,
    "location_id": Attribute.PLACE,
    "owner_id": Attribute.HOLDER,
    "faction_id": Attribute.FACTION,
    "intact": Attribute.INTACT,
}
_RELATION_FIELDS = ("relationships", "relationship_changes")


def facts_from(subject: str, fields: Mapping[str, Any], span: Span) -> Iterator[Claim]:
    """An entity's fields in the API's shape, as claims."""

    def fact(attribute: str, value: Any, slot: str = "") -> Claim:
        return Claim(attribute, subject, _plain(value), span, slot, True, source=Source.WRITER)

    for name, value in fields.items():
        if name in _ATTRIBUTES:
            yield fact(_ATTRIBUTES[name], value)
        elif name == "metadata" and isinstance(value, dict):
            yield from facts_from(subject, value, span)
        elif name in _RELATION_FIELDS and isinstance(value, dict):
            yield from (fact(Attribute.KIN, relation, other) for other, relation in value.items())
        elif name in _RELATION_FIELDS:
            yield from [fact(Attribute.KIN, value)] if value else []
        else:
            yield fact(FIELD, value, name)


def effects(event: Event, span: Span) -> list[Claim]:
    """The patch, and whatever the type and payload imply that the patch leaves out. A flashback changes nothing."""
    if event.time.flashback:
        return []
    patches = [*_implied(event), *((key, entry.updates) for key, entry in event.state_patch.entity_updates.items())]
    changes = {fact.key: fact for subject, fields in patches for fact in facts_from(subject, fields, span)}
    return list(changes.values())


def changes_to(attribute: str, claim: Claim) -> list[Claim]:
    """The effects of an EVENT claim on one attribute."""
    return [fact for fact in effects(claim.detail, claim.span) if fact.attribute == attribute]


def payload_id(event: Event, *names: str) -> str | None:
    return next((str(event.payload[name]) for name in names if event.payload.get(name)), None)


def named_characters(event: Event) -> list[str]:
    """Whom the payload says the event happens to."""
    several = event.payload.get("character_ids")
    one = payload_id(event, "character_id")
    return [*([one] if one else []), *(map(str, several) if isinstance(several, list) else ())]


def _implied(event: Event) -> Iterator[tuple[str, dict[str, Any]]]:
    people = named_characters(event)
    item = payload_id(event, "item_id")
    if event.type in (EventType.DEATH, EventType.REVIVAL):
        alone = len(event.who.actors) == 1 and not event.state_patch.entity_updates
        for person in people or (event.who.actors if alone else ()):
            yield person, {"alive": event.type == EventType.REVIVAL}
    elif event.type == EventType.TRAVEL and (place := payload_id(event, "to_location_id")):
        yield from ((person, {"location_id": place}) for person in people)
    elif event.type == EventType.FACTION_CHANGE and "new_faction_id" in event.payload:
        yield from ((person, {"faction_id": event.payload["new_faction_id"]}) for person in people)
    elif event.type == EventType.RELATIONSHIP_CHANGE and (other := payload_id(event, "target_id")):
        yield from ((person, {"relationships": {other: event.payload.get("relation")}}) for person in people)
    elif item and event.type in (EventType.ITEM_CREATE, EventType.ITEM_DESTROY):
        yield item, {"intact": event.type == EventType.ITEM_CREATE}
    owner = payload_id(event, "new_owner_id", "owner_id")
    if item and owner and event.type in (EventType.OWNERSHIP_CHANGE, EventType.ITEM_CREATE):
        yield item, {"owner_id": owner}


def _plain(value: Any) -> Value:
    if value is None or isinstance(value, str | int | float):
        return value
    return json.dumps(value, sort_keys=True, ensure_ascii=False, default=str)
