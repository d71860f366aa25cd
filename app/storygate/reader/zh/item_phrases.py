"""The ways Chinese says that an item is had, changes hands or comes to an end. The first to match counts."""

from storygate.reader.shared.sketch import Phrase
from storygate.story.handling import Act

_WHO = "[◇他她我你]"
_ON = rf"(?P<on>{_WHO}?)(?:自己|随身|贴身)?的?"
_TO = rf"(?P<to>{_WHO})"
_BODY = "<items.where.body>[上里中间内前后侧头边]?"
_HAND = "<items.where.hand>"
_INTO = "(?:[进入到在回于至]了?|上了(?=◇))"
_DRAW = "(?P<verb><items.verbs.draw>)"
_OUT = "(?:出来?|下来?|起)"
_ASPECT = "(?:[了一]<items.verbs.use>|[起出开动住上下紧来好]|了?一下)?"
_PLACE = "(?P<place>.{1,14})"
_CONTAINER = "(?P<place>.{0,10}?<items.where.store>子?)(?![台顶上])"
_NOT_MILD = "(?!.{0,4}<items.ends.mild>)"
_AWAY = "<items.verbs.seize>了?[走去]|<items.verbs.seized>|带回"
_TAKER = "(?!了?.?[一两几三][^并起同个位名])了?(?P<to>[^◆]{0,8}?◇(?![娘爹妈爸哥姐弟妹])|)"

# From a verb to the item that is its object.
_DESCRIBED = "(?:(?:[^◆把将给：]|给(?=.?的)){1,16}的|[^◆把将给：]{1,6}(?=[那这])|最后)?"
_COUNTED = "(?:[那这]一?[^◆给把将]{0,5}|[一半]?<items.grammar.measures>[^◆给：]{0,3})?"
_IT = f"[了着过]?{_DESCRIBED}{_COUNTED}◆"
# From the item, said or unsaid, to a verb that follows it. Dots stand for what leads up to the verb: 便, 咔嚓一声.
_THEN = rf"(?:◆[^把将]{{0,12}}?|▷{_WHO}?·*(?:[被由][^把将]{{1,8}}?)??)"
_BY = "(?:◆[^把将]{0,8}?|▷·*)[被由叫让给](?P<by>[^把将]{0,10}?)"

HAVING = (
    Phrase(Act.CARRY, "◇从怀里摸出◆", rf"[从自打]{_ON}[^◆◇]{{0,6}}?{_BODY}[^◆]{{0,6}}?(?P<verb>.){_OUT}{_IT}"),
    Phrase(Act.CARRY, "◆从◇的袖口滑了出来", rf"^[^把将]*◆.{{0,3}}?(?P<verb>从|硌[得着在]){_ON}{_BODY}"),
    Phrase(Act.CARRY, "◇把◆从袖中取了出来", rf"[把将]{_IT}从{_ON}.{{0,3}}?{_BODY}.{{0,4}}?{_DRAW}"),
    Phrase(
        Act.FETCH,
        "◇从◇抽屉里取出◆",
        rf"[从自](?P<place>(?P<on>◇)的?<items.where.store.handy>)[^◆]{{0,4}}?{_DRAW}出来?{_IT}",
    ),
    Phrase(
        Act.FETCH,
        "◇从枕头下摸出◆",
        rf"[从自](?P<place>[^◆◇◎]{{0,6}}?<items.where.bedside>)[^◆]{{0,3}}?{_DRAW}出来?{_IT}",
    ),
    Phrase(Act.FETCH, "◇从自家棚里推出◆", rf"从(?P<place>自[己家][^◆]{{1,8}}?)(?P<verb>.)[出下]来?{_IT}"),
    Phrase(Act.FETCH, "◇从柜里取出◆", rf"[从自][^◆]{{1,14}}?(?P<verb><items.verbs.draw>|[接夺抢])[出下起过走]来?{_IT}"),
    Phrase(Act.FETCH, "◇把◆从墙上摘下", rf"◆从[^◆]{{1,12}}?{_DRAW}"),
    Phrase(
        Act.CARRY,
        "◇腰间的◆",
        rf"{_ON}{_BODY}(?:[^◆]{{0,4}}的|[还正仍依旧]{{0,2}}(?:.[着有]|[是悬佩挎])|(?=[那这◆]))(?P<verb>){_IT}",
    ),
    Phrase(
        Act.CARRY,
        "◆还挂在◇腰间",
        rf"^[^把将]*◆[^把将]{{0,10}}?(?P<verb>(?<![挂戴系放塞按套])在|贴|(?<=[直还就][挂戴系放])在)着?{_ON}.{{0,2}}?(?:{_BODY}|{_HAND})",
    ),
    Phrase(Act.CARRY, "◇解下从不离身的◆", r"(?P<verb><items.around.inseparable>)[^◇◆]{0,6}的[^◇◆]{0,4}◆"),
    Phrase(Act.CARRY, "手中多了一柄◆", rf"◆.{{0,3}}?(?P<verb>出现|浮现)[在于]了?{_ON}{_HAND}|^{_HAND}.?多了{_IT}"),
    Phrase(Act.CARRY, "◇手里握着◆", rf"{_ON}{_HAND}(?:的|[^◆]{{0,3}}着|(?=[那这◆]))(?P<verb>){_IT}"),
    Phrase(Act.CARRY, "◇抬腕看了看◆", rf"(?P<verb>抬起?手?腕)[^◆]{{0,6}}?{_IT}"),
    Phrase(Act.DRAW, "◇取出那枚◆", rf"(?P<verb>[取拿翻找捧请倒掏摸])出来?{_IT}"),
    Phrase(
        Act.USE,
        "◇举起◆",
        rf"(?P<verb><items.verbs.use>){_ASPECT}{_IT}|[往向朝]◆[上里中].{{0,3}}[注灌输]|[注灌输][入进]了?◆",
    ),
    Phrase(
        Act.USE,
        "◇把◆摊在桌上",
        rf"[把将]{_IT}[^把将]{{0,10}}?(?P<verb><items.verbs.use>|[^留忘落藏埋][在到进入向]|往|[^忘弄]了?[出过上][去来])",
    ),
    Phrase(Act.USE, "◇仗着◆", rf"(?:^|[◇就便又])(?P<verb>[以凭靠仗]|借(?=[着助]))[借助]?{_IT}"),
    Phrase(Act.USE, "◇的◆已然出鞘", r"(?:(?P<on>◇)的)?◆[^把将]{0,6}?(?P<verb><items.verbs.strike>)"),
    Phrase(Act.SEE, "桌上摆着◆", rf"(?P<verb><items.verbs.see>){_IT}"),
    Phrase(Act.SEE, "◆静静地躺在桌上", r"◆[^是曾把将]{0,8}?(?P<verb><items.verbs.show_itself>)"),
    Phrase(
        Act.USE,
        "◇咔地掐停◆",
        rf"^(?!.*(?:<items.around.in_mind>|<items.around.moves>|[走回过来到]了?{_COUNTED}◆))"
        rf"◇[^◇◆的是有和与跟比]{{0,8}}(?P<verb>[^◇◆的是有和与跟比][着了出起上开住停]){_IT}",
    ),
    Phrase(Act.THERE, "众人围着◆", r"(?P<verb>◆)"),
)

_FINDING = (
    Phrase(Act.LACK, "◇没能找到◆", rf"(?P<verb><items.verbs.forget>){_IT}|◆.{{0,6}}?<items.verbs.forget>$"),
    Phrase(Act.REGAIN, "◇赎回了◆", rf"(?P<verb><items.verbs.regain>)来?{_IT}"),
    Phrase(
        Act.REGAIN,
        "◇把◆捞了上来",
        rf"{_THEN}(?P<verb><items.verbs.regain>|[找捞挖刨赎捡要拿取抢夺偷讨]了[回出上])[来了]*$",
    ),
)

_ENDING = (
    Phrase(
        Act.DESTROY,
        "◆断成了两截",
        rf"{_THEN}(?P<verb>.?[成为作做]|化(?=了)|只剩下?)了?[^◆]{{0,4}}?<items.ends.remains>",
    ),
    Phrase(Act.DESTROY, "◆被熔成了金锭", rf"{_THEN}(?P<verb><items.ends.ruined>)(?:[成得]|了?个){_NOT_MILD}"),
    Phrase(Act.DESTROY, "◆四分五裂", rf"{_THEN}(?P<verb>(?:.得|.了?个)?<items.ends.destroyed>)"),
    Phrase(
        Act.DESTROY,
        "◇把◆烧了",
        rf"{_THEN}(?P<verb><items.verbs.wreck>|[碎断毁]了|(?<!心)[^心]碎|[^不]毁|[断裂崩]开|[烧撕砸熔焚])(?:了|掉了?|开来?了?)?$",
    ),
    Phrase(Act.DESTROY, "世上再没有◆", r"(?P<verb>世[上间]).{0,4}再[也]?(?:没有|无)了?◆"),
    Phrase(Act.DESTROY, "◇捏碎了◆", rf"(?P<verb><items.verbs.wreck>|[^心](?<!破)碎(?=了)){_IT}"),
    Phrase(
        Act.DESTROY,
        "◇把◆丢进火盆",
        rf"{_THEN}(?P<verb><items.verbs.fall>|[放塞送填按摁伸捅压])[进入到在].{{0,6}}?<items.where.fire>(?![车锅把药])",
    ),
    Phrase(Act.DESTROY, "◆被火苗吞没", rf"{_THEN}(?P<verb>凑[到近在].{{0,4}}[火烛灯]|被.?[火焰].?[吞舔卷])"),
    Phrase(Act.CONSUME, "◇服下◆", rf"(?P<verb><items.verbs.consume>|给◇[打喂灌]了){_IT}"),
    Phrase(
        Act.CONSUME,
        "▷··吞了下去",
        rf"{_THEN}(?P<verb><items.verbs.consume>(?=[下进去了]{{0,3}}$|◇)|<items.verbs.swallow>(?:了?[下进入给]|了$))",
    ),
    Phrase(
        Act.CONSUME, "◇把◆塞进◇嘴里", rf"{_THEN}(?P<verb>[塞送倒丢扔推注打])[进入到]了?.{{0,4}}?<items.where.mouth>"
    ),
    Phrase(
        Act.LOSE,
        "◆坠入深渊",
        rf"{_THEN}(?P<verb><items.verbs.fall>)落?[进入到下向][^◆]{{0,8}}?<items.where.abyss>(?![边畔岸旁])",
    ),
    Phrase(Act.LOSE, "◆被江水卷走", rf"{_THEN}(?P<verb>[沉坠塌陷]了下去|沉了底|被.{{0,4}}[水浪流][冲卷吞])"),
    Phrase(Act.MISLAY, "◆不见了", rf"{_THEN}(?P<verb><items.ends.missing>)了?$|(?:弄丢|遗失|丢失){_IT}"),
)

_PASSING = (
    Phrase(Act.TAKE, "◆被◇抢走了", rf"{_BY}(?P<verb>{_AWAY}|[收揣]了?[进入起])"),
    Phrase(Act.TAKE, "◆落到了◇手里", rf"{_THEN}(?P<verb>[落回]?到|落[入在进])了?(?P<by>{_WHO})的?{_HAND}"),
    Phrase(Act.TAKE, "◆跟着◇去了◎", r"◆.{0,4}?(?P<verb>[跟随]着?)(?P<by>◇).{0,3}[去走回进出上下]了"),
    Phrase(Act.TAKE, "◆一直在◇身上", r"◆[一直就都还始终如今]{0,4}(?P<verb>在)(?P<by>◇)身上"),
    Phrase(
        Act.TAKE,
        "◆由◇保管",
        rf"{_THEN}(?P<verb>[归成]了?|[由在]|(?<=如今|现在|从此|已经)是)(?P<by>{_WHO})(?:$|.{{0,3}}?<items.verbs.keep>)",
    ),
    Phrase(Act.STORE, "◆由省厅签收", r"◆.{0,8}?[由被](?P<place>[^◇]{1,12}?)(?P<verb>签收|接收|封存|扣押|查封|保管)"),
    Phrase(Act.GIVE, "◆你收着", r"◆(?P<to>[◇你])[先就替帮我◇贴身好]{0,4}(?P<verb>[收拿带留戴][着好上去]|保管)"),
    Phrase(
        Act.STORE,
        "▷交给物证室",
        rf"{_THEN}(?P<verb>[交送][给与到进回]了?|入了?)(?P<place>.{{0,4}}?<items.where.store.safe>)",
    ),
    Phrase(
        Act.SHOW,
        "◇把◆递给◇",
        rf"{_THEN}(?P<verb><items.verbs.show>)了?[给与到向](?!.{{0,3}}(?:[面跟眼]前|[嘴唇耳]边)){_TAKER}",
    ),
    Phrase(
        Act.GIVE,
        "◇把◆送给了◇",
        rf"{_THEN}(?P<verb><items.verbs.give>)了?还?[给与予由于](?!◇[买倒做带添盛写讲].*了){_TAKER}",
    ),
    Phrase(Act.GIVE, "▷替◇戴上", rf"{_THEN}[给替为帮]{_TO}(?P<verb><items.verbs.wear>)[上好在到]"),
    Phrase(
        Act.GIVE, "◇把◆塞进◇手里", rf"{_THEN}(?P<verb><items.verbs.put>){_INTO}{_TO}.{{0,3}}?(?P<body>{_BODY}|{_HAND})"
    ),
    Phrase(
        Act.GIVE,
        "▷塞进了◇的马鞍",
        rf"{_THEN}(?P<verb>[塞装掖压藏缝夹][进入在]|放[进入])了?{_TO}的?(?P<body>(?![面眼跟脚身旁][前边])[^◇]{{1,8}}$)",
    ),
    Phrase(Act.GIVE, "◇把◆往◇怀里一塞", rf"{_THEN}往{_TO}的?(?P<body>{_BODY}|{_HAND})一?(?P<verb>.)"),
    Phrase(
        Act.GIVE,
        "◆送你了",
        rf"{_THEN}(?P<verb><items.verbs.present>|[送寄][到去])了?{_TO}(?=了?$|的?[府家那]|保管|防身|带)",
    ),
    Phrase(Act.GIVE, "◇塞给◇一面◆", rf"(?P<verb><items.verbs.give>给|<items.verbs.present>)了?{_TO}(?!的){_IT}"),
    Phrase(Act.GIVE, "◇给◇戴上◆", rf"[给替为帮]{_TO}(?P<verb><items.verbs.wear>)[上好]{_IT}"),
    Phrase(
        Act.GIVE,
        "◇拿◆跟◇换了一匹马",
        rf"[用拿以]{_IT}(?:[跟和同向]{_TO})?.{{0,4}}?(?P<verb>[换抵]了(?![个只手]|一下)|换[来回得到])",
    ),
    Phrase(Act.GIVE, "◆押在了◇那儿", rf"{_THEN}(?P<verb>[押放存寄留搁])在?了?{_TO}[那这家]"),
    Phrase(
        Act.GIVE,
        "◇把◆当了",
        rf"{_THEN}(?P<verb><items.verbs.part>|[换抵]了[一两二三几半])|(?:[当卖][掉了]|交出|献[出上]|上交){_IT}",
    ),
)

_KEEPING = (
    Phrase(Act.LEAVE, "◇把◆埋在树下", rf"{_THEN}(?P<verb><items.verbs.bury>){_INTO}{_PLACE}"),
    Phrase(Act.LEAVE, "◇把◆放进棺中", rf"{_THEN}(?P<verb>.){_INTO}(?P<place>.{{0,8}}?<items.where.grave>.?)"),
    Phrase(Act.LEAVE, "◆随她下葬", rf"{_THEN}(?P<verb><items.verbs.interred>)"),
    Phrase(Act.STORE, "◇把◆锁进抽屉", rf"{_THEN}(?P<verb><items.verbs.lock>|[留押忘]|落(?=在)){_INTO}{_CONTAINER}"),
    Phrase(Act.STORE, "◇把◆放进保险柜", rf"{_THEN}(?P<verb>[^的]){_INTO}(?P<place>.{{0,10}}?<items.where.store.safe>)"),
    Phrase(Act.STOW, "◇把◆放进抽屉", rf"{_THEN}(?P<verb><items.verbs.set_down>){_INTO}{_CONTAINER}"),
    Phrase(
        Act.STORE,
        "▷···送进◎",
        rf"{_THEN}(?P<verb>[送寄运捎])[进入到往去回]了?(?P<place>◎|(?<=[往去]了)[^◇]{{2,6}}$)",
    ),
    Phrase(Act.LIFT, "◇把◆塞回领口", rf"{_THEN}(?P<verb><items.verbs.put>回)了?{_BODY}"),
    Phrase(
        Act.TAKE,
        "◇把◆揣进怀里",
        rf"{_THEN}(?P<verb><items.verbs.put>{_INTO}|往(?=.{{1,6}}一[揣塞掖收别插])|夹在).{{0,7}}?{_BODY}",
    ),
    Phrase(Act.REGAIN, "▷又拿出来看", r"▷.{0,3}?(?P<verb>[拿取掏翻]了?出来)"),
    Phrase(
        Act.TAKE,
        "▷接了过去",
        rf"{_THEN}(?P<verb>(?<!没)[收揣藏](?:了?起来|[好下着]|了$)|[接夺抢]了?过[来去]|接住|抢到手)",
    ),
    Phrase(Act.TAKE, "◇把◆拿走了", rf"{_THEN}(?P<verb>{_AWAY})(?![^了◎].)"),
    Phrase(Act.TAKE, "◇接过◆", rf"(?P<verb><items.verbs.receive>|{_AWAY}){_IT}"),
    Phrase(
        Act.SET_DOWN,
        "◇把◆拍在桌上",
        rf"{_THEN}(?P<verb><items.verbs.set_down>|留){_INTO}.{{0,8}}?<items.where.at_hand>",
    ),
    Phrase(Act.TAKE, "◇把◆缝进自己的被面", rf"{_THEN}(?P<verb><items.verbs.lock>){_INTO}(?:(?P<by>◇)|自己|贴身|随身)"),
    Phrase(Act.STORE, "◇把◆藏在灶台后", rf"{_THEN}(?P<verb><items.verbs.lock>){_INTO}{_PLACE}"),
    Phrase(
        Act.LEAVE,
        "◇把◆留在了◎",
        rf"{_THEN}(?P<verb>留|忘|遗落|落(?=在了?(?:◎|.{{0,5}}[里家]))){_INTO}(?![身手]){_PLACE}",
    ),
    Phrase(Act.SET_DOWN, "◇把◆拍在◇膝盖上", rf"{_THEN}(?P<verb>[^就还正仍都也]){_INTO}◇"),
    Phrase(Act.LIFT, "◇捡起◆", rf"(?P<verb><items.verbs.lift>){_IT}"),
    Phrase(Act.SET_DOWN, "◇放下◆", rf"(?P<verb>[放搁丢扔留抛]下){_IT}|◆.{{0,4}}(?:脱手|落地|掉在|掉落)"),
    Phrase(Act.TAKE, "◇的◆从不离身", rf"(?:(?P<by>◇)的)?{_THEN}(?P<verb><items.around.inseparable>)"),
)

CHANGING = (*_FINDING, *_ENDING, *_PASSING, *_KEEPING)
