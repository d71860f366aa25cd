"""What a number does in its sentence: a balance, a gain, a spend, or a figure recalled."""

import re
from functools import reduce
from operator import or_

from storygate.reader.page import Page
from storygate.reader.shared.figures import Number
from storygate.reader.zh.facts.figures.scan import ALLOTTED, names_a_figure
from storygate.story.figures import POINTS, Mark, Role

_SIGN = re.compile(r"([+＋]|[-－−]) ?$")
_FROM = re.compile(r"[从由](?:[\u3400-\u9fff]{2,3}的)? ?$")
_DEFINITE = r"(?:<figures.definite>|[那这]<figures.units>|的) ?$"
_OWNS = "(?:(?:自己|[他她我你])的?|<figures.own>[里上中]?的|[看望盯]着)[那这]? ?$"
_GOAL = re.compile("任务(?!完成|达成)|目标|要求|条件|[天日月年之]内|之前")
_VERB_REACH = 7
PANEL_REACH = 60
_ONWARD = 8
_PASSAGE = 40
_NOT_MODAL = re.compile(
    "获得|不过|[记晓懂值觉]得|可[是不用]|可支配|想[当起]|总?该有|机会|工会|商会|能量|功能|主要|答应"
)
_MARKS = (
    # Views and likes grow by themselves.
    (Mark.OTHER, "beside", "<figures.traffic>"),
    (Mark.OTHER, "before", "<figures.other>(?:.{0,7}[^那这 ])? ?$|<figures.part>的?[那这]? ?$"),
    # How long ago a thing happened is the clock's to check.
    (Mark.OTHER, "after", "^[之以]?前"),
    (Mark.WORKED, "sentence", "<figures.deducts>"),
    (Mark.RECALLED, "sentence", "<figures.recalled>"),
    (Mark.RECALLED, "after", "^(?:银子|钱)?<figures.paid>[下来到]?的"),
    (Mark.TOTAL, "before", "<figures.total>"),
    (Mark.TOTAL, "after", "^.{0,5}?<figures.all>"),
    (Mark.EXACT, "before", "<figures.exact>"),
    (Mark.EQUATED, "before", "是.{0,2}$|的"),
    (Mark.RATE, "before", "<figures.rate>"),
    (Mark.UNCHANGED, "onward", "<figures.unchanged>"),
    (Mark.TALLY, "sentence", "<figures.tally>"),
    (Mark.AGREED, "passage", "<figures.bargain>"),
    (Mark.ATTRIBUTIVE, "after", "^的"),
    (Mark.AHEAD, "after", "^[之以]?后"),
)
_ROLES = {
    "left": Role.LEFT,
    "held": Role.HELD,
    "gained": Role.GAINED,
    "awarded": Role.GAINED,
    "spent": Role.SPENT,
    "moved": Role.SPENT,
    "rose_to": Role.ROSE_TO,
    "becomes": Role.BECOMES,
}


def verb_before(page: Page, number: Number) -> tuple[str, int]:
    """The kind of the last verb before the number, and where in `before` it starts."""
    before = number.before.rstrip(" ：:")
    kinds = page.lexicon.meanings("figures.roles")
    verbs = [
        verb
        for verb in page.lexicon.pattern("<figures.roles>").finditer(before)
        # 花 and 奖 are verbs only right before the number.
        if len(verb[0]) > 1 or kinds[verb[0]] not in ("spent", "awarded") or len(before) - verb.end() <= 1
    ]
    if not verbs or len(before) - verbs[-1].end() > _VERB_REACH:
        return "", 0
    verb = verbs[-1]
    # In 花了共三百 and 剩下有五个, the first verb tells.
    if len(verbs) > 1 and kinds[verb[0]] == "held" and verb.start() - verbs[-2].end() < 2:
        verb = verbs[-2]
    return kinds[verb[0]], verb.start()


def role_of(page: Page, number: Number, label: str, panel: bool) -> tuple[Role, Mark]:
    lexicon, before = page.lexicon, number.before
    if number.term:
        return Role.STATED, Mark.NONE
    kind, at = verb_before(page, number)
    if not label and before[at:].startswith("来到"):
        # Only a labelled figure "comes to" a number. A person comes to a floor or a room.
        kind = ""
    if (panel or label) and (shown := _as_in_a_panel(page, number, label, panel, kind)):
        return shown
    if _is_changed_from(page, number):
        return Role.HELD, Mark.NONE
    # 有十二名会员来上课 counts some of them.
    goes_on = label and label not in before and not panel and number.after.removeprefix(label).strip("了啦呢啊 ")
    is_a_goal = kind in ("rose_to", "becomes") and panel and _GOAL.search(_line_before(page, number))
    if (kind == "held" and goes_on) or is_a_goal or lexicon.pattern("<figures.lacks>").search(before):
        return Role.STATED, Mark.OTHER
    plain = _NOT_MODAL.sub(lambda word: " " * len(word[0]), before.replace(label, " " * len(label)))
    lead = plain[max(0, at - 3) : at] if kind else plain.rstrip()[-4:]
    unreal = lexicon.pattern("<figures.unreal>")
    if lexicon.pattern("<figures.negations>").search(lead) or (kind not in ("left", "moved") and unreal.search(lead)):
        known = lexicon.pattern("<figures.definite> ?$").search(before) or before.endswith("要了")
        return Role.STATED, Mark.NONE if known else Mark.OTHER
    if kind:
        return _by_its_verb(page, number, label, panel, kind)
    if lexicon.pattern("(?:就|已经?|全)?(?:到账|到手|入账|进账)").match(number.after.removeprefix(number.head)):
        return Role.GAINED, Mark.NONE
    is_a_balance = label and (label in before or lexicon.pattern(_OWNS).search(before)) and not unreal.search(plain)
    return (Role.HELD if is_a_balance else Role.STATED), Mark.NONE


def _as_in_a_panel(page: Page, number: Number, label: str, panel: bool, verb: str) -> tuple[Role, Mark] | None:
    if sign := _SIGN.search(number.before):
        return (Role.GAINED if sign[1] in "+＋" else Role.SPENT), _doubt(page, number, panel)
    if not label:
        return None
    if page.lexicon.pattern(ALLOTTED).match(number.after):
        return Role.GAINED, Mark.NONE
    if number.before.endswith(tuple("×xX*")) and not verb:
        # 金币×200 is loot, or a line in a bag.
        return Role.GAINED, Mark.PERHAPS
    return (Role.HELD, Mark.NONE) if label.startswith("进度/") or names_a_figure(page.lexicon, number.before) else None


def _is_changed_from(page: Page, number: Number) -> bool:
    """从七十涨到九十, 70→90."""
    if number.after.lstrip().startswith(("→", "->", "➜")):
        return True
    to = page.lexicon.pattern(" ?(?:人|一路|直接|一下子?)?<figures.roles>")
    return bool(_FROM.search(number.before) and to.match(number.after.removeprefix(number.head)))


def _by_its_verb(page: Page, number: Number, label: str, panel: bool, kind: str) -> tuple[Role, Mark]:
    pattern, before, role = page.lexicon.pattern, number.before, _ROLES[kind]
    is_own = pattern("<figures.own>").search(before) and not panel
    if label and label not in before and not is_own and pattern("<figures.adds_up>$").search(before):
        # 击杀五只，合计50积分 totals the kills, and not the ledger.
        return (Role.GAINED, Mark.PERHAPS) if panel else (Role.STATED, Mark.NONE)
    if role in (Role.GAINED, Role.SPENT):
        return role, Mark.PERHAPS if kind == "moved" else _doubt(page, number, panel)
    is_the_rest = kind == "left" and re.search("(?:剩下|剩余|余下)的[那这]?$", before)
    return role, Mark.PERHAPS if is_the_rest else Mark.NONE


def marks_of(page: Page, number: Number, sentence: str) -> Mark:
    """`sentence` runs to the end of the number's clause."""
    pattern, before, after = page.lexicon.pattern, number.before, number.after
    texts = {
        "before": before,
        "after": after,
        "beside": before[-5:] + after[:4],
        "sentence": sentence,
        "onward": sentence + page.text[number.clause.end : number.clause.end + _ONWARD],
        "passage": page.text[max(0, number.start - _PASSAGE) : number.stop + _PASSAGE],
    }
    marks = [mark for mark, where, template in _MARKS if texts[where] and pattern(template).search(texts[where])]
    marks.append(_familiarity(page, number))
    if number.per:
        marks.append(Mark.RATE)
    is_money = number.unit in ("", POINTS) or number.unit in page.lexicon.words("figures.money")
    if is_money and pattern("<figures.paid>|<figures.telling_verbs>[了的过]").search(number.clause.text):
        marks.append(Mark.PAID)
    return reduce(or_, marks)


def _familiarity(page: Page, number: Number) -> Mark:
    pattern, before = page.lexicon.pattern, number.before
    if pattern(_DEFINITE).search(before) or (number.term and re.match("的?(?:那[个间张]|自己)", number.after)):
        return Mark.DEFINITE
    arrives = number.unit == "票" or pattern("(?:<figures.arrives>[兵军]?|(?<![完遍清])了) ?$").search(before)
    return Mark.NEW if arrives else Mark.NONE


def _line_before(page: Page, number: Number) -> str:
    return page.text[max(0, number.start - PANEL_REACH) : number.start].rpartition("\n")[2]


def _doubt(page: Page, number: Number, panel: bool) -> Mark:
    """A reward that a panel only offers has not been paid."""
    line = _line_before(page, number)
    if not panel:
        return Mark.PERHAPS if page.lexicon.pattern("<figures.long_ago>|每").search(number.before) else Mark.NONE
    offered = page.lexicon.pattern("<figures.offered>|完成[后可即奖]").search(line)
    offered = offered or page.lexicon.pattern("<figures.unclaimed>").search(
        page.text, number.stop, number.stop + PANEL_REACH
    )
    listed = re.search("(?:奖励|惩罚|消耗)[：:]|成功奖励|任务奖励", line) and not page.lexicon.pattern(
        "<figures.completed>"
    ).search(line)
    return Mark.PERHAPS if offered or listed else Mark.NONE
