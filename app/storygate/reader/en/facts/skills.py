"""Skills that are learned and used, in English."""

from collections.abc import Iterator

from storygate.reader.page import Page
from storygate.reader.shared.skills import skills
from storygate.story.claims import Claim

_NAME = r"(?: the| a)?(?: new)?(?: <skills.kinds>:?)? \[?([A-Z][a-z]+(?: (?:of |the ){0,2}[A-Z][a-z]+){0,3})"


def extract(page: Page) -> Iterator[Claim]:
    return skills(page, lambda end: page.lexicon.pattern(_NAME).match(page.original, end))
