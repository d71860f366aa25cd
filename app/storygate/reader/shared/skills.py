"""A skill is whatever is named after a verb of learning or using one."""

import re
from collections.abc import Callable, Iterator

from storygate.reader.page import Page
from storygate.story.claims import Attribute, Claim, Telling


def skills(page: Page, name_at: Callable[[int], re.Match[str] | None]) -> Iterator[Claim]:
    for verbs, learned in (("skills.learns", True), ("skills.uses", False)):
        for clause, start, end in page.cues(verbs):
            match = name_at(end) if clause.telling is Telling.NARRATED or clause.panel else None
            if match is None or page.lexicon.pattern("<skills.unreal> ?$").search(
                page.text[max(0, start - 12) : start]
            ):
                continue
            first, last = match.span(match.lastindex or 0)
            person = page.main_character if clause.panel else clause.subject
            if person and not any(mention.start <= first < mention.end for mention in clause.mentions):
                name = page.original[first:last]
                yield page.claim(clause, Attribute.SKILL, person, True, slot=name, event=learned, words=name)
