"""Who belongs to a faction, joins it or leaves it, in English."""

import re
from collections.abc import Iterator

from storygate.reader.en.bearers import bearer
from storygate.reader.page import Clause, Mention, Page, characters
from storygate.reader.shared.factions import belongs, doer, factions_on, leaves, unsettled
from storygate.reader.shared.owners import Owner, as_owner
from storygate.reader.shared.surroundings import sentence_around
from storygate.story.bible import EntityKind
from storygate.story.claims import Claim, Telling

_REACH = 80
_UNLISTED = re.compile(r"(?:of|joined|served) the ([A-Z][a-z]+(?: [A-Z][a-z]+){1,2})")
_LASTING = re.compile(r"\bhad always\b|\bhad been\b.{0,60}\b(?:for \w+ years|since|all (?:his|her) life)")
_JUST_WALKS_OUT = re.compile(r"'s| (?:at|behind|before|to|on|waiting|camp|hall|office|headquarters)\b")
_THEN_A_ROLE = r"(?:'s?)? (?:[\w-]+ ){0,2}?<factions.members>s?\b"
_A_ROLE_OF = r"\b<factions.members>(?: of [a-z]+)? (?:of|in|with|from|for|at) (?:the )?$"
_OWN_SIDE = r" <factions.own> (?:in|at) (?:the )?"
_TAKES_OFF = r"\b(?:off|away|down|in|up|back) $"
_OURSELVES = r"(?:but |and )?(?:we|us) (?:of |in |at )?(?:the )?"
# "Wore the colours of", "in the full dress of".
_IN_THE_DRESS_OF = (
    r" (?:(?:still |always )?(?:wore|wears|had worn)|(?:(?!<bearers.pretends> )\w+ ){0,2}in) "
    r"the (?:\w+ ){0,2}<factions.badges> of (?:the )?"
)
_PAID_BY = r" (?:pay|wages|salary) from (?:the )?"
_FELLOW = r" (?:fellow|comrades in the|brothers in the|colleagues at) "
_SERVES = (
    r"(?:'ve|'d|'m|'s)? (?:(?:had|has|have|was|is|am|been|still|now|always|long|who) )*<factions.serves> (?:the )?"
)


def extract(page: Page) -> Iterator[Claim]:
    for clause, faction in factions_on(page, (name.span(1) for name in _UNLISTED.finditer(page.original))):
        if claim := _read(page, clause, faction):
            yield claim
    for clause, faction in _without_article(page):
        if member := _member(page, clause, faction):
            yield belongs(page, clause, member.id, faction, sure=member.sure)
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
    if member is None:
        return None
    claim = belongs(page, clause, member.id, faction, event=bool(changed), sure=member.sure)
    # "Had always been" and "had served for years" still hold.
    lasts = claim.telling is Telling.BACKSTORY and _LASTING.search(lead)
    return claim._replace(telling=Telling.SPOKEN if clause.quoted else Telling.NARRATED) if lasts else claim


def _member(page: Page, clause: Clause, faction: Mention) -> Owner | None:
    pattern = page.lexicon.pattern
    people = [each for near in sentence_around(page, clause) for each in characters(near)]
    role = pattern(_THEN_A_ROLE).match(page.text, faction.end, clause.end)
    end = role.end() if role else faction.end + len("'s") * page.text.startswith("'s ", faction.end)
    following = next((each for each in people if end > faction.end and 0 <= each.start - end <= 1), None)
    if following and following.form == "name":
        return as_owner(following)
    if clause.speaker and pattern(_OURSELVES).fullmatch(page.text, clause.start, faction.start):
        return Owner(clause.speaker, clause.speaker_sure)
    if not role and page.text.startswith("'s", faction.end):
        return None
    return _described(page, clause, faction, role) or _serving(page, faction, people)


def _described(page: Page, clause: Clause, faction: Mention, role: re.Match[str] | None) -> Owner | None:
    """ "A captain of the Watch", "a Watch officer", "He was Navy"."""
    opening = max(clause.start, faction.start - _REACH)
    if first := page.lexicon.pattern(_A_ROLE_OF).search(page.text, opening, faction.start):
        return bearer(page, clause, first.start(), role.end() if role else faction.end)
    # "Ann, the Watch is here" calls her nothing.
    stated = role or page.text[clause.start : faction.start] not in ("", "the ")
    return bearer(page, clause, faction.start, role.end() if role else faction.end) if stated else None


def _serving(page: Page, faction: Mention, people: list[Mention]) -> Owner | None:
    """ "Ann served the Watch", "Ann of the Watch"."""
    person = next((each for each in reversed(people) if each.end <= faction.start), None)
    if person is None or faction.start - person.end > _REACH:
        return None
    gap = page.text[person.end : faction.start].replace(",", "")
    named = person.form == "name" and gap in (" of ", " of the ")
    worn = (
        person.form == "pronoun"
        and gap == " "
        and page.lexicon.pattern(" <factions.badges>").match(page.text, faction.end)
    )
    if worn and not page.lexicon.pattern(_TAKES_OFF).search(page.text, max(0, person.start - _REACH), person.start):
        return as_owner(person)
    ties = page.lexicon.pattern(f"{_SERVES}|{_OWN_SIDE}|{_IN_THE_DRESS_OF}|{_FELLOW}|{_PAID_BY}")
    return as_owner(person) if named or ties.fullmatch(gap) else None
