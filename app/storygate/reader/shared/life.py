"""Turns what a language's grammar finds about life and death into claims."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from storygate.reader.page import Clause, Page
from storygate.reader.shared.death_scenes import death_scenes
from storygate.story.bible import EntityKind
from storygate.story.claims import FACTUAL, Attribute, Claim, Telling
from storygate.story.life import Death, Sign

_PERIL_REACH = 5
"""Danger is taken to touch those named within this many clauses."""


class Fate(NamedTuple):
    clause: Clause
    verb: int
    person: str
    sure: bool = True
    """False when it may be somebody else's."""
    alive: bool = False
    event: bool = True
    """False when it is only looked back on, or shown to be so."""
    implied: bool = False
    """The words only suggest a death."""
    long_ago: bool = False
    likely: bool = False


def life_claims(page: Page, fates: Iterable[Fate], present: list[Claim]) -> Iterator[Claim]:
    long_ago = page.lexicon.pattern(page.lexicon.data("life.patterns.long_ago"))
    last_seen = {claim.subject: claim.span.start for claim in present if claim.detail.sign is Sign.PLAIN}
    recalled = set()
    for fate in _with_scenes(page, list(fates), last_seen):
        clause = fate.clause
        telling = _telling(page, fate)
        if telling not in FACTUAL or (
            not fate.alive and fate.person in (clause.speaker, clause.addressee_sure and clause.addressee)
        ):
            continue
        old = not fate.alive and (fate.long_ago or bool(long_ago.search(clause.text)))
        event = fate.event and not old and (fate.alive or telling in (Telling.NARRATED, Telling.SPOKEN))
        named = any(mention.entity == fate.person and mention.form == "name" for mention in clause.mentions)
        seen_later = last_seen.get(fate.person, -1) > page.text.find("\n", clause.end) >= 0
        if not fate.alive and not fate.sure and last_seen.get(fate.person, -1) > clause.end:
            continue
        death = Death(old and named, seen_later and named, not fate.sure, fate.likely, fate.long_ago and named)
        detail = None if fate.alive else death
        if old:
            recalled.add(clause.paragraph)
        yield page.claim(
            clause,
            Attribute.ALIVE,
            fate.person,
            fate.alive,
            event=event,
            sure=fate.sure and not fate.implied,
            telling=telling,
            detail=detail,
        )
    yield from _perils(page, recalled)


def _with_scenes(page: Page, fates: list[Fate], last_seen: dict[str, int]) -> list[Fate]:
    """Adds the deaths that only their scenes show, in place of weaker guesses."""
    stated = [each for each in fates if each.sure and not each.alive and _telling(page, each) in FACTUAL]
    last_active = {person: clause.index for person, at in last_seen.items() if (clause := page.clause_at(at))}
    known = {each.person for each in stated if not each.clause.quoted}
    shown = {
        person: Fate(clause, word, person, sure=False, likely=True)
        for person, clause, word in death_scenes(page, last_active, [each.clause for each in stated])
        if person not in known
    }
    return [*(each for each in fates if each.sure or each.alive or each.person not in shown), *shown.values()]


def _telling(page: Page, fate: Fate) -> Telling:
    clause = fate.clause
    if clause.medium == "letter":
        return Telling.RUMOURED
    if fate.event or fate.alive:
        telling = page.telling_at(clause, fate.verb)
        passed_on = page.lexicon.find("life.tidings", page.text[page.sentence(clause)[0].start : fate.verb])
        return Telling.SPOKEN if passed_on and telling is Telling.NARRATED else telling
    # Whoever wants to visit a grave, or will not, still takes the death for granted.
    granted = clause.telling in (Telling.REMEMBERED, Telling.BACKSTORY) and not clause.quoted
    return Telling.BACKSTORY if granted else clause.telling


def _perils(page: Page, recalled: set[int]) -> Iterator[Claim]:
    """`recalled` holds the paragraphs that look back on a death, whose grim words are no new danger."""
    latest: dict[tuple[str, int], Clause] = {}
    for clause, _, _ in page.cues("life.peril"):
        if clause.telling is Telling.NARRATED and clause.paragraph not in recalled:
            for near in page.clauses[max(0, clause.index - _PERIL_REACH) : clause.index + _PERIL_REACH]:
                for mention in near.mentions:
                    if mention.kind is EntityKind.CHARACTER and near.paragraph == clause.paragraph:
                        latest[mention.entity, clause.paragraph] = clause
    for (person, _), clause in latest.items():
        yield page.claim(clause, Attribute.ALIVE, person, None, event=True, sure=False)
