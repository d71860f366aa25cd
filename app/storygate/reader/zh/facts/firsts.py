"""Things that happen to someone for the first time."""

from collections.abc import Iterable

from storygate.reader.page import Page
from storygate.reader.shared.firsts import read_firsts
from storygate.story.claims import Claim

_FIRST = (
    r"[第头]一(?:[次回遭]|(?<=(?:平生|生平|人生|辈子|此生|生中|生的)..)[\u3400-\u9fff])"
    r"(?P<what>[\u3400-\u9fff]{1,12})(?![\u3400-\u9fff])"
)


def extract(page: Page) -> Iterable[Claim]:
    return read_firsts(page, _FIRST)
