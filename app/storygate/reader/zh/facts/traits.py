"""Looks, habits, work and home towns in Chinese."""

from collections.abc import Iterator

from storygate.reader.page import Clause, Page, characters
from storygate.reader.shared.body.habits import foods, habits
from storygate.reader.shared.body.limbs import SIDES
from storygate.reader.shared.body.looks import LooksGrammar, colouring
from storygate.reader.shared.body.marks import MarksGrammar, marks
from storygate.reader.shared.body.portraits import whose
from storygate.reader.shared.body.traits import (
    bearer,
    career_changes,
    is_learning,
    other_hand,
    stated_traits,
    trait,
    two_levels,
)
from storygate.reader.shared.owners import Owner, described, introduced, named_next
from storygate.reader.shared.reality import is_real
from storygate.reader.shared.surroundings import before, has, nearby, reach_back, reach_on
from storygate.story.claims import Claim
from storygate.story.numerals import parse_number
from storygate.story.traits import DOES, Trait

_NOUN = r"(?P<noun><traits.coloured>)(?<![一半]卷发)(?<![^头长短卷须毛鬈]发)(?<![^双义凤杏花子猫]眼)(?<![^胡长短髭]须)"
_LOOKS = LooksGrammar(
    colour_first=r"(?<![明苍惨空清表坦漂抹摸天嫣])(?P<colour><traits.colours>)(?<!白(?=眼))"
    r"(?:(?:得[像如发能]|如|似)[^，的]{1,5}的|[^，的]{0,2}[般样]的)?(?:<traits.textures>|.?(?P<twice>.)(?P=twice)的){0,5}"
    r"(?P<noun><traits.coloured>)(?![圈眶镜罩皮底前神光泪带簪夹卡绳箍饰冠现出生了着动布送放起觉射作光亮白黑紫青红抖心头笔参鸡])",
    noun_first=rf"{_NOUN}<traits.verbs>{{0,4}}(?:[^，]{{1,4}}(?:一样|般|似)的)?(?P<colour><traits.colours>)"
    r"(?:色的?|的|得|(?<=又.)又|(?<=白)了|(?<=[很极是][黑蓝绿灰])$|(?<=[皆尽俱全都]白)|如.|似.|(?P<twice>.)(?P=twice)|"
    r"(?<=[乌漆雪银花灰湛碧金火黝墨焦枯斑][黑白蓝绿黄红])|(?<=白[皙净嫩])|(?<=乌亮))(?![^，。]{0,2}[衣裙袍衫])",
    describes_next=r"..[^，]{0,2}<body.strangers.others>|..[^，上里中间下]{0,2}的(?!颜色|深处|$)",
    own_growth=r"(?:[一满那]头|[一那满][把部脸撮绺缕]|<traits.grooms>)[^，他她你我]{0,8}$",
    colour_next=rf"{_NOUN}[^，。]{{0,6}}，(?:(?:<traits.verbs>|淡淡的|浅浅的){{1,4}}(?=.{{1,3}}的$|.{{1,3}}色$)|(?=.{{1,2}}得[像发]|..如))"
    r"(?P<colour><traits.colours>)",
)
_MARKS = MarksGrammar(
    side=r"(?P<side>[左右])(?:[边侧面]的?|半边)?(?:那[只条])?[后前小大上]?$",
    recalled=r"[那这][一个颗块道条处枚片朵只粒点][^，]{0,8}$|[^有着]{2}的[^，]{0,2}$",
)
_OF_ANOTHER = (
    r"的(?!身(?!影)|个|脸|人$|习惯|毛病|$)|<body.strangers>|(?<=行.).|(?<=发)[了现出生布言表火话誓]|(?<=[没有])[刮少掉]"
)
_AVOIDED_BEFORE = r"(?:<traits.avoids>)[^，]{0,3}$"
_AVOIDED_AFTER = r"[^，不没]{0,4}过敏|[^，]{0,2}就(?:会|要)?(?:浑身|全身)?(?:起疹|起红疹|长疹|喘不上)"
_IS_A = (
    r"(?:(?<![不像算])是一?[个名位]?|身为一?[个名位]?|作为一?[个名位]?|这[位名]|[当做干]了[^，]{1,4}(?:年|辈子)的?|"
    r"在[^，]{2,10}[当做]|这个[当做干])"
    r"(?:[^，是]{1,10}的)?"
    r"(?:[老小女男]|实习|资深|退休|主治|中学|小学|高中|初中|大学|[^，是的]{1,3}科)?$"
)
_FIELD_OF = r"(?:[^，]{0,2}的)?[老女男]?(?:大夫|医生|医师|主任|专家|圣手|护士|老师|教师|教授|系|专业)"
_PRACTISES = r"(?:教|[学读念教]的是|是学|主修|(?:教|看|干|做)[了过](?:[^，]{1,4}(?:年|辈子)的?)?)(?:初中|高中|小学)?$"
_HAND = r"(?P<side>[左右])(?<!左右)手(?![边侧方面腕背心指臂])"
_HAND_IN_USE = r"(?:[用使是拿靠](?:的是?|惯了?)?|惯了?|(?:惯|常用|拿手|顺手)[^，]{0,4}的)$"
_FINE_WORK = r"(?<![标竹书])<traits.fine_work>(?![记直挺筒盒钱])"
_HEIGHT = (
    r"[一1]米(?P<tens>[四五六七八九4-9])(?P<units>[一二三四五六七八九\d])?"
    r"|1(?<!\d1)(?P<ten>[4-9])(?P<unit>\d)(?:cm|厘米|公分)"
)
_HEIGHT_IS = r"(?:身高|个子|个头|身量)[^，]{0,3}$"
_OF_HEIGHT = r"(?:[多几]|出头|上下|左右|不到)?(?:的?[大小]?高?(?:个[子头儿]|身高|大高个)|$)"
_SHORT, _TALL = 155, 180
_BIRTHDAY = (
    r"生[日辰][就正]?[是在]?(?P<calendar>[农阴阳公]历)?"
    r"(?P<date>(?P<month>[正冬腊]|[一二三四五六七八九十\d]{1,2})月(?:初?(?P<day>[一二三四五六七八九十\d]{1,3}))?)"
)
_CAREER = (
    r"(?P<verb>[开当教卖修跑唱打杀剃行])了(?:(?P<years>[一二三四五六七八九十]{2,3}|[五六七八九十]|\d\d)年|[一半]辈子)的?"
    r"(?P<what>[^，。！？”\n的]{1,5})(?=[，。！”])"
)
_LONGEST_PHRASE = 20
_MONTHS = {"正": 1, "冬": 11, "腊": 12}
_GRADUATED = r"毕业[于自](?P<to>[^，。的]{2,6}?(?:大学|学院))|是(?P<of>[^，。的是]{2,6}?(?:大学|学院))[^，。]{0,5}?毕业"


def extract(page: Page) -> Iterator[Claim]:
    yield from colouring(page, _LOOKS)
    yield from marks(page, _MARKS)
    yield from stated_traits(page, _OF_ANOTHER)
    yield from habits(page)
    yield from foods(page, _AVOIDED_BEFORE, _AVOIDED_AFTER)
    yield from career_changes(page)
    yield from _work(page)
    yield from _hands(page)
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
            owner = _worker(page, clause, start - len(link[0]), strict=not practises and "了" not in link[0])
        if lead.endswith("部"):
            continue  # 户部郎中 is no physician.
        if lead.endswith("的") and any(person.end == start - 1 for person in characters(clause)):
            continue  # Anyone may be somebody's teacher.
        former = slot == "profession" and has(page, "traits.former", start - len(lead), start)
        if owner and is_real(page, clause, start) and not former:
            yield trait(page, clause, owner, slot, value, (start, end))


def _worker(page: Page, clause: Clause, at: int, *, strict: bool) -> Owner | None:
    """`strict` where the link is a mere 是, whose subject may be anything."""
    if clause.text.startswith(("作为", "身为")):
        return introduced(page, clause)
    if strict and not clause.text.startswith(("这位", "这名")):
        return described(page, clause, at, at, whose)
    return bearer(page, clause, at, at)


def _hands(page: Page) -> Iterator[Claim]:
    """The hand that someone is said to use by habit, or is seen to write or eat with."""
    for clause, match in page.matches(_HAND):
        start, end = match.span()
        around = nearby(page, clause, 1, 1)
        in_use = page.lexicon.pattern(_HAND_IN_USE).search(before(page, clause, start))
        last = reach_on(page, clause, end)
        fine_work = page.lexicon.pattern(_FINE_WORK).search(page.text, end, last)
        # To hold a cup in one hand by habit is not to be left-handed.
        general = end == clause.end or fine_work or page.text[start - 1] == "的" or page.text[end:last] == "的"
        habitual = in_use and general and has(page, "traits.habitual", reach_back(page, clause, start), start)
        if not (habitual or (fine_work and match["side"] == "右")) or has(page, "traits.unable", end, last):
            continue
        # In 用他惯使的右手 the hand is the subject's, whoever 他 was taken for.
        at = clause.subject_mention.end if in_use and clause.subject_mention else start
        if owner := bearer(page, clause, min(at, start), start):
            detail = Trait(swap=other_hand(page.original[start:end]), phrase=clause.text[-_LONGEST_PHRASE:])
            value = SIDES[match["side"]] if habitual else DOES
            claim = trait(page, clause, owner, "handedness", value, (start, end), detail)
            if habitual or not has(page, "traits.other_hand", around[0].start, around[-1].end):
                yield claim._replace(event=is_learning(page, clause))


def _heights(page: Page) -> Iterator[Claim]:
    """To within a few centimetres; 一米八 alone stands for anything up to 一米八九."""
    for clause, match in page.matches(_HEIGHT):
        start, end = match.span()
        labelled = page.lexicon.pattern(_HEIGHT_IS).search(before(page, clause, start))
        if not (labelled or page.lexicon.pattern(_OF_HEIGHT).match(page.text, end, clause.end)):
            continue
        bare = not labelled and "个" not in page.text[end : end + 6]
        if owner := described(page, clause, start, end, whose) if bare else bearer(page, clause, start, end):
            units = match["units"] or match["unit"]
            low = (
                100 + 10 * int(parse_number(match["tens"] or match["ten"]) or 0) + int(parse_number(units or "0") or 0)
            )
            near = frozenset(map(str, range(low - 2, low + (3 if units else 10))))
            claim = trait(page, clause, owner, "stature", str(low), (start, end), Trait(near))
            yield claim
            if not _SHORT < low < _TALL:
                yield claim._replace(slot="height", value="tall" if low >= _TALL else "short")


def _schools(page: Page) -> Iterator[Claim]:
    for clause, match in page.matches(_GRADUATED) if "毕业" in page.text else ():
        group = "to" if match["to"] else "of"
        higher = has(page, "traits.higher_degrees", clause.start, reach_on(page, clause, match.end()))
        if not higher and (owner := described(page, clause, match.start(), match.start(), whose)):
            yield trait(page, clause, owner, "university", match[group], match.span(group))


def _birthdays(page: Page) -> Iterator[Claim]:
    for clause, match in page.matches(_BIRTHDAY):
        if owner := described(page, clause, match.start(), match.end(), whose):
            month = str(_MONTHS.get(match["month"]) or parse_number(match["month"]))
            value = f"{month}/{parse_number(match['day'])}" if match["day"] else month
            detail = Trait(frozenset({month}), scale=match["calendar"] or "")
            yield trait(page, clause, owner, "birthday", value, match.span("date"), detail)


def _careers(page: Page) -> Iterator[Claim]:
    """The same verb and the same number of years are the same career: 开了三十年公交车."""
    for clause, match in page.matches(_CAREER):
        what = match["what"]
        owner = described(page, clause, match.start(), match.end(), whose)
        if owner and (trade := page.lexicon.meanings("traits.work.profession").get(f"{match['verb']}{what}的")):
            yield trait(page, clause, owner, "profession", trade, match.span())._replace(focus=None)
        if what in page.lexicon.words("traits.any_work") or what in page.lexicon.words("traits.work.subject"):
            continue
        if owner and match["verb"] in "开当教卖修跑唱" and match["years"]:
            parts = frozenset(what[first:last] for last in range(len(what) + 1) for first in range(last))
            slot = f"career: {match['verb']}{parse_number(match['years'])}"
            yield trait(page, clause, owner, slot, what, match.span("what"), Trait(parts, match[0]))
