"""The cast: who and what the story is about. Names only, never states."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from enum import StrEnum
from functools import cached_property
from typing import Literal

from pydantic import BaseModel, ConfigDict


class EntityKind(StrEnum):
    CHARACTER = "character"
    LOCATION = "location"
    ITEM = "item"
    FACTION = "faction"


class Standing(StrEnum):
    CONFIRMED = "confirmed"
    DISCOVERED = "discovered"
    """Found at import: checked at once, and waiting for the writer's word."""
    REJECTED = "rejected"
    """Not a name. Kept so that it is not proposed again."""


class Entity(BaseModel):
    model_config = ConfigDict(frozen=True, defer_build=True)

    id: str
    kind: EntityKind
    name: str
    aliases: tuple[str, ...] = ()
    aliases_from: tuple[tuple[str, str], ...] = ()
    """(alias, chapter id) for each alias that holds only from that chapter on."""
    standing: Standing = Standing.CONFIRMED
    gender: Literal["male", "female"] | None = None
    narrator: bool = False
    within: str | None = None
    """The id of the location that this one lies in."""
    unique: bool = True

    @property
    def spellings(self) -> tuple[str, ...]:
        return (self.name, *self.aliases)


class Ladder(BaseModel):
    """Ranks, from the lowest up."""

    model_config = ConfigDict(frozen=True, defer_build=True)

    name: str
    steps: tuple[str, ...]


@dataclass(frozen=True)
class Bible:
    entities: tuple[Entity, ...] = ()
    ladders: tuple[Ladder, ...] = ()

    @cached_property
    def by_id(self) -> dict[str, Entity]:
        """Every entity that has not been rejected."""
        return {entity.id: entity for entity in self.entities if entity.standing is not Standing.REJECTED}

    def of_kind(self, kind: EntityKind) -> list[Entity]:
        return [entity for entity in self.by_id.values() if entity.kind is kind]

    def kind_of(self, entity_id: object) -> EntityKind | None:
        entity = self.by_id.get(entity_id) if isinstance(entity_id, str) else None
        return entity.kind if entity else None

    def name(self, entity_id: object) -> str:
        """The entity's name. Owners that are not in the cast are their own name."""
        entity = self.by_id.get(entity_id) if isinstance(entity_id, str) else None
        return entity.name if entity else str(entity_id)

    def enclosing(self, place: str) -> Iterator[str]:
        """The place itself, then each place around it."""
        seen: set[str] = set()
        current: str | None = place
        while current is not None and current not in seen:
            seen.add(current)
            yield current
            entity = self.by_id.get(current)
            current = entity.within if entity else None

    def same_place(self, first: str, second: str) -> bool:
        """A place inside another is not a different place."""
        return first in self.enclosing(second) or second in self.enclosing(first)

    def with_entity(self, entity: Entity) -> "Bible":
        entities = {known.id: known for known in self.entities} | {entity.id: entity}
        return replace(self, entities=tuple(entities.values()))
