"""The numbers in a script's scene headings."""

import re
from collections.abc import Iterator

from storygate.reader.page import Page
from storygate.reader.script.layout import HEADING
from storygate.story.claims import Claim, Telling
from storygate.story.script import SCENE_NUMBER

_CONTINUED = re.compile("续|接上|接前|闪回结束|闪出")


def extract(page: Page) -> Iterator[Claim]:
    headings = list(HEADING.finditer(page.text)) if page.script else []
    numbers = [heading["number"] for heading in headings]
    taken = set(numbers)
    for index, heading in enumerate(headings):
        clause = page.clause_at(heading.start("number"))
        if clause is None or _CONTINUED.search(clause.text):
            continue
        following = re.sub(r"\d+$", lambda last: str(int(last[0]) + 1), numbers[index - 1])
        yield page.claim(
            clause,
            SCENE_NUMBER,
            "",
            heading["number"],
            slot=heading["number"],
            focus=heading.span("number"),
            telling=Telling.NARRATED,
            detail=None if following in taken else following,
        )
