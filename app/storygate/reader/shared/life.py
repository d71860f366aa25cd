"""Turns what a language's grammar finds about life and death into claims."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from storygate.reader.page import Clause, Page
from storygate.reader.shared.death_scenes import Omen, death_scenes
from storygate.story.bible import EntityKind
from storygate.story.claims import FACTUAL, TOLD_AS_PAST, TOLD_NOW, Attribute, Claim, Telling
from storygate.story.life import Death, Sign

_PERIL_REACH = 5
"""Danger is taken to touch those named within this many clauses."""
_MOST_FELLOWS = 6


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
    affirmed: bool = False
    """No denial or wish earlier in its clause reaches it."""


def life_claims(page: Page, fates: Iterable[Fate], present: list[Claim]) -> Iterator[Claim]:
    long_ago = page.lexicon.named_pattern("life.patterns.long_ago")
    perfect = page.lexicon.named_pattern("life.patterns.perfect")
    last_seen = {
        claim.subject: claim.span.start
        for claim in present
        if claim.detail.sign is Sign.PLAIN and not claim.detail.doubted
    }
    fates = [each for each in _with_scenes(page, list(fates), last_seen) if _is_credible(page, each, last_seen)]
    dead: defaultdict[int, list[str]] = defaultdict(list)
    for fate in fates:
        dead[fate.verb].append(fate.person)
    recalled = set()
    for fate in fates:
        clause, telling = fate.clause, _telling(page, fate)
        old = not fate.alive and (fate.long_ago or bool(long_ago.search(clause.text)))
        named = any(mention.entity == fate.person and mention.form == "name" for mention in clause.mentions)
        death = Death(
            long_ago=old and named,
            seen_later=named and last_seen.get(fate.person, -1) > page.text.find("\n", clause.end) >= 0,
            guessed=not fate.sure,
            likely=fate.likely,
            granted=fate.long_ago and named,
            perfect=named and bool(perfect.search(clause.text)),
            fellows=tuple(each for each in dead[fate.verb][:_MOST_FELLOWS] if each != fate.person),
        )
        if old:
            recalled.add(clause.paragraph)
        claim = page.claim(
            clause,
            Attribute.ALIVE,
            fate.person,
            fate.alive,
            event=fate.event and not old and (fate.alive or telling in TOLD_NOW),
            sure=fate.sure and not fate.implied,
            telling=telling,
            detail=None if fate.alive else death,
        )
        yield claim if clause.speaker_sure else claim._replace(speaker=None)
    yield from _perils(page, recalled)


def _is_credible(page: Page, fate: Fate, last_seen: dict[str, int]) -> bool:
    """The dead are not party to talk of their death, and a guess falls when they are seen again."""
    clause = fate.clause
    if _telling(page, fate) not in FACTUAL:
        return False
    talking = (clause.speaker_sure and clause.speaker, clause.addressee_sure and clause.addressee)
    return fate.alive or (fate.person not in talking and (fate.sure or last_seen.get(fate.person, -1) <= clause.end))


def _with_scenes(page: Page, fates: list[Fate], last_seen: dict[str, int]) -> list[Fate]:
    """Adds the deaths that only their scenes show, in place of weaker guesses."""
    stated = [each for each in fates if each.sure and not each.alive and _telling(page, each) in FACTUAL]
    last_active = {person: clause.index for person, at in last_seen.items() if (clause := page.clause_at(at))}
    guesses = [
        Omen("fades" if each.implied else "fatal", each.clause, each.verb, each.person)
        for each in fates
        if not each.sure and not each.alive and each.event and _telling(page, each) in FACTUAL
    ]
    known = {each.person for each in stated if not each.clause.quoted}
    shown = {
        omen.person: Fate(omen.clause, omen.start, omen.person, sure=False, likely=True)
        for omen in death_scenes(page, guesses, last_active, {each.clause.index for each in stated})
        if omen.person and omen.person not in known
    }
    return [*(each for each in fates if each.sure or each.alive or each.person not in shown), *shown.values()]


def _telling(page: Page, fate: Fate) -> Telling:
    clause = fate.clause
    if clause.medium == "letter":
        return Telling.RUMOURED
    if fate.event or fate.alive:
        telling = clause.telling if fate.affirmed else page.telling_at(clause, fate.verb)
        passed_on = page.lexicon.find("life.tidings", page.text[page.sentence(clause)[0].start : fate.verb])
        return Telling.SPOKEN if passed_on and telling is Telling.NARRATED else telling
    # Whoever wants to visit a grave, or will not, still takes the death for granted.
    granted = clause.telling in TOLD_AS_PAST and not clause.quoted
    return Telling.BACKSTORY if granted else clause.telling


def _perils(page: Page, recalled: set[int]) -> Iterator[Claim]:
    """`recalled` holds the paragraphs that look back on a death, whose grim words are no new danger."""
    latest: dict[tuple[str, int], Clause] = {}
    graves = page.lexicon.words("life.cues.remains")
    for clause, start, end in page.cues("life.peril"):
        if (
            clause.telling is Telling.NARRATED
            and clause.paragraph not in recalled
            and page.text[start:end] not in graves
        ):
            for near in page.clauses[max(0, clause.index - _PERIL_REACH) : clause.index + _PERIL_REACH]:
                for mention in near.mentions:
                    if mention.kind is EntityKind.CHARACTER and near.paragraph == clause.paragraph:
                        latest[mention.entity, clause.paragraph] = clause
    for (person, _), clause in latest.items():
        yield page.claim(clause, Attribute.ALIVE, person, None, event=True, sure=False)
