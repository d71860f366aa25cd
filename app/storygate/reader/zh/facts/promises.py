"""Promises and their terms."""

import re
from collections.abc import Iterable

from storygate.reader.page import Page
from storygate.reader.shared.promises import read_promises
from storygate.reader.shared.terms import PromiseGrammar
from storygate.story.claims import Claim
from storygate.story.numerals import ZH_NUMBER

_LOOSE_ONE = frozenset("块个下声点把只件条场回次头张名人份步分")
_NOT_EVEN = re.compile(r"\w{0,2}[也都][不没别]|不[少差]")


def _is_term(page: Page, match: re.Match[str]) -> bool:
    number, unit, text = match["number"], match["unit"], page.text
    if not unit:
        return number[-1] in "万亿" and len(number) > 1 and number != "千万"
    article = number == "一" and (unit in _LOOSE_ONE or bool(_NOT_EVEN.match(text, match.end())))
    ago = text.startswith(("前", "之前", "以前"), match.end()) and unit in "年天日个月"
    pointed = text[match.start() - 1 : match.start()] in ("第", "那", "这", "头", "每", "哪") and number in ("一", "两")
    dated = text[match.start() - 1 : match.start()] in ("月", "〇") and not text.endswith(
        ("每月", "个月"), 0, match.start()
    )
    year = dated or (unit == "年" and len(number) == 4 and "十" not in number)
    return not (year or article or ago or pointed or "几" in number or match[0] in ("十分", "半点", "半天", "万分"))


_WHO = "[我你您他她]们?"
_WORDS = r"(?:(?![了吧吗呢啊])[\u3400-\u9fff\d])"
_CLAUSE = r"[^，。；！？：“”\n]"
_WORDED = (
    r"(?P<weekday>(?:星期|礼拜|周)[一二三四五六日天])",
    rf"(?:<promise.until>|(?<=[护守等养供留陪待瞒念读住撑拖藏活跟干顾候])[^，到]{{0,4}}到)(?P<until>{_WORDS}{{2,8}})",
    rf"[到在去](?P<place>{_WORDS}{{2,12}}?)(?=<promise.meets>)",
    rf"[陪带请送给替帮教]{_WHO}(?:去|一起)?(?P<verb><promise.deeds>)(?:一?[场顿个件套台辆座匹把首幅次碗回条支])?"
    rf"(?P<deed>(?:(?!的){_WORDS}){{2,5}})(?=[的吧吗呢啊]?(?![\u3400-\u9fff]))",
    rf"[赏赐送赠赔许给](?:{_WHO})?{ZH_NUMBER}<promise.units.other>(?P<gift>{_WORDS}{{2,6}})",
)
_RECALLS = (
    rf"(?:<promise.then>|(?P<weak>(?:^|[，“])[可但]?[你您](?!<promise.then>))){_CLAUSE}{{0,4}}"
    r"(?:[说讲](?![话吧呢什了不起也，]|得(?![明清]))|<promise.bids>)",
    r"你[可都]?答应(?:了|(?![不吗么就了的，？]|我[，？吗]))",
    r"(?:约定|赌约|赌注|军令状|承诺|誓言|协议)(?:明明|可|本来|原本)?是|(?:合同|契约|契书|协议|字据|借据)[上里].{0,2}写",
    r"(?<![立定许]下..)之约|之期一?[到满已将]",
    rf"(?:^|，)说好?了(?=[让给要等帮替分借还])|说好了?{_CLAUSE}{{2,12}}的",
    rf"[照按依]{_CLAUSE}{{0,4}}[说讲定约][好定]?的|[立签写画][了过]{_CLAUSE}{{1,3}}的(?!\w)",
)
_GRAMMAR = PromiseGrammar(
    counted=rf"(?=[\d一二两三四五六七八九十百千半])(?P<number>{ZH_NUMBER}) ?(?P<unit><promise.units>)?",
    is_term=_is_term,
    worded="|".join(_WORDED),
    recalls="|".join(_RECALLS),
    outcome=(
        rf"(?<!{_CLAUSE})(?P<condition>(?={_CLAUSE}{{0,4}}<promise.conditions>){_CLAUSE}{{2,20}}?(?=[，就便])"
        rf"|{_CLAUSE}{{1,12}}?(?:[输赢]了?|之[前后])(?=[，就便])|{_CLAUSE}{{2,14}}?(?=，?(?:{_WHO})?[就便]))"
        rf"，?(?:{_WHO})?+[就便]?+(?!<promise.reproaches>)(?P<outcome>{_CLAUSE}{{2,20}})(?:，(?:再|还得|还要|并且?)(?P<more>{_CLAUSE}{{2,20}}))?"
    ),
)


def extract(page: Page) -> Iterable[Claim]:
    return read_promises(page, _GRAMMAR)
