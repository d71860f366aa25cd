"""Looks, habits, work and home towns in English."""

import re
from collections.abc import Iterator

from storygate.reader.page import Clause, Page
from storygate.reader.shared.body.homes import home, place_at
from storygate.reader.shared.body.looks import LooksGrammar, colouring
from storygate.reader.shared.body.marks import MarksGrammar, marks
from storygate.reader.shared.body.owners import Owner, before, described, has, introduced, is_real, named_next, owner_of
from storygate.reader.shared.body.traits import (
    career_changes,
    foods,
    habits,
    stated_traits,
    trait,
    two_levels,
)
from storygate.reader.shared.factions import named_just_before
from storygate.story.claims import Claim
from storygate.story.traits import Trait

_LOOKS = LooksGrammar(
    colour_first=r"\b(?P<colour><traits.colours>)[ -](?:<traits.textures> ){0,2}(?P<noun><traits.coloured>)\b",
    noun_first=r"\b(?P<noun><traits.coloured>) (?:was|were|is|are|the|of|like|as) "
    r"(?:(?!not |no |on |in |with |and )[\w-]+ ){0,3}?(?P<colour><traits.colours>)\b(?! with|-rimmed| from)",
    describes_next=r"ed ",
    own_growth=r"\b(?:head of|<traits.grooms> (?:his|her|my)) (?:[\w-]+ ){0,3}$",
)
_MARKS = MarksGrammar(
    side=r"\b(?P<side>left|right) (?:side of (?:his|her|my|the) |upper |lower )?$",
    recalled=r"\b(?:the|that) (?:\w+ ){0,2}$",
)
_AFTER_A_PAUSE = (
    r"(?:,| —|—|:) ?(?:[\w' ]{3,30}, )?(?:which )?(?:(?:were|was) )?(?:<traits.verbs> ){0,3}"
    r"(?P<colour><traits.colours>)(?=[,.;]| (?:and|as|like)\b)"
)
_OF_ANOTHER = r" (?!(?:and|all|since|from|as|like|but|in|by|to|enough|for|with)\b)\w"
_AVOIDED_BEFORE = r"\b(?:allergic to|allergy to|never ate|could not eat|couldn't eat|can't eat|never touched) $"
_AVOIDED_AFTER = r" allergy"
_YEARS_AS = r"(?:after |in )?[\w-]+ years (?:as (?:the|an?)|an?) (?:\w+ )?"
_COPULA = (
    r"(?:\b(?:was|is|am|are|been|being|had)|'m|'s(?= an? | the )|'re) (?:(?!and |my |his |her |your |\w+'s )"
    r"[\w']+ ){0,4}$"
)
_APPOSITION = r"(?:an?|the) (?:[\w']+ ){0,2}"
_TEACHES = r"\b(?:taught|teaches|teach) $"
_BORN = (
    r"\b(?P<verb>born|grew up|grown up|raised|reared|brought up|a native)(?: and (?:raised|bred))? (?:in|on|at|"
    r"of) (?:the )?|\b(?P<place>birthplace|home ?town) (?:as|was|is|of) "
)
_FROM = r"(?:\b(?:hail(?:s|ed)|originally|s?he (?:was|is))|\bi'm|\bs?he's) from (?:the )?"
_PROPER_NAME = re.compile(
    r"(?!January|February|March|April|May|June|July|August|September|October|November|December|\w+day)[A-Z]\w+"
)


def extract(page: Page) -> Iterator[Claim]:
    yield from colouring(page, _LOOKS)
    yield from _colours_after_a_pause(page)
    yield from marks(page, _MARKS)
    yield from stated_traits(page, _OF_ANOTHER)
    yield from habits(page)
    yield from foods(page, _AVOIDED_BEFORE, _AVOIDED_AFTER)
    yield from career_changes(page)
    yield from _work(page)
    yield from _homes(page)


def _colours_after_a_pause(page: Page) -> Iterator[Claim]:
    """ "Her eyes, he noticed, were green"."""
    for clause, start, end in page.cues("traits.coloured"):
        match = page.lexicon.pattern(_AFTER_A_PAUSE).match(page.text, end)
        slot = page.lexicon.meanings("traits.coloured")[page.text[start:end]]
        colour = page.lexicon.meanings("traits.colours")[match["colour"]] if match else ""
        lasting = colour and not (slot in ("eyes", "skin") and colour in ("red", "white", "pink", "dark"))
        if match and lasting and is_real(page, clause, start) and (owner := owner_of(page, clause, start)):
            home = page.clause_at(match.start("colour")) or clause
            yield trait(
                page, home, owner, slot, colour, match.span("colour"), Trait(phrase=page.original[start : match.end()])
            )


def _work(page: Page) -> Iterator[Claim]:
    for clause, start, end in page.cues("traits.work"):
        slot, value = two_levels(page.lexicon, "traits.work")[page.text[start:end]]
        lead = before(page, clause, start)
        teaches = page.lexicon.pattern(_TEACHES).search(lead)
        if slot == "subject" and not (teaches or page.text.startswith((" teacher", " professor"), end)):
            continue
        owner = described(page, clause, start - len(teaches[0]) if teaches else start, end)
        if not (teaches or named_next(page, clause, end) or _is_said_to_be(page, clause, lead)):
            owner = None
        if owner is None and page.lexicon.pattern(_YEARS_AS).fullmatch(lead):
            person = clause.speaker if clause.quoted else None
            owner = Owner(person, sure=False) if person else introduced(page, clause)
        if owner and not page.text.startswith("'", end) and not has(page, "traits.former", start - len(lead), start):
            yield trait(page, clause, owner, slot, value, (start, end))


def _is_said_to_be(page: Page, clause: Clause, lead: str) -> bool:
    """After "was a", or beside a name: not one of a list, as in "he and the doctor"."""
    if page.lexicon.pattern(_COPULA).search(lead):
        return True
    beside = named_just_before(page, clause)
    return bool(beside and beside == clause.subject and page.lexicon.pattern(_APPOSITION).fullmatch(lead))


def _homes(page: Page) -> Iterator[Claim]:
    for clause, match in page.matches(_FROM):
        place, owner = place_at(page, clause, match.end()), owner_of(page, clause, match.end())
        if place and owner and is_real(page, clause, match.start()) and not page.negated(clause, match.start()):
            yield home(page, clause, owner, "home town", match.end(), place)
    for clause, match in page.matches(_BORN):
        start = match.end()
        proper = _PROPER_NAME.match(page.original, start, clause.end)
        end = place_at(page, clause, start) or (proper.end() if proper else None)
        owner = owner_of(page, clause, match.start())
        if end and owner and is_real(page, clause, match.start()) and not page.negated(clause, match.start()):
            slot = (
                "birthplace" if (match["verb"] or match["place"]) in ("born", "a native", "birthplace") else "home town"
            )
            yield home(page, clause, owner, slot, start, end)
