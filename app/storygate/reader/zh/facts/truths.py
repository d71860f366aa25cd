"""Reveals, secrets and the laws of the world."""

from collections.abc import Iterable

from storygate.reader.page import Page
from storygate.reader.shared.knowledge import read_knowledge
from storygate.reader.shared.laws import read_laws
from storygate.reader.shared.truths import read_truths
from storygate.story.claims import Claim


def extract(page: Page) -> Iterable[Claim]:
    return (*read_truths(page), *read_knowledge(page), *read_laws(page))
