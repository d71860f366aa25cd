"""Who belongs to a faction, joins it or leaves it, in English."""

import re
from collections.abc import Iterator

from storygate.reader.page import Clause, Mention, Page
from storygate.reader.shared.factions import belongs, characters, described, doer, factions_on, leaves, unsettled
from storygate.reader.shared.figures import sentence_around
from storygate.story.bible import EntityKind
from storygate.story.claims import Claim

_REACH = 80
_UNLISTED = re.compile(r"(?:of|joined|served) the ([A-Z][a-z]+(?: [A-Z][a-z]+){1,2})")
_JUST_WALKS_OUT = re.compile(r"'s| (?:at|behind|before|to|on|waiting|camp|hall|office|headquarters)\b")
_ROLE = r"(?:(?:an?|the) )?(?:[\w-]+ ){0,2}?<factions.members>"
_COPULA = r"(?:ha[ds] been|was|is|am|are|'m|'re|'s|as|being|remained)(?: still| now| only| just)? "
_OF = rf" ?(?:{_COPULA})?{_ROLE} (?:of|in|with|from|for|at) (?:the )?"
_SERVES = (
    r"(?:'ve|'d|'m|'s)? (?:(?:had|has|have|was|is|am|been|still|now|always|long|who) )*<factions.serves> (?:the )?"
)
_IS = r"(?:'m|'s|'re| (?:was|is|am|had been))(?: still| pure)? "
_AS_ADJECTIVE = rf" ?(?:{_COPULA})?(?:an?|the) (?:[\w-]+ )?"


def extract(page: Page) -> Iterator[Claim]:
    for clause, faction in factions_on(page, (name.span(1) for name in _UNLISTED.finditer(page.original))):
        if claim := _read(page, clause, faction):
            yield claim
    for clause, faction in _without_article(page):
        if member := _member(page, clause, faction):
            yield belongs(page, clause, member, faction)
    yield from unsettled(page)


def _without_article(page: Page) -> Iterator[tuple[Clause, Mention]]:
    """ "He was Navy", where the cast has "the Navy"."""
    for faction in page.bible.of_kind(EntityKind.FACTION):
        bare = faction.name.removeprefix("the ").removeprefix("The ")
        found = re.finditer(rf"(?<![Tt]he )\b{re.escape(bare)}\b", page.original) if bare != faction.name else ()
        for match in found:
            clause = page.clause_at(match.start())
            if clause and not any(each.start <= match.start() < each.end for each in clause.mentions):
                yield clause, Mention(*match.span(), faction.id, EntityKind.FACTION)


def _read(page: Page, clause: Clause, faction: Mention) -> Claim | None:
    pattern = page.lexicon.pattern
    before = page.text[max(clause.start, faction.start - _REACH) : faction.start]
    # "Captain of the Morning Star" has a ship; "a captain of" is one of many.
    if not faction.sure and not re.search(r"(?:\ban? (?:\w+ ){1,2}of|joined|served) the $", before):
        return None
    if pattern(r"\b<factions.unreal>\b|n't").search(before):
        return None
    person = doer(page, clause, faction.start)
    if (
        person
        and pattern(r"\b<factions.leaves> (?:the )?$").search(before)
        and not _JUST_WALKS_OUT.match(page.text, faction.end)
    ):
        return leaves(page, clause, person, faction)
    if person and pattern(r"\b<factions.joins> (?:the )?$").search(before):
        return belongs(page, clause, person, faction, event=True)
    lead = page.text[max(sentence_around(page, clause)[0].start, faction.start - _REACH) : clause.end]
    member = (
        None if pattern(r"\b(?:<factions.past>|<factions.secret>)\b").search(lead) else _member(page, clause, faction)
    )
    changed = pattern(r"\b(?:<factions.revealed>|now)\b").search(lead)
    return belongs(page, clause, member, faction, event=bool(changed), sure=clause.subject_sure) if member else None


def _member(page: Page, clause: Clause, faction: Mention) -> str | None:
    pattern = page.lexicon.pattern
    people = [each for near in sentence_around(page, clause) for each in characters(near)]
    after = page.text[faction.end : min(clause.end, faction.end + _REACH)]
    role = pattern(r"(?:'s)? (?:[\w-]+ )?<factions.members>\b").match(after)
    following = next((each for each in people if role and 0 <= each.start - faction.end - role.end() <= 1), None)
    if following and following.form == "name":
        return following.entity
    if (
        pattern(rf"as {_ROLE} (?:of|in) (?:the )?").fullmatch(page.text[clause.start : faction.start])
        and sentence_around(page, clause)[0] is clause
    ):
        return described(page, clause)
    if clause.speaker and pattern(r"(?:but |and )?(?:we|us) (?:of|in|at) (?:the )?").fullmatch(
        page.text, clause.start, faction.start
    ):
        return clause.speaker
    person = next((each for each in reversed(people) if each.end <= faction.start), None)
    if person is None or faction.start - person.end > _REACH or (after.startswith(("'s", "’s")) and not role):
        return None
    gap = page.text[person.end : faction.start].replace(",", "").replace("’", "'")
    named = person.form == "name" and pattern(" of (?:the )?").fullmatch(gap)
    if pattern(_IS).fullmatch(gap) and pattern(r"$| (?:and|through|to the|born)\b").match(after):
        return person.entity  # "He was Navy."
    said = pattern(f"{_OF}|{_SERVES}").fullmatch(gap) or (role and pattern(_AS_ADJECTIVE).fullmatch(gap))
    # With no verb, the role must be set off by a comma: "she saw the captain of the Guard" is about someone else.
    linked = pattern(rf" ?{_COPULA}|{_SERVES}").match(gap) or page.text[person.end] == ","
    return person.entity if named or (said and linked) else None
