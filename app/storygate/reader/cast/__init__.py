"""Finds the cast in the prose, and changes it at the writer's word."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

from storygate.reader.cast.changes import confirm, merge, reject, split
from storygate.reader.cast.completion import complete

if TYPE_CHECKING:
    from storygate.reader.cast.discovery import discover
    from storygate.reader.cast.proposals import propose

__all__ = ["complete", "confirm", "discover", "merge", "propose", "reject", "split"]

_HOMES = {"discover": "discovery", "propose": "proposals"}


def __getattr__(name: str) -> Any:
    # Loaded on demand: a check with a bible imports this package, and discovers nothing.
    if name not in _HOMES:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(import_module(f"{__name__}.{_HOMES[name]}"), name)
