"""Names of places, factions and things, which are known by their last word: 山, 宗, 剑."""

import re
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable

from storygate.reader.cast.corpus import Corpus, Found, sample
from storygate.reader.zh.edges import is_han, is_word, part_of_speech, runs_on, splits_word
from storygate.reader.zh.name_parts import title_of
from storygate.reader.zh.words import cut, frequency

COMMON = 300
"""A word that is more frequent than this in the dictionary is an everyday one."""
_LONGEST_STEM = 4
_NOT_NOUNS = ("v", "p", "d", "c", "r")
_COUNT = re.compile("[一二两三四五六七八九十几数半整满]")
_MEASURE = re.compile("[一二两三四五六七八九十百几半]+(?:里[路地]|[楼层]$|[天年成分个])")
_RUN = re.compile("[\u3400-\u9fff]{3,4}")
_LEADS_IN = ("naming.goes", "naming.handles", "naming.joins", "naming.classifiers", "cast.takes", "cast.adverbs")
_ACTS = "<cast.adverbs>?(?:<cast.speaks>|<cast.acts>)|[（：]"


class Compounds:
    def __init__(self, corpus: Corpus, people: list[Found]) -> None:
        self.corpus, self.text, self.lexicon = corpus, corpus.text, corpus.lexicon
        self.people = {person.name: person for person in people}
        self.active_people = {person.name for person in people if not person.doubtful and self._acts(person)}
        """Surely people, even if their names end in 山 or 玉."""
        self.heads = frozenset().union(*(self.words(each) for each in ("places", "factions", "things")))
        named = (each for each in people if each.name in self.active_people or title_of(each.name, self.lexicon))
        self._in_names = {at + offset for each in named for at in each.places for offset in range(len(each.name))}
        self._cues: dict[str, tuple[set[int], set[int]]] = {}

    def words(self, name: str) -> frozenset[str]:
        return self.lexicon.words(f"naming.{name}")

    def ending_in(self, heads: str, also: Iterable[str] = ()) -> dict[str, list[int]]:
        """Each name that ends in a word of this list, with where it stands."""
        text, never = self.text, self.lexicon.words("cast.never") - self.words("allowed")
        counts: Counter[str] = Counter()
        for start, end in self.lexicon.find(f"naming.{heads}", text):
            for first in () if runs_on(text, end) else range(start - 1, max(start - _LONGEST_STEM, 0) - 1, -1):
                if not is_han(text[first]) or text[first] in never or first in self._in_names:
                    break
                counts[text[first:end]] += 1
        least, short = self.corpus.least_mentions, self.corpus.short
        often = (name for name, count in counts.items() if count >= least or (short and len(name) > 2))
        named = self.corpus.places([*filter(self._is_well_formed, often), *sorted(also)])
        whole = [name for name in named if named[name] and self._is_whole(name, named)]
        return {name: places for name, places in self.corpus.own_places(whole).items() if places}

    def following(self, *cues: str) -> list[str]:
        """Coined nouns that keep coming after these words, whatever their last character."""
        text, never = self.text, self.lexicon.words("cast.never") - self.words("allowed")
        ends = set().union(*(self._edges(cue)[1] for cue in cues)) - self._in_names
        counts = Counter(
            found[0][:size] for end in ends if (found := _RUN.match(text, end)) for size in range(3, len(found[0]) + 1)
        )
        least = self.corpus.least_mentions
        often = (name for name, count in counts.items() if count >= least and never.isdisjoint(name))
        nouns = (
            name
            for name in often
            if self.is_coined(name)
            and part_of_speech(cut(name)[-1])[:1] == "n"
            and name[-1] not in self.words("never_last")
        )
        named = self.corpus.places(name for name in nouns if name not in self.people and self._is_well_formed(name))
        return [name for name, places in named.items() if len(places) > least and self._ends_freely(name, places)]

    def _ends_freely(self, name: str, places: list[int]) -> bool:
        followers = [self.text[at + len(name)] for at in sample(places)]
        return len(set(followers)) > 1 and self._in_names.isdisjoint(at + len(name) - 1 for at in places)

    def after(self, cue: str, places: list[int]) -> int:
        """How often the name follows a word of this list."""
        return len(self._edges(cue)[1].intersection(places))

    def before(self, cue: str, name: str, places: list[int]) -> int:
        starts = self._edges(cue)[0]
        ends = (at + len(name) for at in places)
        return sum(end in starts or (self.text[end] == "的" and end + 1 in starts) for end in ends)

    def is_in_a_name(self, at: int) -> bool:
        return at in self._in_names

    def has_long_head(self, name: str) -> bool:
        return name[-2:] in self.heads or name[-3:] in self.heads

    def is_scrap(self, name: str) -> bool:
        """As 过江 and 后堂 are."""
        return len(name) == 2 and name[0] in self.words("not_first")

    def is_frequent_enough(self, name: str, places: list[int]) -> bool:
        telling = name[-1] not in self.words("weak_ends") or self.has_long_head(name)
        telling &= len(cut(name)[0]) == 1 or part_of_speech(cut(name)[0]) not in ("v", "c", "d")
        return len(places) >= self.corpus.least_mentions or (self.corpus.short and telling and self.is_coined(name))

    def is_coined(self, name: str) -> bool:
        """Made up for the story, as 听涛阁 is and 大衣柜 is not."""
        *stem, last = cut(name)
        if len(name) < 3 or (not stem and part_of_speech(name) not in ("ns", "nz", "nt")):
            return False
        if stem and len(last) > 1 and last not in self.heads and frequency(last) > COMMON:
            return False
        if len(name) > 3 and any(frequency(word) > 5000 and part_of_speech(word)[:1] in _NOT_NOUNS for word in stem):
            return False
        if len(name) > 4 and self.has_long_head(name):
            return True
        everyday = (word for word in stem if len(word) > 1 and frequency(word) > 2000)
        return name[0] not in self.words("plain_starts") and all(
            part_of_speech(word)[:2] in ("ns", "nr") for word in everyday
        )

    def is_proper(self, name: str, places: list[int]) -> bool:
        """Whether a coined name is given outright, or more than once stands where a word must begin."""
        before = [self.text[at - 1] for at in sample(places)]
        anchored = sum(not is_han(each) or each in "的是了着" for each in before)
        needed = 1 if len(name) > 3 and self.has_long_head(name) else 2
        if name[-1] in self.words("plain_regions") and self.text[places[0] + len(name)] == "的":
            needed = 1
        return self.is_coined(name) and (
            "叫" in before or len(set(before)) > 2 or anchored >= max(needed, len(before) / 3)
        )

    def with_short_forms(
        self, found: list[Found], forms: Callable[[str], set[str]], *, words_only: bool = True
    ) -> list[Found]:
        """Makes each short form that only one name has into its alias."""
        bearers: defaultdict[str, list[Found]] = defaultdict(list)
        for each in found:
            for form in sorted(forms(each.name) - {each.name}):
                bearers[form].append(each)
        names = {each.name: each for each in found}
        places = self.corpus.own_places({*names, *bearers})
        for form, (bearer, *rivals) in bearers.items():
            known = form in names or is_word(form) or form.endswith("氏")
            if not words_only and form in bearer.name:
                known |= any(
                    not splits_word(self.text, at) and not runs_on(self.text, at + len(form))
                    for at in sample(places[form])
                )
            if known and places[form] and not rivals and not _COUNT.match(form) and form not in self.active_people:
                bearer.aliases.append(form)
                bearer.places = sorted(bearer.places + places[form])
                names.pop(form, None)
        return [each for name, each in names.items() if name not in self.active_people]

    def _acts(self, person: Found) -> bool:
        acting, tested = self.lexicon.pattern(_ACTS), sample(person.places)
        return 8 * sum(bool(acting.match(self.text, at + len(person.name))) for at in tested) >= len(tested)

    def _edges(self, cue: str) -> tuple[set[int], set[int]]:
        if cue not in self._cues:
            spans = self.lexicon.find(f"naming.{cue}", self.text)
            self._cues[cue] = {start for start, _ in spans}, {end for _, end in spans}
        return self._cues[cue]

    def _is_well_formed(self, name: str) -> bool:
        """A name does not start with a verb, a preposition or a count: 回青云山, 一把剑, 柄长剑."""
        first, *others = cut(name)
        counted = _COUNT.match(name) and (name[1] in self.words("classifiers") or name[0] in "一两几半整满")
        if counted or _MEASURE.match(name) or name.endswith(self.lexicon.ordered("naming.false_ends")):
            return False
        if not others:
            return True
        if name[len(first) :] in self.people or any(first in self.lexicon.words(each) for each in _LEADS_IN):
            return False
        if self._breaks_name(first, "never_first") or any(
            self._breaks_name(word, "never_inside") for word in others[:-1]
        ):
            return False
        tag = part_of_speech(first)[:1]
        if len(first) == 1:
            return len(name) > 2 or tag not in _NOT_NOUNS
        return frequency(first) < COMMON or tag not in (*_NOT_NOUNS, "t", "f", "s", "u")

    def _breaks_name(self, word: str, characters: str) -> bool:
        if len(word) == 1:
            return word in self.words(characters)
        verbal = part_of_speech(word) in ("v", "d", "s", "f", "l")
        return verbal and (word[-1] in self.words("complements") or frequency(word) > COMMON)

    def _is_whole(self, name: str, named: dict[str, list[int]]) -> bool:
        """Of 云山, 青云山 and 望青云山, the one whose left edge is free."""
        text, count, tested = self.text, len(named[name]), sample(named[name])
        if 2 * sum(splits_word(text, at) or runs_on(text, at + len(name)) for at in tested) >= len(tested):
            return False
        left = {text[at - 1] for at in tested}
        if (
            count > 2
            and len(left) == 1
            and is_han(min(left))
            and not any(min(left) in self.lexicon.words(each) for each in _LEADS_IN)
            and min(left) not in "的了着是"
        ):
            return False
        shorter = max(len(named.get(rest, ())) * (rest not in self.heads) for rest in (name[1:], name[2:]))
        verb = len(cut(name)[0]) == 1 and part_of_speech(name[0])[:1] in _NOT_NOUNS
        if verb and is_word(name[1:]) and count < max(2, shorter):
            return False
        described = len(name) > 3 and name[2:] in named and self.after("classifiers", named[name]) > 0
        return count >= min(3, 0.6 * shorter) or described
