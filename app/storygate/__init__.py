"""Storygate: continuity checking for serial fiction.

These four names are the public Python API. Everything under the sub-packages may change.
"""

from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from storygate.consistency.canonical import CanonicalState
    from storygate.consistency.gate import ConsistencyGate
    from storygate.memory.validator import validate_episode_facts
    from storygate.story.events import Event

__all__ = ["CanonicalState", "ConsistencyGate", "Event", "validate_episode_facts"]

_HOMES = {
    "CanonicalState": "consistency.canonical",
    "ConsistencyGate": "consistency.gate",
    "Event": "story.events",
    "validate_episode_facts": "memory.validator",
}


def __getattr__(name: str) -> Any:
    # Loaded on demand, so that the window does not wait for the gate before it opens.
    if name not in _HOMES:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(import_module(f"{__name__}.{_HOMES[name]}"), name)
