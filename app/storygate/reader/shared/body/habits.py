"""Reads habits, and the food that someone eats or avoids."""

from collections.abc import Iterator

from storygate.reader.page import Clause, Page
from storygate.reader.shared.body.portraits import is_anothers_deed, whose
from storygate.reader.shared.body.traits import bearer, is_learning, other_hand, trait, two_levels
from storygate.reader.shared.owners import Owner, described, doer, owner_of
from storygate.reader.shared.reality import is_negated, is_real
from storygate.reader.shared.surroundings import has, in_name, nearby, reach_back, reach_on, words_in
from storygate.story.claims import Attribute, Claim, Telling
from storygate.story.traits import CAN, DOES, NEVER, Trait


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
            slot = page.meaning("traits.learns", start, end)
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
                for name in dict.fromkeys((food, kinds.get(food, food))):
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
