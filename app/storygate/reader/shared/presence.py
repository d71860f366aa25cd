"""Who really acts or speaks on stage: not a corpse, a portrait, a voice, an owner or a memory."""

from bisect import bisect_left
from collections import Counter, defaultdict
from collections.abc import Callable, Iterator
from typing import NamedTuple, TypeAlias

from storygate.reader.page import Clause, Mention, Page
from storygate.story.bible import EntityKind
from storygate.story.claims import Attribute, Claim, Telling
from storygate.story.life import Presence, Sign

Deed: TypeAlias = Callable[[Page, Clause, Mention], Sign | None]
"""What the words after a subject show it doing; None if nothing."""


class _Veil(NamedTuple):
    """Words that cast doubt on a deed, from so many Chinese characters before and after it."""

    words: str
    before: int
    after: int
    weight: int


_HIDDEN = 2
"""Doubts of this weight hide a deed; less only makes it doubted."""
_VEILS = (
    _Veil("haze", 70, 50, 2),
    _Veil("haze", 200, 0, 1),
    _Veil("sleeping", 25, 0, 1),
    _Veil("sleeping", 60, 0, 1),
    _Veil("waking", 0, 60, 1),
    _Veil("waking", 0, 150, 1),
    _Veil("frames", 26, 8, 2),
    _Veil("frames", 70, 0, 1),
    _Veil("inquests", 30, 20, 2),
    _Veil("afterthoughts", 0, 16, 2),
    _Veil("shadows", 30, 45, 1),
)
_PLAYBACK = (90, 60)
_DOZE = (1500, 0)
_WONDER = (90, 260)
_WONDER_AT_NOBODY = (50, 150)
_SICKBED = (30, 50)
_SCALE = {"zh": 1, "en": 3}
_LONG_AGO = 12
"""A pronoun is a new sighting only after this many sentences."""
_PAST = (Telling.BACKSTORY, Telling.REMEMBERED, Telling.DREAMED)
_MEMORY = 8
_BRIEF = 16
_MAIN = 6
"""Nobody can stand in for one whom the chapter shows more often than this."""
_STAGE = 60
"""Stand-ins are sought this many clauses around."""


def presences(page: Page, deed: Deed) -> Iterator[Claim]:
    doubts = _Doubts(page)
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
        ailing = counts[mention.entity] <= 1 and doubts.is_near("nursing", clause, _SICKBED)
        yield page.claim(
            clause,
            Attribute.PRESENT,
            mention.entity,
            "speaks" if _speaks(page, clause, mention) else "acts",
            sure=mention.sure,
            focus=(mention.start, mention.end),
            telling=Telling.NARRATED,
            detail=Presence(sign, stand_ins, counts[mention.entity], doubted, ailing),
        )


def _speaks(page: Page, clause: Clause, mention: Mention) -> bool:
    around = page.clauses[max(0, clause.index - 1) : clause.index + 2]
    return mention.entity in [each.speaker for each in around if each.quoted]


class _Doubts:
    """Where the page speaks of dreams, ghosts and recordings, and of somebody's not being dead after all."""

    def __init__(self, page: Page) -> None:
        self._page = page
        self._scale = _SCALE[page.lexicon.language]
        self._offsets = {
            name: [start for clause, start, _ in page.cues(f"life.{name}") if not clause.quoted or name == "waking"]
            for name in {"playback", *(veil.words for veil in _VEILS)}
        }
        self._offsets["nursing"] = [start for start, _ in page.lexicon.find("life.nursing", page.text)]
        stirs = (start for clause, start, _ in page.cues("life.stirring") if self.is_near("sleeping", clause, _DOZE))
        self._offsets["waking"] = sorted((*self._offsets["waking"], *stirs))
        self._veiled: Counter[int] = Counter()
        """The weight of doubt on each clause, by its index."""
        for veil in _VEILS:
            reached = (self._reached(at, veil) for at in self._offsets[veil.words])
            self._veiled.update(dict.fromkeys((each.index for part in reached for each in part), veil.weight))
        past = [each for each in page.clauses if not each.quoted and each.telling in _PAST]
        self._veiled.update({index for each in past for index in self._recalled(each)})
        self._veiled.update({index for each in past for index in self._introduced(each)})
        self._wonder: defaultdict[str | None, list[int]] = defaultdict(list)
        for clause, start, _ in page.cues("life.wonder"):
            named: set[str | None] = {mention.entity for each in page.sentence(clause) for mention in each.mentions}
            for person in named or {None}:
                self._wonder[person].append(start)

    def weigh(self, clause: Clause, mention: Mention, sign: Sign) -> tuple[Sign, bool]:
        """The sign that is left, and whether it is doubted."""
        if sign is Sign.FAINT or mention.form != "name" or self._is_anybody(clause, mention):
            return Sign.FAINT, False
        weight = self._veiled.get(clause.index, 0) + (sign is Sign.VAGUE)
        if self.is_near("playback", clause, _PLAYBACK) and _speaks(self._page, clause, mention):
            return Sign.FAINT, False
        if weight >= _HIDDEN:
            return Sign.FAINT, False
        remarks = ((mention.entity, _WONDER), (None, _WONDER_AT_NOBODY))
        if self._wonder and any(self._near(self._wonder.get(person, []), clause, reach) for person, reach in remarks):
            return Sign.REMARKED, False
        return Sign.PLAIN if sign is Sign.VAGUE else sign, weight > 0

    def is_near(self, words: str, clause: Clause, reach: tuple[int, int]) -> bool:
        return self._near(self._offsets[words], clause, reach)

    def _reached(self, word: int, veil: _Veil) -> list[Clause]:
        start = word - veil.after * self._scale
        first = self._page.clause_at(start)
        return self._page.between(first.start if first else start, word + veil.before * self._scale + 1)

    def _recalled(self, past: Clause) -> list[int]:
        """A memory may run on past the sentence that opens it."""
        later = self._page.clauses[past.index + 1 : past.index + 1 + _MEMORY]
        return [
            each.index for each in later if each.paragraph <= past.paragraph + (later[0].paragraph > past.paragraph)
        ]

    def _introduced(self, past: Clause) -> list[int]:
        """A short sentence that opens with a time past brings in the next: 三个月前，也是在这间屋里。"""
        page = self._page
        sentence = page.sentence(past)
        following = page.clauses[sentence[-1].index + 1 : sentence[-1].index + 2]
        brief = past is sentence[0] and not past.told_from and sentence[-1].end - past.start <= _BRIEF * self._scale
        return [each.index for each in page.sentence(following[0])] if brief and following else []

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
