"""Relatives for whom a sentence has no name from the cast."""

import re
from collections.abc import Iterator

from storygate.reader.page import Page
from storygate.reader.shared.body.kin import Word, kinship
from storygate.reader.shared.body.owners import Owner, has, in_name, is_negated, is_real, reach_back
from storygate.story.claims import Attribute, Claim
from storygate.story.kin import PERHAPS_NAMED, UNNAMED_SIBLING, tie_in

_NAMING = re.compile(r"，?(?:名字?|小名|乳名)?(?:叫做?|唤作|名唤)(?P<name>[^，。！？”他她你我人]{2,3})(?=[，。！”])")


def outside_the_cast(page: Page, word: Word, whose: Owner, lead: int) -> Iterator[Claim]:
    """`lead` is where the words between the possessor and the kinship word begin."""
    clause = word.clause
    between = page.text[lead : word.start]
    if not is_real(page, clause, lead) or is_negated(page, clause, lead):
        return
    if naming := _NAMING.match(page.text, word.end):
        if not in_name(page, naming.start("name")):
            yield from _by_name(page, word, whose, naming["name"], Attribute.KIN)
    elif word.end + 2 <= clause.end:
        for length in (2, 3):
            yield from _by_name(page, word, whose, page.text[word.end : word.end + length], PERHAPS_NAMED)
    in_view = has(page, "kin.in_view", reach_back(page, clause, lead), lead)
    if in_view and word.end == clause.end:
        yield from kinship(page, word, whose._replace(named=whose.sure), None)
    tie = tie_in(word.value)
    own = "亲" in between or ("的" in between and not clause.quoted and word.end - word.start > 1)
    if tie and tie.bond == "sibling" and not tie.sphere and own and "是" not in clause.text:
        yield page.claim(clause, UNNAMED_SIBLING, whose.id, word.value, sure=False, focus=(word.start, word.end))


def _by_name(page: Page, word: Word, whose: Owner, name: str, attribute: str) -> Iterator[Claim]:
    for claim in kinship(page, word, whose._replace(sure=False), Owner(name, False, named=True)):
        if claim.attribute == Attribute.KIN:
            yield claim._replace(attribute=attribute)
