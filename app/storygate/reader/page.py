"""One chapter, analysed into clauses: what every extractor reads."""

import re
from bisect import bisect_left, bisect_right
from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, Literal, NamedTuple

from storygate.reader.lexicon import Lexicon
from storygate.reader.word_index import WordIndex
from storygate.story.bible import Bible, EntityKind
from storygate.story.book import Span
from storygate.story.claims import Claim, Telling, Value

_SENTENCE_REACH = 24


class Mention(NamedTuple):
    start: int
    end: int
    entity: str
    kind: EntityKind
    form: Literal["name", "pronoun", "description"] = "name"
    """A description is a common noun that stands for the entity: 老人, 那柄剑, the captain."""
    sure: bool = True


@dataclass(slots=True)
class Clause:
    """The text between two marks of punctuation. All offsets are in the chapter."""

    index: int
    start: int
    end: int
    text: str
    sentence: int
    paragraph: int
    scene: int = 0
    mentions: list[Mention] = field(default_factory=list)
    """In order, with the pronouns that could be resolved (我 and 你 in speech too)."""
    subject: str | None = None
    """The character whom the clause is about, also where the subject is dropped."""
    subject_mention: Mention | None = None
    """None where the subject is dropped."""
    subject_sure: bool = True
    telling: Telling = Telling.NARRATED
    """How the clause as a whole is told. Negation belongs to a verb, and is not recorded here."""
    quoted: bool = False
    speaker: str | None = None
    addressee: str | None = None
    panel: bool = False
    """Inside a 【system panel】."""
    speaker_sure: bool = True
    addressee_sure: bool = True
    told_from: int = 0
    """Where the word that sets `telling` stands, if in this clause: 曹操 really does 想起 what follows."""
    medium: str = ""
    """ "letter", "recording", "phone", "picture", "voice" or "ghost": whoever speaks or shows here is not on stage."""
    part: Literal["", "heading", "cast", "label", "caption"] = ""
    """In a script: a scene heading, a cast line, the name before a speech, or a 字幕."""


def characters(clause: Clause) -> list[Mention]:
    return [mention for mention in clause.mentions if mention.kind is EntityKind.CHARACTER]


@dataclass
class Page:
    chapter: str
    original: str
    text: str
    """The original, character for character, normalised: simplified, one style of quotes, English in lower case.
    What is not story, such as an author's note, is blanked. A line break is added at the end, so that the character
    after the last clause, and the one before the first (at -1), are those around any paragraph."""
    clauses: list[Clause]
    bible: Bible
    lexicon: Lexicon
    script: bool = False
    genders: Mapping[str, str] = field(default_factory=dict)
    """ "male" or "female", for the characters of whom the bible, their names or this chapter tell."""
    scenes: list[tuple[Clause, str]] = field(default_factory=list)
    """The first clause of each scene, with "chapter", "break" or "skip"."""

    def __post_init__(self) -> None:
        self._locate_clauses()
        self._index = self.lexicon.once("word index", lambda: WordIndex(self.lexicon))
        self._hits = self._index.scan(self.text)

    def _locate_clauses(self) -> None:
        self._starts = [clause.start for clause in self.clauses]
        self._sentences = [clause.sentence for clause in self.clauses]

    def recut(self, clauses: list[Clause]) -> None:
        """Takes the same text cut into other clauses."""
        self.clauses = clauses
        for index, clause in enumerate(clauses):
            clause.index = index
        self._locate_clauses()

    @cached_property
    def main_character(self) -> str:
        """Whom the narration is most about: a figure or a panel is theirs when the text does not say."""
        subjects = Counter(clause.subject for clause in self.clauses if clause.subject and not clause.quoted)
        return subjects.most_common(1)[0][0] if subjects else ""

    def clause_at(self, offset: int) -> Clause | None:
        index = bisect_right(self._starts, offset) - 1
        return self.clauses[index] if index >= 0 and offset < self.clauses[index].end else None

    def between(self, start: int, end: int) -> list[Clause]:
        """The clauses that start in a stretch of the text."""
        return self.clauses[bisect_left(self._starts, start) : bisect_left(self._starts, end)]

    def find(self, name: str) -> list[tuple[int, int]]:
        """Where the words of a lexicon list stand in the chapter."""
        return self._index.find(name, self.text, self._hits)

    def cues(self, name: str) -> Iterator[tuple[Clause, int, int]]:
        """Each word of a lexicon list, with its clause, start and end."""
        for start, end in self.find(name):
            if clause := self.clause_at(start):
                yield clause, start, end

    def has_word(self, name: str, start: int, end: int) -> bool:
        """Whether a word of a lexicon list stands in that stretch, which may begin before the chapter."""
        return bool(self.lexicon.find(name, self.text[max(0, start) : end]))

    def meaning(self, name: str, start: int, end: int) -> str:
        """The key under which the word at that stretch stands in a table of lists."""
        return self.lexicon.meanings(name)[self.text[start:end]]

    def matches(self, template: str) -> Iterator[tuple[Clause, re.Match[str]]]:
        """Each match of a lexicon pattern, with the clause that it starts in."""
        for match in self.lexicon.pattern(template).finditer(self.text):
            if clause := self.clause_at(match.start()):
                yield clause, match

    def previous(self, clause: Clause) -> Clause | None:
        """The clause before it in its sentence."""
        earlier = self.clauses[clause.index - 1]
        return earlier if clause.index and earlier.sentence == clause.sentence else None

    def sentence(self, clause: Clause) -> list[Clause]:
        """A sentence that never ends is cut off either side, so that reading it stays linear."""
        first = max(bisect_left(self._sentences, clause.sentence), clause.index - _SENTENCE_REACH)
        end = min(bisect_right(self._sentences, clause.sentence), clause.index + _SENTENCE_REACH + 1)
        return self.clauses[first:end]

    def negated(self, clause: Clause, verb: int) -> bool:
        """Whether the verb at this offset is denied: 没有把剑交给, 差点死了, never gave."""
        return self._governed("negated", clause, verb)

    def intended(self, clause: Clause, verb: int) -> bool:
        """Whether the verb at this offset is only wanted, ordered, possible or about to happen."""
        return self._governed("intended", clause, verb)

    def telling_at(self, clause: Clause, verb: int) -> Telling:
        """How the verb at this offset is told, negation and intent included."""
        if self.negated(clause, verb):
            return Telling.DENIED
        if self.intended(clause, verb):
            return Telling.PLANNED
        if verb < clause.told_from:
            return Telling.SPOKEN if clause.quoted else Telling.NARRATED
        return clause.telling

    def possessor(self, clause: Clause, noun: int) -> Mention | None:
        """The character in 林晚的剑, 他那条左臂, her left arm or Ann's sword, given the noun's offset."""
        owner = self.before(clause, noun)
        link = self.lexicon.named_pattern("prose.patterns.owns")
        return owner if owner and link.fullmatch(self.text, owner.end, noun) else None

    def before(self, clause: Clause, offset: int, kind: EntityKind = EntityKind.CHARACTER) -> Mention | None:
        """The clause's last mention of a kind that ends by the offset."""
        return next((each for each in reversed(clause.mentions) if each.end <= offset and each.kind is kind), None)

    def after(self, clause: Clause, offset: int, kind: EntityKind = EntityKind.CHARACTER) -> Mention | None:
        """The clause's first mention of a kind from the offset on."""
        return next((each for each in clause.mentions if each.start >= offset and each.kind is kind), None)

    def _governed(self, pattern: str, clause: Clause, verb: int) -> bool:
        governor = self.lexicon.named_pattern(f"prose.patterns.{pattern}")
        return any(found["governor"] for found in governor.finditer(self.text, max(clause.start, verb - 60), verb))

    def span(self, start: int, end: int) -> Span:
        return Span(self.chapter, start, end)

    def claim(
        self,
        clause: Clause,
        attribute: str,
        subject: str,
        value: Value,
        *,
        slot: str = "",
        event: bool = False,
        sure: bool = True,
        focus: tuple[int, int] | None = None,
        words: str = "",
        telling: Telling | None = None,
        detail: Any = None,
    ) -> Claim:
        """A claim made by this clause. `words` defaults to the text of `focus`."""
        return Claim(
            attribute,
            subject,
            value,
            Span(self.chapter, clause.start, clause.end),
            slot,
            event,
            telling or clause.telling,
            clause.speaker,
            sure,
            focus and Span(self.chapter, *focus),
            words or (self.original[focus[0] : focus[1]] if focus else ""),
            detail,
        )
