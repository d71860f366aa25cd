"""Who has which item, and what becomes of it."""

from collections.abc import Iterable

from storygate.reader.page import Page
from storygate.reader.shared.handling import Grammar, Phrases, read_items
from storygate.reader.zh.thing_names import references, substitute
from storygate.story.claims import Claim
from storygate.story.handling import Act

_WHO = "[◇他她我你]"
_BODY = "<items.where.body>[上里中间内前后侧头]?"
_OWN = "(?:自己|随身|贴身)?的?"
# From a verb to the item that is its object.
_OBJECT = r"[了着过]?(?:[^◆把将给]{1,16}的)?(?:[那这]?一?<items.grammar.measures>[^◆给]{0,3})?◆"
# From the item to the verb that follows it; or, where it is unsaid, from the clause's start.
_THEN = (
    rf"(?:◆[^把将]{{0,12}}?|▷{_WHO}?(?:<items.grammar.adverbs>"
    r"|.{1,2}的?一声|在.{1,5}?[上里中间]|[被由][^把将]{1,6}?){0,4}?)"
)
_PASSIVE = r"(?:◆[^把将]{0,8}?|▷<items.grammar.adverbs>{0,2})[被由叫](?P<by>[^把将]{0,10}?)"
_INTO = "(?:进|入|到|在|回|于|至)了?"
_DONE = "(?:了|掉了?|开来?了?|下去|起来)?$"
_OUT = "(?:出来?|下来?|起)"

_HAVING: Phrases = (
    (
        Act.CARRY,
        rf"[从自](?P<on>{_WHO}?){_OWN}[^◆◇]{{0,4}}?{_BODY}[^◆]{{0,6}}?(?P<verb><items.verbs.draw>){_OUT}{_OBJECT}",
    ),
    (Act.CARRY, rf"[把将]{_OBJECT}从(?P<on>{_WHO}?){_OWN}.{{0,3}}?{_BODY}.{{0,4}}?(?P<verb><items.verbs.draw>)"),
    (
        Act.FETCH,
        rf"[从自][^◆]{{1,14}}?(?P<verb><items.verbs.draw>|[接夺抢])(?:{_OUT}|[过来走])"
        rf"{_OBJECT}|◆从[^◆]{{1,12}}?<items.verbs.draw>",
    ),
    (Act.CARRY, rf"(?P<on>{_WHO}?){_OWN}{_BODY}(?:[^◆]{{0,4}}着?的|[还正仍]?.[着有]|(?=[那这]))(?P<verb>){_OBJECT}"),
    (Act.CARRY, rf"◆[^把将]{{0,6}}?(?P<verb>[在贴])着?(?P<on>{_WHO})的?(?:{_BODY}|<items.where.hand>)"),
    (Act.CARRY, rf"(?P<on>{_WHO}?)的?<items.where.hand>(?:的|[^◆]{{0,3}}着|(?=[那这]))(?P<verb>){_OBJECT}"),
    (Act.DRAW, rf"(?P<verb>[取拿翻找捧请倒掏摸])出来?{_OBJECT}"),
    (Act.USE, rf"(?P<verb><items.verbs.use>)(?:[了一]<items.verbs.use>|[起出开动住上下紧来好]|了?一下)?{_OBJECT}"),
    (
        Act.USE,
        rf"[把将]{_OBJECT}[^把将]{{0,10}}?(?P<verb><items.verbs.use>|[推刺劈砍斩指对送]|[^留忘落藏埋][在到进入向])",
    ),
    (Act.USE, rf"(?:^|[，就便又])(?P<verb>[以凭借靠])[借着]?{_OBJECT}"),
    (Act.USE, r"(?P<by>)◆[^把将]{0,6}?(?P<verb>出鞘|一[挥扫横抖挑闪照晃]|嗡鸣|亮起|[劈刺斩砍][向出下])"),
)

_CHANGING: Phrases = (
    (Act.LACK, rf"(?P<verb><items.verbs.forget>){_OBJECT}|◆.{{0,6}}?<items.verbs.forget>$"),
    (Act.REGAIN, rf"(?P<verb><items.verbs.regain>)来?{_OBJECT}"),
    (Act.REGAIN, rf"{_THEN}(?P<verb><items.verbs.regain>|[找捞挖刨赎捡要拿取抢夺偷讨]了[回出上]来)[来了]{{0,2}}$"),
    (Act.DESTROY, rf"{_THEN}(?P<verb><items.ends.broken>|变)[成为作做得]了?[^◆]{{0,5}}?<items.ends.remains>"),
    (
        Act.DESTROY,
        rf"{_THEN}(?P<verb>(?:<items.ends.broken>(?:得|了?个))?<items.ends.destroyed>"
        rf"|(?:<items.verbs.wreck>|[碎断毁]了|[烧撕砸熔焚]){_DONE})",
    ),
    (Act.DESTROY, rf"(?P<verb><items.verbs.wreck>){_OBJECT}"),
    (
        Act.DESTROY,
        rf"{_THEN}(?P<verb><items.verbs.fall>|[放塞送填])(?:进|入|到)了?[^◆]{{0,5}}?<items.where.fire>(?!车|锅|把|药)",
    ),
    (Act.DESTROY, rf"{_THEN}(?P<verb>凑)[到近在].{{0,4}}[火烛灯]"),
    (Act.CONSUME, rf"(?P<verb><items.verbs.consume>){_OBJECT}"),
    (
        Act.CONSUME,
        rf"{_THEN}(?P<verb><items.verbs.consume>|<items.verbs.swallow>了?(?:下去|进去|[进入下]了?[肚腹]|给{_WHO}))",
    ),
    (Act.CONSUME, rf"{_THEN}(?P<verb>[塞送喂灌倒丢扔推])[进入到]了?.{{0,4}}?<items.where.mouth>"),
    (
        Act.LOSE,
        rf"{_THEN}(?P<verb><items.verbs.fall>)落?(?:进|入|到|下|向)了?[^◆]{{0,8}}?<items.where.abyss>(?![边畔岸旁])",
    ),
    (Act.LOSE, rf"{_THEN}(?P<verb>沉了下去|沉了底|被.{{0,4}}[水浪流][冲卷吞])"),
    (Act.MISLAY, rf"{_THEN}(?P<verb><items.ends.missing>)了?$|(?:弄丢|遗失|丢失){_OBJECT}"),
    (Act.TAKE, rf"{_PASSIVE}(?P<verb><items.verbs.seize>了?[走去]|<items.verbs.seized>|[收揣]了?[进入起])"),
    (Act.TAKE, rf"{_THEN}(?P<verb>[落回]?到|落[入在进])了?(?P<by>{_WHO})的?<items.where.hand>"),
    (Act.TAKE, rf"{_THEN}(?P<verb>归了?|[由在])(?P<by>{_WHO})(?:所有|$|.{{0,3}}?<items.verbs.keep>)"),
    (Act.SHOW, rf"{_THEN}(?P<verb><items.verbs.show>)了?[给与到向]了?(?P<to>[^◆]{{0,8}}?◇|)"),
    (Act.GIVE, rf"{_THEN}(?P<verb><items.verbs.give>)了?还?[给与予由]了?(?P<to>[^◆]{{0,8}}?◇|)"),
    (Act.GIVE, rf"{_THEN}[给替为帮](?P<to>{_WHO})(?P<verb><items.verbs.wear>)[上好在到]"),
    (
        Act.GIVE,
        rf"{_THEN}(?P<verb><items.verbs.put>){_INTO}(?P<to>{_WHO})的?.{{0,2}}?(?P<body>{_BODY}|<items.where.hand>)",
    ),
    (Act.GIVE, rf"{_THEN}(?P<verb><items.verbs.present>)了?(?P<to>{_WHO})"),
    (Act.GIVE, rf"(?P<verb><items.verbs.give>给|<items.verbs.present>)了?(?P<to>{_WHO})(?!的){_OBJECT}"),
    (Act.GIVE, rf"[给替为帮](?P<to>{_WHO})(?P<verb><items.verbs.wear>)[上好]{_OBJECT}"),
    (Act.GIVE, rf"{_THEN}(?P<verb><items.verbs.part>)|(?:当掉|卖掉|当了|卖了|交出|献出|献上|上交){_OBJECT}"),
    (Act.LEAVE, rf"{_THEN}(?P<verb><items.verbs.bury>){_INTO}(?P<place>.{{1,14}})"),
    (Act.LEAVE, rf"{_THEN}(?P<verb>.){_INTO}(?P<place>.{{0,8}}?<items.where.grave>.?)"),
    (Act.LEAVE, rf"{_THEN}(?P<verb><items.verbs.interred>)"),
    (
        Act.STORE,
        rf"{_THEN}(?P<verb><items.verbs.lock>|<items.verbs.set_down>)"
        rf"{_INTO}(?P<place>.{{0,10}}?<items.where.store>子?)(?!台|顶|上)",
    ),
    (Act.STORE, rf"{_THEN}(?P<verb>[送寄运])[进入到往去回]了?(?P<place>◎)"),
    (Act.TAKE, rf"{_THEN}(?P<verb><items.verbs.put>){_INTO}{_OWN}.{{0,4}}?{_BODY}"),
    (
        Act.TAKE,
        rf"{_THEN}(?P<verb>[收揣藏](?:了?起来|好|下|了$)"
        r"|<items.verbs.seize>了?[走去]|[接夺抢]了?过[来去]|<items.verbs.seized>)",
    ),
    (Act.TAKE, rf"(?P<verb><items.verbs.receive>|<items.verbs.seized>|<items.verbs.seize>[走去]){_OBJECT}"),
    (
        Act.SET_DOWN,
        rf"{_THEN}(?P<verb><items.verbs.set_down>|留)"
        rf"{_INTO}.{{0,8}}?(?:[桌案几台地床榻][上面]|面前|跟前|脚[边下]|一[旁边])",
    ),
    (Act.STORE, rf"{_THEN}(?P<verb><items.verbs.lock>){_INTO}(?P<place>.{{1,14}})"),
    (
        Act.LEAVE,
        rf"{_THEN}(?P<verb>留|忘|遗落|遗忘|落(?=在了?(?:◎|.{{0,5}}[里家]))){_INTO}(?!身边|身上|手)(?P<place>.{{1,14}})",
    ),
    (Act.LIFT, rf"(?P<verb><items.verbs.lift>){_OBJECT}"),
    (Act.SET_DOWN, rf"(?P<verb>[放搁丢扔留抛]下){_OBJECT}|◆.{{0,4}}(?:脱手|落地|掉在|掉落)"),
)

_ANOTHER = (
    r"<items.grammar.another>的?一?<items.grammar.measures>?的?◆"
    r"|(?<![那这唯后])[一两几三]<items.grammar.measures>(?:新|普通)的?◆"
    r"|◆(?!的?<items.grammar.parts>|上[前交缴])<items.grammar.attributive>"
)
_NEW_OBJECT = (
    r"[一两几那这]<items.grammar.measures>(?!.{0,2}[过了])"
    r"|[把将].|[了出起过]一(?![下眼声会遍步])|[出起过下]了?[^了来去头身手眼口]{2,}$"
)


def _is_unreal(page: Page, before: str) -> bool:
    # What describes the item is not what is said of it: 把从不离身的玉佩给了她.
    before = page.lexicon.pattern("<items.grammar.harmless>|[把将][^◆]*◆|^[^◆]*的◆").sub("", before)
    return bool(page.lexicon.find("items.grammar.unreal", before))


_GRAMMAR = Grammar(references, _HAVING, _CHANGING, _ANOTHER, _NEW_OBJECT, _is_unreal, substitute, reach=30)


def extract(page: Page) -> Iterable[Claim]:
    return read_items(page, _GRAMMAR)
