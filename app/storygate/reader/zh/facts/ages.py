"""Ages, and the gaps between them."""

import re
from collections.abc import Iterator

from storygate.reader.page import Clause, Page, characters
from storygate.reader.shared.ages import AgeGrammar, age_gap, read_age
from storygate.reader.shared.time_phrases import Phrase, pair
from storygate.story.claims import Attribute, Claim
from storygate.story.numerals import Amount, parse_amount, parse_number
from storygate.story.times import AGE_GUESS, YEAR, AgeGuess, Length

_NUMBER = r"(?:\d{1,3}|[一二两三四五六七八九十百几]{1,5})[多来余]?"
_AGE = (
    rf"(?=[\d一二两三四五六七八九十])(?<![\d千万百第])(?P<number>{_NUMBER})"
    r"(?: ?(?P<unit>周?岁|旬)(?![月末数])(?P<rough>左右|上下|出头|多)?|(?P<bare>出头|开外|好几)|"
    r"(?P<done>(?:的人)?[了啦](?!\w)|(?=的<age.someone>))|(?![\w.%]))"
)
_GAP = (
    r"(?:(?P<older><age.older>)|<age.younger>)[了着上]?(?:整整|足足)?(?P<other>[\u3400-\u9fff]{0,4}?)(?:整整|足足)? ?$"
)
_THAN_KIN = r"[^比]{0,4}比(?:[他她]|姐|哥|弟|妹)"
_YEARS = r"(?P<years>\d{1,2}|[一二两三四五六七八九十]{1,3}) ?年"
_NEARBY = 30
_LINKS = r"(?:<age.links>|<age.nearly>|<age.over>|[（(：: 【]|那年|那时|当时|当年|那会儿?){0,5}"
_ENDS = r"(?:[了啦呢啊呀吧嘛矣整）)】]|而已|罢了|的(?:人|大?<age.someone>).*|的?(?:年纪|生[日辰]|大?寿|高龄)){0,2}$"
_GRAMMAR = AgeGrammar(
    links=_LINKS,
    qualifies=r"的(?:[^的\W]{0,3})|高龄的",
    ends=_ENDS,
    then=(
        r"那[年一时会]|时|的时候|上|[就便才还]|起|开始|[之以][前后]|(?![了啦的呢啊呀吧嘛矣整]|生[日辰]|大寿|"
        r"寿|而已|罢了|年纪|高龄)[\u3400-\u9fff]"
    ),
    describes=r"[是一这][个位名]\0的",
    pointed_at=(
        r"(?!.{0,2}(?<![我你他她])[一是][个位名])(?:<age.openers>|[△【 ]){0,2}"
        r"(?P<who>(?:[这那][个位名]?|[我你他她][这那一]个)<age.links>{0,2}<age.nearly>?\0的.*|\0的<age.someone>$"
        rf"|(?:[这那][个位]?)?(?:<age.persons>|<age.someone>))?(?:(?<=.)$|{_LINKS}\0{_ENDS})"
    ),
    granted=r"[这那一][个位名]?.{0,4}\0的|[都才]|活了|已经|\0(?:的人)?了",
    fronted="年仅|年方|年近|年过",
    when=r"(?:时候?|那[年会天]儿?)[，我你他她]",
    this_year=r"今年|现年|如今|现在|眼下|自己",
    about_to=r"(?:就|快|马上|即将)要?满?$",
    years_ago=rf"(?<![几多]){_YEARS}[之以]?前",
    years_since=rf"(?:[至到]今|到现在|如今|距今|一晃|算来|转眼)[^。\n\d]{{0,6}}?{_YEARS}",
)


def extract(page: Page) -> Iterator[Claim]:
    for clause, match in page.matches(_AGE):
        amount, unit = parse_amount(match["number"]), match["unit"]
        phrase = Phrase(clause, match.start(), match.end("number") if match["done"] else match.end())
        if amount is None or not (unit or _is_bare_age(page, phrase, match, amount)):
            continue
        if unit and (gap := page.lexicon.pattern(_GAP).search(phrase.before)) and _compares(phrase, gap):
            yield from _gap(page, clause, match, gap)
            continue
        amount = _as_told(page, phrase, match, amount)
        yield from read_age(page, phrase._replace(length=Length(*amount, YEAR)), _GRAMMAR)
    for clause, match in page.matches(rf"活了({_NUMBER})年(?=[，。])|([二三四五六七八九]十)有([一二三四五六七八九])"):
        amount = parse_amount(match[1] or match[2] + match[3])
        phrase = Phrase(clause, match.start(), match.end(), amount and Length(*amount, YEAR))
        if amount:
            rounded = amount.exact and amount.low % 10 == 0
            yield from read_age(
                page, phrase._replace(length=Length(*amount.roughly(), YEAR)) if rounded else phrase, _GRAMMAR
            )
    for question, _, _ in page.cues("age.asks"):
        yield from _answer(page, question)
    for clause, start, end in page.cues("age.named"):
        years = pair(page.meaning("age.named", start, end))
        yield from read_age(page, Phrase(clause, start, end, Length(*years, YEAR)), _GRAMMAR)


def _answer(page: Page, question: Clause) -> Iterator[Claim]:
    later = page.clauses[question.index + 1 : question.index + 5]
    answer = next((each for each in later if each.quoted and each.sentence != question.sentence), None)
    match = answer and re.fullmatch(rf"(?:今年|刚满)?({_NUMBER})岁?了?", answer.text)
    if not (answer and match and (years := parse_number(match[1]))) or page.lexicon.find("gist.kin", question.text):
        return
    asked = [
        each.entity for clause in page.between(question.start - _NEARBY, question.end) for each in characters(clause)
    ]
    meant = (*(each.entity for each in characters(question)), answer.speaker, question.addressee, *reversed(asked))
    if candidates := tuple(dict.fromkeys(each for each in meant if each and each != question.speaker)):
        focus, guess = (
            (answer.start + match.start(1), answer.start + match.end(1)),
            AgeGuess(Amount(years, years), candidates, False),
        )
        if answer.speaker_sure and answer.speaker == candidates[0]:
            yield page.claim(answer, Attribute.AGE, answer.speaker, years, sure=False, focus=focus)
        else:
            yield page.claim(answer, AGE_GUESS, candidates[0], years, sure=False, focus=focus, detail=guess)


def _is_bare_age(page: Page, phrase: Phrase, match: re.Match[str], amount: Amount) -> bool:
    if match[0] == "二八" or amount.low < 10:
        return False
    led = page.lexicon.pattern(r"(?:<age.introduces>|年[过近逾约])[才都已经也刚满就快：: ]{0,3}$").search(phrase.before)
    return bool(led or match["bare"] or (match["done"] is not None and amount.low >= 16))


def _as_told(page: Page, phrase: Phrase, match: re.Match[str], amount: Amount) -> Amount:
    if match["unit"] == "旬":
        amount = Amount(amount.low * 10 - 3, amount.high * 10 + 9)
    more, pattern = match["rough"] or match["bare"], page.lexicon.pattern
    if more in ("出头", "开外", "好几", "多") or pattern("<age.over>$").search(phrase.before):
        return Amount(amount.low, amount.high + (1 if amount.high % 10 else 5 if more == "出头" else 9))
    if more or pattern("<age.nearly>$").search(phrase.before):
        spread = max(1, round(amount.high * 0.12))
        return Amount(amount.low - spread, amount.high + spread)
    return Amount(amount.low - 2, amount.high) if "虚" in phrase.before else amount


def _compares(phrase: Phrase, gap: re.Match[str]) -> bool:
    at = phrase.clause.start + phrase.clause.text.rfind(phrase.before, 0, phrase.start - phrase.clause.start)
    named = any(mention.start == at + gap.start("other") for mention in phrase.clause.mentions)
    inside_name = any(mention.start <= at + gap.start() < mention.end for mention in phrase.clause.mentions)
    return not inside_name and (named or ("比" in phrase.before and not gap["other"]))


def _gap(page: Page, clause: Clause, match: re.Match[str], gap: re.Match[str]) -> Iterator[Claim]:
    named = [mention for mention in characters(clause) if mention.end <= match.start()]
    if named and page.lexicon.pattern(_THAN_KIN).match(page.text, named[-1].end, match.start()):
        both = (named[-1].entity, "") if gap["older"] else ("", named[-1].entity)
        yield from age_gap(page, clause, *both, match.span("number"))
        return
    if not named or match["rough"] or not all(mention.sure for mention in named):
        return
    other = named[-1]
    compared = page.text[other.start - 1] == "比" and re.match(
        "[还要只也就整足]*[大小年长]", page.text[other.end : other.end + 6]
    )
    if not (compared or other.end == match.start() or gap["other"]):
        return
    if len(named) > 1 and not re.fullmatch(
        "[只也就还才不过要明实际其可却]*(?:比|年?[大小长]了?|虚长)", page.text[named[-2].end : other.start]
    ):
        return
    first = named[-2].entity if len(named) > 1 else clause.subject if other.start - clause.start <= 3 else None
    if first:
        older, younger = (first, other.entity) if gap["older"] else (other.entity, first)
        yield from age_gap(page, clause, older, younger, match.span("number"))
