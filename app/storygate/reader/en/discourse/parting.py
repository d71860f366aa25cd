"""English joins two people's deeds with no comma, and a clause can have only one subject."""

from collections.abc import Iterator
from dataclasses import replace

from storygate.reader.en.syntax import TITLES, EnglishSyntax
from storygate.reader.page import Clause, Page
from storygate.story.bible import EntityKind

_JOINS = rf" (?:and|but|while|(?<!long )(?<!soon )(?<!much )(?<!far )(?<!well )as)(?: then)? {TITLES}$"


def part_clauses(page: Page, syntax: EnglishSyntax) -> None:
    """Cuts "Ann held the lamp and Tom dug" in two."""
    page.recut([part for clause in page.clauses for part in _parts(page, syntax, clause)])


def _parts(page: Page, syntax: EnglishSyntax, clause: Clause) -> Iterator[Clause]:
    text = page.text
    for mention in () if clause.quoted or clause.panel else clause.mentions:
        if mention.kind is not EntityKind.CHARACTER or mention.start <= clause.start:
            continue
        join = page.lexicon.pattern(_JOINS).search(text, max(clause.start, mention.start - 40), mention.start)
        if join and syntax.has_verb(text[clause.start : join.start()]) and syntax.is_subject(text, clause, mention):
            cut = join.start()
            later = [each for each in clause.mentions if each.start > cut]
            rest = replace(clause, start=cut + 1, text=text[cut + 1 : clause.end], mentions=later)
            clause.end, clause.text = cut, text[clause.start : cut]
            clause.mentions = [each for each in clause.mentions if each.start < cut]
            yield clause
            clause = rest
    yield clause
