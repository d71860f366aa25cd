"""A character takes a new name for good."""

from collections.abc import Iterator

from storygate.reader.page import Page
from storygate.story.bible import EntityKind
from storygate.story.claims import Attribute, Claim, Telling
from storygate.story.spelling import Spelling

_REACH = 3
_PASSAGE = 40


def renamings(page: Page, template: str) -> Iterator[Claim]:
    """The template's first group is the new name. The old one is the last that the passage gave its bearer."""
    for clause, start, _ in page.cues("spelling.renames"):
        found = page.lexicon.pattern(template).match(page.text, start)
        if not found or clause.quoted or page.telling_at(clause, start) is not Telling.NARRATED:
            continue
        if not page.lexicon.find("spelling.for_good", page.text[max(0, start - _PASSAGE) : start + _PASSAGE]):
            continue
        bearer = page.before(clause, start, EntityKind.CHARACTER)
        subject = bearer.entity if bearer else clause.subject
        earlier = (
            each for other in page.clauses[max(0, clause.index - _REACH) : clause.index + 1] for each in other.mentions
        )
        old = [each for each in earlier if each.entity == subject and each.form == "name" and each.end <= start]
        if subject and old and (name := page.text[old[-1].start : old[-1].end]) != found[1]:
            yield page.claim(
                clause,
                Attribute.NAME,
                subject,
                found[1],
                slot=name,
                event=True,
                focus=found.span(1),
                detail=Spelling.RENAMED,
            )
