"""Storygate: continuity checking for serial fiction.

These four names are the public Python API. Everything under the sub-packages may change.
"""

from typing import TYPE_CHECKING

from storygate.story.lazy import on_demand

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

# Loaded on demand, so that the window does not wait for the gate before it opens.
__getattr__ = on_demand(__name__, _HOMES)
