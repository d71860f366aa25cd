"""Finds the numbers of a Chinese page, each with its unit and what it counts."""

import re
from collections.abc import Iterator

from storygate.reader.lexicon import Lexicon
from storygate.reader.page import Page
from storygate.reader.shared.figures import Number
from storygate.story.figures import POINTS, SERIAL
from storygate.story.numerals import ZH_NUMBER, Amount, parse_amount

ALLOTTED = "(?:自由)?(?:属性点?)?[全都部]{0,2}(?:加|点|分配)[在到给]了?(<figures.ledgers.stat>)"
"""Points are put into a stat."""
_REACH = 24
_BREAK = re.compile(r"(?<=[^\d：: ]) (?=[^\d+\-])|[，。！？；!?;\n【】“”|｜…（）()]|,(?!\d)")
# A lone 一 is an article, unless something is done with it or it is money.
_ARTICLE = "(?<![了剩下掉有去出百分之才整])一(?![十百千万亿零〇一二三四五六七八九两文元贯米成])|[数零](?![十百千万])"
# The first numeral of 高二三班 is the year.
_GRADE = "(?<=[高初])[一二三](?=[一二三四五六七八九十]{1,2}班)"
_DIGIT_BY_DIGIT = "[一二三四五六七八九][零〇一二三四五六七八九]{2,5}(?![十百千万])"
# 三百万五个人分 has two numbers.
_BEFORE_A_COUNT = "[一二两三四五六七八九十百千]{1,6}万(?=[两三四五六七八九]个人)"
_IN_W = r"\d{1,5}(?:\.\d{1,2})?[wW](?![a-zA-Z])"
_NUMBER = re.compile(
    rf"(?=[\d一二两三四五六七八九十百千万上近好数几])(?!{_ARTICLE}|{_GRADE})(?:{_DIGIT_BY_DIGIT}|{_IN_W}|{_BEFORE_A_COUNT}|{ZH_NUMBER})"
)
_FRACTION = r"半|([一二三四五六七八九\d]{1,2})(?:[钱毛角]|(?![\d十百千万人]|<figures.units>|<figures.not_units>))"
_DECIMAL_UNITS = frozenset({"元", "两", "米"})
_CLOCK = re.compile(r"[:：]|[-/.]\d|点 ?(?:\d|[零一二三四五十]{1,3}[分刻])")
# Minutes, a day of the month, or the change that a balance already holds: 300（+100）.
_NO_FIGURE_AFTER = re.compile(r"(?:\d[:：]|\d ?[（(][+＋\-－↑↓]|(?:[\d二三四五六七八九十正腊冬]|十一) ?月 ?)$")
_HOUR_BEFORE = re.compile(r"(?:[早晚][上晨间]?|[上中下]午|凌晨|夜里|半夜|深夜|傍晚|清晨|\d[:：]) ?$")
_SERIAL_AFTER = r" ?(<figures.serials>)(?!梯|子|内|外|友|东|主|租|价|被|棉|人)"
_SERIAL_BEFORE = (
    r"(<figures.serials>)(?:码|号)?(?:上?写着|上?写的|上)?[是为：: ]{0,3}(?:[\u3400-\u9fff]?[A-Za-z][-· ]?)?$"
)
_ENDS_A_NAME = "$|[的是上在就也都从全末司线同教]"
_BRACKETED_LABEL = re.compile(r"[【\[]([\u3400-\u9fff]{2,6})[】\]] ?[：:] ?(?=[+＋-]?$)")
_VESSEL = re.compile("[缸箱井锅刀剑窖棺]")
_NEXT_FIELD = re.compile(r" +[\u3400-\u9fff]{1,6}[：:]")
# 百万富翁 and 万一 are manners of speaking.
_IDIOM = re.compile("[百千万]|四处|[一二三四五六七八九十]{1,3}分之")
_NEVER_A_UNIT = frozenset("更岁时声边面")
_ORDINAL_BEFORE = re.compile(r"(?:[第周之.]|星期|(?<![当起最])初)$")
_YEAR_OF_A_DATE = re.compile(r"[春夏秋冬级代]|[\d一二三四五六七八九十正腊]{1,2}月")
_LABEL = 8
_HEAD_LENGTH = 5
_BEYOND_AN_ID = 10_000
_LAST_ROUND_DAY = 10
_LAST_DATE = 31
_LONGEST_CLAUSE = 600
_HOURS = 24
_FEWEST_DEEDS = 4
_FIRST_YEAR = 1001


def numbers(page: Page) -> Iterator[Number]:
    text, stop = page.text, 0
    ordinals = page.lexicon.ordered("figures.ordinal_names")
    for match in _NUMBER.finditer(text):
        start, end = match.span()
        if _IDIOM.match(text, start) or (text[end : end + 1] in _NEVER_A_UNIT and not text[start].isdigit()):
            continue
        clause = page.clause_at(start)
        if clause is None or start < stop or len(clause.text) > _LONGEST_CLAUSE:
            continue
        if any(each.start <= start < each.end for each in clause.mentions):
            continue
        before = _BREAK.split(_BRACKETED_LABEL.sub(r"\1：", text[max(stop, start - _REACH) : start]))[-1]
        after = _BREAK.split(text[end : end + _REACH].replace("）班", "班"), maxsplit=1)[0]
        # Some writers put spaces around digits.
        before = before.rstrip(" ")
        after = _NEXT_FIELD.split(after, maxsplit=1)[0]
        amount = parse_amount(match[0].lower().replace("w", "万"))
        if amount is None or before.endswith(ordinals) or _NO_FIGURE_AFTER.search(text, max(0, start - 4), start):
            continue
        bare = Number(clause, start, end, end, amount, "", "", before, after)
        number = _as_serial(bare, page.lexicon) or _as_quantity(bare, page.lexicon)
        if number:
            stop = number.stop
            yield number


def content_runs(text: str, lexicon: Lexicon) -> list[str]:
    """The stretches of the text that hold no function word."""
    return lexicon.once("figures.content", lambda: _content_pattern(lexicon)).findall(text)


def names_a_figure(lexicon: Lexicon, before: str) -> bool:
    """In 累计收入：, what looks like a verb is part of the label."""
    return lexicon.pattern("(?:累计|历史|总)[\u3400-\u9fff]{2,4}[：:] ?$|累计").search(before) is not None


def _content_pattern(lexicon: Lexicon) -> re.Pattern[str]:
    # 地 is a particle inside a clause, and "land" at its end.
    return re.compile(
        rf"(?:(?![{lexicon.data('figures.function_characters')}])[\u3400-\u9fffA-Za-z]|地(?![\u3400-\u9fff]))+"
    )


def _as_serial(number: Number, lexicon: Lexicon) -> Number | None:
    following = lexicon.pattern(_SERIAL_AFTER).match(number.after)
    if following and following[1] in ("路", "班"):
        # 十七路 is a bus and 高一三班 a class, but 十八路诸侯 and 两班人马 are counts.
        ends = lexicon.pattern(_ENDS_A_NAME).match(number.after, following.end())
        following = following if ends and number.amount.low > 2 and "兵" not in number.before else None
    if following and following[1] == "号" and (named := lexicon.pattern(_SERIAL_BEFORE).search(number.before)):
        return number._replace(stop=number.end + 1, unit=SERIAL, term=lexicon.meanings("figures.serials")[named[1]])
    word = following or (lexicon.pattern(_SERIAL_BEFORE).search(number.before) if number.amount.low > 9 else None)
    if word is None or not number.amount.exact or (not following and len(word[1]) < 2):
        return None
    term = lexicon.meanings("figures.serials")[word[1]]
    if term == "row" and not number.before.endswith("第"):
        return None
    if term == "room" and "号" not in word[1] and number.amount.low < 100:
        return None
    if term == "address" and not re.search("[路街巷弄道胡同里]$", number.before.rstrip()):
        noun = content_runs(number.after[1:3], lexicon) if following and number.after[1:3].isalpha() else []
        term = noun[0][0] if noun and number.after[1:].startswith(noun[0]) else ""
        if not term and number.amount.low <= _LAST_DATE:
            return None
    if word[1] == "栋" and number.after[following.end() if following else 0 :][:1] in tuple("楼房别小大"):
        return None
    length = following.end() if following else 0
    return number._replace(stop=number.end + length, unit=SERIAL, term=term, after=number.after[length:])


def _as_quantity(number: Number, lexicon: Lexicon) -> Number | None:
    after = number.after.lstrip()
    # The 片 of 六十万片酬 is no unit, though the 个 of 七个头领 is.
    unit_word = lexicon.pattern("(?!(?!个)<figures.terms>)<figures.units>").match(after)
    other = lexicon.pattern("(?!<figures.look_like_units>)<figures.not_units>").match(after)
    if other and (not unit_word or other.end() >= unit_word.end()):
        return _as_other(number, other[0], lexicon)
    if _CLOCK.match(after) and after[0] != "/" and not (after[0] == "：" and number.amount.low >= _BEYOND_AN_ID):
        return None
    if number.before.endswith("百分之"):
        return _as_other(number, "", lexicon)
    if _ORDINAL_BEFORE.search(number.before) or (after[:1] in "点:：" and _is_an_hour(number, lexicon)):
        return None
    unit = lexicon.meanings("figures.units")[unit_word[0]] if unit_word else ""
    rest = after[unit_word.end() :] if unit_word else after
    amount = number.amount
    if dimes := lexicon.pattern("[毛角]钱?([一二三四五六七八九](?=[一分]|$))?").match(after) if not unit else None:
        value = (amount.low + "零一二三四五六七八九".index(dimes[1] or "零") / 10) / 10
        unit, amount, rest = "元", Amount(value, value), after[dimes.end() :]
        number = number._replace(end=number.end + len(number.after) - len(rest), after=rest)
    elif unit in _DECIMAL_UNITS and amount.exact and (fraction := lexicon.pattern(_FRACTION).match(rest)):
        part = parse_amount(fraction[1] or "五")
        value = amount.low + (part.low / 10 ** len(fraction[1] or "五") if part else 0)
        amount, rest = Amount(value, value), rest[fraction.end() :]
        number = number._replace(end=number.end + len(number.after) - len(rest), after=rest)
    head = _head(rest, lexicon)
    # With no noun, 口 counts people.
    if (not unit and after.startswith("人")) or (
        after.startswith("口") and not head and not _VESSEL.search(number.before)
    ):
        unit = "个"
    if unit_word and unit_word[0] == "块" and head and amount.high < 100 and not _is_term(head, lexicon):
        unit = "块"
    if unit_word and unit_word[0].endswith("人"):
        head = "人"
    stop = number.end + len(number.after) - len(rest)
    return number._replace(
        stop=stop,
        amount=_qualified(amount, number.before, rest, lexicon),
        unit=unit,
        head=head,
        after=rest,
        per=_per(number.before, rest, lexicon),
    )


def _is_an_hour(number: Number, lexicon: Lexicon) -> bool:
    if _HOUR_BEFORE.search(number.before):
        return True
    if not number.after.startswith("点") or number.amount.low > _HOURS or number.clause.panel:
        return False
    scored = "<figures.ledgers>|<figures.roles.gained>|<figures.roles.spent>|<figures.roles.awarded>|[值剩加]|属性"
    return not lexicon.pattern(scored).search(number.clause.text)


def _as_other(number: Number, word: str, lexicon: Lexicon) -> Number | None:
    """A length of time, a share or a number of blows is compared, but not added up. Dates and ages are left out."""
    rest = number.after.lstrip()[len(word) :]
    number = number._replace(stop=number.end + len(number.after) - len(rest), after=rest)
    label = "<figures.ledgers>[：: +＋-]*$" if word in lexicon.words("figures.spans") else "<figures.ledgers>"
    if number.clause.panel and lexicon.pattern(label).search(number.before + rest[:_LABEL]):
        return number._replace(unit=POINTS)
    unit = lexicon.meanings("figures.spans").get(word) or lexicon.meanings("figures.shares").get(word or "%")
    if not unit and word in lexicon.words("figures.deeds") and number.amount.low >= _FEWEST_DEEDS:
        unit = word
    if not unit or (word and _ORDINAL_BEFORE.search(number.before)) or _is_a_date(number, word):
        return None
    amount = _qualified(number.amount, number.before, rest, lexicon)
    if rest.startswith("半") or "多" in word:
        amount = Amount(amount.low, amount.high + 1)
    head = _head(rest, lexicon)
    return number._replace(amount=amount, unit=unit, head=head, per=_per(number.before, "", lexicon), unsummed=True)


def _is_a_date(number: Number, word: str) -> bool:
    value = number.amount.low
    if word == "年":
        return value >= _FIRST_YEAR or bool(_YEAR_OF_A_DATE.match(number.after))
    if word == "日" and value > _LAST_ROUND_DAY and value % 5:
        return True
    return word == "分" and (number.before.endswith("点") or value <= _LAST_ROUND_DAY)


def _per(before: str, rest: str, lexicon: Lexicon) -> str:
    each = lexicon.pattern("(?:银子|钱)?[一每/](<figures.units>|[人天月年晚])").match(rest)
    each = each or lexicon.pattern("[一每](?!口气)个?(<figures.units>|[人天月年晚])[^一每的]{0,6}$").search(before)
    return lexicon.meanings("figures.units").get(each[1], each[1]) if each else ""


def _is_term(head: str, lexicon: Lexicon) -> bool:
    return lexicon.pattern("<figures.terms>|<figures.ledgers>").search(head) is not None


def _head(rest: str, lexicon: Lexicon) -> str:
    rest = re.sub("^ ?[高长宽深厚重]?的", "", rest).lstrip()
    if known := lexicon.pattern("<figures.ledgers>|<figures.terms>|人(?![马影头参命家])").match(rest):
        return known[0]
    if lexicon.pattern("(?=..)(?:<figures.roles.rose_to>|<figures.roles.becomes>)").match(rest):
        return ""
    # The noun follows its description: 锈迹斑斑的废刀.
    description, particle, noun = rest[:12].partition("的")
    if particle and noun and len(description) > 2 and content_runs(description, lexicon) == [description]:
        rest = noun
    runs = content_runs(rest[:_HEAD_LENGTH], lexicon)
    return runs[0] if runs and rest.startswith(runs[0]) else ""


def _qualified(amount: Amount, before: str, rest: str, lexicon: Lexicon) -> Amount:
    before = before.rstrip("了有 ")
    if lexicon.pattern("<figures.passes>(?<![^已刚早快也都就才]过)$").search(before):
        return Amount(amount.low, amount.roughly().high)
    if lexicon.pattern("<figures.over>$").search(before) or rest.startswith(("以上", "往上")):
        return amount.at_least()
    if lexicon.pattern("<figures.under>$").search(before) or rest.startswith(("以下", "往下", "以内", "不到")):
        return amount.at_most()
    if lexicon.pattern("<figures.about_before>$").search(before) or lexicon.pattern("<figures.about_after>").match(
        rest
    ):
        return amount.roughly()
    return amount
