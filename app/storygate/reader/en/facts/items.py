"""Who has which item, and what becomes of it."""

import re
from collections.abc import Iterable, Iterator

from storygate.reader.en.item_phrases import CHANGING, HAVING
from storygate.reader.page import Mention, Page
from storygate.reader.shared.items.grammar import Grammar, Reference, cast_references
from storygate.reader.shared.items.passage import read_items
from storygate.story.bible import EntityKind
from storygate.story.claims import Claim

_ANOTHER = (
    r"\b<items.grammar.another> (?:\w+ )?◆|◆ ?<items.grammar.attributive>\b"
    r"|(?:copy|copies|replica|pieces|shards|remains|photo\w*) of (?:the )?◆"
)
_NEW_OBJECT = r"(?<!with )(?<!like )(?<!for )(?<!in )\b(?:a|an|another) \w|ed (?:\w+ )?the \w"
_THE_ONLY = r"\b(?:the|his|her|my|their|our) <items.grammar.only> (?:\w+ )?$"
_DETERMINER = re.compile(r"\b(?:the|his|her|my|their|that|this)(?: own)? (?:[\w']+ )?$")


def _references(page: Page) -> list[Reference]:
    found = cast_references(page)
    covered = {at for each in found for at in range(each.mention.start, each.mention.end)}
    return found + [each for each in _common_nouns(page) if each.mention.start not in covered]


def _common_nouns(page: Page) -> Iterator[Reference]:
    """A noun that ends an item's name stands for it; any other is a thing of the chapter's own."""
    items = page.bible.of_kind(EntityKind.ITEM)
    for clause, start, end in page.cues("items.nouns"):
        if not page.text.startswith(" of ", end) and _DETERMINER.search(
            page.text, max(clause.start, start - 24), start
        ):
            noun = page.text[start:end]
            meant = [item.id for item in items if noun in item.name.lower().split()]
            if len(meant) < 2:
                mention = Mention(start, end, meant[0] if meant else noun, EntityKind.ITEM, "description", False)
                yield Reference(clause, mention, page.text.endswith("the ", 0, start))


def _is_unreal(page: Page, before: str) -> bool:
    before = re.split(r" (?:and|but|then) ", before)[-1]
    return before.endswith(" to ") or "n't" in before or bool(page.lexicon.find("items.grammar.unreal", before))


def _substitute(page: Page, reference: Reference) -> tuple[int, str]:
    clause, mention, _ = reference
    determiner = _DETERMINER.search(page.text, max(clause.start, mention.start - 24), mention.start)
    start = determiner.start() if determiner else mention.start
    words = page.text[mention.start : mention.end].split()
    noun = next((word for word in reversed(words) if word in page.lexicon.words("items.nouns")), "")
    if not determiner and page.text.endswith(" of ", 0, start):
        return start, ""
    noun = noun or (words[-1] if determiner or len(words) > 1 else "one")
    return (
        start,
        f"{'Another' if page.original.startswith(('The ', 'His ', 'Her ', 'My '), start) else 'another'} {noun}",
    )


def _goes_on(page: Page, reference: Reference, first: str, later: str) -> bool:
    return later.startswith(("which ", "and then it "))


def _is_the_only_one(page: Page, reference: Reference) -> bool:
    start = reference.mention.start
    return bool(page.lexicon.pattern(_THE_ONLY).search(page.text, max(reference.clause.start, start - 40), start))


_GRAMMAR = Grammar(
    references=_references,
    having=HAVING,
    changing=CHANGING,
    is_the_only_one=_is_the_only_one,
    goes_on=_goes_on,
    indefinite=r"\ban? (?:\w+ )?◆",
    another=_ANOTHER,
    new_object=_NEW_OBJECT,
    is_unreal=_is_unreal,
    substitute=_substitute,
    reach=90,
)


def extract(page: Page) -> Iterable[Claim]:
    return read_items(page, _GRAMMAR)
