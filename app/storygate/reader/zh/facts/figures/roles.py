"""What a number does in its sentence: a balance, a gain, a spend, or a figure recalled."""

import re
from itertools import takewhile

from storygate.reader.page import Page
from storygate.reader.shared.figures import Number
from storygate.reader.zh.facts.figures.scan import names_a_figure
from storygate.story.figures import OFFERED, PAID_OUT, POINTS, RATING, Mark, Role

_SIGN = re.compile(r"([+＋]|[-－−]) ?$")
_FROM = re.compile(r"[从由](?:[\u3400-\u9fff]{2,3}的)? ?$")
_DEFINITE = r"(?:<figures.definite>|[那这]<figures.units>|的) ?$"
_VERB_REACH = 7
_PANEL_REACH = 60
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
    if (panel or label) and (sign := _SIGN.search(before)):
        return (Role.GAINED if sign[1] in "+＋" else Role.SPENT), _doubt(page, number, panel)
    if label.startswith("进度/") or (label and names_a_figure(lexicon, before)):
        return Role.HELD, Mark.NONE
    following = lexicon.pattern(" ?(?:人|一路|直接|一下子?)?<figures.roles>").match(
        number.after.removeprefix(number.head)
    )
    if (_FROM.search(before) and following) or number.after.lstrip().startswith(("→", "->", "➜")):
        return Role.HELD, Mark.NONE
    if lexicon.pattern("<figures.lacks>").search(before):
        return Role.STATED, Mark.OTHER
    kind, at = verb_before(page, number)
    if (
        kind == "held"
        and label
        and label not in before
        and not panel
        and number.after.removeprefix(label).strip("了啦呢啊 ")
    ):
        # 有十二名会员来上课 counts some of them.
        return Role.STATED, Mark.OTHER
    lead = before[max(0, at - 3) : at] if kind else before.replace(label, "")[-4:]
    if lexicon.pattern("<figures.negations>").search(lead.replace("不过", "")) or (
        kind not in ("left", "moved") and lexicon.pattern("<figures.unreal>").search(lead.replace("获得", ""))
    ):
        known = lexicon.pattern("<figures.definite> ?$").search(before) or before.endswith("要了")
        return Role.STATED, Mark.NONE if known else Mark.OTHER
    if not kind:
        if lexicon.pattern("(?:就|已经?|全)?(?:到账|到手|入账|进账)").match(number.after.removeprefix(number.head)):
            return Role.GAINED, Mark.NONE
        owns = label and re.search("(?:自己|[他她我你])的?那? ?$", before)
        shown = (owns or (label and label in before)) and not lexicon.pattern("<figures.unreal>").search(
            before.replace(label, "")
        )
        return (Role.HELD if shown else Role.STATED), Mark.NONE
    role = _ROLES[kind]
    is_own = lexicon.pattern("<figures.own>").search(before) and not panel
    if label and label not in before and not is_own and lexicon.pattern("<figures.adds_up>$").search(before.rstrip()):
        # 击杀五只，合计50积分 totals the kills, and not the ledger.
        return (Role.GAINED, Mark.PERHAPS) if panel else (Role.STATED, Mark.NONE)
    if role in (Role.GAINED, Role.SPENT):
        return role, Mark.PERHAPS if kind == "moved" else _doubt(page, number, panel)
    if kind == "left" and re.search("(?:剩下|剩余|余下)的[那这]?$", before):
        return role, Mark.PERHAPS
    return role, Mark.NONE


def marks_of(page: Page, number: Number, sentence: str) -> Mark:
    lexicon, before = page.lexicon, number.before
    marks = Mark.NONE
    # 百万富翁 is a manner of speaking, and views and likes grow by themselves.
    if page.text[number.start] in "百千万" or lexicon.pattern("<figures.traffic>").search(
        before[-5:] + number.after[:4]
    ):
        marks |= Mark.OTHER
    if lexicon.pattern("<figures.deducts>").search(sentence):
        marks |= Mark.WORKED
    if lexicon.pattern(_DEFINITE).search(before) or (number.term and re.match("的?(?:那[个间张]|自己)", number.after)):
        marks |= Mark.DEFINITE
    elif lexicon.pattern("^(?:而|可|但|连)?$|(?:[把将]|[完遍清]了?) ?$").search(before):
        marks |= Mark.PRESUMED
    elif number.unit == "票" or lexicon.pattern("(?:<figures.arrives>[兵军]?|(?<![完遍清])了) ?$").search(before):
        marks |= Mark.NEW
    if number.unit in ("", *lexicon.ordered("figures.money"), POINTS) and lexicon.pattern("<figures.paid>").search(
        number.clause.text
    ):
        marks |= Mark.PAID
    if lexicon.pattern("(?:银子|钱)?<figures.paid>[下来到]?的").match(number.after):
        marks |= Mark.RECALLED
    if lexicon.pattern("<figures.recalled>").search(sentence):
        marks |= Mark.RECALLED
    if lexicon.pattern("<figures.total>").search(before) or lexicon.pattern(".{0,5}?<figures.all>").match(number.after):
        marks |= Mark.TOTAL
    if number.per or lexicon.pattern("<figures.rate>").search(before):
        marks |= Mark.RATE
    if not lexicon.pattern("[那这] ?$").search(before) and lexicon.pattern("<figures.other>").search(before[-10:]):
        marks |= Mark.OTHER
    if lexicon.pattern("<figures.part>(?:的)?[那这]? ?$").search(before):
        marks |= Mark.OTHER
    return marks


def panel_term(page: Page, number: Number, label: str, role: Role) -> str:
    if role is not Role.GAINED or number.per:
        return ""
    lines = page.text[max(0, number.start - 3 * _PANEL_REACH) : number.start].split("\n")
    block = "".join(reversed(list(takewhile(lambda line: "【" in line or not line.strip(), reversed(lines)))))
    if page.lexicon.pattern("<figures.adjusted>").search(block + number.after):
        return ""
    if page.lexicon.pattern("<figures.unclaimed>").search(page.text, number.stop, number.stop + _PANEL_REACH):
        return ""
    if label in page.lexicon.words("figures.ratings"):
        return RATING
    cues = page.lexicon.pattern("(<figures.quest_done>)|<figures.quest_set>").findall(block)
    return "" if not cues else PAID_OUT if cues[-1] else OFFERED


def _doubt(page: Page, number: Number, panel: bool) -> Mark:
    """A reward that a panel only offers has not been paid."""
    line = page.text[max(0, number.start - _PANEL_REACH) : number.start].rpartition("\n")[2]
    if not panel:
        return Mark.PERHAPS if page.lexicon.pattern("<figures.long_ago>|每").search(number.before) else Mark.NONE
    offered = page.lexicon.pattern("<figures.offered>|完成[后可即]").search(line)
    offered = offered or page.lexicon.pattern("<figures.unclaimed>").search(
        page.text, number.stop, number.stop + _PANEL_REACH
    )
    listed = re.search("(?:奖励|惩罚|消耗)[：:]|成功奖励|任务奖励", line) and not page.lexicon.pattern(
        "<figures.completed>"
    ).search(line)
    return Mark.PERHAPS if offered or listed else Mark.NONE
