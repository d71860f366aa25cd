"""Finds the cast in the prose, and changes it at the writer's word."""

from storygate.reader.cast.changes import confirm, merge, reject, split
from storygate.reader.cast.completion import complete
from storygate.reader.cast.discovery import discover
from storygate.reader.cast.proposals import propose

__all__ = ["complete", "confirm", "discover", "merge", "propose", "reject", "split"]
