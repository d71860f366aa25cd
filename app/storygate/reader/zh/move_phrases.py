"""The ways Chinese says that someone is somewhere, goes, stays or is shut in. The first to match counts."""

from storygate.reader.shared.places.grammar import Move
from storygate.reader.shared.sketch import Phrase

_WHO = "(?P<who>◇(?:[和与跟同、及]◇){0,4})"
_DESCRIBED = "(?:[^◇◎把将]{1,6}的)?"
_KNOWN = rf"{_DESCRIBED}(?P<place>◎(?:的?◎)?)(?![人话口]|来的|方向)"
_FAR = (
    rf"{_DESCRIBED}(?P<place>◎(?:的?◎)?|<places.kinds.far>|(?<=[里之]外的).{{2,6}}$)"
    r"(?![人话]|方向|[^◇]{0,4}<places.around.not_yet>)"
)
_CELL = "(?P<place>[^◇出]{0,6}?<places.kinds.prison>|(?:◎的?)?◎(?=.{0,3}[牢狱]))"
_IN = "[进入在到于]?了?"
# Someone is done something to: 把◇…, 命◇….
_DONE_TO = rf"(?:[把将罚送载命令派遣着让叫]|打发|安排){_WHO}[^◇]{{0,6}}?"
# Nothing but adverbs stands between the person and the verb.
_SELF = "(?:^|(?P<who>◇)|被[^把将]{0,8}?)<places.around.soon>{0,3}"
_MAYBE_WHO = rf"(?:{_WHO}[^◇把将]{{0,8}}?)?"
_TRAVELS = "(?P<verb><places.verbs.go_far>|<places.verbs.go>)[到至]?了?"

_SHUT_IN = (
    Phrase(Move.CONFINE, "官差把◇关进了地牢", rf"{_DONE_TO}(?P<verb><places.verbs.confine>)[进入在到于]了?{_CELL}"),
    Phrase(Move.CONFINE, "将◇软禁在◎", rf"{_DONE_TO}(?P<verb><places.verbs.shut_in>){_IN}(?P<place>◎)"),
    Phrase(Move.CONFINE, "把◇关了起来", rf"{_DONE_TO}(?P<verb><places.verbs.jailed>)"),
    Phrase(
        Move.CONFINE,
        "◇被押进了大牢",
        rf"(?P<verb>被[^把将]{{0,8}}?<places.verbs.confine>|下(?=了)|蹲|迁居){_IN}{_CELL}",
    ),
    Phrase(Move.CONFINE, "◇还关在大牢里", rf"{_SELF}(?P<verb>[关押锁囚收打送下投])[在进入到]了?{_CELL}"),
    Phrase(Move.CONFINE, "◇在◎的大牢里等着", rf"(?P<verb>在){_CELL}[里中](?:等|待|关|蹲|服刑|熬)"),
    Phrase(Move.CONFINE, "◇被囚于◎", rf"(?P<verb>被[^把将]{{0,8}}?<places.verbs.shut_in>){_IN}(?P<place>◎)"),
    Phrase(
        Move.CONFINE,
        "◇当天入狱",
        rf"{_SELF}(?:[在去到](?P<place>◎).?)?(?P<verb><places.verbs.jailed>)(?:了|去了|思过|.{{0,6}}[年月天日])?$",
    ),
    Phrase(Move.CONFINE, "不许踏出院门半步", r"^(?P<verb>).{0,8}?不[许得准][踏迈走]?[出离].{0,5}[一半]步"),
    Phrase(
        Move.CONFINE,
        "◇被叛军扣在◎",
        r"(?P<verb>被[^把将]{0,8}?<places.verbs.abduct>)(?:[到至进上去往回走]|在(?=◎))了?(?P<place>◎)?",
    ),
    Phrase(Move.CONFINE, "◇躺在重症监护室", r"(?P<verb>[躺住][在进]了?|还在)(?P<place>[^◇]{0,4}?<places.kinds.wards>)"),
    Phrase(Move.BEDRIDDEN, "◇在◎一病不起", r"(?:在(?P<place>◎).?)?(?P<verb><places.verbs.bedridden>)(?!的)"),
    Phrase(
        Move.BEDRIDDEN, "◇躺在◎的医院里", r"(?P<verb>[躺住][在进]了?|[还正]在)(?P<place>◎)的?.{0,2}(?:医院|病房|病床)"
    ),
)

_ELSEWHERE = (
    Phrase(Move.STAY, "连◎的城门都出不去", r"(?P<verb>连(?=◎.{0,6}?出不)|<places.verbs.cannot_leave>)(?P<place>◎)"),
    Phrase(Move.BE_FAR, "远在◎的◇", r"(?P<verb>远在)(?P<place>[^◇]{1,8}?)的(?P<who>◇)"),
    Phrase(
        Move.BE_FAR,
        "◇远在◎",
        rf"{_MAYBE_WHO}(?P<verb>远在|(?<![个两俩几的])人还?在|(?<![家乡村地店铺厂校])在(?=.{{0,8}}<places.around.afar>)){_FAR}",
    ),
    Phrase(Move.BE_FAR, "◇还在去◎的路上", r"(?P<verb>[还正尚]在)[去往回赴]+(?P<place>◎)的?[路途]"),
    Phrase(
        Move.BE_FAR,
        "◇远在千里之外",
        r"(?:◇[^◎]{0,8}?)(?P<verb>[远住躺]在|在(?=.{0,2}[百千万]))(?P<place>.{0,4}里之?外(?:的.{1,6})?)",
    ),
    Phrase(Move.STAY, "命◇留守◎", rf"{_DONE_TO}(?P<verb><places.verbs.stay>)了?{_KNOWN}"),
    Phrase(Move.STAY, "留◇看家", rf"(?P<verb>留)下?了?{_WHO}[^◇]{{0,4}}?(?:[在守于]{_KNOWN}|<places.verbs.purpose>)"),
    Phrase(Move.STAY, "◇留在了◎", rf"{_MAYBE_WHO}(?P<verb>(?!守[^在着])<places.verbs.stay>)[了着]?{_KNOWN}"),
    Phrase(Move.STAY, "◇在◎等你们", rf"(?P<verb>在){_KNOWN}.?等(?:着?你们|.{{1,2}}回来|消息|信)"),
    Phrase(
        Move.STAY, "◇留在家里", rf"{_MAYBE_WHO}(?P<verb>留[在守])了?(?P<place>[^◇]{{0,6}}?<places.kinds.home>[里中上]?)"
    ),
    Phrase(
        Move.STAY,
        "◇留在洞口接应",
        r"(?:^|(?P<who>◇))<places.around.soon>{0,3}(?P<verb>留在)了?(?P<place>[^◇]{1,6}?)(?=<places.verbs.purpose>)",
    ),
    Phrase(
        Move.STAY,
        "◇留下养伤",
        rf"^(?!.*[把将]).*?{_MAYBE_WHO}(?P<verb><places.verbs.stay_behind>)(?:了?$|<places.verbs.purpose>)",
    ),
)

_TRAVELLING = (
    Phrase(Move.GO_FAR, "把◇派去了◎", rf"{_DONE_TO}{_TRAVELS}{_FAR}"),
    Phrase(Move.GO_FAR, "◇的马车去了◎", rf"{_WHO}(?:[今当昨].)?的<places.kinds.conveyances>.{{0,8}}?{_TRAVELS}{_FAR}"),
    Phrase(
        Move.SEND,
        "◇派人去◎",
        rf"(?<![被奉受领])[送让叫令命遣差派][^◇往去回到]{{1,6}}(?P<verb>[去回往到赴至])了?{_KNOWN}",
    ),
    Phrase(Move.SEND, "◇把粮草运往◎", rf"(?:[把将让叫命].{{1,8}}?|[信书话电报])(?P<verb>[去回往到至])了?{_KNOWN}"),
    Phrase(Move.GO_FAR, "◇飞往◎", rf"(?P<verb><places.verbs.go_far>)[到至]?了?{_FAR}"),
    Phrase(
        Move.GO_FAR,
        "◇动身去了◎",
        rf"(?P<verb><places.verbs.leave_far>|[坐登踏搭]上|上了)[^◇]{{0,4}}?[去往回赴到]了?{_FAR}",
    ),
    Phrase(Move.BE_FAR, "◇在◎开会", rf"(?P<verb>在){_FAR}(?:<places.verbs.sojourn>|任上)(?!.*[的时])"),
    Phrase(Move.GO_FAR, "◇去◎进修", rf"(?P<verb>[去到往回]|进了){_FAR}<places.verbs.sojourn>"),
    Phrase(Move.GO_FAR, "◇去了边关", r"(?P<verb>去了|回了|前往|赶赴|奔赴)(?P<place><places.kinds.far>)$"),
    Phrase(Move.GO, "◇去了◎", rf"(?P<verb>去了|回了|前往|赶往|赶赴|奔赴|直奔|[往回投奔去](?=◎.?去?了)){_FAR}.?去?了?$"),
    Phrase(Move.ARRIVE, "◇来到◎", rf"(?P<verb>(?<![想说提听看问谈送传带寄运得])<places.verbs.arrive>)了?{_KNOWN}"),
    Phrase(Move.GO_FAR, "◇出国了", r"(?P<verb><places.verbs.go_abroad>)(?:了|去了|未归|.{0,6}[月年天周])?$"),
    Phrase(Move.SEE_OFF, "◇把他们送到村口", r"(?P<verb>目送|送[到至出]了?.{0,3}<places.kinds.partings>)"),
    Phrase(Move.HEAD, "◇往◎走", rf"(?P<verb>[去往赴]){_KNOWN}"),
)

_SETTING = (
    Phrase(Move.SETTING, "◇位于◎", rf"◇.{{0,2}}?(?P<verb>位于|身在|身处|身居|置身于?|坐镇于){_KNOWN}"),
    Phrase(
        Move.SETTING,
        "◇在◎说话",
        r"(?:^|(?<=[◇人正就已经还仍都也便站坐躺跪立住走蹲守等歇宿摆设现靠]))"
        rf"(?P<verb>[在于])了?{_KNOWN}(?!.{{0,4}}(?:的(?:日子|时候|那|事)|时$|长大|出生))",
    ),
    Phrase(
        Move.SETTING, "◎城里", r"^(?P<verb>)(?:.?[时刻夜晚日天]的)?(?P<place>◎(?:的?◎)?)(?:.{0,3}?[里中内外上下前]|$)"
    ),
    Phrase(
        Move.LEAVE, "◇去县里进货", r"(?P<verb>去了?|前往|赶往|回了|[上下进]了)(?P<place>[^◇了]{1,2}[里上城州县镇山国])"
    ),
    Phrase(Move.STAY, "◇一步也不挪", r"^(?P<verb>)(?!.*哪)[^◎]*?(?P<place>◎)?[^◎]*<places.around.bound>"),
    Phrase(Move.LEAVE, "◇走了", r"(?P<verb>走了|去|动身|启程|出发|出了门|离开|北上|南下)"),
    Phrase(
        Move.LEAVE,
        "◇年前回不来",
        r"^(?P<verb>)(?!.*[知道白的])(?=.*(?:<places.around.open_ended>|<places.around.until.long>)"
        r"(?:[回来得了去过]{0,2}[◎家京城府宫山国]?了?$|(?<=[到那去走]).{1,8}$))",
    ),
)

MOVES = (*_SHUT_IN, *_ELSEWHERE, *_TRAVELLING, *_SETTING)
