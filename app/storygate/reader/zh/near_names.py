"""Finds the strings on a page that are one character off a name, or have two of its characters swapped."""

import re
from collections import defaultdict
from collections.abc import Iterator, Mapping

from ahocorasick_rs import AhoCorasick

from storygate.reader.lexicon import Lexicon
from storygate.reader.shared.likeness import is_like, is_slip_for, looks_alike, shares_radicals, sounds_alike
from storygate.reader.shared.spellings import Known
from storygate.reader.zh.edges import is_han
from storygate.reader.zh.name_parts import familiar_stem, title_of
from storygate.reader.zh.words import frequency
from storygate.story.bible import EntityKind, Standing

_REMEMBERED = 200_000
_WORD_OF_TWO, _LONGER_WORD = 12, 30
_ANY = "\0"
_ALL_HAN = re.compile("[\u3400-\u9fff]{2,}").fullmatch


class NearNames:
    """Any slip leaves the first character of a name or its last, so the search starts from those."""

    def __init__(self, known: Mapping[str, Known], lexicon: Lexicon, *, close_only: bool) -> None:
        self._known, self._lexicon, self._close_only = known, lexicon, close_only
        self._by_shape: defaultdict[str, list[Known]] = defaultdict(list)
        windows: defaultdict[str, set[tuple[int, int]]] = defaultdict(set)
        for each in filter(self._can_be_miswritten, known.values()):
            name = each.name
            for anchor, offset in _anchors(name):
                windows[anchor].add((offset, len(name)))
            for shape in _shapes(name):
                self._by_shape[shape].append(each)
        self._automaton = AhoCorasick(list(windows))
        self._windows = [sorted(each) for each in windows.values()]
        self._meant: dict[str, tuple[tuple[Known, bool], ...]] = {}

    def find(self, text: str) -> Iterator[tuple[int, Known, bool]]:
        """Where each starts, the name, and whether it is close: a slip of the hand rather than of the memory."""
        if len(self._meant) > _REMEMBERED:
            self._meant.clear()
        found = self._automaton.find_matches_as_indexes(text, overlapping=True)
        meant, slips = self._meant, {}
        for anchor, at, _ in found:
            for offset, size in self._windows[anchor]:
                written = text[at - offset : at - offset + size]
                if (near := meant.get(written)) is None:
                    near = meant[written] = self._near(written)
                if near and len(written) == size:
                    slips[at - offset, size] = near
        for (start, _), near in sorted(slips.items()):
            yield from ((start, known, close) for known, close in near)

    def _near(self, written: str) -> tuple[tuple[Known, bool], ...]:
        if written in self._known or not _ALL_HAN(written):
            return ()
        near = {
            each.name: each
            for shape in _shapes(written)
            for each in self._by_shape.get(shape, ())
            if not self._close_only or self._may_be_close(written, each.name)
        }
        if not near or frequency(written) >= (_WORD_OF_TWO if len(written) == 2 else _LONGER_WORD):
            return ()
        never = self._lexicon.words("spelling.never")
        found = []
        for name, known in near.items():
            if never.isdisjoint(set(written).difference(name)) and is_slip_for(written, name, self._lexicon):
                close = self._is_close(written, name)
                if close or (not self._close_only and (len(name) > 2 or self._may_be_misremembered(written, known))):
                    found.append((known, close))
        return tuple(found)

    def _may_be_close(self, written: str, name: str) -> bool:
        """A quick first test, by the first character that differs. Nearly everything fails it."""
        at = 0
        while written[at] == name[at]:
            at += 1
        return written[at] in name or is_like(written[at], name[at], self._lexicon)

    def _may_be_misremembered(self, written: str, known: Known) -> bool:
        """Of two characters one says little, so only a surname or a pet name that looks the same counts."""
        if known.entity.kind is not EntityKind.CHARACTER:
            return known.entity.kind is EntityKind.ITEM
        name, lexicon = known.name, self._lexicon
        resurnamed = written[1] == name[1] and written[0] in lexicon.words("cast.surnames")
        return (resurnamed or bool(familiar_stem(name, lexicon))) and shares_radicals(written, name)

    def _can_be_miswritten(self, known: Known) -> bool:
        name, lexicon = known.name, self._lexicon
        if known.entity.standing is Standing.REJECTED or len(name) < 2 or not all(map(is_han, name)):
            return False
        return known.entity.kind is not EntityKind.CHARACTER or not (
            name[0] in "我你他她咱俺" or title_of(name, lexicon) or (self._close_only and familiar_stem(name, lexicon))
        )

    def _is_close(self, written: str, name: str) -> bool:
        swapped = sorted(written) == sorted(name)
        return (
            swapped
            or looks_alike(written, name, self._lexicon)
            or sounds_alike(written, name, exactly=self._close_only)
        )


def _anchors(name: str) -> set[tuple[str, int]]:
    if len(name) > 3:
        return {(name[:2], 0), (name[-2:], len(name) - 2), (name[0] + name[2], 0)}
    return {(name[0], 0), (name[1:], 1), (name[1] + name[0], 0)}


def _shapes(name: str) -> list[str]:
    """Keys that a name shares with its slips: a character left open, any order, and a doubled end (甜甜, 恬恬)."""
    shapes = [name[:at] + _ANY + name[at + 1 :] for at in range(len(name))]
    shapes.append("".join(sorted(name)))
    return [*shapes, name[:-2] + 2 * _ANY] if len(name) > 2 and name[-1] == name[-2] else shapes
