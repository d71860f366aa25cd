"""Tells a miswritten name from an ordinary word, and from somebody else."""

from collections import defaultdict
from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

from storygate.reader.page import Clause, Page
from storygate.reader.shared.likeness import distance, looks_alike, shares_radicals
from storygate.reader.shared.meta_words import meta_words
from storygate.reader.shared.renamings import renamings
from storygate.reader.shared.spellings import Known, first_uses, is_crowded, known_names, name_claim
from storygate.reader.zh.edges import is_han, is_word, part_of_speech, runs_on, splits_word
from storygate.reader.zh.name_parts import familiar_stem, given_name, surname_of, title_of
from storygate.reader.zh.name_places import Surroundings
from storygate.reader.zh.near_names import NearNames
from storygate.reader.zh.words import frequency
from storygate.story.bible import EntityKind, Standing
from storygate.story.claims import Claim
from storygate.story.spelling import Spelling

_RENAMING = "<spelling.renames>“?([\u3400-\u9fff]{2,4})[，。！；”]"
_ONE_OF_SEVERAL = "(?:[一两几另]<naming.classifiers>|[一个]家|、|隔壁的?|对面的?|邻近的?)$"
_AGED = "，(?:今年|享年|终年)?[一二三四五六七八九十\\d]{1,3}岁"
_NUMBERED = "第?[一二三四五六七八九十]{1,3}[号代型]"
_ON_STAGE = 3000
_SIDE_BY_SIDE = 25
_RARE_CHARACTER = 1500
_EVERYDAY_VERB = 10_000
_OFTEN = 2


class _Near(NamedTuple):
    known: Known
    written: str
    start: int
    end: int
    clause: Clause
    close: bool

    @property
    def changed(self) -> list[int]:
        return [at for at, character in enumerate(self.written) if character != self.known.name[at]]


def extract(page: Page) -> Iterator[Claim]:
    known = known_names(page)
    uses = [
        (clause, name, mention.start)
        for clause in page.clauses
        for mention in clause.mentions
        if mention.form == "name" and (name := known.get(page.text[mention.start : mention.end]))
    ]
    yield from first_uses(page, uses)
    yield from renamings(page, _RENAMING)
    yield from meta_words(page)
    yield from _Speller(page, uses).claims()


class _Speller:
    def __init__(self, page: Page, uses: list[tuple[Clause, Known, int]]) -> None:
        self._page, self._text, self._lexicon = page, page.text, page.lexicon
        self._around = Surroundings(page)
        self._known = known_names(page)
        self._count = cache(page.text.count)
        self._covered = {at: known for _, known, start in uses for at in range(start, start + len(known.name))}
        self._uses: defaultdict[str, list[int]] = defaultdict(list)
        for _, known, start in uses:
            self._uses[known.entity.id].append(start)

    def claims(self) -> Iterator[Claim]:
        yield from self._wrong_holders()
        reached = 0
        for near in sorted(self._near_names(), key=self._likelihood):
            span = near.start, near.end
            if near.start < reached:
                continue
            if self._is_newcomer(near):
                yield name_claim(self._page, near.clause, near.known, span, Spelling.NEWCOMER)
            elif self._is_slip(near):
                reached = near.end
                sure = near.close and (len(near.written) > 2 or self._distance(near) < _ON_STAGE)
                yield name_claim(self._page, near.clause, near.known, span, Spelling.MISWRITTEN, sure=sure)

    def _wrong_holders(self) -> Iterator[Claim]:
        """王师爷 where there is one 师爷, and he is 汪师爷."""
        text, lexicon = self._text, self._lexicon
        for clause, start, end in () if is_crowded(self._page) else self._page.cues("spelling.sole_posts"):
            post, written = text[start:end], text[clause.start : end]
            if clause.quoted or start - 1 in self._covered or title_of(written, lexicon) != post:
                continue
            holders = [known for name, known in self._known.items() if title_of(name, lexicon) == post]
            stray = self._count(written[: -len(post)]) == 1 and end < clause.end and text[end] not in "是的家"
            if len(holders) == 1 and stray and written[0] not in lexicon.words("cast.wordlike_surnames"):
                span = clause.start, end
                yield name_claim(self._page, clause, holders[0], span, Spelling.MISWRITTEN, sure=False)

    def _likelihood(self, near: _Near) -> tuple[int, int, bool, int]:
        """In reading order, and at one place the likeliest name first."""
        return near.start, -near.end, not near.close, self._distance(near)

    def _distance(self, near: _Near) -> int:
        return distance(near.start, self._uses[near.known.entity.id])

    def _near_names(self) -> Iterator[_Near]:
        text, lexicon = self._text, self._lexicon
        index = lexicon.once(
            "spelling.near", lambda: NearNames(self._known, lexicon, close_only=is_crowded(self._page))
        )
        for start, known, close in index.find(text):
            end = start + len(known.name)
            written = text[start:end]
            placed = self._may_stand_there(start, end, known) and not splits_word(text, start)
            if placed and self._is_free(start, written, known) and (clause := self._page.clause_at(start)):
                yield _Near(known, written, start, end, clause, close)

    def _is_free(self, start: int, written: str, known: Known) -> bool:
        """No other name stands there. Its own short form may: the 承安 of 陆承安."""
        end = start + len(written)
        if written[:-1] in self._known and looks_alike(written, known.name, self._lexicon) and self._around.acts(end):
            return not splits_word(self._text, end)
        others = filter(None, map(self._covered.get, range(start, start + len(written))))
        return all(
            other.entity is known.entity and other.name != known.name and other.name in written for other in others
        )

    def _may_stand_there(self, start: int, end: int, known: Known) -> bool:
        """Two characters are alike by chance on every page, so they need the place of a name as well."""
        if end - start > 2:
            return True
        if known.entity.kind is not EntityKind.CHARACTER:
            return self._around.is_cued(start, known)
        return self._around.opens(start) or not is_crowded(self._page)

    def _is_newcomer(self, near: _Near) -> bool:
        """Introduced, used often, or set beside the one that it is like."""
        text, (known, written, start, end, clause, close) = self._text, near
        if self._around.follows("spelling.quotes", start - (text[start - 1] in "“‘")):
            return True
        if self._around.follows("spelling.newcomer", start - (text[start - 1] in "“，")) or self._lexicon.pattern(
            "<spelling.another>"
        ).match(text, end):
            return not close or known.name in text[max(0, start - 100) : end + 100]
        if not close and self._lexicon.pattern(_AGED).match(text, end):
            return True
        if self._distance(near) < _SIDE_BY_SIDE and any(
            known.name in each.text for each in self._page.sentence(clause)
        ):
            return True
        return self._count(written) >= _OFTEN + 3 * close

    def _is_slip(self, near: _Near) -> bool:
        name, written = near.known.name, near.written
        split = splits_word if near.known.entity.kind is EntityKind.CHARACTER else runs_on
        if split(self._text, near.end) and not (
            len(name) > 2 and (written[-1] == name[-1] or near.close) and self._around.acts(near.end)
        ):
            return False
        proper = part_of_speech(name)[:2] in ("nr", "ns", "nz", "nt")
        if is_word(name) and not proper and (len(name) == 2 or frequency(name) > 200):
            return False
        if "家" in name[1:] and name.index("家") - 1 in near.changed:
            return False
        if name[-1] == "儿" and written[-1] != "儿":
            return False
        if near.known.entity.kind is not EntityKind.CHARACTER:
            return self._is_slip_for_thing(near)
        if stem := familiar_stem(name, self._lexicon):
            return self._is_slip_for_pet_name(near, stem)
        if self._is_a_form_of_address(near):
            return False
        if near.close and self._is_unmistakable(near):
            return True
        if len(name) == 2:
            return self._is_slip_for_short_name(near)
        return self._is_wrong_surname(near) if near.changed == [0] else self._is_wrong_given_name(near)

    def _is_a_form_of_address(self, near: _Near) -> bool:
        """林师姐, 林家, 曹军, and the 赫连城 of 赫连城主. After a given name's first character, 军 is its second."""
        written, lexicon = near.written, self._lexicon
        house = written[-1] in "家府氏宅" or (written[-1] == "军" and surname_of(written, lexicon) == written[:-1])
        longer = self._text[near.start : near.end + 1]
        return house or bool(title_of(written, lexicon) or title_of(longer, lexicon) or familiar_stem(written, lexicon))

    def _is_unmistakable(self, near: _Near) -> bool:
        """In a small cast, what is left of the name is rare enough to mean that person wherever it stands."""
        if is_crowded(self._page) or frequency(near.written):
            return False
        kept = "".join(each for at, each in enumerate(near.written) if at not in near.changed)
        if len(kept) > 1:
            return not is_word(kept) and kept not in self._known
        if self._distance(near) > _ON_STAGE or "、" in self._text[max(0, near.start - 1) : near.end + 1]:
            return False
        rarest = min(map(frequency, near.written))
        return (
            bool(kept) and rarest < _RARE_CHARACTER and (self._around.opens(near.start) or self._around.acts(near.end))
        )

    def _is_slip_for_pet_name(self, near: _Near, stem: str) -> bool:
        """阿荞 and 阿菱 are two people, so only a likeness in the one character of its own counts."""
        name, written = near.known.name, near.written
        alike = near.close or shares_radicals(written, name)
        own = all(name[at] == stem for at in near.changed) and name[0] not in "老小大"
        return alike and own and (near.close or self._distance(near) < _ON_STAGE) and self._around.opens(near.start)

    def _is_slip_for_short_name(self, near: _Near) -> bool:
        lexicon, acts, on_stage = self._lexicon, self._around.acts(near.end), self._distance(near) < _ON_STAGE
        surnamed = bool(given_name(near.known.name, lexicon))
        if len(near.changed) > 1:
            return acts and on_stage and not is_crowded(self._page)
        if not near.close:
            return near.start == near.clause.start and on_stage and not frequency(near.written)
        if not self._around.opens(near.start):
            return False
        at = near.changed[0]
        fitting = near.written[at] in lexicon.words("cast.surnames" if surnamed and at == 0 else "cast.given")
        if fitting or looks_alike(near.written, near.known.name, lexicon):
            return (acts and (surnamed or on_stage)) or (on_stage and surnamed and not frequency(near.written))
        return acts and on_stage and near.start == near.clause.start and not is_crowded(self._page)

    def _is_wrong_surname(self, near: _Near) -> bool:
        lexicon, rest = self._lexicon, near.written[1:]
        if not given_name(near.known.name, lexicon):
            return near.close
        # 黄都监 and 张都监 are two men with one office.
        if not surname_of(near.written, lexicon) or (frequency(rest) > 50 and not near.close):
            return False
        wordlike = any(
            near.written[0] in lexicon.words(f"cast.{each}") for each in ("wordlike_surnames", "takes", "adverbs")
        )
        if rest in self._known and part_of_speech(near.written[0]) == "v" and not self._around.acts(near.end):
            return False
        alike = shares_radicals(near.written, near.known.name)
        return near.close or (
            (alike or not wordlike) and (self._around.opens(near.start) or self._around.acts(near.end))
        )

    def _is_wrong_given_name(self, near: _Near) -> bool:
        name = near.known.name
        chosen = all(near.written[at] in self._lexicon.words("cast.given") for at in near.changed)
        # Two characters that occur nowhere but in this name leave no doubt that a name is meant.
        chosen |= (
            near.changed == [len(name) - 1]
            and not frequency(name[:-1])
            and name[:-1] not in self._lexicon.words("cast.surnames")
            and self._around.opens(near.start)
        )
        placed = self._around.opens(near.start) or self._around.acts(near.end)
        placed |= near.written[0] not in self._lexicon.words("cast.wordlike_surnames") and not frequency(
            near.written[:2]
        )
        if near.close:
            return chosen or self._around.opens(near.start) or self._around.acts(near.end)
        # 阎婆 may be somebody in her own right, and 琏二叔 is what his nephews call 琏二爷.
        stands_alone = name[:-1] in self._known or self._count(name[:-1]) > self._count(name) + 1
        if near.written[:-1] == name[:-1] and (stands_alone or near.written[-1] in "叔伯哥姐爷娘婶嫂"):
            return False
        # Kin share all but one character, and somebody new is spoken of before the narration takes them for granted.
        return chosen and placed and (self._distance(near) < _ON_STAGE or not near.clause.quoted)

    def _is_slip_for_thing(self, near: _Near) -> bool:
        name, written, lexicon = near.known.name, near.written, self._lexicon
        if len(name) == 2:
            found = near.known.entity.kind is EntityKind.ITEM and near.known.entity.standing is Standing.DISCOVERED
            if found or (is_crowded(self._page) and self._distance(near) > _ON_STAGE):
                return False
            if any(
                part_of_speech(written[at]) == "v" and frequency(written[at]) > _EVERYDAY_VERB for at in near.changed
            ):
                return False
            drawn = near.changed == [0] and self._around.follows("spelling.draws", near.start)
            return not frequency(written) and (
                near.close or (drawn and name[1] not in lexicon.words("naming.things.named"))
            )
        if written[-1] != name[-1] and written[-1] in "长员主师人者":
            return False
        if near.close:
            return True
        of_a_class = name[-1] in lexicon.words("spelling.classes") or not near.known.entity.unique
        of_a_class |= bool(lexicon.pattern(_NUMBERED).match(name))  # 三号锅炉 and 三号高炉 are two things.
        if of_a_class or lexicon.pattern(_ONE_OF_SEVERAL).search(self._text, max(0, near.start - 3), near.start):
            return False
        if len(name) - 1 in near.changed or any(written[at] in lexicon.words("spelling.series") for at in near.changed):
            return False
        if near.changed == [0] and (is_word(written[1:]) or written[1:] in self._known):
            return False
        before = self._text[near.start - 1 : near.start]
        opens = (
            self._around.is_cued(near.start, near.known)
            or not is_han(before)
            or before in lexicon.words("spelling.never")
        )
        framed = near.changed == [1] and not frequency(written[1:]) and not is_word(written[:2])
        return (opens or framed) and frequency(written[:-1]) < 1000
