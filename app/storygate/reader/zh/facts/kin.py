"""Kinship and forms of address in Chinese."""

from collections.abc import Iterator

from storygate.reader.page import Clause, Mention, Page
from storygate.reader.shared.body.kin import (
    Word,
    address,
    as_owner,
    kin_words,
    kinship,
    person_ending,
    person_starting,
)
from storygate.reader.shared.body.owners import (
    Owner,
    after,
    before,
    has,
    introduced,
    is_said_of_owner,
    last_named,
    nearby,
    owner_of,
    people,
)
from storygate.reader.zh.relatives import outside_the_cast
from storygate.story.claims import Claim
from storygate.story.kin import Among, Term, tie_in

_LEAD = (
    r"(?P<link>的|之|(?:[只还就]|[上下][头面])?有(?:一个|一位|个|位)|就(?:这么)?一个|家)?"
    r"(?:<kin.qualifiers>|[^，的是和与]{1,3}岁的){0,3}$"
)
_DESCRIPTION = r"(?:[最从一唯失多那]|刚|新|明媒|未过门)[^的是]{1,9}的<kin.qualifiers>{0,2}"
_NAMED = r"(?:名?叫做?|名唤|唤作|名为|——|：)?"
_COPULA = (
    r"(?<![不像算若要倒于但可只还总老])(?:[就正乃便也才本原却竟还可]|也就|本就|毕竟|到底|其实|终究)?(?:是|作为|身为)$"
)
_IS_NEXT = r"(?:就|正|便)?是"
_CALLED = r"(?:叫|作|为|做)?(?:一声)?<kin.qualifiers>?"
_COUNTED = r"(?:这么一个|这一个|一个|这个|这位)[做当]?<kin.qualifiers>{0,2}"
_CHAINED = (
    r"的?(?:亡|已故的?|死去的)?<kin.qualifiers>?(?P<first><kin.terms>)(?:留下|所生|生|家)?的<kin.qualifiers>{0,2}"
)
_PRONOUNS = ("他", "她", "你", "我", "您")
_HAIL = r"(?:(?:多谢|谢谢|见过|拜见|参见|恭喜|好的?|是)?)(?P<name>.{0,3}?)<kin.qualifiers>?"


def extract(page: Page) -> Iterator[Claim]:
    for word in kin_words(page):
        ties = [*_ties(page, word), *_called(page, word), *_counted(page, word), *_chained(page, word)]
        yield from ties
        if word.clause.quoted and not ties:
            yield from address(page, word, _hailed(page, word))


def _ties(page: Page, word: Word) -> Iterator[Claim]:
    clause = word.clause
    lead = page.lexicon.pattern(_LEAD).search(before(page, clause, word.start))
    at = word.start - (len(lead[0]) if lead else 0)
    linked = page.text[word.start] == "之" or bool(lead and lead[0].strip("小大老二三四五六七八九"))
    whose, opens = _possessor(page, clause, at, linked)
    if whose is None and (far := _far_possessor(page, word)):
        whose, opens = as_owner(far), far.start
    naming = page.lexicon.pattern(_NAMED).match(after(page, clause, word.end))
    named = person_starting(clause, word.end + (naming.end() if naming else 0))
    if named and named.form == "name":
        if (
            whose is None
            and not clause.quoted
            and _is_bare(page, clause, at)
            and page.text[named.end : named.end + 1] != "之"
        ):
            whose = _point_of_view(page, clause, at, named.entity)
        elif whose is None and page.text[at - 1 : at] in ("他", "她", "你"):
            whose = last_named(page, clause, (named.entity, clause.speaker))
        # With no possessor at all, the relative is still of someone on stage; after 的, of someone outside the cast.
        if whose or not (linked or page.text[named.end : named.end + 1] == "之") or page.text[at - 1 : at] in _PRONOUNS:
            yield from kinship(page, word, whose, as_owner(named))
    elif not whose and page.text[at - 1 : at] in _PRONOUNS and _ends_phrase(page, word):
        yield from kinship(page, word, None, _described(page, word, at - 1, Owner("", False)))
    elif whose and _ends_phrase(page, word):
        if page.text[opens - 1 : opens] in ("和", "与") and (both := person_ending(clause, opens - 1)):
            opens = both.start
            yield from kinship(page, word, as_owner(both), _described(page, word, opens, whose))
        who = _described(page, word, opens, whose) or _named_after(page, clause)
        if who or page.text.endswith("是", clause.start, opens):
            yield from kinship(page, word, whose, who)
    elif whose and opens == clause.start and (link := page.lexicon.pattern(_IS_NEXT).match(page.text, word.end)):
        named = person_starting(clause, link.end())
        if named and named.end == clause.end:
            yield from kinship(page, word, whose, as_owner(named))
    if whose and not named:
        yield from outside_the_cast(page, word, whose, at)


def _possessor(page: Page, clause: Clause, at: int, linked: bool) -> tuple[Owner | None, int]:
    """Whose relative it is, and where that phrase begins."""
    if mention := person_ending(clause, at):
        if page.script and page.text[mention.start : at] == "我":
            return Owner(mention.entity, mention.sure, named=True), mention.start
        # 林晚师姐 is Lin Wan herself.
        return (as_owner(mention) if linked or mention.form == "pronoun" else None), mention.start
    if clause.speaker and (humble := page.lexicon.pattern("<kin.oneself>$").search(before(page, clause, at))):
        return Owner(clause.speaker, clause.speaker_sure), at - len(humble[0])
    if page.text.endswith("自己", clause.start, at) and clause.subject:
        return Owner(clause.subject, clause.subject_sure), at - 2
    if (
        page.text.startswith(("有", "还有", "只有", "就", "上", "下"), at)
        and linked
        and is_said_of_owner(page, clause, at)
    ):
        speaker = Owner(clause.speaker, False) if clause.speaker else None
        return owner_of(page, clause, at) or speaker, at
    return None, at


def _far_possessor(page: Page, word: Word) -> Mention | None:
    """After 是, the possessor may have no 的, or a whole description: 是关羽一手带大的侄女."""
    mention = page.before(word.clause, word.start)
    if mention is None or not page.text.endswith("是", word.clause.start, mention.start):
        return None
    between = page.text[mention.end : word.start]
    plain = not between or page.lexicon.pattern(_DESCRIPTION).fullmatch(between)
    return mention if plain and _ends_phrase(page, word) else None


def _is_bare(page: Page, clause: Clause, at: int) -> bool:
    return at == clause.start or page.text[at - 1] in "和与跟对给向带着了见找替帮把"


def _point_of_view(page: Page, clause: Clause, at: int, relative: str) -> Owner | None:
    """In 她带着弟弟石头, the brother is the subject's."""
    own = clause.subject_mention is None or clause.subject_mention.start < at
    subjects = (other.subject for other in reversed(nearby(page, clause, 2, 0)) if own or other is not clause)
    subject = next((subject for subject in subjects if subject and subject != relative), None)
    return Owner(subject, False) if subject else None


def _ends_phrase(page: Page, word: Word) -> bool:
    return not page.text[word.end : min(word.clause.end, word.end + 4)].strip("啊呀呢嘛啦哪儿哎")


def _described(page: Page, word: Word, opens: int, whose: Owner) -> Owner | None:
    """Who is said to be the relative: the subject of 是, or a name in apposition."""
    clause = word.clause
    if copula := page.lexicon.pattern(_COPULA).search(before(page, clause, opens)):
        at = opens - len(copula[0])
        if mention := person_ending(clause, at):
            return as_owner(mention) if mention.entity != whose.id else _carried_subject(page, clause, whose)
        if at == clause.start and copula[0] in ("身为", "作为"):
            return introduced(page, clause)
        if clause.quoted and page.text[clause.start : at] in ("这", "这位", "这个"):
            return _name_beside(page, clause, 1) or _pointed_at(page, clause)
        if at == clause.start:
            return (
                _name_beside(page, clause, -1) or _name_beside(page, clause, 1) or _carried_subject(page, clause, whose)
            )
        return owner_of(page, clause, at) if is_said_of_owner(page, clause, at) else None
    if opens == clause.start:
        return _name_beside(page, clause, -1) if not clause.quoted else _name_beside(page, clause, 1)
    return None


def _name_beside(page: Page, clause: Clause, step: int) -> Owner | None:
    """A neighbouring clause that is nothing but a name."""
    for other in nearby(page, clause, 1, 1):
        named = [mention for mention in people(other) if mention.form == "name" and mention.end == other.end]
        if other.index == clause.index + step and named:
            lead = page.text[other.start : min(m.start for m in people(other) if m.entity == named[0].entity)]
            if lead.rpartition("：")[2] in (
                "",
                "叫",
                "名叫",
                "叫做",
                "名唤",
                "唤作",
                "就是",
                "便是",
                "这是",
                "这位是",
                "那是",
            ):
                return None if clause.quoted and step < 0 and not lead else as_owner(named[0])
    return None


def _pointed_at(page: Page, clause: Clause) -> Owner | None:
    """The one other person in the narration that leads up to 这是我弟弟."""
    lead = [
        other for other in page.clauses[max(0, clause.index - 3) : clause.index] if other.paragraph == clause.paragraph
    ]
    others = {each.entity for other in lead if not other.quoted for each in people(other)} - {
        clause.speaker,
    }
    pointing = any(has(page, "kin.points", other.start, other.end) for other in lead)
    return Owner(others.pop(), False) if len(others) == 1 and pointing else None


def _named_after(page: Page, clause: Clause) -> Owner | None:
    """他有个女儿，名叫林晚."""
    following = nearby(page, clause, 0, 1)[-1]
    introduces = any(word in clause.text for word in ("有", "一个", "是")) and following is not clause
    return _name_beside(page, clause, 1) if introduces else None


def _carried_subject(page: Page, clause: Clause, whose: Owner) -> Owner | None:
    earlier = nearby(page, clause, 1, 0)[:-1]
    subject = earlier[0].subject if earlier else None
    return Owner(subject, False) if subject and subject != whose.id and len(people(earlier[0])) < 2 else None


def _counted(page: Page, word: Word) -> Iterator[Claim]:
    """周铁只有林晚一个女儿, 周铁这个做舅舅的."""
    clause = word.clause
    who = page.before(clause, word.start)
    link = who and page.lexicon.pattern(_COUNTED).fullmatch(page.text, who.end, word.start)
    if not who or not link or (who.form == "pronoun" and link[0] == "这个"):
        return  # 我这个哥哥 is either "I, the brother" or "this brother of mine".
    if page.text.endswith(("有", "就"), clause.start, who.start):
        whose = owner_of(page, clause, who.start)
    else:
        others = {each.entity for other in nearby(page, clause, 1, 1) for each in people(other)} - {who.entity}
        whose = Owner(others.pop(), False) if len(others) == 1 and "这" in link[0] else None
    yield from kinship(page, word, whose, as_owner(who))


def _chained(page: Page, word: Word) -> Iterator[Claim]:
    """是林晚母亲的弟弟: an uncle on the mother's side."""
    whose = page.before(word.clause, word.start)
    link = whose and page.lexicon.pattern(_CHAINED).fullmatch(page.text, whose.end, word.start)
    if not whose or not link or not _ends_phrase(page, word):
        return
    first, second = tie_in(page.lexicon.meanings("kin.terms")[link["first"]].replace("_", " ")), tie_in(word.value)
    if first and second and (tie := first.then(second)):
        owner = Owner(whose.entity, whose.sure)
        start = link.start("first")
        for claim in kinship(page, word._replace(value=str(tie)), owner, _described(page, word, whose.start, owner)):
            detail = claim.detail._replace(term=Term()) if isinstance(claim.detail, Among) else None
            yield claim._replace(focus=page.span(start, word.end), words=page.original[start : word.end], detail=detail)


def _called(page: Page, word: Word) -> Iterator[Claim]:
    """管他叫二叔, 叫她一声师姐."""
    clause = word.clause
    who = page.before(clause, word.start)
    if (
        not who
        or not _ends_phrase(page, word)
        or not page.text.endswith((*"管唤称叫喊", "叫了", "喊了", "唤了"), clause.start, who.start)
    ):
        return
    caller = owner_of(page, clause, who.start)
    called = page.lexicon.pattern(_CALLED).fullmatch(page.text, who.end, word.start)
    if called and caller and not page.negated(clause, who.start - 1):
        yield from address(page, word, as_owner(who), caller)


def _hailed(page: Page, word: Word) -> Owner | None:
    """Whom a vocative such as 师姐 or 林师姐 is said to."""
    clause = word.clause
    if word.start - clause.start > 8:
        return None
    covering = next((m for m in people(clause) if m.form == "name" and m.start < word.start <= m.end), None)
    if covering and covering.start == clause.start:
        return as_owner(covering)
    lead = page.lexicon.pattern(_HAIL).fullmatch(page.text, clause.start, word.start)
    if not lead or not clause.addressee or not (_ends_phrase(page, word) or page.text[word.end] in "你您"):
        return None
    if lead["name"] not in page.bible.name(clause.addressee):
        return None
    return Owner(clause.addressee, clause.addressee_sure)
