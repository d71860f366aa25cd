"""The canonical state in the API's shape, and the same as a cast and opening claims."""

from collections.abc import Iterator, Sequence
from typing import Any

from pydantic import Field

from storygate.gate.effects import ORDER, effects, facts_from, payload_id
from storygate.gate.inputs import locked
from storygate.story.bible import Bible, Entity, EntityKind
from storygate.story.book import NOWHERE
from storygate.story.claims import Attribute, Claim, Source
from storygate.story.events import Event, EventTime, EventType, Shape


class Named(Shape):
    id: str = ""
    name: str = ""
    aliases: list[str] = Field(default_factory=list)


class Character(Named):
    alive: bool = True
    location_id: str | None = None
    faction_id: str | None = None


class Item(Named):
    unique: bool = False
    owner_id: str | None = None
    location_id: str | None = None


class Location(Named):
    parent_location_id: str | None = None


class Entities(Shape):
    characters: dict[str, Character] = Field(default_factory=dict)
    items: dict[str, Item] = Field(default_factory=dict)
    locations: dict[str, Location] = Field(default_factory=dict)
    factions: dict[str, Named] = Field(default_factory=dict)


class StateTime(Shape):
    anchor: EventTime = Field(default_factory=EventTime)


class Constraint(Shape):
    type: str = "entity_state"
    entity_id: str | None = None
    value: Any = None


class Constraints(Shape):
    immutable_events: list[str] = Field(default_factory=list)
    constraints: list[Constraint] = Field(default_factory=list)
    alternate_history: bool = False


class CanonicalState(Shape):
    """What is true before the events or the draft."""

    time: StateTime = Field(default_factory=StateTime)
    entities: Entities = Field(default_factory=Entities)
    constraints: Constraints = Field(default_factory=Constraints)


def cast_of(state: CanonicalState, events: Sequence[Event] = ()) -> Bible:
    listed = state.entities
    one_of_a_kind = {rule.entity_id for rule in state.constraints.constraints if rule.type == "unique_item"}

    def entity(kind: EntityKind, key: str, entry: Named, **more: Any) -> Entity:
        return Entity(id=key, kind=kind, name=entry.name or key, aliases=tuple(entry.aliases), **more)

    entities = [
        *(entity(EntityKind.CHARACTER, key, entry) for key, entry in listed.characters.items()),
        *(entity(EntityKind.FACTION, key, entry) for key, entry in listed.factions.items()),
        *(entity(EntityKind.LOCATION, key, at, within=at.parent_location_id) for key, at in listed.locations.items()),
        *(
            entity(EntityKind.ITEM, key, it, unique=it.unique or key in one_of_a_kind)
            for key, it in listed.items.items()
        ),
    ]
    known = {each.id for each in entities}
    unlisted = {key: kind for key, kind in _implied_entities(state, events) if key and key not in known}
    return Bible((*entities, *(Entity(id=key, kind=kind, name=key) for key, kind in unlisted.items())))


def opening_facts(state: CanonicalState) -> Iterator[Claim]:
    if state.time.anchor.order is not None:
        yield Claim(ORDER, "", state.time.anchor.order, NOWHERE, source=Source.WRITER)
    for key, entry in (*state.entities.characters.items(), *state.entities.items.items()):
        yield from facts_from(key, entry.model_dump(exclude={"id", "aliases"}, exclude_none=True), NOWHERE)


def locks(state: CanonicalState) -> Iterator[Claim]:
    for event_id in state.constraints.immutable_events:
        yield locked(Claim(Attribute.EVENT, event_id, True, NOWHERE, source=Source.WRITER))
    for constraint in state.constraints.constraints:
        fields = dict(constraint.value) if isinstance(constraint.value, dict) else {}
        subject = constraint.entity_id or fields.pop("item_id", None) or fields.pop("character_id", "")
        if constraint.type == "unique_item":
            fields |= {"intact": True, "unique": True}
        elif constraint.type == "relationship" and "target_id" in fields:
            fields = {"relationships": {fields["target_id"]: fields.get("relation")}}
        yield from map(locked, facts_from(subject, fields, NOWHERE))


def _implied_entities(state: CanonicalState, events: Sequence[Event]) -> Iterator[tuple[str | None, EntityKind]]:
    """What the state points at, what the events create, and any place or faction where the state lists none."""
    listed = state.entities
    for character in listed.characters.values():
        yield character.location_id, EntityKind.LOCATION
        yield character.faction_id, EntityKind.FACTION
    yield from ((item.location_id, EntityKind.LOCATION) for item in listed.items.values())
    for event in events:
        changes = effects(event, NOWHERE)
        if event.type == EventType.ITEM_CREATE:
            made = (fact.subject for fact in changes if fact.attribute in (Attribute.INTACT, Attribute.HOLDER))
            yield from ((key, EntityKind.ITEM) for key in made)
        if not listed.locations:
            yield from ((key, EntityKind.LOCATION) for key in _values(changes, Attribute.PLACE))
            yield event.where.location_id, EntityKind.LOCATION
            yield payload_id(event, "from_location_id"), EntityKind.LOCATION
        if not listed.factions:
            yield from ((key, EntityKind.FACTION) for key in _values(changes, Attribute.FACTION))


def _values(changes: list[Claim], attribute: Attribute) -> list[str]:
    return [fact.value for fact in changes if fact.attribute == attribute and isinstance(fact.value, str)]
