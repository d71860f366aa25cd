"""Promises and their terms."""

import re
from collections.abc import Iterable

from storygate.reader.page import Page
from storygate.reader.shared.promises import PromiseGrammar, read_promises
from storygate.story.claims import Claim
from storygate.story.numerals import ZH_NUMBER

_LOOSE_ONE = frozenset("块个下声点把只件条场回次头张名人份步分")


def _is_term(page: Page, match: re.Match[str]) -> bool:
    number, unit, text = match["number"], match["unit"], page.text
    if not unit:
        return number[-1] in "万亿" and len(number) > 1 and number != "千万"
    article = number == "一" and unit in _LOOSE_ONE
    ago = text.startswith(("前", "之前", "以前"), match.end()) and unit in "年天日个月"
    pointed = text[match.start() - 1 : match.start()] in ("第", "那", "这", "头", "每", "哪") and number in ("一", "两")
    year = (unit == "年" and len(number) == 4 and "十" not in number) or text[match.start() - 1 : match.start()] in (
        "月",
        "〇",
    )
    return not (year or article or ago or pointed or "几" in number or match[0] in ("十分", "半点", "半天", "万分"))


_GRAMMAR = PromiseGrammar(
    counted=rf"(?=[\d一二两三四五六七八九十百千半])(?P<number>{ZH_NUMBER}) ?(?P<unit><promise.units>)?",
    is_term=_is_term,
    until=r"(?:<promise.until>|(?<=[护守等养供留陪待])[^，到]{0,4}到)(?P<end>[\u3400-\u9fff\d]{2,8})",
    deed=(
        r"[陪带请送给替帮教][我你他她]们?(?:去|一起)?(?P<verb><promise.deeds>)(?:一?[场顿个件套台辆座匹把首幅次碗回条支])?"
        r"(?P<object>(?:(?![的了吧吗呢啊])[\u3400-\u9fff]){2,5})[的吧吗呢啊]?(?![\u3400-\u9fff])"
    ),
    recalls=r"(?:^|[，“])(?:可|但)?(?:你|您|当初|当时|那天)[^，]{0,4}(?:说|讲)(?![话吧呢什得了])|你[可都]?答应(?![不吗么就了的，？]|我[，？吗])|你[可都]?答应了|(?<![立定许]下..)之约|(?:^|，)说好?了(?=[让给要等帮替分借还])|[照按依][^，]{0,4}(?:说|讲|定|约)[好定]?的|之期一?[到满已将]|说好了?[^，]{2,12}的",
)


def extract(page: Page) -> Iterable[Claim]:
    return read_promises(page, _GRAMMAR)
