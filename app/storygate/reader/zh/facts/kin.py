"""Kinship and forms of address in Chinese."""

import re
from collections.abc import Iterator

from storygate.reader.page import Page, characters
from storygate.reader.shared.body.kin import Word, address, kin_words, kinship
from storygate.reader.shared.owners import Owner, as_owner, owner_of, person_starting
from storygate.reader.shared.reality import is_negated, is_real
from storygate.reader.shared.surroundings import before, has, in_name, reach_back, reach_on
from storygate.reader.zh.bearers import bearer, closes, name_next, named_after
from storygate.reader.zh.relatives import Phrase, phrase_of, point_of_view
from storygate.story.claims import Attribute, Claim
from storygate.story.kin import PERHAPS_NAMED, UNNAMED_SIBLING, tie_in

_IS_NEXT = re.compile("[就正便]?是")
_IS_A_SIBLING = re.compile("(?:elder|younger) (?:brother|sister)")
_TAKES = re.compile("[收认拜][了下养]?$")
_AS = re.compile("[为做作当]了?个?")
_CALLED = r"(?:叫|作|为|做)?(?:一声)?<kin.qualifiers>?"
_COUNTED = r"(?:这么一个|这一个|一个|这个|这位|这)(?P<role>[做当])?<kin.qualifiers>{0,2}|(?P<as>[做当])"
_HAIL = r"(?:(?:多谢|谢谢|见过|拜见|参见|恭喜|好的?|是)?)(?P<name>.{0,3}?)<kin.qualifiers>?"
_NAMING = re.compile(r"，?(?:名字?|小名|乳名)?(?:叫做?|唤作|名唤)(?P<name>[^，。！？”他她你我人]{2,3})(?=[，。！”])")
_POINTS = "(?:.{0,3}(?:<bearers.pointers>|[我你])<bearers.adverbs>{0,2}是)?"
_NO_NAME = "的了在是也都就和与跟说还又不没给把被从对这那一"


def extract(page: Page) -> Iterator[Claim]:
    phrase = None
    for word in kin_words(page):
        phrase = phrase_of(page, word, phrase)
        ties = [*_called(page, word), *_adopted(page, word)] or [*_counted(page, word)] or [*_ties(page, phrase)]
        yield from ties
        if word.clause.quoted and not ties and not phrase.owned:
            yield from address(page, word, _hailed(page, word))


def _ties(page: Page, phrase: Phrase) -> Iterator[Claim]:
    word, whose = phrase.word, phrase.whose
    name = named_after(page, word.clause, word.end)
    if name and page.text[name.end : name.end + 1] != "之" and (phrase.owned or word.end - word.start > 1):
        whose = whose or point_of_view(page, phrase, name.entity)
        # In speech, 哥哥 before a name is only manners.
        if phrase.owned or not word.clause.quoted or not _IS_A_SIBLING.fullmatch(word.value):
            yield from kinship(page, word._replace(granted=True), whose, as_owner(name))
    elif who := _said_to_be(page, phrase):
        # 是你表姐又怎样 asks nothing.
        yield from kinship(page, word._replace(granted=page.text.startswith("又", word.end)), whose, who)
        yield from kinship(page, word, phrase.joint, who) if phrase.joint else ()
    elif name is None:
        yield from _unnamed(page, phrase)


def _said_to_be(page: Page, phrase: Phrase) -> Owner | None:
    word, clause = phrase.word, phrase.word.clause
    whose = phrase.whose.id if phrase.whose else None
    if not closes(page, clause, word.end):
        link = _IS_NEXT.match(page.text, word.end) if phrase.owned and phrase.start == clause.start else None
        name = link and person_starting(clause, link.end())
        if name and name.end == clause.end:
            return as_owner(name)
        if not page.text.endswith("为", clause.start, phrase.start):
            return None
    if phrase.counted or page.text.endswith("一个", clause.start, word.start):
        return name_next(page, clause)
    if not phrase.owned and (phrase.start == clause.start or not page.text.endswith(("是", "为"), 0, phrase.start)):
        return None
    return bearer(page, clause, phrase.start, word.end, other_than=whose)


def _unnamed(page: Page, phrase: Phrase) -> Iterator[Claim]:
    """A relative for whom the sentence has no name from the cast."""
    word, clause, tie = phrase.word, phrase.word.clause, tie_in(phrase.word.value)
    # A school has many a 师姐, but 他背起妹妹 is the one sister.
    bare = tie and tie.has_rivals and not tie.sphere and word.end - word.start > 1 and not in_name(page, word.start)
    whose = phrase.whose or (point_of_view(page, phrase, None) if bare else None)
    if tie is None or not (whose or phrase.owned):
        return
    present = _is_present(page, phrase)
    if not (present or phrase.counted or tie.has_rivals):
        return
    if not is_real(page, clause, phrase.start) or is_negated(page, clause, phrase.start):
        return
    yield from kinship(page, word._replace(present=present), whose, None)
    if whose is None:
        return
    if naming := _NAMING.match(page.text, word.end):
        if not in_name(page, naming.start("name")):
            yield from _by_name(page, word, whose, naming["name"], Attribute.KIN)
    elif word.end + 2 <= clause.end and page.text[word.end] not in _NO_NAME:
        for length in (2, 3):
            yield from _by_name(page, word, whose, page.text[word.end : word.end + length], PERHAPS_NAMED)
    lead = page.text[phrase.start : word.start]
    own = "亲" in lead or ("的" in lead and not clause.quoted and word.end - word.start > 1)
    if tie.bond == "sibling" and not tie.sphere and own and "是" not in clause.text:
        yield page.claim(clause, UNNAMED_SIBLING, whose.id, word.value, sure=False, focus=(word.start, word.end))


def _is_present(page: Page, phrase: Phrase) -> bool:
    """Whether the relative is in the scene: pointed at, looked at, or simply "sister" to the narrator."""
    word, clause = phrase.word, phrase.word.clause
    lead = max(clause.start, phrase.start - 6), phrase.start
    if not phrase.owned:
        return not has(page, "kin.absent", reach_back(page, clause, phrase.start), reach_on(page, clause, word.end))
    pointed = page.lexicon.pattern(_POINTS).fullmatch(page.text, clause.start, phrase.start)
    in_view = has(page, "kin.in_view", *lead) or has(page, "kin.points", *lead)
    return word.present or in_view or bool(pointed and closes(page, clause, word.end))


def _by_name(page: Page, word: Word, whose: Owner, name: str, attribute: str) -> Iterator[Claim]:
    for claim in kinship(page, word, whose._replace(sure=False), Owner(name, False, named=True)):
        if claim.attribute == Attribute.KIN:
            yield claim._replace(attribute=attribute)


def _counted(page: Page, word: Word) -> Iterator[Claim]:
    """周铁只有林晚一个女儿, 周铁这个做舅舅的."""
    clause = word.clause
    who = page.before(clause, word.start)
    link = who and page.lexicon.pattern(_COUNTED).fullmatch(page.text, who.end, word.start)
    if not who or not link or (link["as"] and page.text[word.end : word.end + 1] != "的"):
        return
    if page.text.endswith(("有", "就"), clause.start, who.start):
        sole = "一" in link[0]
        yield from kinship(page, word._replace(sole=sole), owner_of(page, clause, who.start), as_owner(who))
    # Without a verb such as 认 before it, 我这个哥哥 is "this brother of mine".
    elif (
        link["role"]
        or link["as"]
        or who.form == "name"
        or page.lexicon.find("kin.owns_to", before(page, clause, who.start))
    ):
        yield from kinship(page, word._replace(granted=True), None, as_owner(who))


def _called(page: Page, word: Word) -> Iterator[Claim]:
    """管他叫二叔, 叫她一声师姐."""
    clause = word.clause
    who = page.before(clause, word.start)
    if not who or not page.text.endswith((*"管唤称叫喊", "叫了", "喊了", "唤了"), clause.start, who.start):
        return
    called = closes(page, clause, word.end) and page.lexicon.pattern(_CALLED).fullmatch(page.text, who.end, word.start)
    if called and (caller := owner_of(page, clause, who.start)) and not page.negated(clause, who.start - 1):
        yield from address(page, word, as_owner(who), caller)


def _adopted(page: Page, word: Word) -> Iterator[Claim]:
    """收林晚做了干女儿, 认周铁为义父."""
    clause, tie = word.clause, tie_in(word.value)
    who = page.before(clause, word.start) if tie and tie.sphere else None
    if who and _AS.fullmatch(page.text, who.end, word.start) and _TAKES.search(before(page, clause, who.start)):
        whose = owner_of(page, clause, who.start)
        if whose and not is_negated(page, clause, who.start - 1):
            yield from kinship(page, word, whose, as_owner(who))


def _hailed(page: Page, word: Word) -> Owner | None:
    """Whom a vocative such as 师姐 or 林师姐 is said to."""
    clause = word.clause
    if word.start - clause.start > 8:
        return None
    covering = next((m for m in characters(clause) if m.form == "name" and m.start < word.start <= m.end), None)
    if covering and covering.start == clause.start:
        return as_owner(covering)
    if not clause.addressee or not (closes(page, clause, word.end) or page.text[word.end] in "你您"):
        return None
    lead = page.lexicon.pattern(_HAIL).fullmatch(page.text, clause.start, word.start)
    called = lead and lead["name"] in page.bible.name(clause.addressee)
    return Owner(clause.addressee, clause.addressee_sure) if called else None
