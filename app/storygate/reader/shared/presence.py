"""Who really acts or speaks on stage: not a corpse, a portrait, a voice, an owner or a memory."""

from collections import Counter
from collections.abc import Callable, Iterator
from typing import TypeAlias

from storygate.reader.page import Clause, Mention, Page
from storygate.reader.shared.doubts import Doubts, speaks
from storygate.story.bible import EntityKind
from storygate.story.claims import Attribute, Claim, Telling
from storygate.story.life import Presence, Sign

Deed: TypeAlias = Callable[[Page, Clause, Mention], Sign | None]
"""What the words after a subject show it doing; None if nothing."""


_LONG_AGO = 12
"""A pronoun is a new sighting only after this many sentences."""
_MAIN = 6
"""Nobody can stand in for one whom the chapter shows more often than this."""
_STAGE = 60
"""Stand-ins are sought this many clauses around."""


def presences(page: Page, deed: Deed) -> Iterator[Claim]:
    doubts = Doubts(page)
    sighted = list(_sightings(page, deed))
    weighed = [doubts.weigh(*sighting) for sighting in sighted]
    named = [(each, sign) for each, (sign, _) in zip(sighted, weighed, strict=True) if each[1].form == "name"]
    counts = Counter(mention.entity for (_, mention, _), sign in named if sign in (Sign.PLAIN, Sign.REMARKED))
    speeches = {(each.speaker, each.paragraph) for each in page.clauses if each.quoted and each.speaker_sure}
    named_in = {(mention.entity, clause.paragraph) for (clause, mention, _), _ in named}
    counts.update(speaker for speaker, _ in speeches - named_in if speaker)
    # A return may be wondered at only some way into its scene.
    wondered = {each[1].entity: at for at, each in enumerate(sighted) if weighed[at][0] is Sign.REMARKED}
    for index, ((clause, mention, _), (sign, doubted)) in enumerate(zip(sighted, weighed, strict=True)):
        if sign is Sign.PLAIN and wondered.get(mention.entity, -1) > index:
            sign = Sign.REMARKED
        stand_ins = () if sign is Sign.FAINT or counts[mention.entity] > _MAIN else _stand_ins(sighted, index)
        ailing = counts[mention.entity] <= 1 and doubts.is_nursed(clause)
        yield page.claim(
            clause,
            Attribute.PRESENT,
            mention.entity,
            "speaks" if speaks(page, clause, mention) else "acts",
            sure=mention.sure,
            focus=(mention.start, mention.end),
            telling=Telling.NARRATED,
            detail=Presence(sign, stand_ins, counts[mention.entity], doubted, ailing),
        )


def _sightings(page: Page, deed: Deed) -> Iterator[tuple[Clause, Mention, Sign]]:
    plain: dict[str, int] = {}
    for clause in [each for each in page.clauses if each.mentions and not each.quoted]:
        mention = (
            clause.mentions[-1] is not clause.subject_mention and _watched(page, clause)
        ) or clause.subject_mention
        if mention is None or clause.panel or clause.part in ("heading", "cast", "caption"):
            continue
        if clause.telling is not Telling.NARRATED and clause.told_from < mention.end:
            continue
        if clause.sentence - plain.get(mention.entity, -_LONG_AGO) < (1 if mention.form == "name" else _LONG_AGO):
            continue
        if clause.medium not in ("", "thought"):
            continue
        company = together(page, clause, mention)
        if sign := Sign.PLAIN if clause.part == "label" else deed(page, clause, company[-1]):
            for each in company:
                plain[each.entity] = clause.sentence if sign is Sign.PLAIN else -_LONG_AGO
                yield clause, each, sign


def _watched(page: Page, clause: Clause) -> Mention | None:
    """Whoever is seen doing something: 看见甲正在修车, "saw Ann crossing the yard"."""
    last = clause.mentions[-1]
    if last.form != "name" or last.kind is not EntityKind.CHARACTER:
        return None
    sees = page.lexicon.pattern("(?<!又)<life.sees> ?$").search(
        page.text, max(clause.start, last.start - 8), last.start
    )
    return last if sees and page.lexicon.named_pattern("life.patterns.ongoing").match(page.text, last.end) else None


def together(page: Page, clause: Clause, mention: Mention) -> list[Mention]:
    """Everybody in 甲、乙和丙, or in "Ann and Bob", given one of them."""
    if len(clause.mentions) == 1:
        return [mention]
    joins = page.lexicon.words("life.joins")
    group: list[Mention] = []
    for other in clause.mentions:
        if not (group and page.text[group[-1].end : other.start].strip() in joins):
            if mention in group:
                break
            group = []
        if other.kind is EntityKind.CHARACTER:
            group.append(other)
    return group or [mention]


def _stand_ins(sighted: list[tuple[Clause, Mention, Sign]], index: int) -> tuple[str, ...]:
    clause, mention, _ = sighted[index]
    taken = {mention.entity, *[each.entity for each in clause.mentions]}
    near = [
        (abs(other.index - clause.index), named.entity)
        for other, named, _ in sighted[max(0, index - 4) : index + 4]
        if named.entity not in taken and other.scene == clause.scene and named.form == "name"
    ]
    return tuple({entity: None for distance, entity in sorted(near) if distance <= _STAGE})


def predicate(page: Page, clause: Clause, mention: Mention) -> Iterator[tuple[int, int]]:
    """What is said of a subject: the rest of its clause, and the clauses that carry it on."""
    yield mention.end, clause.end
    for later in page.clauses[clause.index + 1 : clause.index + 4]:
        carried = later.subject == clause.subject and not later.subject_mention and later.telling is Telling.NARRATED
        if later.sentence != clause.sentence or not carried:
            return
        yield later.start, later.end
