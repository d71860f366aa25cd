"""Where a chapter's last lines take someone, and where its first lines find them."""

from collections.abc import Iterator

from storygate.reader.page import Clause, Page
from storygate.reader.shared.places.grammar import Grammar, region_of
from storygate.reader.shared.sketch import sketch
from storygate.story.bible import EntityKind
from storygate.story.claims import Claim, Telling
from storygate.story.whereabouts import ENDS_IN, OPENS_IN, Threshold


def read_thresholds(page: Page, grammar: Grammar) -> Iterator[Claim]:
    if not page.clauses or page.script:
        return
    first, last = page.sentence(page.clauses[0]), page.sentence(page.clauses[-1])
    yield from _placed(page, last[-1], last[-1:], grammar.enters, ENDS_IN)
    end = first[-1].end + grammar.reach
    moved_on = any(page.has_word(name, 0, end) for name in ("places.around.moving", "places.time.units", "time.passes"))
    if not moved_on:
        yield from _placed(page, first[0], first, grammar.opens, OPENS_IN)


def _placed(page: Page, clause: Clause, sentence: list[Clause], template: str, attribute: str) -> Iterator[Claim]:
    drawn = sketch(page, clause, clause.mentions)
    match = page.lexicon.pattern(template).search(drawn.text)
    person = next((each.subject for each in sentence if each.subject and each.telling is Telling.NARRATED), None)
    if match and person and page.telling_at(clause, drawn.offsets[match.start()]) is Telling.NARRATED:
        place = drawn.entity(match, "place", EntityKind.LOCATION)
        words = drawn.words(page, match, "place")
        wild = words.lower().endswith(page.lexicon.ordered("places.kinds.wild"))
        yield page.claim(clause, attribute, person, place or words, detail=Threshold(region_of(page, place), wild))
