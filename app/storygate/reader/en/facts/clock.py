"""The story clock, dated events and deadlines."""

from collections.abc import Iterable

from storygate.reader.en.time_grammar import GRAMMAR
from storygate.reader.page import Page
from storygate.reader.shared.clock import read_time
from storygate.story.claims import Claim


def extract(page: Page) -> Iterable[Claim]:
    return read_time(page, GRAMMAR)
