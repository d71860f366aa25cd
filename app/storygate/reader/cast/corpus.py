"""A book as one text to search, and what is found in it."""

import re
from bisect import bisect_right
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from functools import cached_property

from ahocorasick_rs import AhoCorasick

from storygate.manuscript.notes import without_notes
from storygate.reader.lexicon import Lexicon
from storygate.reader.normal import normalised
from storygate.reader.script.layout import is_script
from storygate.story.bible import EntityKind
from storygate.story.book import Chapter
from storygate.story.message import Language

_SPEECH = re.compile(r"“[^”\n]*")
_FIRST_PERSON = {"zh": re.compile("我(?![们军国方等])"), "en": re.compile(r"\bI\b")}
_CHARACTERS_PER_I = {"zh": 250, "en": 600}
_NARRATION_SAMPLE = 60_000
_SCRIPT_SAMPLE = 5000
_LEXICONS: dict[Language, Lexicon] = {"zh": Lexicon("zh"), "en": Lexicon("en")}


@dataclass
class Found:
    """A name as the corpus spells it."""

    kind: EntityKind
    name: str
    places: list[int]
    """Where it stands, in order."""
    aliases: list[str] = field(default_factory=list)
    introduced: bool = False
    doubtful: bool = False
    """It stands only if it turns out to be another name for somebody."""
    within: str | None = None
    unique: bool = True


class Corpus:
    def __init__(self, chapters: Iterable[Chapter], language: Language) -> None:
        self.language = language
        self.lexicon = _LEXICONS[language]
        texts = [without_notes(chapter.text, chapter.title) for chapter in chapters]
        self.original = "\n".join(("", *texts, ""))
        self.text = "\n".join(("", *(self.spelt(text) for text in texts), ""))
        """Normalised, with a line break at each end. English keeps its capitals."""

    def spelt(self, text: str) -> str:
        plain = normalised(text, self.language)
        if self.language == "zh":
            return plain
        letters = list(plain)
        for capital in re.finditer("[A-ZÀ-Þ]", text):
            letters[capital.start()] = capital[0]
        return "".join(letters)

    def as_written(self, name: str) -> str:
        at = self.text.find(name)
        return self.original[at : at + len(name)] if at >= 0 else name

    @cached_property
    def script(self) -> bool:
        return self.language == "zh" and is_script(self.text[:_SCRIPT_SAMPLE])

    @cached_property
    def least_mentions(self) -> int:
        """Chance repeats grow with the book, and so does the number of names too slight to matter."""
        return 2 + bisect_right((20_000, 100_000, 300_000, 1_500_000), len(self.text))

    @cached_property
    def first_person(self) -> bool:
        size = min(len(self.text), _NARRATION_SAMPLE)
        found = _FIRST_PERSON[self.language].finditer(self.text, 0, size)
        count = 0 if self.script else sum(not self.quoted(each.start()) for each in found)
        return count >= max(3, size / _CHARACTERS_PER_I[self.language])

    @property
    def short(self) -> bool:
        """Whether one plain mention is worth taking for a name."""
        return len(self.text) < 60_000

    @cached_property
    def _speech_edges(self) -> list[int]:
        return [edge for speech in _SPEECH.finditer(self.text) for edge in speech.span()]

    def quoted(self, at: int) -> bool:
        return bisect_right(self._speech_edges, at) % 2 == 1

    def places(self, names: Iterable[str]) -> dict[str, list[int]]:
        """Where each name stands, also inside another."""
        found: dict[str, list[int]] = {name: [] for name in names if name}
        lists = list(found.values())
        for index, start, _ in AhoCorasick(list(found)).find_matches_as_indexes(self.text, overlapping=True):
            lists[index].append(start)
        return found

    def mentions(self, names: Iterable[str]) -> list[tuple[int, str]]:
        """The names in reading order. The longest wins, and an English one is a whole word."""
        found = sorted((at, -len(name), name) for name, places in self.places(names).items() for at in places)
        mentions = []
        reached = 0
        for at, _, name in found:
            end = at + len(name)
            if at >= reached and not (
                self.language == "en" and (self.text[at - 1].isalpha() or self.text[end].isalpha())
            ):
                mentions.append((at, name))
                reached = end
        return mentions

    def own_places(self, names: Iterable[str]) -> dict[str, list[int]]:
        """Where each name stands, other than inside a longer one."""
        found: dict[str, list[int]] = {name: [] for name in names}
        for at, name in self.mentions(found):
            found[name].append(at)
        return found


def sample(places: Sequence[int], size: int = 40) -> Sequence[int]:
    """An even spread, so that a common name costs no more than a rare one."""
    return places[:: len(places) // size + 1]
