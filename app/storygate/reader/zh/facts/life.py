"""Who is on stage, who dies and who turns out to be alive, in Chinese."""

from collections.abc import Iterable, Iterator

from storygate.reader.page import Clause, Mention, Page
from storygate.reader.shared.life import life_claims
from storygate.reader.shared.presence import predicate, presences
from storygate.reader.zh.deaths import fates
from storygate.story.claims import Claim, Telling
from storygate.story.life import Sign

_ABSENT = (
    r"[走去]了(?:$|[以之]?后|.{1,3}[天年月])|[为会总常本当时家案亦最该](?!.{0,3}[了着])"
    r"|<life.absences>|<life.cues.remains>"
    r"|[^了着]{0,6}?<life.cues.dies>|[^了着]{0,6}?<life.echoes>"
    r"|[^了着]{0,4}[说讲教提做救写用给有见]过(?![来去了头身])|[替为].{1,4}挡"
    r"|[^了着]{1,3}过$|.{1,8}也$|在.{0,8}[页本簿纸信][上里]?.{0,4}[写画记留]"
)
# 甲的剑, 甲种的树, 甲给她买的棉袄; but not 甲拍拍她的肩
_OWNS = (
    r"的|那[只条双张]|(?![把将从在用拿往朝向对给替跟]|(.)\1|..+[前后上下里中边]的(?<![留剩落种写攒]下的))"
    r"[^了着在是]{1,4}的(?<![真目似他她我你们]的)(?!确)"
    r"|[给替为花用][^了着]{1,7}的[那这]|[^了着在是把将]{0,8}[买做写种盖留打缝织攒挣]下?的[那这]"
)
# 甲刚来那天, 甲出门的时候
_WHEN = r".之$|.{1,8}(?:时|时候|那[天年日晚夜回会阵]儿?|[以之][前后])$"
_A_WHILE_AGO = r"(?:钟头|小时|分钟|时辰|不久)[之以]?前|[刚方]才.{0,4}还"
# Grammar that only a deed has, whatever its verb: 把…, 朝…, V了, V着, 咂咂嘴.
_ACTION = r"[把朝往冲从给替].{2}|正在?.{2}|[^为除]了.|.着.|(.)一?\1.|.[起出开住到进过]."
_LIFELONG = "了(?:[一大半]+辈子|一生|[一二两三四五六七八九十几]{1,3}多?年(?!头))"
_HEARD = "的(?:声音|嗓门)[从在][^耳脑心记梦]{1,5}(?:传|响)"
_VERBS = "(?P<lifeless><life.lifeless>)|(?P<still><life.postures>(?![下到了起回进]))|<life.idle>|(?P<deed><life.deeds>)"


def extract(page: Page) -> Iterator[Claim]:
    present = list(presences(page, _deed))
    yield from present
    yield from life_claims(page, fates(page), present)


def _deed(page: Page, clause: Clause, mention: Mention) -> Sign | None:
    lexicon, text = page.lexicon, page.text
    if text.startswith("曰", mention.end):
        return Sign.PLAIN
    if text[mention.start - 1 : mention.start] in ("“", "‘") or mention.end == clause.end:
        return None
    if text[mention.end].isspace() and not page.script:
        return None  # A roll of names.
    if page.clauses[clause.index - 1].quoted and lexicon.pattern(_HEARD).match(text, mention.end, clause.end):
        return Sign.PLAIN
    if lexicon.pattern(_A_WHILE_AGO).search(text, clause.start, mention.end + 4):
        return None
    if lexicon.pattern("的<life.living_parts>").match(text, mention.end):
        return Sign.FAINT
    if lexicon.pattern(_ABSENT).match(text, mention.end, clause.end) or _owns(page, clause, mention):
        return None
    if lexicon.pattern("也?<life.silences>$").match(text, mention.end, clause.end):
        return Sign.PLAIN
    if lexicon.pattern(f"(?!<prose.harmless>)<life.states>|{_WHEN}").match(text, mention.end, clause.end):
        return None
    if lexicon.pattern(_LIFELONG).search(text, mention.end, page.sentence(clause)[-1].end) and not _says(page, clause):
        return Sign.FAINT
    if text[mention.end : clause.end] == "说" and not page.lexicon.pattern("[^\n]{0,2}“").match(text, clause.end):
        return Sign.PLAIN if page.clauses[clause.index - 1].quoted else Sign.VAGUE
    if sign := _first_verb(page, predicate(page, clause, mention)):
        return sign
    if _says(page, clause):
        return Sign.PLAIN
    return Sign.VAGUE if lexicon.pattern(_ACTION).search(text, mention.end, clause.end) else Sign.FAINT


def _owns(page: Page, clause: Clause, mention: Mention) -> bool:
    owned = page.lexicon.pattern(_OWNS).match(page.text, mention.end, clause.end)
    other = page.after(clause, mention.end)
    return bool(owned and not (other and other.end + 1 == owned.end()))


def _says(page: Page, clause: Clause) -> bool:
    return any(each.telling is Telling.SPOKEN for each in page.sentence(clause))


def _first_verb(page: Page, stretches: Iterable[tuple[int, int]]) -> Sign | None:
    sign = None
    for start, end in stretches:
        if sign and page.lexicon.pattern("[一两双]?只?<people.parts>").match(page.text, start):
            continue  # The posture, in more detail.
        for verb in page.lexicon.pattern(_VERBS).finditer(page.text, start, end):
            if verb.lastgroup == "lifeless":
                return Sign.FAINT
            if verb.lastgroup == "deed":
                return Sign.PLAIN
            sign = Sign.STILL if verb.lastgroup else sign
    return sign
