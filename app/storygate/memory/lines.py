"""A line of memory."""

from typing import NamedTuple

from storygate.story.book import NOWHERE, Span


class Remembered(NamedTuple):
    text: str
    span: Span = NOWHERE
    """Its sentence, where it has one."""
