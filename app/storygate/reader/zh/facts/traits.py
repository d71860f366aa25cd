"""Looks, habits, work and home towns in Chinese."""

from collections.abc import Iterator

from storygate.reader.page import Clause, Page
from storygate.reader.shared.body.looks import LooksGrammar, colouring, marks
from storygate.reader.shared.body.owners import (
    Owner,
    before,
    described,
    has,
    introduced,
    is_real,
    named_next,
    nearby,
    people,
    reach_on,
)
from storygate.reader.shared.body.traits import (
    career_changes,
    foods,
    habits,
    stated_traits,
    trait,
    two_levels,
)
from storygate.story.claims import Claim
from storygate.story.numerals import parse_number
from storygate.story.traits import Trait

_LOOKS = LooksGrammar(
    colour_first=r"(?<![明苍惨空清表坦漂抹摸天嫣])(?P<colour><traits.colours>)(?<!白(?=眼))<traits.textures>{0,4}"
    r"(?P<noun><traits.coloured>)(?![圈眶镜罩皮底前神光泪带簪夹卡绳箍饰冠现出生了着动布送放起觉射作光亮白黑紫青红抖心头笔])",
    noun_first=r"(?P<noun><traits.coloured>)(?<![^头长短卷须]发)(?<![^双]眼)(?<![^胡]须)<traits.verbs>{0,4}(?P<colour><traits.colours>)"
    r"(?:色的?|的|得|(?<=又.)又|(?<=白)了|(?<=[很极是][黑蓝绿灰])$|(?<=[皆尽俱全都]白)|如.|似.|"
    r"(?<=[乌漆雪银花灰湛碧金火黝][黑白蓝绿黄红])|(?<=白[皙净嫩]))(?![^，。]{0,2}[衣裙袍衫])",
    side=r"(?P<side>[左右])(?:[边侧]的?|半边)?(?:那[只条])?[后前小大上]?$",
    recalled=r"[那这][一个颗块道条处枚片朵只][^，]{0,8}$",
    describes_next=r"..(?:.眼)?<body.strangers.others>|..[^，上里中间下]{0,2}的(?!颜色|深处|$)",
    colour_next=r"(?P<noun><traits.coloured>)(?<![^头长短卷须]发)(?<![^双]眼)(?<![^胡]须)[^，。]{0,6}，"
    r"(?:<traits.verbs>|淡淡的|浅浅的){1,4}(?P<colour><traits.colours>)(?:色的?|的)$",
)
_OF_ANOTHER = r"的(?!身|个|脸|人$|$)|<body.strangers>"
_AVOIDED_BEFORE = r"(?:<traits.avoids>)[^，]{0,3}$"
_AVOIDED_AFTER = r"[^，不没]{0,4}过敏|[^，]{0,2}就(?:会|要)?(?:浑身|全身)?(?:起疹|起红疹|长疹|喘不上)"
_IS_A = (
    r"(?:(?<![不像算])是一?[个名位]?|身为一?[个名位]?|作为一?[个名位]?|[这那][位名]|[当做干]了[^，]{1,4}(?:年|辈子)的?)"
    r"(?:[^，是]{1,10}的)?"
    r"(?:[老小女男]|实习|资深|退休|主治|中学|小学|高中|初中|大学|[^，是的]{1,3}科)?$"
)
_FIELD_OF = r"(?:[^，]{0,2}的)?[老女男]?(?:大夫|医生|医师|主任|专家|圣手|护士|老师|教师|教授|系|专业)"
_PRACTISES = r"(?:教|[学读念]的是|是学|主修|(?:教|看|干|做)了[^，]{1,4}(?:年|辈子)的?)(?:初中|高中|小学)?$"
_WORKPLACE = r"在[^，]{2,12}$"
_HEIGHT = (
    r"[一1]米(?P<tens>[四五六七八九4-9])(?P<units>[一二三四五六七八九\d])?"
    r"|1(?<!\d1)(?P<ten>[4-9])(?P<unit>\d)(?:cm|厘米|公分)"
)
_OF_HEIGHT = r"[多几]?的?(?:大?个[子头儿]|身高|大高个)"
_BIRTHDAY = (
    r"生[日辰][就正]?[是在]?(?P<calendar>[农阴阳公]历)?"
    r"(?P<date>(?P<month>[正冬腊]|[一二三四五六七八九十\d]{1,2})月(?:初?(?P<day>[一二三四五六七八九十\d]{1,3}))?)"
)
_CAREER = (
    r"(?P<verb>[开当教卖修跑唱])了(?P<years>[一二三四五六七八九十]{2,3}|[五六七八九十]|\d\d)年的?"
    r"(?P<what>[^，。！？”\n的]{1,5})(?=[，。！”])"
)
_MONTHS = {"正": 1, "冬": 11, "腊": 12}
_GRADUATED = r"毕业[于自](?P<to>[^，。的]{2,6}?(?:大学|学院))|是(?P<of>[^，。的是]{2,6}?(?:大学|学院))[^，。]{0,5}?毕业"


def extract(page: Page) -> Iterator[Claim]:
    yield from colouring(page, _LOOKS)
    yield from marks(page, _LOOKS)
    yield from stated_traits(page, _OF_ANOTHER)
    yield from habits(page)
    yield from foods(page, _AVOIDED_BEFORE, _AVOIDED_AFTER)
    yield from career_changes(page)
    yield from _work(page)
    yield from _heights(page)
    yield from _schools(page)
    yield from _careers(page)
    yield from _birthdays(page)


def _work(page: Page) -> Iterator[Claim]:
    for clause, start, end in page.cues("traits.work"):
        slot, value = two_levels(page.lexicon, "traits.work")[page.text[start:end]]
        lead = before(page, clause, start)
        title = page.lexicon.pattern(_FIELD_OF).match(page.text, end, clause.end) if slot != "profession" else None
        practises = page.lexicon.pattern(_PRACTISES).search(lead) if slot != "profession" else None
        if slot != "profession" and not (title or practises):
            continue
        last = title.end() if title else end
        owner = named_next(page, clause, last)
        link = None if owner else practises or page.lexicon.pattern(_IS_A).search(lead)
        if link and (practises or page.text[last : clause.end] in ("", "的", "出身") or link[0][0] in "这那身作"):
            owner = _worker(page, clause, start - len(link[0]))
        if lead.endswith("的") and any(person.end == start - 1 for person in people(clause)):
            continue  # Anyone may be somebody's teacher.
        if owner and is_real(page, clause, start) and not has(page, "traits.former", start - len(lead), start):
            yield trait(page, clause, owner, slot, value, (start, end))


def _worker(page: Page, clause: Clause, at: int) -> Owner | None:
    """In 邵闻再来，这位老大夫… the description takes up the last person named."""
    if not clause.text.startswith(("这位", "那位", "这名", "那名")):
        if clause.text.startswith(("作为", "身为")):
            return introduced(page, clause)
        place = page.lexicon.pattern(_WORKPLACE).search(page.text, max(clause.start, at - 14), at)
        at = place.start() if place else at
        return described(page, clause, at, at)
    named = {mention.entity for other in nearby(page, clause, 2, 0)[:-1] for mention in people(other)}
    return Owner(named.pop(), False) if len(named) == 1 and at - clause.start < 6 else None


def _heights(page: Page) -> Iterator[Claim]:
    """To within a few centimetres; 一米八 alone stands for anything up to 一米八九."""
    for clause, match in page.matches(_HEIGHT):
        start, end = match.span()
        label = page.lexicon.pattern("(?:身高|个子|个头)(?:足?有|是|才|只有|：)?$").search(before(page, clause, start))
        if not (label or page.lexicon.pattern(_OF_HEIGHT).match(page.text, end)):
            continue
        if owner := described(page, clause, start - len(label[0]) if label else start, end):
            units = match["units"] or match["unit"]
            low = (
                100 + 10 * int(parse_number(match["tens"] or match["ten"]) or 0) + int(parse_number(units or "0") or 0)
            )
            near = frozenset(map(str, range(low - 2, low + (3 if units else 10))))
            yield trait(page, clause, owner, "stature", str(low), (start, end), Trait(near))


def _schools(page: Page) -> Iterator[Claim]:
    for clause, match in page.matches(_GRADUATED):
        group = "to" if match["to"] else "of"
        higher = has(page, "traits.higher_degrees", clause.start, reach_on(page, clause, match.end()))
        if not higher and (owner := described(page, clause, match.start(), match.start())):
            yield trait(page, clause, owner, "university", match[group], match.span(group))


def _birthdays(page: Page) -> Iterator[Claim]:
    for clause, match in page.matches(_BIRTHDAY):
        if owner := described(page, clause, match.start(), match.end()):
            month = str(_MONTHS.get(match["month"]) or parse_number(match["month"]))
            value = f"{month}/{parse_number(match['day'])}" if match["day"] else month
            detail = Trait(frozenset({month}), scale=match["calendar"] or "")
            yield trait(page, clause, owner, "birthday", value, match.span("date"), detail)


def _careers(page: Page) -> Iterator[Claim]:
    """The same verb and the same number of years are the same career: 开了三十年公交车."""
    for clause, match in page.matches(_CAREER):
        what = match["what"]
        if what in page.lexicon.words("traits.any_work") or what in page.lexicon.words("traits.work.subject"):
            continue
        if owner := described(page, clause, match.start(), match.end()):
            parts = frozenset(what[first:last] for last in range(len(what) + 1) for first in range(last))
            slot = f"career: {match['verb']}{parse_number(match['years'])}"
            yield trait(page, clause, owner, slot, what, match.span("what"), Trait(parts, match[0]))
