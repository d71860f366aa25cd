"""Finds places, factions and items, which are known by their last word: 山, 宗, 剑."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator

from storygate.reader.cast.corpus import Corpus, Found, sample
from storygate.reader.cast.nesting import nest
from storygate.reader.cast.zh.edges import is_han, is_word, part_of_speech, runs_on, splits_word
from storygate.reader.cast.zh.forms import given_name, surname_of, title_of
from storygate.reader.script.layout import HEADING
from storygate.reader.zh.words import cut, frequency
from storygate.story.bible import EntityKind

_LONGEST_STEM = 4
_COMMON = 300
_COUNTED = re.compile("[一二两三四五六七八九十几数半整满]")
_NAMED_THING = r"[它剑刀枪弓琴][^。\n“]{0,6}?<naming.christens>“?([\u3400-\u9fff]{2,4})[，。”！]"


def find_things(corpus: Corpus, people: list[Found]) -> list[Found]:
    finder = _Finder(corpus, people)
    factions = finder.factions()
    places = finder.places({faction.name for faction in factions})
    nest(places, corpus)
    found = [*places, *factions, *finder.items({each.name for each in (*places, *factions)})]
    active = finder.active_people
    found = [each for each in found if each.name not in active]
    for each in found:
        each.aliases = [alias for alias in each.aliases if alias not in active]
    return sorted(found, key=lambda each: (-len(each.places), each.name))


class _Finder:
    def __init__(self, corpus: Corpus, people: list[Found]) -> None:
        self._corpus, self._text, self._lexicon = corpus, corpus.text, corpus.lexicon
        self._people = {person.name: person for person in people}
        self.active_people = {person.name for person in people if not person.doubtful and self._acts(person)}
        self._inside_names = {
            at + offset
            for person in people
            if person.name in self.active_people or title_of(person.name, self._lexicon)
            for at in person.places
            for offset in range(len(person.name))
        }
        self._heads = frozenset().union(
            *(self._lexicon.words(f"naming.{each}") for each in ("places", "factions", "things"))
        )
        self._edges: dict[tuple[str, int], set[int]] = {}

    def places(self, factions: set[str]) -> list[Found]:
        headings = self._headings()
        named = self._named("naming.places") | self._on_the_map()
        found = []
        for name, places in (self._whole(named) | self._corpus.places(headings)).items():
            arrivals = self._after("naming.goes", places)
            signs = arrivals + self._before("naming.located", name, places)
            person = self._people.get(name)
            if (name in factions or (person and not person.doubtful)) and 3 * arrivals < len(places):
                continue
            common = is_word(name) and part_of_speech(name) not in ("ns", "nz", "nt")
            plain = common and (frequency(name) > _COMMON or arrivals < 2 or not self._is_site(name))
            signs += self._is_proper(name, places) or (name[-1] in "州县郡国" and not is_word(name))
            scrap = (
                len(name) == 2
                and name[0] in self._lexicon.words("naming.not_first")
                and (frequency(name) < 1000 or part_of_speech(name) != "ns")
            )
            if name not in headings and (scrap or name in self._lexicon.words("naming.nowhere")):
                continue
            if name in headings or (not plain and signs and 6 * signs >= len(places) and self._is_enough(name, places)):
                found.append(Found(EntityKind.LOCATION, name, places))
        return self._with_short_forms(found)

    def factions(self) -> list[Found]:
        found = []
        for name, places in self._whole(self._named("naming.factions")).items():
            signs = self._after("naming.joins", places) + self._before("naming.members", name, places)
            if len(name) == 2 and name[1] in self._lexicon.words("naming.factions.family"):
                fits = name[1] != "氏" and any(surname_of(each, self._lexicon) == name[0] for each in self._people)
                fits = fits and frequency(name) < _COMMON and len(places) > 2
            elif (name[-1] == "府" and name[:-1] in self._lexicon.words("cast.titles")) or (
                is_word(name) and (frequency(name) > _COMMON or part_of_speech(name) not in ("nz", "nt", "nr"))
            ):
                fits = False
            elif any(name[-size:] in self._lexicon.words("naming.factions.named") for size in (1, 2)):
                telling = self._has_long_head(name) or name[-1] not in "门会队卫团军"
                fits = (signs > 0 and (name[-1] != "教" or self._is_coined(name))) or (
                    telling and (self._is_proper(name, places) or (self._is_coined(name) and len(places) > 1))
                )
            else:
                fits = signs > 0 and 3 * signs >= len(places) and name[-1] not in "家氏殿宫"
            if fits and self._is_enough(name, places):
                found.append(Found(EntityKind.FACTION, name, places))
        return self._with_short_forms(found)

    def items(self, taken: set[str]) -> list[Found]:
        plain = self._lexicon.words("naming.things.plain")
        christened = self._corpus.places(self._christened())
        named = self._named("naming.things") | self._corpus.places(plain) | christened
        found = []
        for name, places in (self._whole(named) | christened).items():
            signs = self._after("naming.handles", places) + self._before("naming.hands_over", name, places)
            counted = self._after("naming.classifiers", places)
            scrap = len(name) == 2 and name[0] in self._lexicon.words("naming.not_first")
            doubtful = (
                name[-1] in self._lexicon.words("naming.weak_ends") and is_word(name[-2:]) and name[-2:] not in plain
            )
            if name in taken or (name not in plain and (scrap or doubtful)):
                continue
            signs += self._is_proper(name, places)
            if name in christened:
                fits, signs = True, len(places)
            elif is_word(name) or name in plain:
                fits = (
                    name in plain or (frequency(name) < _COMMON and name[-1] not in "果草")
                ) and signs + counted >= 1 + (name not in plain)
            else:
                fits = signs + counted >= 1 + (not self._corpus.short) and (len(name) > 2 or signs >= 1)
            if fits and 8 * (signs + counted) >= len(places):
                found.append(Found(EntityKind.ITEM, name, places, unique=self._is_unique(name, places)))
        return [each for each in self._with_short_forms(found) if self._is_enough(each.name, each.places)]

    def _acts(self, person: Found) -> bool:
        """Whether it is surely a person: 燕北山 is, and 白鹭洲 may not be."""
        acting = self._lexicon.pattern("<cast.adverbs>?(?:<cast.speaks>|<cast.acts>)|[（：]")
        tested = sample(person.places)
        return 8 * sum(bool(acting.match(self._text, at + len(person.name))) for at in tested) >= len(tested)

    def _named(self, heads: str) -> dict[str, list[int]]:
        """Each string that ends in one of these words and could be a name."""
        text, never = self._text, self._lexicon.words("cast.never") - set("头人太上下前后不地里过")
        counts: Counter[str] = Counter()
        for start, end in self._lexicon.find(heads, text):
            if runs_on(text, end):
                continue
            for first in range(start - 1, max(start - _LONGEST_STEM, 0) - 1, -1):
                if not is_han(text[first]) or text[first] in never or first in self._inside_names:
                    break
                counts[text[first:end]] += 1
        least = self._corpus.least_mentions
        often = (name for name, count in counts.items() if count >= least or (self._corpus.short and len(name) > 2))
        return self._corpus.places(name for name in often if self._is_well_formed(name))

    def _is_well_formed(self, name: str) -> bool:
        """A name does not start with a verb, a preposition or a count: 回青云山, 一把剑, 柄长剑."""
        first, *others = cut(name)
        if others and first in self._lexicon.words("people.roles") and name[len(first) :] in self._people:
            return False
        if others and any(self._breaks_name(word, inner=at > 0) for at, word in enumerate((first, *others[:-1]))):
            return False
        if name.endswith(self._lexicon.ordered("naming.false_ends")):
            return False
        lists = ("naming.goes", "naming.handles", "naming.joins", "naming.classifiers", "cast.takes", "cast.adverbs")
        if first != name and any(first in self._lexicon.words(each) for each in lists):
            return False
        if name[0] in "里过地头人上下前后" and len(first) == 1 and len(name) > 2 and name[0] != "地":
            return False
        if _COUNTED.match(name) and (name[1] in self._lexicon.words("naming.classifiers") or name[0] in "一两几半整满"):
            return False
        tag = part_of_speech(first)[:1]
        if len(first) == 1:
            return not (tag in ("v", "p", "d", "c", "r") and len(name) == 2)
        return first == name or frequency(first) < _COMMON or tag not in ("v", "p", "d", "c", "r", "t", "f", "s", "u")

    def _breaks_name(self, word: str, *, inner: bool) -> bool:
        if len(word) == 1:
            return word in ("上下里起回掉出开进比一过和有完用往当满" if inner else "趟剩穿关有用像来专")
        return part_of_speech(word) in ("v", "d", "s", "f", "l") and (
            word[-1] in "上下里起回掉出开进过住" or frequency(word) > _COMMON
        )

    def _whole(self, named: dict[str, list[int]]) -> dict[str, list[int]]:
        """Of 云山, 青云山 and 望青云山, the one whose left edge is free."""
        text, kept = self._text, []
        for name, places in named.items():
            tested = sample(places)
            if 2 * sum(splits_word(text, at) or runs_on(text, at + len(name)) for at in tested) >= len(tested):
                continue
            shorter = max(len(named.get(name[size:], ())) * (name[size:] not in self._heads) for size in (1, 2))
            verb = len(cut(name)[0]) == 1 and part_of_speech(name[0])[:1] in ("v", "p", "d", "c", "r")
            if verb and is_word(name[1:]) and (len(places) < 2 or len(places) < shorter):
                continue
            if len(places) >= 0.6 * shorter or len(places) >= 3 or self._is_described(name, named):
                kept.append(name)
        return {name: places for name, places in self._corpus.own_places(kept).items() if places}

    def _is_described(self, name: str, named: dict[str, list[int]]) -> bool:
        """羊脂玉镯, later only 玉镯."""
        return len(name) > 3 and name[2:] in named and self._after("naming.classifiers", named[name]) > 0

    def _on_the_map(self) -> dict[str, list[int]]:
        """Real places have no telling last word, but the dictionary knows them."""
        ahead = {
            self._text[end : end + size]
            for _, end in self._lexicon.find("naming.goes", self._text)
            for size in (2, 3, 4)
        }
        real = (name for name in ahead if is_word(name) and part_of_speech(name) == "ns" and name not in self._people)
        return self._corpus.places(name for name in real if name not in self._heads)

    def _headings(self) -> set[str]:
        if not self._corpus.script:
            return set()
        lines = (self._text[found.end() : self._text.find("\n", found.end())] for found in HEADING.finditer(self._text))
        words = (word for line in lines for word in re.findall("[\u3400-\u9fff]{2,}", line))
        settings = {word for word in words if word.strip("日夜晨内外黄昏傍晚清凌深白天闪回")}
        outer = self._lexicon.pattern("(..+?<naming.places.site>|.家)..")
        return settings | {found[1] for word in settings if (found := outer.match(word))}

    def _christened(self) -> Iterator[str]:
        pattern = self._lexicon.pattern(_NAMED_THING)
        for found in pattern.finditer(self._text):
            name = found[1]
            if frequency(name) < _COMMON and not self._lexicon.words("cast.never").intersection(name):
                person = self._people.get(name)
                yield from [] if person and (given_name(name, self._lexicon) or self._acts(person)) else [name]

    def _has_long_head(self, name: str) -> bool:
        return name[-2:] in self._heads or name[-3:] in self._heads

    def _is_site(self, name: str) -> bool:
        return any(name[-size:] in self._lexicon.words("naming.places.site") for size in (1, 2))

    def _is_enough(self, name: str, places: list[int]) -> bool:
        return len(places) >= self._corpus.least_mentions or (
            self._corpus.short
            and self._is_coined(name)
            and (name[-1] not in self._lexicon.words("naming.weak_ends") or self._has_long_head(name))
        )

    def _is_coined(self, name: str) -> bool:
        """Made up for the story, as 听涛阁 is and 大衣柜 is not."""
        words = cut(name)
        if len(name) < 3 or (len(words) == 1 and part_of_speech(name) not in ("ns", "nz", "nt")):
            return False
        everyday = (len(name) < 5 or not self._has_long_head(name)) and any(
            len(word) > 1 and frequency(word) > 2000 and part_of_speech(word)[:2] not in ("ns", "nr")
            for word in words[:-1]
        )
        plain_head = (
            len(words) > 1 and len(words[-1]) > 1 and words[-1] not in self._heads and frequency(words[-1]) > _COMMON
        )
        if len(name) > 3 and any(
            part_of_speech(word)[:1] in ("v", "p", "c", "d") for word in words[:-1] if frequency(word) > 5000
        ):
            return False
        plain_start = name[0] in self._lexicon.words("naming.plain_starts") and (
            len(name) < 5 or not self._has_long_head(name)
        )
        return not everyday and not plain_head and not plain_start

    def _is_proper(self, name: str, places: list[int]) -> bool:
        """Whether a coined name is given outright, or more than once stands where a word must begin."""
        if not self._is_coined(name):
            return False
        before = [self._text[at - 1] for at in sample(places)]
        anchored = sum(not is_han(each) or each in "的是了着" for each in before)
        telling = len(name) > 3 and self._has_long_head(name)
        return "叫" in before or anchored >= max(2 - telling, len(before) / 3)

    def _is_unique(self, name: str, places: list[int]) -> bool:
        several = self._lexicon.pattern(r"(?:<naming.plural><naming.classifiers>|些|各自的|所有的?)$")
        one = self._lexicon.pattern("一<naming.classifiers>$")
        before = [self._text[max(0, at - 4) : at] for at in places]
        pointed_at = sum(bool(self._lexicon.pattern("[那这]<naming.classifiers>$").search(each)) for each in before)
        if not self._corpus.short and (is_word(name) or name in self._heads) and 4 * pointed_at < len(places):
            return False  # A long book has many keys and letters, and does not count them.
        return not any(map(several.search, before)) and sum(bool(one.search(each)) for each in before) <= 1 + (
            not is_word(name)
        )

    def _with_short_forms(self, found: list[Found]) -> list[Found]:
        """玉镯 is the 羊脂玉镯 if there is no other, and 顾氏 is 顾氏集团."""
        longer: defaultdict[str, list[Found]] = defaultdict(list)
        for each in found:
            if each.kind is EntityKind.ITEM:
                parts = {
                    each.name[-2:],
                    each.name[-3:],
                    *([each.name[-1] + "子"] if each.name[-1] in "匣镜珠簪镯" else []),
                    *(fine + each.name[-1] for fine in "古宝神" if len(each.name) > 2),
                }
            elif len(each.name) > 3 and each.name[-2:] in ("山庄", "电站", "镖局", "客栈", "基地"):
                parts = {each.name[-2:]}
            else:
                parts = {each.name[:2]} if each.name[1] == "氏" or each.name[2:] in ("城", "市", "县") else set()
            for part in parts - {each.name}:
                longer[part].append(each)
        names = {each.name: each for each in found}
        places = self._corpus.own_places({*names, *longer})
        for part, owners in longer.items():
            if (
                len(owners) == 1
                and places[part]
                and (part in names or is_word(part) or "氏" in part)
                and not _COUNTED.match(part)
            ):
                owners[0].aliases.append(part)
                owners[0].places = sorted(owners[0].places + places[part])
                owners[0].unique &= names.pop(part).unique if part in names else True
        return list(names.values())

    def _cue_edges(self, cue: str, side: int) -> set[int]:
        if (cue, side) not in self._edges:
            self._edges[cue, side] = {span[side] for span in self._lexicon.find(cue, self._text)}
        return self._edges[cue, side]

    def _after(self, cue: str, places: list[int]) -> int:
        return len(self._cue_edges(cue, 1).intersection(places))

    def _before(self, cue: str, name: str, places: list[int]) -> int:
        starts = self._cue_edges(cue, 0)
        return sum(
            at + len(name) in starts
            or (self._text[at + len(name)] == "的" and cue == "naming.members" and at + len(name) + 1 in starts)
            for at in places
        )
