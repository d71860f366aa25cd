"""Planted clues, and promises that are kept."""

from collections.abc import Iterator

from storygate.reader.page import Page
from storygate.story.bible import EntityKind
from storygate.story.claims import Claim, Telling
from storygate.story.threads import CLUE, PROMISE_KEPT

_LONGEST_WORDING = 160


def read_threads(page: Page) -> Iterator[Claim]:
    planted = [clause for clause, _, _ in page.cues("threads.planted") if not clause.quoted]
    withheld = [clause for clause, _, _ in page.cues("threads.withheld") if clause.quoted]
    for clause in {clause.sentence: clause for clause in (*planted, *withheld)}.values():
        if clause.telling is not Telling.DREAMED:
            clauses = [each for each in page.sentence(clause) if each.quoted == clause.quoted and not each.part]
            clauses = clauses or [clause]
            wording = page.original[clauses[0].start : clauses[-1].end].lstrip("△▲ ")[:_LONGEST_WORDING]
            items = (one.entity for each in clauses for one in each.mentions if one.kind is EntityKind.ITEM)
            slot = f"{page.chapter}:{clause.sentence}"
            yield page.claim(clause, CLUE, "", wording, slot=slot, event=True, detail=next(items, None))
    for clause, start, _ in page.cues("threads.kept"):
        if clause.subject and page.telling_at(clause, start) is Telling.NARRATED:
            yield page.claim(clause, PROMISE_KEPT, clause.subject, True, event=True)
