"""Makes the claim of a trait, and reads those that a phrase states outright."""

import re
from collections.abc import Iterator

from storygate.reader.lexicon import Lexicon
from storygate.reader.page import Clause, Page
from storygate.reader.shared.body.portraits import doubt_about, is_nickname, rivals, wearer, whose
from storygate.reader.shared.owners import Owner, described, named_next, owner_of
from storygate.reader.shared.reality import is_negated, is_real, told
from storygate.reader.shared.surroundings import has, nearby, reach_back, reach_on
from storygate.story.claims import Attribute, Claim
from storygate.story.traits import DOES, FAINT_TRAIT, SOME, Trait

_ALSO_OF_THINGS = ("height", "build", "face", "heights", "eyesight", "spirit root", "spirit roots", "birth order")
"""Traits whose words also describe things, or serve as a nickname."""


def two_levels(lexicon: Lexicon, table: str) -> dict[str, tuple[str, str]]:
    """For a table of tables: the trait and the value under which each word stands."""
    return lexicon.once(
        ("two levels", table),
        lambda: {
            word: (trait.replace("_", " "), value)
            for trait in lexicon.data(table)
            for word, value in lexicon.meanings(f"{table}.{trait}").items()
        },
    )


def trait(
    page: Page, clause: Clause, owner: Owner, slot: str, value: str, at: tuple[int, int], detail: Trait | None = None
) -> Claim:
    # A trait that is presented as news cannot be that of someone who is already known for it.
    news = value == DOES or has(page, "traits.presents", reach_back(page, clause, at[0]), at[0])
    others = () if owner.sure or news else rivals(page, clause, at[0], owner)
    return page.claim(
        clause,
        FAINT_TRAIT if owner.hunch or value == SOME else Attribute.TRAIT,
        owner.id,
        value,
        slot=slot,
        sure=owner.sure,
        focus=at,
        telling=told(page, clause, at[0]),
        detail=(detail or Trait())._replace(rivals=others, doubt=doubt_about(page, clause, owner)),
    )


def bearer(page: Page, clause: Clause, start: int, end: int) -> Owner | None:
    """The owner of something that only a person can have, so that anything may stand between the two."""
    if not is_real(page, clause, start) or is_negated(page, clause, start):
        return None
    return described(page, clause, start, end, whose) or whose(page, clause, start)


def stated_traits(page: Page, of_another: str) -> Iterator[Claim]:
    """`of_another` is the pattern of what follows words that describe someone or something else."""
    for table in ("traits.fixed", "traits.borne"):
        for clause, start, end in page.cues(table):
            slot, value = two_levels(page.lexicon, table)[page.text[start:end]]
            after_a_name = any(mention.end <= start for mention in clause.mentions)
            loose = table == "traits.borne" or (after_a_name and slot not in _ALSO_OF_THINGS)
            owner = bearer(page, clause, start, end) if loose else described(page, clause, start, end, whose)
            another = (loose or not after_a_name) and page.lexicon.pattern(of_another).match(page.text, end, clause.end)
            child = slot == "birth order" and page.text[start - 1] == "的" and page.possessor(clause, start)
            if another or child or is_nickname(page, clause, start, end):
                owner = named_next(page, clause, end) and owner
            if owner and slot == "hair length":
                owner = wearer(page, clause, start, end, owner)
            if owner and not has(page, "traits.worn", clause.start, reach_on(page, clause, end)):
                detail = Trait(swap=other_hand(page.original[start:end]))
                claim = trait(page, clause, owner, slot, value, (start, end), detail)
                yield claim._replace(event=_is_change(page, clause, start, slot, value))


def _is_change(page: Page, clause: Clause, start: int, slot: str, value: str) -> bool:
    """Hair can be cut at any time, but takes long to grow."""
    if slot == "hair length":
        return value == "short" or has(page, "traits.shaves", reach_back(page, clause, start), start)
    return slot == "handedness" and is_learning(page, clause)


def other_hand(words: str) -> str:
    other = {"左": "右", "右": "左", "left": "right", "right": "left"}
    swapped = re.sub("|".join(other), lambda side: other[side[0]], words)
    return swapped if swapped != words else ""


def is_learning(page: Page, clause: Clause) -> bool:
    around = nearby(page, clause, 2, 1)
    return has(page, "traits.learning", around[0].start, around[-1].end)


def career_changes(page: Page) -> Iterator[Claim]:
    for clause, start, _ in page.cues("traits.new_work"):
        if (owner := owner_of(page, clause, start)) and is_real(page, clause, start):
            for slot in page.lexicon.data("traits.work"):
                yield page.claim(clause, Attribute.TRAIT, owner.id, None, slot=slot, event=True, sure=False)


def neighbours(value: str, pairs: tuple[str, ...]) -> frozenset[str]:
    """The values that are too near this one to contradict it."""
    return frozenset(word for pair in map(str.split, pairs) if value in pair for word in pair)
