"""Where scenes are set, and who goes, stays or is shut in."""

from collections.abc import Iterable

from storygate.reader.page import Page
from storygate.reader.shared.entrances import read_places
from storygate.reader.shared.journeys import Grammar, Move
from storygate.story.claims import Claim

_PEOPLE = "◇(?:[和与跟同、及]◇){0,4}"
_WHO = rf"(?P<who>{_PEOPLE})"
_KNOWN = "(?:[^◇◎把将]{1,6}的)?(?P<place>◎(?:的?◎)?)(?![人话口]|来的|方向)"
_FAR = "(?:[^◇◎把将]{1,6}的)?(?P<place>◎(?:的?◎)?|<places.kinds.far>)(?![人话]|方向)"
_CELL = "(?P<place>[^◇]{0,6}?<places.kinds.prison>|(?:◎的?)?◎(?=.{0,3}[牢狱]))"
_NOT_YET = "(?![^◇]{0,4}(?:之前|以前|前夕|的[路事消念打]|那[天日年]))"
_ORDERS = "(?:[命令派遣着]|打发|安排)"

_MOVES = (
    (Move.CONFINE, rf"[把将]{_WHO}[^◇]{{0,6}}?(?P<verb><places.verbs.confine>)[进入在到于]了?{_CELL}"),
    (Move.CONFINE, rf"[把将]{_WHO}[^◇]{{0,6}}?(?P<verb><places.verbs.shut_in>)[进入在于]?了?(?P<place>◎)"),
    (Move.CONFINE, rf"[把将罚]{_WHO}[^◇]{{0,6}}?(?P<verb><places.verbs.jailed>|[关囚]了起来|面壁)"),
    (
        Move.CONFINE,
        r"(?P<verb>被[^把将]{0,8}?<places.verbs.confine>[进入在到于]?"
        rf"|下(?=了)|蹲|迁居)了?{_CELL}(?<!柴房|祠堂|地窖)",
    ),
    (Move.CONFINE, r"(?P<verb>被[^把将]{0,8}?<places.verbs.shut_in>)[进入在于]?了?(?P<place>◎)"),
    (
        Move.CONFINE,
        r"(?:^|(?P<who>◇)|被.{0,8}?)(?:<places.around.soon>|在(?P<place>◎).?){0,3}"
        r"(?P<verb><places.verbs.jailed>|被[^把将]{0,6}[关囚]了起来|面壁思过)(?![的前后时期])",
    ),
    (Move.BEDRIDDEN, r"(?:在(?P<place>◎).?)?(?P<verb><places.verbs.bedridden>)(?!的)"),
    (
        Move.STAY,
        r"(?P<verb>连(?=◎.{0,6}?出不)|出不[了得去]|离不[开得了]|不[能得许可]再?(?:离开|踏出|走出|出))(?P<place>◎)",
    ),
    (
        Move.BE_FAR,
        rf"(?:{_WHO}[^◇]{{0,4}}?)?(?P<verb>远在|人还?在|身在"
        rf"|[还仍尚]在(?=.{{0,6}}(?:出差|养病|未归|没回))){_FAR}(?!的◇)",
    ),
    (Move.BE_FAR, r"(?P<verb>远在)(?P<place>[^◇]{1,8}?)的(?P<who>◇)"),
    (Move.BE_FAR, r"(?P<verb>远在)(?P<place>.{0,4}里之?外)"),
    (Move.STAY, rf"(?:[把将]|{_ORDERS}|[让叫]){_WHO}[^◇]{{0,4}}?(?P<verb><places.verbs.stay>)了?{_KNOWN}"),
    (Move.STAY, rf"(?P<verb>留)下?了?{_WHO}[^◇]{{0,4}}?(?:[在守于]{_KNOWN}|<places.verbs.purpose>)"),
    (Move.STAY, rf"(?:{_WHO}[^◇把将]{{0,8}}?)?(?P<verb>(?!守[^在])<places.verbs.stay>)了?{_KNOWN}"),
    (
        Move.STAY,
        rf"(?:{_WHO}[^◇把将]{{0,8}}?)?(?P<verb>留[在守])了?"
        r"(?P<place>[^◇]{0,3}?[家山村城府宫营岛船镇寨谷][里中上]?|<places.kinds.far>)",
    ),
    (Move.STAY, rf"(?:{_WHO}[^◇把将]{{0,8}}?)?(?P<verb><places.verbs.stay_behind>)(?:了?$|<places.verbs.purpose>)"),
    (
        Move.GO_FAR,
        rf"(?:[把将送]|{_ORDERS}){_WHO}[^◇]{{0,6}}?(?P<verb><places.verbs.go_far>|<places.verbs.go>)[到至]?了?{_FAR}",
    ),
    (
        Move.GO_FAR,
        rf"{_WHO}的<places.kinds.conveyances>.{{0,8}}?(?P<verb><places.verbs.go_far>|<places.verbs.go>)了?{_FAR}",
    ),
    (Move.GO_FAR, rf"(?P<verb><places.verbs.go_far>)[到至]?了?{_FAR}{_NOT_YET}"),
    (Move.GO_FAR, rf"(?P<verb><places.verbs.leave_far>|[坐登踏搭]上)[^◇]{{0,4}}?[去往回赴到]了?{_FAR}{_NOT_YET}"),
    (Move.GO_FAR, rf"(?P<verb>[去到往]){_FAR}(?:出差|留学|赴任|上任|进修|疗养|打工|读书|求学|任职|驻守|戍边)"),
    (Move.GO, rf"(?P<verb>去了|回了|前往|赶往|赶赴|奔赴|[往回投奔](?=◎.?去了)){_FAR}{_NOT_YET}"),
    (Move.ARRIVE, rf"(?P<verb>(?<![想说提听看问谈送传带寄运得])<places.verbs.arrive>)了?{_KNOWN}"),
    (
        Move.GO_FAR,
        r"(?P<verb>出国|出了国|出差|出海|出征|出了远门|远行|云游|离京"
        r"|戍边|流放|发配|登机口?|过了安检|上了飞机)(?:了|去了|未归|.{0,6}[月年天周])?$",
    ),
    (Move.HEAD, rf"(?P<verb>[去往赴]){_KNOWN}"),
    (
        Move.SETTING,
        r"(?:^|(?<=[◇人正就已经还仍都也便站坐躺跪立住走蹲守等歇宿摆设现靠]))"
        rf"(?P<verb>[在于])了?{_KNOWN}(?!.{{0,4}}(?:的(?:日子|时候|那|事)|时$|长大|出生))",
    ),
    (
        Move.SETTING,
        r"^(?P<verb>)(?:此[时刻]的?|[今这那]?[夜晚日天]的)?(?P<place>◎(?:的?◎)?)(?:.{0,3}?[里中内外上下前]|$)",
    ),
)
_NUMBER = "[0-9一二两三四五六七八九十百半几数]{1,4}"
_DURATION = (
    rf"(?<![月初第在于到至0-9一二三四五六七八九十])(?P<count>{_NUMBER})(?:[多来余]?个多?|[多来余]?"
    r"(?!月))半?(?P<unit><places.time.units>)(?!前)"
)
_VAGUE = {"半": 0.5, "几": 4, "数": 4}


def _count(words: str) -> float:
    import cn2an

    try:
        return _VAGUE.get(words) or float(cn2an.cn2an(words.replace("几", "五"), "smart"))
    except (ValueError, KeyError):
        return _VAGUE["几"]


def _is_unreal(page: Page, before: str) -> bool:
    before = page.lexicon.pattern("<places.around.harmless>").sub("", before)
    return bool(page.lexicon.find("places.around.unreal", before))


_GRAMMAR = Grammar(
    _MOVES,
    tuple(
        f"places.{name}" for name in ("kinds.far", "kinds.prison", "verbs.jailed", "verbs.bedridden", "verbs.parting")
    ),
    r"(?:[踏走迈闯步跨冲钻潜][入进]|进入|进了)了?(?:[那这].)?"
    r"(?P<place>◎|[^◇的]{0,6}<places.kinds.wild>)(?:之?中|深处)?$",
    r"(?:^|[◇坐站正]在)(?P<place>◎|[^◇的在]{1,5}<places.kinds.near>)(?:[里内中上]|$)",
    _DURATION,
    rf"(?:过了|走了|等了|转眼|一连){_NUMBER}.{{0,3}}?<places.time.units>"
    rf"|{_NUMBER}.{{0,3}}?<places.time.units>[多余]?(?:[之以过]?后|过去)",
    _count,
    _is_unreal,
    stranger="有人",
    reach=30,
)


def extract(page: Page) -> Iterable[Claim]:
    return read_places(page, _GRAMMAR)
