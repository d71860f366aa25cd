"""Names that are one character off, or have two characters swapped."""

from collections import defaultdict
from collections.abc import Iterator

from ahocorasick_rs import AhoCorasick

from storygate.reader.cast.zh.edges import is_han, is_word, part_of_speech, splits_word
from storygate.reader.cast.zh.forms import familiar_stem, given_name, surname_of, title_of
from storygate.reader.page import Clause, Page
from storygate.reader.shared.likeness import is_slip_for, looks_alike, sounds_alike
from storygate.reader.shared.spellings import Known, first_uses, known_names, name_claim
from storygate.reader.zh.words import frequency
from storygate.story.bible import EntityKind, Standing
from storygate.story.claims import Claim
from storygate.story.spelling import Spelling

_ACTS = "<cast.adverbs>{0,2}(?:<cast.speaks>|<cast.acts>)"
_NEW = "(?:<spelling.newcomer>)“?$"
_RECENT = 3000
_OFTEN = 3


def extract(page: Page) -> Iterator[Claim]:
    known = known_names(page)
    uses = [
        (clause, name, mention.start)
        for clause in page.clauses
        for mention in clause.mentions
        if mention.form == "name" and (name := known.get(page.text[mention.start : mention.end]))
    ]
    yield from first_uses(page, iter(uses))
    yield from _Speller(page, uses).claims()


class _Index:
    """Leads from a part of a name that a slip leaves whole to the names that have it."""

    def __init__(self, page: Page) -> None:
        anchors: defaultdict[str, list[tuple[Known, int]]] = defaultdict(list)
        for known in known_names(page).values():
            for anchor, offset in self._anchors(known, page):
                anchors[anchor].append((known, offset))
        self.automaton = AhoCorasick(list(anchors))
        self.names = list(anchors.values())

    @staticmethod
    def _anchors(known: Known, page: Page) -> set[tuple[str, int]]:
        name, lexicon = known.name, page.lexicon
        if known.entity.standing is Standing.REJECTED or len(name) < 2 or not all(map(is_han, name)):
            return set()
        if known.entity.kind is EntityKind.CHARACTER and (title_of(name, lexicon) or familiar_stem(name, lexicon)):
            return set()
        if len(name) > 3:
            return {(name[:2], 0), (name[-2:], len(name) - 2), (name[0] + name[2], 0)}
        return {(name[0], 0), (name[1:], 1), (name[1] + name[0], 0)}


class _Speller:
    def __init__(self, page: Page, uses: list[tuple[Clause, Known, int]]) -> None:
        self._page, self._text, self._lexicon = page, page.text, page.lexicon
        self._known = known_names(page)
        self._covered = {at: known for _, known, start in uses for at in range(start, start + len(known.name))}
        self._uses: defaultdict[str, list[tuple[Clause, int]]] = defaultdict(list)
        for clause, known, start in uses:
            self._uses[known.entity.id].append((clause, start))

    def claims(self) -> Iterator[Claim]:
        for start, options in self._near_spellings().items():
            clause = self._page.clause_at(start)
            if not clause:
                continue
            known = max(options, key=lambda each: (len(each.name), self._is_close(start, each), len(self._uses[each.entity.id])))
            span = start, start + len(known.name)
            if self._is_newcomer(clause, known, *span):
                yield name_claim(self._page, clause, known, span, Spelling.NEWCOMER)
            elif self._is_slip(known, *span):
                yield name_claim(self._page, clause, known, span, Spelling.MISWRITTEN, sure=self._is_close(start, known))

    def _near_spellings(self) -> dict[int, list[Known]]:
        text, never = self._text, self._lexicon.words("spelling.never")
        index = self._lexicon.once("spellings.index", lambda: _Index(self._page))
        near: defaultdict[int, list[Known]] = defaultdict(list)
        for anchor, at, anchor_end in index.automaton.find_matches_as_indexes(text, overlapping=True):
            if at in self._covered and anchor_end - at == 1:
                if len(self._covered[at].name) > 2:
                    continue
            for known, offset in index.names[anchor]:
                start, name = at - offset, known.name
                written = text[start : start + len(name)]
                if len(name) == 3 and offset == 0 and written[1:2] not in name and written[2:] != name[2] and name[1] != name[2]:
                    continue
                if start < 0 or written in self._known or not never.isdisjoint(set(written) - set(name)):
                    continue
                if all(map(is_han, written)) and self._is_free(start, known) and is_slip_for(written, name, self._lexicon):
                    near[start].append(known)
        return near

    def _is_free(self, start: int, known: Known) -> bool:
        """No other name stands there. Its own short form may: the 如棠 of 文如棠."""
        end = start + len(known.name)
        for at in range(start, end):
            other = self._covered.get(at)
            if other and (other.name not in known.name or other.name == known.name or other.name not in self._text[start:end]):
                return False
        return not (is_word(self._text[start:end]) and not self._could_be_other_place(start, known)) and not splits_word(self._text, start)

    def _could_be_other_place(self, start: int, known: Known) -> bool:
        return len(known.name) > 2 and frequency(self._text[start : start + len(known.name)]) < 30

    def _is_close(self, start: int, known: Known) -> bool:
        written = self._text[start : start + len(known.name)]
        return sorted(written) == sorted(known.name) or looks_alike(written, known.name, self._lexicon) or sounds_alike(written, known.name)

    def _is_newcomer(self, clause: Clause, known: Known, start: int, end: int) -> bool:
        """Introduced, used often, or set beside the one that it is like."""
        text = self._text
        if self._lexicon.pattern(_NEW).search(text, max(0, start - 6), start) or self._lexicon.pattern("<spelling.another>").match(text, end):
            return not self._is_close(start, known) or known.name in text[max(0, start - 60) : end + 60]
        if text.count(text[start:end]) >= _OFTEN + 2 * self._is_close(start, known):
            return True
        beside = (other.sentence == clause.sentence and abs(at - start) < 25 for other, at in self._uses[known.entity.id])
        return any(beside) and known.name in text[max(0, start - 25) : end + 25]

    def _is_slip(self, known: Known, start: int, end: int) -> bool:
        text, name = self._text, known.name
        written = text[start:end]
        if splits_word(text, end) and not (written[-1] == name[-1] and len(name) > 2 and self._acts(end)):
            return False
        if is_word(name) and part_of_speech(name)[:2] not in ("nr", "ns", "nz", "nt") and (len(name) == 2 or frequency(name) > 200):
            return False
        changed = [at for at in range(len(name)) if written[at] != name[at]]
        close = self._is_close(start, known)
        if known.entity.kind is EntityKind.CHARACTER:
            return self._is_slip_for_person(known, start, changed, close)
        return self._is_slip_for_thing(known, start, changed, close)

    def _is_slip_for_person(self, known: Known, start: int, changed: list[int], close: bool) -> bool:
        lexicon, name = self._lexicon, known.name
        end = start + len(name)
        written = self._text[start:end]
        if title_of(written, lexicon) or familiar_stem(written, lexicon) or written[-1] in "家府军氏":
            return False
        opens = not is_han(self._text[start - 1 : start]) or self._follows("cast.takes", start)
        on_stage = any(abs(at - start) < _RECENT for _, at in self._uses[known.entity.id])
        if len(name) == 2:
            swapped = len(changed) > 1
            return close and opens and (self._acts(end) or (on_stage and not swapped and frequency(written) == 0)) and (on_stage or not swapped)
        if changed == [0]:
            return bool(given_name(name, lexicon)) and bool(surname_of(written, lexicon)) and (close or (opens and not self._follows("cast.takes", start + 1) and not self._follows("cast.adverbs", start + 1)))
        if changed == [len(name) - 1] and name[:-1] in self._known and not close:
            return False
        chosen = all(written[at] in lexicon.words("cast.given") for at in changed)
        if close:
            return chosen or opens or self._acts(end)
        # Kin share a surname and often one more character, so only the one who is on stage can be meant.
        return chosen and known.entity.name[0] == name[0] and (opens or self._acts(end)) and on_stage and self._cast_is_small()

    def _is_slip_for_thing(self, known: Known, start: int, changed: list[int], close: bool) -> bool:
        name, lexicon = known.name, self._lexicon
        written = self._text[start : start + len(name)]
        cues = ("naming.handles", "naming.classifiers") if known.entity.kind is EntityKind.ITEM else ("naming.goes", "naming.joins")
        cued = any(self._follows(cue, start) for cue in cues)
        if len(name) == 2:
            return cued and frequency(written) == 0 and (close or (known.entity.kind is EntityKind.ITEM and changed == [0] and self._follows("spelling.draws", start) and name[1] not in lexicon.words("naming.things.named")))
        if close:
            return True
        if len(name) - 1 in changed or any(written[at] in lexicon.words("spelling.series") for at in changed):
            return False
        if changed == [0] and (is_word(written[1:]) or written[1:] in self._known):
            return False
        opens = cued or not is_han(self._text[start - 1 : start]) or self._text[start - 1] in lexicon.words("spelling.never")
        return opens and self._cast_is_small() and frequency(written[:-1]) < 1000

    def _cast_is_small(self) -> bool:
        return True

    def _acts(self, end: int) -> bool:
        return bool(self._lexicon.pattern(_ACTS).match(self._text, end)) or (self._page.script and self._text[end : end + 1] in ("（", "："))

    def _follows(self, cue: str, start: int) -> bool:
        words = self._lexicon.words(cue)
        return any(self._text[start - size : start] in words for size in (1, 2, 3) if start >= size)
