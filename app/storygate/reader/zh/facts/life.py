"""Who is on stage, who dies and who turns out to be alive, in Chinese."""

from collections.abc import Iterable, Iterator

from storygate.reader.page import Clause, Mention, Page
from storygate.reader.shared.life import life_claims
from storygate.reader.shared.presence import predicate, presences
from storygate.reader.zh.deaths import fates
from storygate.story.claims import Claim, Telling
from storygate.story.life import Sign

_ABSENT = (
    r"(?:还|仍然?|依旧|兀自)[站立坐跪靠]在那|[走去]了(?:$|[以之]?后|.{1,3}[天年月])|[为会总常本当时家案亦最该](?![场即下先众意算后想也他她我]|.{0,3}[了着])"
    r"|<life.absences>|<life.cues.remains>"
    r"|[^了着]{0,6}?<life.cues.dies>|[^了着]{0,6}?<life.echoes>"
    r"|[^了着]{0,4}[说讲教提做救写用给有见]过(?![来去了头身])|[替为].{1,4}挡(?![开住])"
    r"|[^了着]{1,3}过$|.{1,8}也$|.*的(?:样子|模样|情景|情形|画面|身影|背影|神情|那一幕)$|在.{0,8}[页本簿纸信][上里]?.{0,4}[写画记留]"
)
# 甲的剑, 甲种的树, 甲给她买的棉袄; but not 甲拍拍她的肩
_OWNS = (
    r"的|那[只条双张]|(?![把将从在用拿往朝向对给替跟])"
    r"(?:[^了着在是]{1,2}|[^了着在是]{2,3}[来到下出过去用买做写种盖留打缝织送教里])的(?<![真目似他她我你们]的)(?!确)"
    r"|[给替为花用][^了着]{1,7}的[那这]|[^了着在是把将]{0,8}[买做写种盖留打缝织攒挣]下?的[那这]"
)
# 甲刚来那天, 甲出门的时候
_WHEN = r".之$|.{1,8}(?:时|时候|那[半几两一]?个?[天年月日晚夜回会阵]儿?|[以之][前后])$"
_A_WHILE_AGO = r"(?:钟头|小时|分钟|时辰|不久)[之以]?前|[刚方]才.{0,4}还"
_PICTURED = "(?:(?<![城院寨宫围土矮高])墙上|[画框像片][上里中]|碑上|海报上|报纸上|封面上)的$"
# Grammar that only a deed has, whatever its verb: 把…, 朝…, V了, V着, 咂咂嘴.
_ACTION = r"[把朝往冲从给替].{2}|正在?.{2}|[^为除]了.|.着.|(.)一?\1.|.[起出开住到进过]."
_LIFELONG = "了(?:[一大半]+辈子|一生|[一二两三四五六七八九十几]{1,3}多?年(?!头))"
_HEARD = "的(?:声音|嗓门)[从在][^耳脑心记梦]{1,5}(?:传|响)"
# How the words after a name may open. A denial needs a deed to follow: 甲没答话，提壶续了水.
_OPENINGS = (
    f"(?P<heard>{_HEARD})|(?P<looks>的<life.living_parts>)|(?P<absent>{_ABSENT})|(?P<silent>也?<life.silences>$)"
    "|(?!<prose.harmless>)(?:(?P<denied>也?[没不](?![有是会再能])|也?没有.{1,2}$|有[些点])|(?P<state><life.states>|"
    f"{_WHEN}))"
)
_VERBS = (
    "死死|(?P<lying><life.lying>)|(?P<lifeless><life.lifeless>(?![头怨]))|(?P<still><life.postures>(?![下到了起回进]))"
    "|<life.idle>|(?P<deed><life.deeds>)"
)


def extract(page: Page) -> Iterator[Claim]:
    present = list(presences(page, _deed))
    yield from present
    yield from life_claims(page, fates(page), present)


def _deed(page: Page, clause: Clause, mention: Mention) -> Sign | None:

    if page.text.startswith("曰", mention.end):
        return Sign.PLAIN
    opening = page.lexicon.pattern(_OPENINGS).match(page.text, mention.end, clause.end)
    kind = opening and opening.lastgroup
    if kind == "heard":
        return Sign.PLAIN if clause.index and page.clauses[clause.index - 1].quoted else None
    if kind == "looks":
        return Sign.FAINT
    if kind in ("absent", "state") or _is_only_named(page, clause, mention):
        return None
    if kind == "denied":
        return Sign.VAGUE if _first_verb(page, list(predicate(page, clause, mention))[1:]) is Sign.PLAIN else None
    return Sign.PLAIN if kind == "silent" else _doing(page, clause, mention)


def _is_only_named(page: Page, clause: Clause, mention: Mention) -> bool:
    """In quotes, in a roll of names, in a picture, as an owner, or as they were a while ago."""
    pattern, text = page.lexicon.pattern, page.text
    if mention.end == clause.end or text[mention.start - 1 : mention.start] in ("“", "‘"):
        return True
    if (text[mention.end].isspace() and not page.script) or pattern(_A_WHILE_AGO).search(
        text, clause.start, mention.end + 4
    ):
        return True
    if pattern(_PICTURED).search(text, clause.start, mention.start):
        return True
    owned = pattern(_OWNS).match(text, mention.end, clause.end)
    return bool(owned and not any(each.end + 1 == owned.end() and each.end > mention.end for each in clause.mentions))


def _doing(page: Page, clause: Clause, mention: Mention) -> Sign:
    pattern, text = page.lexicon.pattern, page.text
    sentence = page.sentence(clause)
    says = Telling.SPOKEN in [each.telling for each in sentence]
    if not says and pattern(_LIFELONG).search(text, mention.end, sentence[-1].end):
        return Sign.FAINT
    if text[mention.end : clause.end] == "说" and not any(
        each.quoted for each in page.clauses[max(0, clause.index - 1) : clause.index + 2]
    ):
        return Sign.VAGUE  # Words that are only reported may be old.
    sign = _first_verb(page, predicate(page, clause, mention))
    if says and sign in (None, Sign.STILL):
        return Sign.PLAIN
    return sign or (Sign.VAGUE if pattern(_ACTION).search(text, mention.end, clause.end) else Sign.FAINT)


def _first_verb(page: Page, stretches: Iterable[tuple[int, int]]) -> Sign | None:
    sign = None
    verbs = page.lexicon.pattern(_VERBS)
    for start, end in stretches:
        if sign and page.lexicon.pattern("[一两双]?只?<people.parts>").match(page.text, start):
            continue  # The posture, in more detail.
        for verb in verbs.finditer(page.text, start, end):
            if verb.lastgroup == "lifeless":
                return Sign.FAINT
            if verb.lastgroup == "deed" and not (sign is Sign.FAINT and page.text.startswith("着", verb.end())):
                return Sign.VAGUE if sign is Sign.FAINT else Sign.PLAIN
            if verb.lastgroup == "lying":
                sign = Sign.FAINT
                break
            sign = sign or (Sign.STILL if verb.lastgroup else None)
    return sign
