"""The name of the fixed figure that a number gives: a deposit, a rent, a reward."""

import re
from itertools import takewhile

from storygate.reader.page import Clause, Page
from storygate.reader.shared.figures import Number
from storygate.reader.zh.facts.figures.roles import PANEL_REACH
from storygate.story.figures import OFFERED, PAID_OUT, RATING, Role

_A_NUMBER = re.compile(r"\d|[十百千万]")
_LISTING = r"【([\u3400-\u9fff]{3,10})[：，】 （][^【\n]*?<figures.price_tags>[：: ]*$"
_AFTER = 6
_ALONE = 6


def term_of(page: Page, number: Number, sentence: list[Clause]) -> str:
    """It is named beside the number or, where that stands nearly alone, in the clauses that lead up to it."""
    lexicon = page.lexicon
    if number.term:
        return number.term
    if number.unit == "年" and (post := lexicon.pattern("<figures.tenures>").match(number.head)):
        return post[0][-1]
    if number.unit and number.unit not in lexicon.words("figures.term_units"):
        return ""
    pattern = lexicon.pattern("<figures.terms>")
    named = pattern.search(number.after[:_AFTER]) or next(reversed(list(pattern.finditer(number.before))), None)
    if not named and len(number.before) < _ALONE:
        for clause in reversed(page.clauses[max(sentence[0].index, number.clause.index - 2) : number.clause.index]):
            if _A_NUMBER.search(clause.text) or (named := pattern.search(clause.text)):
                break
    term = lexicon.meanings("figures.terms")[named[0]] if named else ""
    units = lexicon.data("figures.measured_terms")
    fits = number.unit in units[term].split() if term in units else number.unit not in " ".join(units.values()).split()
    return term if fits or not number.unit else ""


def panel_term(page: Page, number: Number, label: str, role: Role) -> str:
    if role is not Role.GAINED or number.per:
        return ""
    lines = page.text[max(0, number.start - 3 * PANEL_REACH) : number.start].split("\n")
    block = "".join(reversed(list(takewhile(lambda line: "【" in line or not line.strip(), reversed(lines)))))
    if page.lexicon.pattern("<figures.adjusted>").search(block + number.after):
        return ""
    if page.lexicon.pattern("<figures.unclaimed>").search(page.text, number.stop, number.stop + PANEL_REACH):
        return ""
    if label in page.lexicon.words("figures.ratings"):
        return RATING
    cues = page.lexicon.pattern("(<figures.quest_done>)|<figures.quest_set>").findall(block)
    return "" if not cues else PAID_OUT if cues[-1] else OFFERED


def listed_ware(page: Page, number: Number) -> str:
    """What a panel's line gives the price of: 【回春丹：售价300积分】."""
    line = page.text[max(0, number.start - PANEL_REACH) : number.start]
    ware = page.lexicon.pattern(_LISTING).search(line)
    return ware[1] if ware else ""
