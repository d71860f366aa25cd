"""Finds the cast in the prose, and changes it at the writer's word."""

from typing import TYPE_CHECKING

from storygate.reader.cast.changes import confirm, merge, reject, split
from storygate.reader.cast.completion import complete
from storygate.story.lazy import on_demand

if TYPE_CHECKING:
    from storygate.reader.cast.discovery import discover
    from storygate.reader.cast.proposals import propose

__all__ = ["complete", "confirm", "discover", "merge", "propose", "reject", "split"]

# A check with a bible imports this package, and discovers nothing.
__getattr__ = on_demand(__name__, {"discover": "discovery", "propose": "proposals"})
