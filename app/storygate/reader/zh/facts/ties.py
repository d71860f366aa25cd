"""Ties in Chinese that no single kinship word states: pairs, weddings, only children, who is the elder."""

import re
from collections.abc import Iterator

from storygate.reader.page import Page
from storygate.reader.shared.body.kin import Word, changes, only_child, only_children, pair, pair_words
from storygate.reader.shared.owners import Owner, as_owner, doer, owner_of, person_ending, person_starting
from storygate.reader.shared.reality import is_negated, is_real
from storygate.reader.shared.stage import on_stage
from storygate.reader.shared.surroundings import before, has, nearby, reach_back
from storygate.reader.zh.bearers import bearer, name_before, named_after
from storygate.story.claims import FACTUAL, Attribute, Claim
from storygate.story.kin import BIRTH, SENIORITY

_ARE = r"(?:两人|二人|两个|俩)?(?P<are><bearers.adverbs>{0,3}是|这对)?(?:一对)?<kin.qualifiers>{0,2}$"
_JOINED = re.compile("[和与跟同、][他她]?$")
_ONE_CHILD = r"一[个根条](?:宝贝|亲生)?(?P<child>孩子|独苗|骨肉|血脉|娃|儿子|女儿|闺女)"
_CLAUSES_BACK = 6
_AGE_GAP = re.compile(
    r"(?:比(?P<other>.{1,5}?)(?:还|要|足足|整整|只)?)?(?P<way>大|小|年长|年幼)(?P<object>[^了]{1,3}?)??了?(?:整整|足足|有)?[一二两三四五六七八九十\d几]{1,3}$"
)
_ONLY = ("就", "只有", "就有", "只得", "只生了")
_BORN = "(?:的[大二三四五六七八九小长]?(?:..?[子女儿妹姐哥弟]|小姐|姑娘|少爷|[子女]))?"


def extract(page: Page) -> Iterator[Claim]:
    for word in pair_words(page):
        yield from pair(page, word, *_two_people(page, word))
    yield from changes(page)
    yield from _made(page)
    yield from only_children(page, r"<body.copulas>{0,3}是[^，]{1,8}")
    yield from _one_child(page)
    yield from _named_only_children(page)
    yield from _births(page)
    yield from _age_gaps(page)


def _two_people(page: Page, word: Word) -> tuple[Owner | None, Owner | None]:
    """林晚和沈砚是, 与沈砚是, 你我是, 他们是."""
    clause = word.clause
    link = page.lexicon.pattern(_ARE).search(before(page, clause, word.start))
    at = word.start - (len(link[0]) if link else 0)
    second = person_ending(clause, at)
    opens = second.start if second else at
    if joined := _JOINED.search(page.text, max(clause.start, opens - 2), opens):
        named = person_ending(clause, joined.start())
        first = as_owner(named) if named else name_before(page, clause) if joined.start() == clause.start else None
        return first, second and as_owner(second)
    both = not second and page.text.startswith(("俩", "二人", "两人"), word.end)
    if not link or not (link["are"] or both):
        return None, None
    if page.text.endswith(("你我", "咱们", "咱"), clause.start, at):
        speaker, listener = (Owner(each, False) if each else None for each in (clause.speaker, clause.addressee))
        return speaker, listener
    if clause.quoted or not (both or page.text.endswith(("他们", "她们"), clause.start, at) or link[0][0] in "两二"):
        return None, None
    two = sorted(on_stage(page, clause, _CLAUSES_BACK))
    return (Owner(two[0], False), Owner(two[1], False)) if len(two) == 2 else (None, None)


def _one_child(page: Page) -> Iterator[Claim]:
    """就林晚这一个孩子."""
    for clause, match in page.matches(_ONE_CHILD):
        child = page.before(clause, match.start())
        only = child and page.text.endswith(_ONLY, clause.start, child.start)
        if (
            child
            and only
            and page.text[child.end : match.start()] in ("", "这", "这么")
            and is_real(page, clause, child.start)
        ):
            yield only_child(page, clause, as_owner(child), *match.span("child"))


def _named_only_children(page: Page) -> Iterator[Claim]:
    """周铁的独生女儿林晚."""
    for clause, start, end in page.cues("kin.only_child"):
        child = named_after(page, clause, end) if page.text[start] == "独" else None
        if child and not page.text.startswith(("的", "之"), child.end) and is_real(page, clause, start):
            yield only_child(page, clause, as_owner(child), start, end)


def _births(page: Page) -> Iterator[Claim]:
    for clause, start, end in page.cues("kin.births"):
        noun = page.lexicon.pattern(_BORN).match(page.text, end, clause.end)
        end = noun.end() if noun else end
        name = named_after(page, clause, end)
        parent = person_ending(clause, start)
        who = as_owner(name) if name else bearer(page, clause, parent.start if parent else start, end)
        around = nearby(page, clause, 2, 2)
        first, last = around[0], around[-1]
        if who and is_real(page, clause, start) and not has(page, "kin.pretended", first.start, clause.end):
            event = any(has(page, cues, first.start, last.end) for cues in ("kin.changes", "kin.revelations"))
            yield page.claim(
                clause, BIRTH, who.id, page.text[start], event=event, sure=who.sure, focus=(start, start + 1)
            )


def _age_gaps(page: Page) -> Iterator[Claim]:
    """比她小三岁的沈舟, 沈舟小她三岁: who is the elder, whatever their tie."""
    for clause, years in page.matches("岁"):
        gap = _AGE_GAP.search(page.text, reach_back(page, clause, years.start()), years.start())
        other = gap and person_ending(clause, max(gap.end("other"), gap.end("object")))
        if not gap or not other or clause.telling not in FACTUAL:
            continue
        if page.text.startswith("的", years.end()):
            named = person_starting(clause, years.end() + 1)
            who = named and as_owner(named)
        else:
            who = owner_of(page, clause, gap.start())
        if who and who.id != other.entity:
            value = "elder" if gap["way"] in ("大", "年长") else "younger"
            sure = who.sure and other.sure
            yield page.claim(clause, SENIORITY, other.entity, value, slot=who.id, sure=sure, focus=gap.span("way"))


def _made(page: Page) -> Iterator[Claim]:
    """Ties that a verb makes: 嫁给沈砚, 拜周铁为师."""
    for clause, start, end in page.cues("kin.made"):
        who, whose = person_starting(clause, end), doer(page, clause, start)
        if not who or not whose or who.entity == whose.id or is_negated(page, clause, start):
            continue
        value = page.meaning("kin.made", start, end).replace("_", " ")
        rest = page.text[who.end : min(clause.end, who.end + 3)]
        complete = (
            rest.startswith(("为师", "为徒")) if value.startswith("school") else not rest.startswith(("的", "家"))
        )
        if complete and not clause.quoted and is_real(page, clause, start):
            claim = page.claim(clause, Attribute.KIN, whose.id, value, slot=who.entity, event=True, sure=False)
            yield claim._replace(words=page.lexicon.ordered(f"kin.terms.{value.replace(' ', '_')}")[0])
