"""Home towns, and the regions that they lie in."""

import re
from collections.abc import Iterator

from storygate.reader.lexicon import Lexicon, any_of
from storygate.reader.page import Clause, Page
from storygate.reader.shared.body.traits import trait
from storygate.reader.shared.owners import Owner
from storygate.story.bible import EntityKind
from storygate.story.claims import Claim
from storygate.story.traits import Trait

_SIZES = {
    suffix: size
    for size, suffixes in {"city": "州府郡市城", "county": "县", "town": "镇乡", "village": "村庄屯寨沟"}.items()
    for suffix in suffixes
}


def home(page: Page, clause: Clause, owner: Owner, slot: str, start: int, end: int) -> Claim:
    """A home town, which does not contradict the regions around it."""
    place = next((m.entity for m in clause.mentions if m.start == start and m.kind is EntityKind.LOCATION), None)
    value = page.bible.name(place).lower() if place else page.text[start:end]
    outer = [page.bible.name(each).lower() for each in page.bible.enclosing(place)] if place else []
    around = {region for each in (value, *outer) for region in _regions_around(page.lexicon, each)}
    size = _SIZES.get(value[-1], "")
    if any(each in _parents(page.lexicon) for each in around):
        scale = f"real {size}"
    else:
        # An unlisted city may lie in any province, and a village in any county.
        around |= {value[:-1], *(key.replace("_", " ") for key in page.lexicon.data("regions.within"))}
        story = place or page.lexicon.language == "en"
        scale = f"{size} {'story' if story else ''} {'real' if size == 'city' else ''}".strip() or "real"
    return trait(page, clause, owner, slot, value, (start, end), Trait(frozenset(around), scale=scale))


def place_at(page: Page, clause: Clause, start: int) -> int | None:
    """The end of the real place or the location of the story that is named from here."""
    ends = [m.end for m in clause.mentions if m.start == start and m.kind is EntityKind.LOCATION and m.form == "name"]
    regions = page.lexicon.once("regions", lambda: re.compile(any_of(_parents(page.lexicon))))
    if known := regions.match(page.text, start, clause.end):
        ends.append(known.end())
    return max(ends, default=None)


def _parents(lexicon: Lexicon) -> dict[str, set[str]]:
    def build() -> dict[str, set[str]]:
        parents: dict[str, set[str]] = {}
        for key in lexicon.data("regions.within"):
            region = key.replace("_", " ")
            parents.setdefault(region, set())
            for place in lexicon.ordered(f"regions.within.{key}"):
                parents.setdefault(place, set()).add(region)
        return parents

    return lexicon.once("parents of regions", build)


def _regions_around(lexicon: Lexicon, place: str) -> Iterator[str]:
    yield place
    for parent in _parents(lexicon).get(place, ()):
        yield from _regions_around(lexicon, parent)
