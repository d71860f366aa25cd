"""A clause with each name shrunk to one sign, so that short patterns can read who does what to what, and where."""

import re
from collections.abc import Iterable
from dataclasses import replace
from typing import Generic, NamedTuple, TypeVar

from storygate.reader.lexicon import Lexicon
from storygate.reader.page import Clause, Mention, Page
from storygate.story.bible import EntityKind
from storygate.story.claims import Telling

_SIGNS = {EntityKind.CHARACTER: "◇", EntityKind.ITEM: "◆", EntityKind.LOCATION: "◎", EntityKind.FACTION: "◈"}


Meaning = TypeVar("Meaning")


class Phrase(NamedTuple, Generic[Meaning]):
    """One way of saying something."""

    meaning: Meaning
    example: str
    """A sketch that this phrase is the first of its list to match."""
    pattern: str


def first_match(
    lexicon: Lexicon, phrases: Iterable[Phrase[Meaning]], text: str
) -> tuple[Meaning, re.Match[str]] | None:
    for meaning, _, pattern in phrases:
        if match := lexicon.pattern(pattern).search(text):
            return meaning, match
    return None


class Sketch(NamedTuple):
    """◇ is a character, ◆ an item, ◎ a place and ◈ a faction."""

    text: str
    offsets: list[int]
    """Where each character of `text`, and its end, stands in the chapter."""
    mentions: dict[int, Mention]
    """By position in `text`."""

    def named(self, match: re.Match[str], group: str) -> list[Mention]:
        """The names inside a group, which the pattern need not have."""
        start, end = match.span(group) if group in match.re.groupindex else (0, 0)
        return [mention for at, mention in self.mentions.items() if start <= at < end]

    def entity(self, match: re.Match[str], group: str, kind: EntityKind) -> str | None:
        """The last name of that kind inside a group."""
        return next((each.entity for each in reversed(self.named(match, group)) if each.kind is kind), None)

    def words(self, page: Page, match: re.Match[str], group: str) -> str:
        """A group as the writer wrote it."""
        if group not in match.re.groupindex or not match[group]:
            return ""
        return page.original[self.offsets[match.start(group)] : self.offsets[match.end(group)]].strip()


_LONGEST_CLAUSE = 300


def sketch(page: Page, clause: Clause, mentions: Iterable[Mention]) -> Sketch:
    """Of mentions that overlap, the one that starts first stands."""
    end = min(clause.end, clause.start + _LONGEST_CLAUSE)
    parts: list[str] = []
    offsets: list[int] = []
    signs = {}
    done = clause.start
    for mention in sorted(mentions, key=lambda mention: (mention.start, -mention.end)):
        if done <= mention.start and mention.end <= end:
            parts += [page.text[done : mention.start], _SIGNS[mention.kind]]
            offsets += range(done, mention.start + 1)
            signs[len(offsets) - 1] = mention
            done = mention.end
    return Sketch("".join(parts) + page.text[done:end], [*offsets, *range(done, end + 1)], signs)


def as_told(page: Page, clause: Clause, drawn: Sketch, verb: int) -> Clause:
    """The clause, with the telling that holds for the verb at this position of the sketch."""
    telling = page.telling_at(clause, drawn.offsets[verb])
    obeyed = page.lexicon.named_pattern("places.patterns.obeyed")
    if telling is clause.telling or (telling is Telling.PLANNED and not clause.quoted and obeyed.search(drawn.text)):
        return clause
    return replace(clause, telling=telling)
