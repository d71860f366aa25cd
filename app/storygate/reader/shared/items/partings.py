"""Handovers that no phrase states: a word of giving or keeping beside the item. The gate knows who had it before."""

from collections.abc import Iterator

from storygate.reader.page import Clause, Page, characters
from storygate.reader.shared.items.grammar import Reference
from storygate.story.claims import Claim, Telling
from storygate.story.handling import MAY_HAVE_MOVED, Act, Handling


def signs_of_a_parting(page: Page, reference: Reference, clauses: list[Clause]) -> Iterator[Claim]:
    """`clauses` are about the item. The value is who seems to keep it, and `might_be` whoever could have got it."""
    if page.has_word("items.around.kept_after_all", clauses[0].start, max(each.end for each in clauses) + 10):
        return
    for clause in reversed(clauses):
        if handling := _said(page, clause) if clause.quoted else _done(page, clause):
            taker = next(iter(handling.might_be), None) if handling.act is Act.TAKE else None
            yield page.claim(clause, MAY_HAVE_MOVED, reference.mention.entity, taker, sure=False, detail=handling)
            return


def _done(page: Page, clause: Clause) -> Handling | None:
    people = characters(clause)
    if (verb := _cue(page, clause, "items.around.taking", Telling.NARRATED)) is not None:
        agents = [each.entity for each in people if each.end <= verb][-1:] or filter(None, [clause.subject])
        return Handling(Act.TAKE, firm=False, might_be=frozenset(agents))
    if (verb := _cue(page, clause, "items.around.giving", Telling.NARRATED)) is not None:
        takers = frozenset(each.entity for each in people if each.start > verb)
        giver = clause.subject if clause.subject not in takers else None
        return Handling(Act.GIVE, firm=False, parted=giver, might_be=takers)
    return None


def _said(page: Page, clause: Clause) -> Handling | None:
    """先押在我这儿."""
    if clause.speaker and _cue(page, clause, "items.around.claimed", Telling.SPOKEN, Telling.PLANNED) is not None:
        return Handling(Act.TAKE, firm=False, might_be=frozenset({clause.speaker}))
    return None


def _cue(page: Page, clause: Clause, words: str, *tellings: Telling) -> int | None:
    starts = (clause.start + start for start, _ in page.lexicon.find(words, clause.text))
    return next((start for start in starts if page.telling_at(clause, start) in tellings), None)
