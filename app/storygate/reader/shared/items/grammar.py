"""What a language must supply for its items to be read."""

import re
from collections.abc import Callable
from dataclasses import dataclass
from typing import NamedTuple

from storygate.reader.page import Clause, Mention, Page
from storygate.reader.shared.sketch import Phrase, Sketch
from storygate.story.bible import EntityKind
from storygate.story.handling import Act


class Reference(NamedTuple):
    clause: Clause
    mention: Mention
    """Its entity is the writer's own word for a thing that is not in the cast."""
    named: bool = True
    """False for a bare noun or a pronoun, which may change the state but never raises an alarm."""


class Deed(NamedTuple):
    """A phrase that a clause matched."""

    clause: Clause
    drawn: Sketch
    act: Act
    match: re.Match[str]

    @property
    def verb(self) -> int:
        return max(self.match.start("verb"), self.match.start())


@dataclass(frozen=True)
class Grammar:
    """In a sketch, ▷ opens a clause that leaves the item unsaid.

    A phrase's groups: `verb`; `to`, who gets it; `by`, who acts if not the subject; `on`, who wears it; `place`.
    """

    references: Callable[[Page], list[Reference]]
    having: tuple[Phrase[Act], ...]
    changing: tuple[Phrase[Act], ...]
    is_the_only_one: Callable[[Page, Reference], bool]
    topic: str
    """Matches a sketch that tells what befalls ◆, and not what is done with its help."""
    recalls: Callable[[Page, Reference, str], bool]
    """Whether a later clause takes the item up again, by a pronoun, a part or a piece of its name."""
    opens_with_noun: Callable[[Page, str], bool]
    other_victim: str
    """Matches the words before a verb when it is something else that the verb befalls."""
    indefinite: str
    """Matches a sketch that brings ◆ in as one of many."""
    another: str
    """Matches a sketch whose ◆ is not the item itself: a copy, its pieces, its case."""
    elsewhere: str
    """Matches a sketch that names ◆ and need not have it at hand: it is thought of, sought, compared or explained."""
    new_object: str
    """Matches a clause that brings in something else, which a dropped object would then mean."""
    is_unreal: Callable[[Page, str], bool]
    """Given the words before the verb."""
    substitute: Callable[[Page, Reference], tuple[int, str]]
    """Where the item's noun phrase starts, and words for another thing of the kind."""
    reach: int
    """How many characters make about a sentence."""
    tidy: Callable[[Page, str], str] = lambda page, text: text
    """Makes a sketch easier for the phrases to read, keeping its length."""


def cast_references(page: Page) -> list[Reference]:
    """The mentions of the cast's items that the analysis found."""
    if not page.bible.of_kind(EntityKind.ITEM):
        return []
    return [
        Reference(clause, mention, mention.form != "pronoun")
        for clause in page.clauses
        for mention in clause.mentions
        if mention.kind is EntityKind.ITEM
    ]
