"""Who really acts or speaks on stage: not a corpse, a portrait, a voice, an owner or a memory."""

from bisect import bisect_left
from collections import Counter, defaultdict
from collections.abc import Callable, Iterator
from typing import TypeAlias

from storygate.reader.page import Clause, Mention, Page
from storygate.story.bible import EntityKind
from storygate.story.claims import Attribute, Claim, Telling
from storygate.story.life import Presence, Sign

Deed: TypeAlias = Callable[[Page, Clause, Mention], Sign | None]
"""What the words after a subject show it doing; None if nothing."""

# How many Chinese characters before and after a deed a word casts doubt on it.
_VEILS = {"haze": (70, 50), "sleeping": (45, 0), "waking": (0, 60), "frames": (26, 8), "inquests": (30, 20)}
_DOZE = (1500, 0)
_WONDER = (90, 260)
_SCALE = {"zh": 1, "en": 3}
_LONG_AGO = 12
"""A pronoun is a new sighting only after this many sentences."""
_STAGE = 60
"""Stand-ins are sought this many clauses around."""


def presences(page: Page, deed: Deed) -> Iterator[Claim]:
    doubts = _Doubts(page)
    sighted = list(_sightings(page, deed))
    counts = Counter(mention.entity for _, mention, sign in sighted if sign is Sign.PLAIN and mention.form == "name")
    named_in = {(mention.entity, clause.paragraph) for clause, mention, _ in sighted if mention.form == "name"}
    speeches = {(each.speaker, each.paragraph) for each in page.clauses if each.quoted and each.speaker_sure}
    counts.update(speaker for speaker, _ in speeches - named_in if speaker)
    signs = [doubts.weigh(*sighting) for sighting in sighted]
    # A return may be wondered at only some way into its scene.
    wondered = {each[1].entity: at for at, each in enumerate(sighted) if signs[at] is Sign.REMARKED}
    for index, (clause, mention, _) in enumerate(sighted):
        sign = signs[index]
        if sign is Sign.PLAIN and wondered.get(mention.entity, -1) > index:
            sign = Sign.REMARKED
        around = page.clauses[max(0, clause.index - 1) : clause.index + 2]
        speaks = any(each.quoted and each.speaker == mention.entity for each in around)
        yield page.claim(
            clause,
            Attribute.PRESENT,
            mention.entity,
            "speaks" if speaks else "acts",
            sure=mention.sure,
            focus=(mention.start, mention.end),
            telling=Telling.NARRATED,
            detail=Presence(sign, () if sign is Sign.FAINT else _stand_ins(sighted, index), counts[mention.entity]),
        )


class _Doubts:
    """Where the page speaks of dreams, ghosts and recordings, and of somebody's not being dead after all."""

    def __init__(self, page: Page) -> None:
        self._page = page
        self._scale = _SCALE[page.lexicon.language]
        self._veils = [
            ([start for clause, start, _ in page.cues(f"life.{name}") if not clause.quoted], reach)
            for name, reach in _VEILS.items()
        ]
        dozings = [start for _, start, _ in page.cues("life.sleeping")]
        stirs = [start for clause, start, _ in page.cues("life.stirring") if self._near(dozings, clause, _DOZE)]
        self._veils.append((stirs, _VEILS["waking"]))
        self._wonder: defaultdict[str | None, list[int]] = defaultdict(list)
        for clause, start, _ in page.cues("life.wonder"):
            named: set[str | None] = {mention.entity for each in page.sentence(clause) for mention in each.mentions}
            for person in named or {None}:
                self._wonder[person].append(start)

    def weigh(self, clause: Clause, mention: Mention, sign: Sign) -> Sign:
        if mention.form != "name" or any(self._near(offsets, clause, reach) for offsets, reach in self._veils):
            return Sign.FAINT
        if self._is_anybody(clause, mention):
            return Sign.FAINT
        remarks = (self._wonder.get(person, []) for person in (mention.entity, None))
        if sign is not Sign.FAINT and self._wonder and any(self._near(each, clause, _WONDER) for each in remarks):
            return Sign.REMARKED
        return sign

    def _is_anybody(self, clause: Clause, mention: Mention) -> bool:
        """A name such as 祖母 may be another family's, unless somebody of the cast is near."""
        page = self._page
        if page.text[mention.start : mention.end] not in page.lexicon.words("people.strangers"):
            return False
        near = (each for other in page.clauses[max(0, clause.index - 5) : clause.index + 5] for each in other.mentions)
        return not any(
            each.kind is EntityKind.CHARACTER and each.entity != mention.entity and each.sure for each in near
        )

    def _near(self, offsets: list[int], clause: Clause, reach: tuple[int, int]) -> bool:
        index = bisect_left(offsets, clause.start - reach[0] * self._scale)
        return index < len(offsets) and offsets[index] < clause.end + reach[1] * self._scale


def _sightings(page: Page, deed: Deed) -> Iterator[tuple[Clause, Mention, Sign]]:
    plain: dict[str, int] = {}
    for clause in page.clauses:
        mention = _watched(page, clause) or clause.subject_mention
        if mention is None or clause.quoted or clause.panel or clause.part in ("heading", "cast", "caption"):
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
    if clause.quoted or not clause.mentions or (last := clause.mentions[-1]) is clause.subject_mention:
        return None
    if last.form != "name" or last.kind is not EntityKind.CHARACTER:
        return None
    sees = page.lexicon.pattern("(?<!又)<life.sees> ?$").search(
        page.text, max(clause.start, last.start - 8), last.start
    )
    return (
        last
        if sees and page.lexicon.pattern(page.lexicon.data("life.patterns.ongoing")).match(page.text, last.end)
        else None
    )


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
        carried = later.subject == clause.subject and not later.subject_mention and later.telling is Telling.NARRATED
        if later.sentence != clause.sentence or not carried:
            return
        yield later.start, later.end
