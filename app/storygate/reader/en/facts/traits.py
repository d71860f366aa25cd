"""Looks, habits, work and home towns in English."""

import re
from collections.abc import Iterator

from storygate.reader.en.bearers import named_just_before
from storygate.reader.en.looks import looks
from storygate.reader.page import Clause, Page
from storygate.reader.shared.body.habits import foods, habits
from storygate.reader.shared.body.homes import home, place_at
from storygate.reader.shared.body.marks import MarksGrammar, marks
from storygate.reader.shared.body.traits import career_changes, stated_traits, trait, two_levels
from storygate.reader.shared.owners import Owner, described, introduced, named_next, owner_of
from storygate.reader.shared.reality import is_real
from storygate.reader.shared.surroundings import before, has
from storygate.story.claims import Claim

_MARKS = MarksGrammar(
    side=r"\b(?P<side>left|right) (?:side of (?:his|her|my|the) |upper |lower )?$",
    recalled=r"\b(?:the|that) (?:\w+ ){0,2}$",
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
_FROM = r"(?:\b(?:hail(?:s|ed)|originally|came originally|s?he (?:was|is))|\bi'm|\bs?he's) from (?:the )?"
_PROPER_NAME = re.compile(
    r"(?!January|February|March|April|May|June|July|August|September|October|November|December|\w+day)[A-Z]\w+"
)


def extract(page: Page) -> Iterator[Claim]:
    yield from looks(page)
    yield from marks(page, _MARKS)
    yield from stated_traits(page, _OF_ANOTHER)
    yield from habits(page)
    yield from foods(page, _AVOIDED_BEFORE, _AVOIDED_AFTER)
    yield from career_changes(page)
    yield from _work(page)
    yield from _homes(page)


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
            yield _home(page, clause, owner, "home town", match.end(), place)
    for clause, match in page.matches(_BORN):
        start = match.end()
        proper = _PROPER_NAME.match(page.original, start, clause.end)
        end = max(place_at(page, clause, start) or 0, proper.end() if proper else 0)
        owner = owner_of(page, clause, match.start())
        if end and owner and is_real(page, clause, match.start()) and not page.negated(clause, match.start()):
            slot = (
                "birthplace" if (match["verb"] or match["place"]) in ("born", "a native", "birthplace") else "home town"
            )
            yield _home(page, clause, owner, slot, start, end)


def _home(page: Page, clause: Clause, owner: Owner, slot: str, start: int, end: int) -> Claim:
    """An English name does not show the size of its place, so real and invented towns are on one scale."""
    claim = home(page, clause, owner, slot, start, end)
    return claim._replace(detail=claim.detail._replace(scale=""))
