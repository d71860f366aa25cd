"""What reading allegiance takes in any language."""

from collections.abc import Iterable, Iterator

from storygate.reader.page import Clause, Mention, Page, characters
from storygate.reader.shared.stage import on_stage
from storygate.reader.shared.surroundings import has, reach_back, reach_on, sentence_around, words_in
from storygate.story.bible import EntityKind
from storygate.story.claims import FACTUAL, Attribute, Claim
from storygate.story.factions import UNSETTLED_FACTION, Tie

_THE_SAME = ("此人", "这人", "此女", "他是", "她是", "他自称", "她自称")
_CLAUSES_BACK = 4


def factions_on(page: Page, unlisted: Iterable[tuple[int, int]]) -> Iterator[tuple[Clause, Mention]]:
    """`unlisted` are where the text seems to name a faction. One that is not in the cast is its own id."""
    for start, end in unlisted if page.bible.of_kind(EntityKind.FACTION) else ():
        clause = page.clause_at(start)
        if clause and not any(each.start < end and start < each.end for each in clause.mentions):
            yield clause, Mention(start, end, page.original[start:end], EntityKind.FACTION, sure=False)
    for clause in page.clauses:
        for mention in clause.mentions:
            if mention.kind is EntityKind.FACTION and mention.form == "name":
                yield clause, mention


def doer(page: Page, clause: Clause, offset: int) -> str | None:
    """The character named last before the offset, or else the one that the sentence is about."""
    named = [each for near in sentence_around(page, clause) for each in characters(near) if each.end <= offset]
    if named and (named[-1].start >= clause.start or clause.subject is None):
        return named[-1].entity
    if clause.subject is None and page.text.startswith(_THE_SAME, sentence_around(page, clause)[0].start):
        earlier = page.clauses[max(0, clause.index - _CLAUSES_BACK) : clause.index]
        named = [each for near in earlier if near.paragraph == clause.paragraph for each in characters(near)]
        return named[-1].entity if named else None
    return clause.subject


def belongs(
    page: Page, clause: Clause, person: str, faction: Mention, *, event: bool = False, sure: bool = True
) -> Claim:
    name = page.bible.name(faction.entity).lower()
    kind = page.lexicon.pattern("<factions.kinds>$|^house").search(name)
    honorary = has(page, "factions.honorary", faction.end, reach_on(page, clause, faction.end))
    tie = Tie(
        page.lexicon.meanings("factions.kinds")[kind[0]] if kind else "honorary" * honorary,
        rivals=frozenset() if sure else on_stage(page, clause) - {person},
    )
    focus = (faction.start, faction.end)
    return page.claim(
        clause,
        Attribute.FACTION,
        person,
        faction.entity,
        event=event,
        sure=sure and faction.sure,
        focus=focus,
        detail=tie,
    )


def leaves(page: Page, clause: Clause, person: str, faction: Mention) -> Claim:
    return page.claim(clause, Attribute.FACTION, person, None, event=True, detail=Tie(left=faction.entity))


def unsettled(page: Page) -> Iterator[Claim]:
    if not page.bible.of_kind(EntityKind.FACTION):
        return
    for name in ("factions.secret", "factions.turns"):
        for clause, start, _ in page.cues(name):
            named = name == "factions.turns" and any(each.kind is EntityKind.FACTION for each in clause.mentions)
            if not named and (clause.telling in FACTUAL or name == "factions.secret"):
                for person in _suspects(page, clause, start):
                    yield page.claim(clause, UNSETTLED_FACTION, person, name == "factions.secret")


def _suspects(page: Page, clause: Clause, cue: int) -> Iterable[str]:
    hunts = words_in(page, "factions.hunts", reach_back(page, clause, cue), cue)
    named = (each.entity for each in characters(clause) if not hunts or each.start > hunts[0][0])
    return dict.fromkeys(filter(None, (*named, None if hunts else clause.subject)))
