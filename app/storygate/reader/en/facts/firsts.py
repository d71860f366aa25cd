"""Things that happen to someone for the first time."""

from collections.abc import Iterable

from storygate.reader.page import Page
from storygate.reader.shared.firsts import read_firsts
from storygate.story.claims import Claim

_FIRST = r"\bfirst (?:time (?:in \w+ life )?\w+(?: had|'d) ever )(?P<what>[a-z' ]{3,50})(?![a-z' ])"


def extract(page: Page) -> Iterable[Claim]:
    return read_firsts(page, _FIRST)
