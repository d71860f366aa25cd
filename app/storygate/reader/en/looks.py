"""Colouring and height in English, where word order says whose they are."""

import re
from collections.abc import Iterator

from storygate.reader.en.bearers import name_before
from storygate.reader.page import Clause, Page
from storygate.reader.shared.body.looks import LooksGrammar, colouring
from storygate.reader.shared.body.portraits import whose
from storygate.reader.shared.body.traits import trait
from storygate.reader.shared.owners import Owner, as_owner, described
from storygate.reader.shared.surroundings import before, nearby
from storygate.story.claims import Claim
from storygate.story.numerals import parse_number
from storygate.story.traits import Trait

_SHADES = r"(?:(?:<traits.verbs>|<traits.textures>|dark|\w+ly),? ){0,5}"
_PORTRAIT = r"\bwith (?:(?!(?:the|his|her|my|their)\b)[\w-]+ ){0,6}$"
_LOOKS_WITH = rf"\b<traits.looks_at>\b.{{0,30}}(?:{_PORTRAIT}|\b(?:out of|through|from) (?:a pair of )?{_SHADES}$)"
_IS_ONE = r" (?:was|is) an? (?:[\w-]+,? ){0,4}?<people.nouns>\b(?: of [\w-]+| in (?:his|her) \w+)?,? with "
_OFF_THE_FACE = (
    r" (?:back )?(?:behind|out of|from|off|over|under|away from) (?=(?:his|her|my) <traits.framed_by_hair>\b)"
)
_STATURE = (
    r"\b(?P<feet>four|five|six|seven|[4-7])[ -]f(?:oo|ee)t"
    r"(?:[ -](?P<inches>one|two|three|four|five|six|seven|eight|nine|ten|eleven|1?\d)\b|(?= tall))"
)
_INCH = 2.54


def looks(page: Page) -> Iterator[Claim]:
    yield from colouring(page, _GRAMMAR)
    yield from _statures(page)


def _wearer(page: Page, clause: Clause, start: int, end: int) -> Owner | None:
    """The owner where the grammar leaves no doubt."""
    pattern, lead = page.lexicon.pattern, before(page, clause, start)
    if (owner := page.after(clause, start)) and owner.end < end and page.text.endswith(" of ", 0, owner.start):
        return as_owner(owner)  # "The green of Ann's eyes".
    if end > clause.end and (owner := page.possessor(clause, start)):
        return as_owner(owner)
    if face := pattern(_OFF_THE_FACE).match(page.text, end, clause.end):
        owner = page.after(clause, face.end())
        return as_owner(owner) if owner and owner.start == face.end() else None
    if page.text.endswith(("-eyed", "-haired", "-bearded"), 0, end):
        apposed = pattern(r"(?:[\w-]+ and )?").fullmatch(lead) and pattern("$| and ").match(page.text[end : clause.end])
        return name_before(page, clause) if apposed else None
    if clause.subject and "eyes" in page.text[start:end] and pattern(_LOOKS_WITH).search(lead):
        with_another = pattern(rf"\b<people.nouns> {_PORTRAIT}").search(lead)
        return None if with_another else Owner(clause.subject, clause.subject_sure)
    if pattern(_PORTRAIT).search(lead):
        for subject in filter(None, (each.subject_mention for each in nearby(page, clause, 3, 0))):
            if pattern(_IS_ONE).match(page.text, subject.end, start):
                return as_owner(subject)
    return None


_GRAMMAR = LooksGrammar(
    colour_first=r"\b(?P<colour><traits.colours>)(?:[ -](?:<traits.textures> ){0,2}| of (?:his|her|my|\w+'s) )"
    r"(?P<noun><traits.coloured>)\b",
    noun_first=r"\b(?P<noun><traits.coloured>) (?:was|were|is|are|the|of|like|as|so|that w\w+|had (?:always )?been) "
    r"(?:(?!not |no |on |in |with |and |dark <traits.colours>\b)[\w-]+ |dark ){0,4}?"
    r"(?!dark <traits.colours>\b)(?P<colour><traits.colours>)\b(?! with|-rimmed| from)",
    describes_next=r"ed ",
    own_growth=r"\b(?:head of|<traits.grooms> (?:his|her|my)) (?:[\w-]+ ){0,3}$",
    colour_after=r"(?P<noun><traits.coloured>)(?:(?:,| —|—|:) ?(?:[\w' ]{3,30}, )?(?:which )?"
    rf"| (?:was|were) an? \w+, |(?<=eyes)[.;] they were ){_SHADES}(?P<colour><traits.colours>)"
    r"(?=[,.;—]| (?:and|as|like|of)\b)",
    wearer=_wearer,
)


def _statures(page: Page) -> Iterator[Claim]:
    """In centimetres, to within an inch."""
    for clause, match in page.matches(_STATURE):
        start, end = match.span()
        lead = re.search(r"\b(?:stood|stands) $", before(page, clause, start))
        if not page.lexicon.pattern(r"$| (?:tall|inches|in|and|with|if)\b").match(page.text[end : clause.end]):
            continue
        if owner := described(page, clause, start - len(lead[0]) if lead else start, end, whose):
            inches = 12 * (parse_number(match["feet"]) or 0) + (parse_number(match["inches"] or "0") or 0)
            tall = round(inches * _INCH)
            near = frozenset(map(str, range(tall - 3, tall + (4 if match["inches"] else 9))))
            yield trait(page, clause, owner, "stature", str(tall), (start, end), Trait(near))
