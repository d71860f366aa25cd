"""Whom a noun phrase describes: 青岚宗的弟子, 林晚的舅舅, 筑基修士."""

import re

from storygate.reader.page import Clause, Mention, Page, characters
from storygate.reader.shared.owners import Owner, as_owner, last_named
from storygate.reader.shared.surroundings import nearby

_REACH = 30
_LINK = (
    r"(?P<pointer><bearers.pointers>)??(?P<adverbs>(?:<bearers.adverbs>|<factions.between>){0,5})"
    r"(?:(?P<copula><bearers.copulas>)|(?P<apposer><bearers.apposers>))(?P<modifiers>.*)"
)
_DESCRIPTION = r"(?:(?!<bearers.verbal>).{1,14}的)?"
_LONG = r"(?:(?!<bearers.verbal>)[^的了着过是]){0,8}"
_SHORT = (
    r"(?:一?[个名位]|[咱我你他]们)?(?:(?:(?!<bearers.verbal>)[^的了着过是]){1,3}|.{1,6}[部组科处局队司厂会院校所团])?"
)
_GOES_ON = re.compile("的|[也都][不没]")
_CLOSES = (
    r"(?:[刚已经才快都也有满整]{0,4}了?[一二两三四五六七八九十几多半\d]{1,3}[年个][月多]?)?<bearers.closers>{0,2} ?"
)
_POINTS_BACK = "<bearers.pointers>(?<![这那个位的])"
_NOW = re.compile("如今|现在是|现今|眼下|而今")
_PRESENTS = re.compile("[是叫唤：]")
_GIVES = (*"给赏送还派问找替帮许封", "给了")
_INTRODUCTION = 3
"""How many clauses may pass between a name and what is said of it: 苏棠，十七岁，江州人，青岚宗弟子."""
_PARTICULAR = 9


def closes(page: Page, clause: Clause, end: int) -> bool:
    """Whether the clause has nothing more to say."""
    return end >= clause.end or bool(page.lexicon.pattern(_CLOSES).fullmatch(page.text, end, clause.end))


def setting(page: Page, clause: Clause, start: int, back: int = _INTRODUCTION) -> str:
    """What the sentence says before the phrase. After 如今, whatever it said of the past is over."""
    lead = page.text[max(nearby(page, clause, back, 0)[0].start, start - 2 * _REACH) : start]
    return _NOW.split(lead)[-1]


def named_after(page: Page, clause: Clause, end: int) -> Mention | None:
    """The name that the phrase leads up to: 舅舅周铁, 一个女儿叫林晚."""
    name = page.after(clause, end)
    between = page.text[end : name.start].strip("—：那个位") if name and name.start - end < 6 else None
    given = between == "" or between in page.lexicon.words("bearers.namers")
    return name if name and given and name.form == "name" else None


def bearer(page: Page, clause: Clause, start: int, end: int, other_than: str | None = None) -> Owner | None:
    """Who is said to be the phrase, by 是 and its like or in apposition."""
    closed = closes(page, clause, end)
    if not closed and _GOES_ON.match(page.text, end):
        return None
    # In 是第一个闯进青岚宗的人, all that stands before 青岚宗 governs it.
    modifiers = page.lexicon.pattern(_DESCRIPTION + (_SHORT if "的" in page.text[start:end] else _LONG))
    earlier = [each for each in characters(clause) if start - _REACH <= each.end <= start]
    for person in reversed(earlier):
        link = _link(page, person.end, start, closed, modifiers)
        if link and not _is_an_object(page, clause, person, link["apposer"]):
            return as_owner(person) if person.entity != other_than else _beside(page, clause, other_than)
    opening = max(clause.start, page.text.rfind("：", max(clause.start, start - _REACH), start) + 1)
    if start - opening > _REACH:
        return None
    if link := _link(page, opening, start, closed, modifiers):
        return _left_out(page, clause, link, other_than)
    bare = closed and not earlier and modifiers.fullmatch(page.text, opening, start)
    return _beside(page, clause, other_than) if bare else None


def _is_an_object(page: Page, clause: Clause, person: Mention, apposer: str | None) -> bool:
    """给他一个队长, 你那位秀才."""
    owns = apposer in ("那个", "那位") and person.form != "name"
    return owns or (apposer is not None and page.text.endswith(_GIVES, clause.start, person.start))


def _link(page: Page, since: int, start: int, closed: bool, modifiers: re.Pattern[str]) -> re.Match[str] | None:
    link = page.lexicon.pattern(_LINK).fullmatch(page.text, since, start)
    fits = link and (closed or link["apposer"]) and modifiers.fullmatch(link["modifiers"])
    return link if fits else None


def _left_out(page: Page, clause: Clause, link: re.Match[str], other_than: str | None) -> Owner | None:
    """The clause does not name its subject."""
    if link["apposer"] in ("身为", "作为", "贵为", "身居"):
        following = nearby(page, clause, 0, 1)[-1]
        if following is not clause and following.subject_mention:
            return as_owner(following.subject_mention)
        person = clause.speaker if clause.quoted else clause.subject
        return Owner(person, not clause.quoted and clause.subject_sure) if person else None
    if link["apposer"]:
        # 这位执事 has been spoken of, and 一个执事 is somebody new.
        again = link["apposer"] in ("这位", "这个", "这名") and not clause.quoted
        return last_named(page, clause, (other_than,)) if again else None
    if named := _beside(page, clause, other_than):
        return named
    if link["pointer"] and link["pointer"] not in ("这", "那", "这位", "那位", "这个", "那个"):
        return last_named(page, clause, (other_than, clause.speaker))
    previous = nearby(page, clause, 1, 0)[0]
    # In 他回头，是赤焰门的人 it is someone else who has come.
    noticed = previous is clause or page.lexicon.find("bearers.notices", previous.text[-_REACH:])
    goes_on = link["adverbs"] not in ("", "正", "却", "竟", "原来", "果然") or link["copula"] != "是" or not noticed
    introduced = previous is not clause and page.lexicon.find("factions.introduces", previous.text[-_REACH:])
    if clause.subject is None and previous.subject is None and page.lexicon.pattern(_POINTS_BACK).match(previous.text):
        return last_named(page, previous, (other_than,)) if goes_on else None
    about = previous if clause.subject is None and goes_on else clause
    if about.subject is None or about.subject == other_than or link["pointer"] or not (goes_on or introduced):
        return None
    return Owner(about.subject, about.subject_sure)


def _beside(page: Page, clause: Clause, other_than: str | None) -> Owner | None:
    return next(
        (each for each in (name_next(page, clause), name_before(page, clause)) if each and each.id != other_than), None
    )


def name_next(page: Page, clause: Clause) -> Owner | None:
    """The next clause only gives a name: …，名叫林晚."""
    following = nearby(page, clause, 0, 1)[-1]
    named = characters(following) if following is not clause and following.quoted == clause.quoted else []
    if not named or named[-1].end != following.end or any(each.entity != named[0].entity for each in named):
        return None
    lead = page.text[following.start : named[0].start]
    given = named[-1].form == "name" and (not lead or lead in page.lexicon.words("bearers.namers"))
    return as_owner(named[-1]) if given else None


def name_before(page: Page, clause: Clause) -> Owner | None:
    """The name to which the clause stands in apposition."""
    for previous in reversed(nearby(page, clause, _INTRODUCTION, 0)[:-1]):
        named = characters(previous) if previous.quoted == clause.quoted else []
        if named and named[-1].end == previous.end and named[-1].form == "name":
            name = named[-1]
            presented = _PRESENTS.search(page.text, max(previous.start, name.start - _REACH), name.start)
            # In 陆迟杀了赵虎，… the name is an object.
            heads = (
                previous.subject_mention.entity == name.entity
                if previous.subject_mention
                else name.start == previous.start
            )
            if presented or heads or page.text[name.start - 1] == "的":
                return as_owner(name)
        if len(previous.text) > (_PARTICULAR // 2 if previous.subject_mention else _PARTICULAR):
            return None
    return None
