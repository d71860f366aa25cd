"""Reads traits that a phrase states outright, habits, food that someone avoids, work and home towns."""

import re
from collections.abc import Iterator

from storygate.reader.lexicon import Lexicon
from storygate.reader.page import Clause, Page
from storygate.reader.shared.body.owners import (
    Owner,
    described,
    doer,
    has,
    in_name,
    is_negated,
    is_real,
    named_next,
    nearby,
    owner_of,
    reach_back,
    reach_on,
    told,
    words_in,
)
from storygate.reader.shared.body.portraits import doubt_about, is_anothers_deed, is_nickname, rivals, wearer, whose
from storygate.story.claims import Attribute, Claim, Telling
from storygate.story.traits import CAN, DOES, FAINT_TRAIT, NEVER, SOME, Trait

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


def habits(page: Page) -> Iterator[Claim]:
    for clause, start, end in page.cues("traits.habits"):
        slot, value = two_levels(page.lexicon, "traits.habits")[page.text[start:end]]
        if value != DOES:
            if owner := _of_habit(page, clause, start, end):
                detail = Trait(frozenset({DOES} if value == CAN else ()))
                yield trait(page, clause, owner, slot, value, (start, end), detail)
            continue
        verbs = f"traits.verb_needed.{slot}" if slot in page.lexicon.data("traits.verb_needed") else None
        if owner := _practises(page, clause, start, end, verbs):
            detail = Trait(swap=other_hand(page.original[start:end]))
            yield trait(page, clause, owner, slot, DOES, (start, end), detail)._replace(event=is_learning(page, clause))
    for clause, start, end in page.cues("traits.learns"):
        if owner := owner_of(page, clause, start):
            slot = page.lexicon.meanings("traits.learns")[page.text[start:end]]
            if is_real(page, clause, start) and not page.negated(clause, start):
                yield page.claim(clause, Attribute.TRAIT, owner.id, None, slot=slot, event=True, sure=False)


def _of_habit(page: Page, clause: Clause, start: int, end: int) -> Owner | None:
    """Nobody where it is asked (吃不吃辣) or holds only for now; and 不识字的人 is somebody else."""
    asked = page.text[start - 1 : start + 1] == f"{page.text[start + 1 : start + 2]}不"
    first = nearby(page, clause, 2, 0)[0]
    if (
        asked
        or has(page, "traits.for_now", reach_back(page, first, first.end), start)
        or _has_object(page, clause, end)
    ):
        return None
    if page.text.startswith("的", end) and end + 1 < clause.end:
        return described(page, clause, start, end, whose)
    return bearer(page, clause, start, end)


def _has_object(page: Page, clause: Clause, end: int) -> bool:
    """One who "could not read her face" is not illiterate."""
    rest = page.text[end : min(clause.end, end + 12)]
    return (
        page.lexicon.language == "en"
        and bool(rest)
        and not rest.startswith(
            (" or ", " and ", " nor ", " a stroke", " a word", " at all", " in ", " so much", " even")
        )
    )


def _practises(page: Page, clause: Clause, start: int, end: int, verbs: str | None) -> Owner | None:
    if clause.telling is not Telling.NARRATED or not clause.subject:
        return None
    at = start
    if verbs:
        last = nearby(page, clause, 0, 2)[-1]
        found = words_in(page, verbs, reach_back(page, clause, start), reach_on(page, last, max(end, last.start)))
        home = page.clause_at(found[0][0]) if found else None
        if (
            home is None
            or home.subject not in (clause.subject, None)
            or has(page, "traits.declines", clause.start, last.end)
        ):
            return None
        if is_negated(page, home, found[0][0]):
            return None
        if home.subject:
            clause, at = home, found[0][0]
    if page.telling_at(clause, at) is not Telling.NARRATED or is_negated(page, clause, at):
        return None
    owner = doer(page, clause, at) if is_real(page, clause, at) and not is_anothers_deed(page, clause, at) else None
    shown = owner and any(each.entity == owner.id for other in nearby(page, clause, 6, 0) for each in other.mentions)
    return owner if shown else None


def is_learning(page: Page, clause: Clause) -> bool:
    around = nearby(page, clause, 2, 1)
    return has(page, "traits.learning", around[0].start, around[-1].end)


def foods(page: Page, avoided_before: str, avoided_after: str) -> Iterator[Claim]:
    """The patterns are of what stands before or after a food that someone cannot eat; the second may span both."""
    for clause, start, end in _food_words(page):
        food = page.text[start:end]
        first = reach_back(page, clause, start)
        lead = page.lexicon.pattern(avoided_before).search(page.text, first, start)
        if lead or page.lexicon.pattern(avoided_after).match(page.text, end, clause.end):
            at = lead.start() if lead else start
            if owner := bearer(page, clause, at, at):
                yield trait(page, clause, owner, f"eats: {food}", NEVER, (start, end), Trait(phrase=clause.text[:40]))
        elif owner := _practises(page, clause, start, end, "traits.eats"):
            around = nearby(page, clause, 2, 3)
            if not has(page, "traits.reacts", around[0].start, around[-1].end) and not is_learning(page, clause):
                kinds = page.lexicon.meanings("traits.kinds_of_food")
                for name in {food, kinds.get(food, food)}:
                    yield trait(page, clause, owner, f"eats: {name}", DOES, (start, end))


def _food_words(page: Page) -> Iterator[tuple[Clause, int, int]]:
    found = {
        (start, end): clause
        for name in ("foods", "kinds_of_food")
        for clause, start, end in page.cues(f"traits.{name}")
    }
    for (start, end), clause in found.items():
        if not in_name(page, start) and not page.lexicon.pattern(" ?<traits.not_food>").match(page.text, end):
            yield clause, start, end


def career_changes(page: Page) -> Iterator[Claim]:
    for clause, start, _ in page.cues("traits.new_work"):
        if (owner := owner_of(page, clause, start)) and is_real(page, clause, start):
            for slot in page.lexicon.data("traits.work"):
                yield page.claim(clause, Attribute.TRAIT, owner.id, None, slot=slot, event=True, sure=False)
