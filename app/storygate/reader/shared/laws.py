"""Laws of the world that forbid something in a place, and that thing being done."""

from collections.abc import Iterator

from storygate.reader.page import Clause, Page, characters
from storygate.story.bible import EntityKind
from storygate.story.claims import Attribute, Claim, Telling
from storygate.story.truths import ABILITY, GROUND_LAW

_STATED = (Telling.NARRATED, Telling.SPOKEN, Telling.BACKSTORY)
_SETTING_REACH = 200


def read_laws(page: Page) -> Iterator[Claim]:
    for clause, start, end in page.cues("truths.banned"):
        if clause.telling in _STATED and page.has_word("truths.bans", clause.start, clause.end):
            yield from _law(page, clause, page.meaning("truths.banned", start, end))
    for clause, start, end in page.cues("truths.done"):
        sentence = page.sentence(clause)
        kind = page.meaning("truths.done", start, end)
        if page.telling_at(clause, start) is not Telling.NARRATED:
            continue
        if kind == "talismans" and "符" not in page.text[start : clause.end]:
            continue
        remarked = page.has_word("truths.lifted", sentence[0].start - 60, sentence[-1].end + 60)
        if not page.has_word("truths.bans", clause.start, sentence[-1].end):
            before = (each for each in page.between(start - _SETTING_REACH, end) if not each.quoted)
            places = [each.entity for part in before for each in part.mentions if each.kind is EntityKind.LOCATION]
            where = places[-1] if places else ""
            grounds = _grounds(page, page.between(start - _SETTING_REACH, sentence[-1].end))
            words = page.original[start:end]
            yield page.claim(clause, ABILITY, where, not remarked, slot=kind, words=words, detail=frozenset(grounds))


def _grounds(page: Page, clauses: list[Clause], *, spoken: bool = False) -> list[str]:
    """The kinds of ground that are named, unless the passage tells of leaving them."""
    found = [
        page.lexicon.meanings("truths.grounds")[clause.text[first:last]]
        for clause in clauses
        if spoken or not clause.quoted
        for first, last in page.lexicon.find("truths.grounds", clause.text)
        if not any(each.start <= clause.start + first < each.end for each in characters(clause))
    ]
    return [] if found and not spoken and page.has_word("truths.outside", clauses[0].start, clauses[-1].end) else found


def _law(page: Page, clause: Clause, kind: str) -> Iterator[Claim]:
    sentence = page.sentence(clause)
    start, end = sentence[0].start, sentence[-1].end
    places = [each for part in sentence for each in part.mentions if each.kind is EntityKind.LOCATION]
    if not page.has_word("truths.universal", start, end):
        return
    said = page.original[start:end]
    if len({each.entity for each in places}) == 1:
        yield page.claim(clause, Attribute.LAW, places[0].entity, said, slot=kind, event=True, words=said)
    for ground in _grounds(page, sentence, spoken=True)[:1]:
        yield page.claim(clause, GROUND_LAW, ground, said, slot=kind, event=True, words=said)
