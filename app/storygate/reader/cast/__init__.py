"""Finds the cast in the prose."""

from storygate.reader.cast.completion import complete
from storygate.reader.cast.discovery import discover

__all__ = ["complete", "discover"]
