"""Hand-built events, in the shape that the Python API takes."""

from enum import StrEnum
from typing import Any

from pydantic import BaseModel, ConfigDict, Field, field_validator, model_validator

from storygate.story.book import new_id


class Shape(BaseModel):
    """Parts may be left out or null, and unknown keys are kept."""

    model_config = ConfigDict(extra="allow", defer_build=True, coerce_numbers_to_str=True)

    @model_validator(mode="before")
    @classmethod
    def _leave_out_nulls(cls, given: Any) -> Any:
        return {key: value for key, value in given.items() if value is not None} if isinstance(given, dict) else given


class EventType(StrEnum):
    """The types that the rules know. Any other is treated as OTHER."""

    DEATH = "DEATH"
    REVIVAL = "REVIVAL"
    TRAVEL = "TRAVEL"
    OWNERSHIP_CHANGE = "OWNERSHIP_CHANGE"
    ITEM_CREATE = "ITEM_CREATE"
    ITEM_DESTROY = "ITEM_DESTROY"
    FACTION_CHANGE = "FACTION_CHANGE"
    RELATIONSHIP_CHANGE = "RELATIONSHIP_CHANGE"
    TIME_ADVANCE = "TIME_ADVANCE"
    OTHER = "OTHER"


class EventTime(Shape):
    label: str = ""
    order: int | None = None
    flashback: bool = False


class Where(Shape):
    location_id: str | None = None


class Who(Shape):
    actors: list[str] = Field(default_factory=list)
    witnesses: list[str] = Field(default_factory=list)


class EntityUpdate(Shape):
    updates: dict[str, Any] = Field(default_factory=dict)


class StatePatch(Shape):
    entity_updates: dict[str, EntityUpdate] = Field(default_factory=dict)


class Event(Shape):
    event_id: str = Field(default_factory=new_id)
    type: str = EventType.OTHER.value
    summary: str = ""
    time: EventTime = Field(default_factory=EventTime)
    where: Where = Field(default_factory=Where)
    who: Who = Field(default_factory=Who)
    payload: dict[str, Any] = Field(default_factory=dict)
    state_patch: StatePatch = Field(default_factory=StatePatch)

    @field_validator("type")
    @classmethod
    def _in_capitals(cls, name: str) -> str:
        return name.upper()
