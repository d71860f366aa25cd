"""Who really acts or speaks on stage: not a corpse, a portrait, a voice, an owner or a memory."""

from bisect import bisect_left
from collections.abc import Callable, Iterator
from typing import TypeAlias

from storygate.reader.page import Clause, Mention, Page
from storygate.story.bible import EntityKind
from storygate.story.claims import Attribute, Claim, Telling
from storygate.story.life import Presence, Sign

Deed: TypeAlias = Callable[[Page, Clause, Mention], Sign | None]
"""What the words after a subject show it doing; None if nothing."""

_HAZE = {"zh": (90, 70), "en": (300, 220)}
"""How many characters before and after a deed a dream or a ghost casts doubt on it."""
_WONDER = {"zh": 260, "en": 800}
_STAGE = 60
"""Stand-ins are sought this many clauses around."""


def presences(page: Page, deed: Deed) -> Iterator[Claim]:
    """One claim for each character in each paragraph, and another if they do more there later."""
    haze = [start for start, _ in page.lexicon.find("life.haze", page.text)]
    wonder = [start for start, _ in page.lexicon.find("life.wonder", page.text)]
    before, after = _HAZE[page.lexicon.language]
    sighted = list(_sightings(page, deed))
    for index, (clause, mention, sign) in enumerate(sighted):
        if mention.form != "name" or _any_within(haze, clause.start - before, clause.end + after):
            sign = Sign.FAINT
        elif sign is Sign.PLAIN and _any_within(
            wonder, clause.start - before, clause.end + _WONDER[page.lexicon.language]
        ):
            sign = Sign.REMARKED
        following = page.clauses[clause.index + 1 : clause.index + 2]
        speaks = any(
            each.quoted and each.speaker == mention.entity for each in (*following, page.clauses[clause.index - 1])
        )
        yield page.claim(
            clause,
            Attribute.PRESENT,
            mention.entity,
            "speaks" if speaks else "acts",
            sure=mention.sure,
            focus=(mention.start, mention.end),
            telling=Telling.NARRATED,
            detail=Presence(sign, _stand_ins(sighted, index) if sign is not Sign.FAINT else ()),
        )


def _sightings(page: Page, deed: Deed) -> Iterator[tuple[Clause, Mention, Sign]]:
    plain: dict[str, int] = {}
    for clause in page.clauses:
        mention = clause.subject_mention
        if mention is None or clause.quoted or clause.panel or clause.part in ("heading", "cast", "caption"):
            continue
        if clause.telling is not Telling.NARRATED and clause.told_from < mention.end:
            continue
        if clause.sentence - plain.get(mention.entity, -99) < (1 if mention.form == "name" else 12):
            continue
        if clause.medium not in ("", "thought"):
            continue
        sign = Sign.PLAIN if clause.part == "label" else deed(page, clause, mention)
        if sign:
            plain[mention.entity] = clause.sentence if sign is Sign.PLAIN else -99
            yield clause, mention, sign


def _any_within(offsets: list[int], start: int, end: int) -> bool:
    index = bisect_left(offsets, start)
    return index < len(offsets) and offsets[index] < end


def _stand_ins(sighted: list[tuple[Clause, Mention, Sign]], index: int) -> tuple[str, ...]:
    clause, mention, _ = sighted[index]
    taken = {each.entity for each in clause.mentions if each.kind is EntityKind.CHARACTER} | {mention.entity}
    near = sorted(
        (abs(other.index - clause.index), named.entity)
        for other, named, _ in sighted[max(0, index - 4) : index + 4]
        if other.scene == clause.scene and named.form == "name" and named.entity not in taken
    )
    return tuple(dict.fromkeys(entity for distance, entity in near if distance <= _STAGE))


def predicate(page: Page, clause: Clause, mention: Mention) -> Iterator[tuple[int, int]]:
    """What is said of a subject: the rest of its clause, and the clauses that carry it on."""
    yield mention.end, clause.end
    for later in page.clauses[clause.index + 1 : clause.index + 4]:
        carried = later.subject == mention.entity and not later.subject_mention and later.telling is Telling.NARRATED
        if later.sentence != clause.sentence or not carried:
            return
        yield later.start, later.end
