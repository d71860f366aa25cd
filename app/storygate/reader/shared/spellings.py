"""What both languages say about the spelling of names."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from storygate.reader.normal import normalised
from storygate.reader.page import Clause, Page
from storygate.story.bible import Entity, EntityKind
from storygate.story.claims import Attribute, Claim, Telling
from storygate.story.spelling import Spelling

_CROWD = 50


class Known(NamedTuple):
    """One spelling from the cast, as a page spells it."""

    entity: Entity
    name: str


def known_names(page: Page) -> dict[str, Known]:
    """Rejected names are here too: they are not slips."""

    def build() -> dict[str, Known]:
        names = ((entity, name) for entity in page.bible.entities for name in entity.spellings)
        spelt = (Known(entity, normalised(name.strip(), page.lexicon.language)) for entity, name in names)
        return {known.name: known for known in spelt if known.name}

    return page.lexicon.once("spellings.known", build)


def is_crowded(page: Page) -> bool:
    """In a cast of hundreds, names are alike by chance, and many minor ones are in no bible."""
    return page.lexicon.once("spellings.crowded", lambda: len(page.bible.of_kind(EntityKind.CHARACTER)) >= _CROWD)


def name_claim(
    page: Page, clause: Clause, known: Known, span: tuple[int, int], detail: Spelling, *, sure: bool = True
) -> Claim:
    written = page.text[span[0] : span[1]]
    return page.claim(
        clause, Attribute.NAME, known.entity.id, known.name, slot=written, sure=sure, focus=span, detail=detail
    )


def first_uses(page: Page, uses: Iterable[tuple[Clause, Known, int]]) -> Iterator[Claim]:
    """For each spelling: its first use here, the first that introduces it, and the first as a narrated subject."""
    before, after = page.lexicon.pattern("(?:<spelling.introduces>)$"), page.lexicon.pattern("<spelling.describes>")
    counts: dict[str, int] = {}
    narrated: set[str] = set()
    for clause, known, start in uses:
        count = counts[known.name] = counts.get(known.name, 0) + 1
        span = start, start + len(known.name)
        if count == 1:
            yield name_claim(page, clause, known, span, Spelling.USED)
        acting = clause.subject_mention and clause.subject_mention.start == start and not clause.quoted
        if acting and known.name not in narrated and clause.telling is Telling.NARRATED:
            narrated.add(known.name)
            yield name_claim(page, clause, known, span, Spelling.NARRATED)
        if count <= 3 and (
            before.search(page.text, max(0, start - 12), start)
            or after.match(page.text, span[1])
            or _follows_role(page, start)
        ):
            counts[known.name] = 3
            yield name_claim(page, clause, known, span, Spelling.INTRODUCED)


def _follows_role(page: Page, start: int) -> bool:
    """As in 掌柜秦广陵."""
    if page.lexicon.language != "zh":
        return False
    roles, lead = page.lexicon.words("people.roles"), page.text[max(0, start - 4) : start].rstrip("，")
    return lead[-2:] in roles or lead[-3:] in roles
