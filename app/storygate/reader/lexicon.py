"""Word lists from resources/lexicons, with the project's own words added."""

import re
import tomllib
from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping
from functools import cache, reduce
from importlib.resources import files
from operator import getitem
from typing import Any, TypeVar, cast

from ahocorasick_rs import AhoCorasick, Implementation, MatchKind

from storygate.reader.normal import normalised
from storygate.story.message import Language

T = TypeVar("T")
_LIST_REFERENCE = re.compile(r"<([a-z_]+(?:\.\w+)+)>")


@cache
def _load(language: Language, file: str) -> dict[str, Any]:
    path = files("storygate_resources").joinpath(f"lexicons/{language}/{file}.toml")
    return tomllib.loads(path.read_text("utf-8"))


class Lexicon:
    """A list is named by its file and key: "life.cues.dies" is `dies` under `[cues]` in life.toml.

    It is a TOML string of words split at white space (with _ for a space inside one), or a table of such lists.
    """

    def __init__(self, language: Language, own_words: Mapping[str, Iterable[str]] | None = None) -> None:
        self.language = language
        self._own_words = own_words or {}
        self._built: dict[object, Any] = {}
        self._meanings: dict[str, dict[str, str]] = {}
        self._automata: dict[str, AhoCorasick] = {}
        self._values: dict[str, Any] = {}
        self._patterns: dict[str, re.Pattern[str]] = {}
        self._words: dict[str, frozenset[str]] = {}

    def data(self, name: str) -> Any:
        """The TOML value as it stands."""
        if name not in self._values:
            file, *path = name.split(".")
            self._values[name] = reduce(getitem, path, _load(self.language, file))
        return self._values[name]

    def names(self) -> list[str]:
        """Every list that a project can add words to."""

        def lists(name: str) -> Iterable[str]:
            value = self.data(name)
            if isinstance(value, dict):
                return [found for key in value for found in lists(f"{name}.{key}")]
            return [name] if isinstance(value, str) and "{" not in value else []

        folder = files("storygate_resources").joinpath(f"lexicons/{self.language}")
        return [
            name
            for file in sorted(path.name for path in folder.iterdir())
            for name in lists(file.removesuffix(".toml"))
        ]

    def ordered(self, name: str) -> tuple[str, ...]:
        def build() -> tuple[str, ...]:
            value = self.data(name)
            if isinstance(value, dict):
                words = [word for key in value for word in self.ordered(f"{name}.{key}")]
            else:
                words = [word.replace("_", " ") for word in value.split()]
            # Pages are normalised, so the project's words must be too.
            own = (normalised(word, self.language) for word in self._own_words.get(name, ()) if word)
            return tuple(dict.fromkeys((*words, *own)))

        return self.once(("ordered", name), build)

    def words(self, name: str) -> frozenset[str]:
        if name not in self._words:
            self._words[name] = frozenset(self.ordered(name))
        return self._words[name]

    def characters(self, name: str) -> frozenset[str]:
        """For a list of single characters, to which a project may have added whole words."""
        return self.once(("characters", name), lambda: frozenset("".join(self.ordered(name))))

    def meanings(self, name: str) -> dict[str, str]:
        """For a table of lists: the key under which each word stands."""
        if name not in self._meanings:
            self._meanings[name] = {word: key for key in self.data(name) for word in self.ordered(f"{name}.{key}")}
        return self._meanings[name]

    def pattern(self, template: str) -> re.Pattern[str]:
        """A regular expression in which <life.cues.dies> stands for any word of that list, the longest first."""
        if template not in self._patterns:
            self._patterns[template] = re.compile(_LIST_REFERENCE.sub(self._any_of, template))
        return self._patterns[template]

    def named_pattern(self, name: str) -> re.Pattern[str]:
        """The pattern whose template is a value in the lexicon."""
        return self.pattern(self.data(name))

    def find(self, name: str, text: str) -> list[tuple[int, int]]:
        """Where the list's words stand in the text. Far quicker than a pattern on a whole chapter."""
        if self.language == "en":
            return self._find_whole_words(name, text)
        automaton = self._automata.get(name)
        if automaton is None:
            automaton = self._automata[name] = AhoCorasick(
                self.ordered(name), matchkind=MatchKind.LeftmostLongest, implementation=Implementation.ContiguousNFA
            )
        found = automaton.find_matches_as_indexes(text)
        return [(start, end) for _, start, end in found] if found else []

    def once(self, key: object, build: Callable[[], T]) -> T:
        """Builds something from the lists the first time it is asked for."""
        if key not in self._built:
            self._built[key] = build()
        return cast(T, self._built[key])

    def _find_whole_words(self, name: str, text: str) -> list[tuple[int, int]]:
        automaton = self.once(("overlapping", name), lambda: AhoCorasick(self.ordered(name)))
        found = automaton.find_matches_as_indexes(text, overlapping=True)
        return longest_first([(start, end) for _, start, end in found], text, whole_words=True)

    def _any_of(self, reference: re.Match[str]) -> str:
        return self.once(("any of", reference[1]), lambda: any_of(self.ordered(reference[1])))


def longest_first(spans: list[tuple[int, int]], text: str, *, whole_words: bool) -> list[tuple[int, int]]:
    """Of words that overlap, the one that starts first stands and, of those, the longest."""
    if whole_words:
        spans = [
            (start, end)
            for start, end in spans
            if not (text[end : end + 1].isalnum() or text[start - 1 : start].isalnum())
        ]
    found: list[tuple[int, int]] = []
    for span in sorted(spans):
        if not found or span[0] >= found[-1][1]:
            found.append(span)
        elif span[0] == found[-1][0]:
            found[-1] = span
    return found


def any_of(words: Iterable[str]) -> str:
    """A group that matches any of the words, the longest first.

    `re` tries alternatives one by one, so the words are grouped by their first character.
    """
    endings: defaultdict[str, list[str]] = defaultdict(list)
    for word in sorted(set(filter(None, words)), key=lambda word: (-len(word), word)):
        endings[word[0]].append(re.escape(word[1:]))
    if not endings:
        return "(?!)"
    alone = "".join(re.escape(first) for first, rest in endings.items() if rest == [""])
    branches = [
        re.escape(first) + (rest[0] if len(rest) == 1 else _one_of(rest))
        for first, rest in endings.items()
        if rest != [""]
    ]
    return "(?:" + "|".join([f"[{alone}]", *branches] if alone else branches) + ")"


def _one_of(endings: list[str]) -> str:
    # `re` would make single characters into a set, which is slow to compile outside Latin-1. The {1} prevents that.
    return f"(?:{'|'.join(endings)}{'{1}' if len(endings) > 2 and endings[-1] else ''})"
