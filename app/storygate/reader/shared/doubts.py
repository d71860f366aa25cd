"""Whether the words around a deed make it a dream, a memory, a recording or a wonder."""

from bisect import bisect_left
from collections import Counter, defaultdict
from typing import NamedTuple

from storygate.reader.page import Clause, Mention, Page
from storygate.story.bible import EntityKind
from storygate.story.claims import Telling
from storygate.story.life import Sign


class _Veil(NamedTuple):
    """Words that cast doubt on a deed, from so many Chinese characters before and after it."""

    words: str
    before: int
    after: int
    weight: int


_HIDDEN = 2
"""Doubts of this weight hide a deed; less only makes it doubted."""
# A list that stands twice weighs more from close by.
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
_SAID_TOO = ("waking", "nursing")
"""These count in speech as well as in narration."""
_PLAYBACK = (90, 60)
_DOZE = (1500, 0)
_WONDER = (90, 260)
_WONDER_AT_NOBODY = (50, 150)
_SICKBED = (30, 50)
_SCALE = {"zh": 1, "en": 3}
_PAST = (Telling.BACKSTORY, Telling.REMEMBERED, Telling.DREAMED)
_MEMORY = 8
"""How many clauses a memory may run on."""
_BRIEF = 16


def speaks(page: Page, clause: Clause, mention: Mention) -> bool:
    around = page.clauses[max(0, clause.index - 1) : clause.index + 2]
    return mention.entity in [each.speaker for each in around if each.quoted]


class Doubts:
    """Where the page speaks of dreams, ghosts and recordings, and of somebody's not being dead after all."""

    def __init__(self, page: Page) -> None:
        self._page = page
        self._scale = _SCALE[page.lexicon.language]
        self._offsets = self._cues()
        self._veiled = self._weights()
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
        if self._is_near("playback", clause, _PLAYBACK) and speaks(self._page, clause, mention):
            return Sign.FAINT, False
        if weight >= _HIDDEN:
            return Sign.FAINT, False
        remarks = ((mention.entity, _WONDER), (None, _WONDER_AT_NOBODY))
        if self._wonder and any(self._near(self._wonder.get(person, []), clause, reach) for person, reach in remarks):
            return Sign.REMARKED, False
        return Sign.PLAIN if sign is Sign.VAGUE else sign, weight > 0

    def is_nursed(self, clause: Clause) -> bool:
        return self._is_near("nursing", clause, _SICKBED)

    def _cues(self) -> dict[str, list[int]]:
        page = self._page
        offsets = {
            name: [start for clause, start, _ in page.cues(f"life.{name}") if not clause.quoted or name in _SAID_TOO]
            for name in {"playback", "nursing", *(veil.words for veil in _VEILS)}
        }
        stirs = (at for clause, at, _ in page.cues("life.stirring") if self._near(offsets["sleeping"], clause, _DOZE))
        return offsets | {"waking": sorted((*offsets["waking"], *stirs))}

    def _weights(self) -> Counter[int]:
        """The weight of doubt on each clause, by its index."""
        weights: Counter[int] = Counter()
        for veil in _VEILS:
            reached = (each.index for at in self._offsets[veil.words] for each in self._reached(at, veil))
            weights.update(dict.fromkeys(reached, veil.weight))
        past = [each for each in self._page.clauses if not each.quoted and each.telling in _PAST]
        for carried in (self._recalled, self._introduced):
            weights.update({index for each in past for index in carried(each)})
        return weights

    def _is_near(self, words: str, clause: Clause, reach: tuple[int, int]) -> bool:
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
        if past.told_from or page.previous(past):
            return []
        sentence = page.sentence(past)
        following = page.clauses[sentence[-1].index + 1 : sentence[-1].index + 2]
        brief = sentence[-1].end - past.start <= _BRIEF * self._scale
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
