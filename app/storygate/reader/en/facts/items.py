"""Who has which item, and what becomes of it."""

import re
from collections.abc import Iterable, Iterator

from storygate.reader.en.item_phrases import CHANGING, HAVING
from storygate.reader.en.syntax import is_unreal
from storygate.reader.lexicon import any_of
from storygate.reader.page import Mention, Page
from storygate.reader.shared.items.grammar import Grammar, Reference, cast_references
from storygate.reader.shared.items.passage import read_items
from storygate.story.bible import EntityKind
from storygate.story.claims import Claim

_ANOTHER = (
    r"\b<items.grammar.another> (?:(?!(?:the|his|her|my|their|our) )\w+ )?◆|\b(?:without|missing) \w+ ◆"
    r"|◆ ?<items.grammar.attributive>\b"
    r"|(?:copy|copies|replica|pieces|shards|remains|photo\w*) of (?:the )?◆"
)
_ELSEWHERE = (
    r"\b(?:<items.around.in_mind>|of|about|for|than|like|as|since|after|before) (?:[\w'◇]+ ){0,3}◆|\ban? (?:\w+ )?◆"
    r"|◆ (?:was|is|had|has|would|could)\b(?! \w+ing)|^(?:\w+ ){0,2}◆$"
)
_TOPIC = (
    r"^(?:\w+ ){0,4}?(?:the |◇'s )?(?<!◇ )(?:\w+ )?◆(?! (?:\w+ly )?\w+ (?:his|her|◇|every|that))|\band (?:the )?◆"
    r"|\b(?:<items.verbs.fall>|<items.ends.harm>|<items.ends.signs>)\b.{0,30}◆"
)
_RECALLS = r"^(?:\w+ ){0,5}?(?:it|its|the <items.grammar.parts>)\b|^which\b"
_NOUN_PHRASE = r"(?:(?:and|but|while|as|then) )?(?:the|an?|his|her|their|my|every)\b(?! only\b)"
_OTHER_VICTIM = r"\b(?:and|while|but|as|when|that) (?:the|his|her|their|my) (?!<items.grammar.parts>)(?!.*\bit\b)"
_NEW_OBJECT = r"(?<!with )(?<!like )(?<!for )(?<!in )\b(?:a|an|another) \w|ed (?:\w+ )?the \w"
_THE_ONLY = r"\b(?:the|his|her|my|their|our) <items.grammar.only> (?:\w+ )?$"
_ONE_OF_ITS_KIND = r", (?:the|his|her|my|their|our) <items.grammar.only> "
_DETERMINER = re.compile(r"\b(?:the|his|her|my|their|that|this)(?: own)? (?:[\w']+ )?$")
_THE_SAME = re.compile(r"\b(?:the|his|her|my|our|their|that|this) (?:(?:own|whole|old|little|precious|great) )?$")


def _references(page: Page) -> list[Reference]:
    found = cast_references(page)
    covered = {at for each in found for at in range(each.mention.start, each.mention.end)}
    for each in found:
        # In "the Webley, his only gun", the gun is no second thing.
        if aside := page.lexicon.pattern(_ONE_OF_ITS_KIND).match(page.text, each.mention.end):
            covered.add(aside.end())
    return found + [
        each for each in _common_nouns(page) if covered.isdisjoint((each.mention.start, each.mention.end - 1))
    ]


def _common_nouns(page: Page) -> Iterator[Reference]:
    """A noun that heads an item's name stands for it; any other is a thing of the chapter's own."""
    names = page.lexicon.once("items.short_names", lambda: _short_names(page))
    pattern = page.lexicon.once("items.short_pattern", lambda: re.compile(rf"\b{any_of(names)}\b"))
    own = [match.span() for match in pattern.finditer(page.text)] if names else []
    reached = 0
    for start, end in sorted({*own, *page.find("items.nouns")}, key=lambda at: (at[0], -at[1])):
        clause, noun = page.clause_at(start), page.text[start:end]
        meant = names.get(noun, [noun])
        if not clause or start < reached or len(meant) > 1 or page.text.startswith(" of ", end):
            continue
        whole = " " in noun and noun in names
        lead = _DETERMINER if whole or noun not in names else _THE_SAME
        if lead.search(page.text, max(clause.start, start - 24), start):
            reached = end
            mention = Mention(start, end, meant[0], EntityKind.ITEM, "description", whole)
            yield Reference(clause, mention, whole or page.text.endswith(("the ", "the whole "), 0, start))


def _short_names(page: Page) -> dict[str, list[str]]:
    """The items that each could mean: "their Geiger counter" and "the counter" are "the Geiger counter"."""
    meant: dict[str, list[str]] = {}
    for item in page.bible.of_kind(EntityKind.ITEM):
        names = {spelling.lower().removeprefix("the ") for spelling in item.spellings}
        heads = {head for name in names for head in name.partition(" of ")[0].split()[-1:]}
        for name in sorted(names | heads):
            meant.setdefault(name, []).append(item.id)
    return meant


def _is_unreal(page: Page, before: str) -> bool:
    return is_unreal(page.lexicon, "items.grammar.unreal", before)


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


def _recalls(page: Page, reference: Reference, text: str) -> bool:
    return bool(page.lexicon.pattern(_RECALLS).search(text))


def _opens_with_noun(page: Page, text: str) -> bool:
    return bool(page.lexicon.pattern(_NOUN_PHRASE).match(text))


def _is_the_only_one(page: Page, reference: Reference) -> bool:
    start = reference.mention.start
    if page.lexicon.pattern(_ONE_OF_ITS_KIND).match(page.text, reference.mention.end):
        return True
    return bool(page.lexicon.pattern(_THE_ONLY).search(page.text, max(reference.clause.start, start - 40), start))


_GRAMMAR = Grammar(
    references=_references,
    having=HAVING,
    changing=CHANGING,
    is_the_only_one=_is_the_only_one,
    topic=_TOPIC,
    recalls=_recalls,
    opens_with_noun=_opens_with_noun,
    other_victim=_OTHER_VICTIM,
    indefinite=r"\ban? (?:\w+ )?◆",
    another=_ANOTHER,
    elsewhere=_ELSEWHERE,
    new_object=_NEW_OBJECT,
    is_unreal=_is_unreal,
    substitute=_substitute,
    reach=90,
)


def extract(page: Page) -> Iterable[Claim]:
    return read_items(page, _GRAMMAR)
