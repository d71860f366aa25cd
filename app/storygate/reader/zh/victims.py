"""Whose death a Chinese clause tells of."""

import re

from storygate.reader.page import Clause, Mention, Page, characters
from storygate.reader.shared.life import Fate
from storygate.reader.shared.presence import together

DEALINGS = 8
# Between a name and its death, these mean that somebody or something else dies.
OTHER_SUBJECT = (
    r"^(?:的(?!<people.parts>|生命|生机|心跳|脉搏|$)|之|家|[母父妻子弟兄师军兵]|将$)|<people.dependants>|<life.mortals>"
)
_REPORTS = r"<life.learns>(?![讫毕完罢此之知])"
_GOVERNED = r"[被为]|(?:<prose.prepositions>|[了着])$|^以"
_SOMEBODY_ELSE = (
    rf"<life.mortals>|<people.dependants>|(?!人(?![们群家]))<people.strangers>|<people.roles>|{_REPORTS}|[皆尽俱祭]"
)
_OVERSTATED = r"[^不只获取落]得(?![了知病急])|[唱说念吹]到|^[部所队]$"
FARTHEST = 14


def fates_of(
    page: Page, clause: Clause, verb: int, mention: Mention, *, event: bool = True, sure: bool = True
) -> list[Fate]:
    return [
        Fate(clause, verb, each.entity, each.sure and sure, event=event) for each in together(page, clause, mention)
    ]


def undergoer(page: Page, clause: Clause, verb: int) -> list[Fate]:
    """Whom an intransitive verb is about."""
    text, pattern = page.text, page.lexicon.pattern
    if named := _named_undergoer(page, clause, verb):
        gap = re.split("[被在为]", text[named.end : verb])[0]
        if gap == "的" and text[verb] not in "心呼气生脉瞳身人头":
            return []
        gap = pattern("^(?:父子|兄弟|夫妇|夫妻|母子|母女|一家)").sub("", gap)
        if pattern(f"{OTHER_SUBJECT}|{_REPORTS}|{_OVERSTATED}").search(gap) or len(gap) > FARTHEST:
            return []
        # In 听得他死了 the pronoun is seldom the last person named.
        return fates_of(page, clause, verb, named, sure=named.form == "name" or named is clause.subject_mention)
    if _is_bystander(page, clause):
        return []
    if not clause.subject or clause.subject_mention or pattern(_SOMEBODY_ELSE).search(text, clause.start, verb):
        return []
    if text[verb] in "皆俱" or (clause.quoted and not clause.subject_sure):
        return []
    agent = page.before(clause, clause.end)
    if agent and agent.entity == clause.subject and agent.form != "pronoun":
        return []
    bare = clause.index > 0 and page.clauses[clause.index - 1].subject_sure and _is_verb_first(page, clause, verb)
    return [Fate(clause, verb, clause.subject, (clause.subject_sure or bare) and _stays_on_subject(page, clause))]


def _is_bystander(page: Page, death: Clause) -> bool:
    """Whoever examines, hurries or drives before a nameless death is its witness: 甲赶到时，已经咽了气."""
    return bool(page.lexicon.pattern("<life.bystanding>").search(page.text, page.sentence(death)[0].start, death.start))


def _is_verb_first(page: Page, clause: Clause, verb: int) -> bool:
    return bool(page.lexicon.pattern("<life.manners>*").fullmatch(page.text, clause.start, verb))


def _named_undergoer(page: Page, clause: Clause, verb: int) -> Mention | None:
    named, subject = page.before(clause, verb), clause.subject_mention
    if named is None or named is subject:
        return named
    lead = page.text[subject.end if subject else clause.start : named.start]
    if page.lexicon.pattern(_REPORTS).search(lead):
        return named
    if subject:
        return subject if subject.end <= verb else None
    return None if page.lexicon.pattern(_GOVERNED).search(lead) else named


def _stays_on_subject(page: Page, clause: Clause) -> bool:
    """A dropped subject is trusted for a death only if nobody else has come between."""
    for earlier in reversed(page.clauses[max(0, clause.index - DEALINGS) : clause.index]):
        if earlier.quoted != clause.quoted:
            continue
        others = any(each.entity != clause.subject for each in characters(earlier))
        if earlier.subject != clause.subject or (others and not earlier.subject_mention):
            return False
        if earlier.subject_mention:
            return not has_other_victim(page, clause) and _suffers(page, earlier, clause)
    return False


def _suffers(page: Page, named: Clause, death: Clause) -> bool:
    if named.subject_mention is None:
        return False
    lead = page.text[named.subject_mention.end : death.start]
    pattern = page.lexicon.pattern
    return bool(pattern("<life.sufferings>").search(lead) or pattern("<life.self_inflicted>").search(death.text))


def has_other_victim(page: Page, clause: Clause) -> bool:
    """甲一刀砍中乙，当场毙命: it is 乙 who dies."""
    blow = page.lexicon.pattern("<life.blows>")
    for earlier in reversed(page.clauses[max(0, clause.index - 4) : clause.index]):
        if earlier.sentence != clause.sentence or page.lexicon.pattern("被|[挡中挨受]了").search(earlier.text):
            break
        if blow.search(earlier.text):
            return True
        if earlier.subject_mention:
            break
    return False
