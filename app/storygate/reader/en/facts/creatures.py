"""What kind of creature a member of the cast is, and the colour of an animal's coat."""

from collections.abc import Iterator

from storygate.reader.en.bearers import named_just_before
from storygate.reader.page import Clause, Page, characters
from storygate.reader.shared.body.traits import trait, two_levels
from storygate.reader.shared.owners import Owner
from storygate.reader.shared.reality import is_negated, is_real
from storygate.reader.shared.surroundings import before
from storygate.story.claims import Claim
from storygate.story.traits import Trait

_LEAD = r"(?:\b(?:his|her|my|their|our|the|an?)|'s) (?:(?!<prose.prepositions> |and )[\w-]+ ){0,3}$"
_ONE_OF_A_KIND = r"(?:who )?(?:like|as with) (?:every|all|any|most) (?:other )?$"
_COAT = r"\b(?P<colour><creatures.colours>) (?:\w+ )?<creatures.parts>\b"


def extract(page: Page) -> Iterator[Claim]:
    for clause, start, end in page.cues("creatures.kinds"):
        likened = page.lexicon.pattern(_ONE_OF_A_KIND).fullmatch(before(page, clause, start))
        if (likened or is_real(page, clause, start)) and not is_negated(page, clause, start):
            yield from _kind(page, clause, start, end)
    for clause, match in page.matches(_COAT):
        owner = page.possessor(clause, match.start())
        if owner and is_real(page, clause, match.start()):
            yield _coat(page, clause, Owner(owner.entity, owner.sure), *match.span("colour"))


def _kind(page: Page, clause: Clause, start: int, end: int) -> Iterator[Claim]:
    words = before(page, clause, start)
    lead = page.lexicon.pattern(_LEAD).search(words) or page.lexicon.pattern(_ONE_OF_A_KIND).fullmatch(words)
    person = lead and _whose(page, clause, start - len(lead[0]), end)
    if not (lead and person):
        return
    slot, value = two_levels(page.lexicon, "creatures.kinds")[page.text[start:end]]
    yield trait(page, clause, Owner(person, False), slot, value, (start, end), Trait())
    opens = start - len(lead[0])
    for first, last in page.lexicon.find("creatures.colours", lead[0])[-1:] if slot != "species" else ():
        yield _coat(page, clause, Owner(person, False), opens + first, opens + last)


def _whose(page: Page, clause: Clause, start: int, end: int) -> str | None:
    """The name after the noun, before "was", or in the clause before: "Rex, her black spaniel"."""
    for name in (each for each in characters(clause) if each.form == "name"):
        if name.start == end + 1 or page.text[name.end : start] in (" was ", " is "):
            return None if page.text.startswith("'", name.end) else name.entity
    whole = not page.text[clause.start : start].strip() or page.text.startswith("'s", start)
    listed = page.text.startswith((" and ", ", and ", "'s"), end)
    # "Ann, her dog at her heels" is not a dog.
    ends = end == clause.end or page.text.startswith(("like ", "who ", "as "), clause.start)
    return named_just_before(page, clause) if whole and ends and not listed else None


def _coat(page: Page, clause: Clause, owner: Owner, start: int, end: int) -> Claim:
    colour = page.meaning("creatures.colours", start, end)
    return trait(page, clause, owner, "coat", colour, (start, end), Trait())
