"""Who has which item, and what becomes of it."""

import re
from collections.abc import Iterable

from storygate.reader.page import Page
from storygate.reader.shared.items.grammar import Grammar, Reference
from storygate.reader.shared.items.passage import read_items
from storygate.reader.zh.item_phrases import CHANGING, HAVING
from storygate.reader.zh.thing_names import is_the_only_one, references, substitute
from storygate.reader.zh.words import dictionary_tag, frequency
from storygate.story.claims import Claim

_ANOTHER = (
    # In 撕碎信 and 折断剑, 碎 and 断 end the verb.
    r"(?<![那这真])(?!(?<=[撕捏摔砸打击震敲踩碾咬剪劈拍压折斩砍切扯掰])[碎断])<items.grammar.another>的?一?<items.grammar.measures>?的?◆"
    r"|(?<![那这唯后])[一两几三]<items.grammar.measures>(?:新|普通)的?◆"
    r"|^(?!.*[在往朝向到从着][^◆]{0,8}◆跟?[上里中前旁]).*◆(?!的?<items.grammar.parts>|的(?:时候|那一?[天刻夜]|同时|瞬间)|上[前交缴了山楼马路车船台场阵])"
    r"<items.grammar.attributive>"
)
_ELSEWHERE = (
    r"(?:<items.around.in_mind>|[是有比像如似因算数])[^◆]{0,8}◆|^◆$|(?<![那这唯后的])[一两几三]<items.grammar.measures>[^◆]{0,4}◆"
    r"|◆.{0,3}?(?:<items.grammar.predicates>|[是有没不未再])|◆.{0,8}的.{1,4}$|◆.*(?:[以之]后|之前|以来|那[天年日夜])"
)
# The item is the topic: something is done to it, or no person comes before it and it strikes no blow.
_TOPIC = (
    r"(?<!一)[把将][^把将]*◆|◆[^把将]{0,8}(?:被|[摔砸掉跌扔丢滚磕撞烧])"
    r"|^(?:[^◇着起用拿]{0,8}|.*[看眼望]着.{0,3})◆(?!.*(?:<items.verbs.strike>|[劈斩砍刺击射轰扫挥]|没入))"
)
_ITS_NOUN = "^(?:[那这].??|连|.{{0,4}}[把将着])?(?:[{noun}]|它(?!的))|[碎残断][{noun}]"
_PART_OPENS = 6
_POINTS_AT_SOMETHING = "[他她我你那这]|[两三四五几数整]<items.grammar.measures>..|[^在进入到给成得被]{0,6}的"
_NO_RIVAL = (
    "<items.grammar.adverbs>|<items.grammar.forces>(?!.{0,2}的)|<items.ends.signs>|<items.ends.harm>"
    "|.{1,4}一声|[一两三几][脚掌拳锤刀剑斧棍下]"
)
_MEASURE_BA = re.compile("(?<=[那这])把|(?<=[那这唯后]一)把")
_LEADS_UP = "<items.grammar.adverbs>|<items.grammar.parts>|.{1,2}的?一声|[在和连].{1,6}?[上里中间起]"
_LEAD = f"▷[◇他她我你]?((?:{_LEADS_UP}){{1,4}})(?=.)"
_LONGEST_WORD = 4
_NEW_OBJECT = (
    r"[一两几半那这]<items.grammar.measures>(?!.{0,2}[过了])"
    r"|[把将](?!它|东西).|[了出起过]一(?![下眼声会遍步])|[出起过下]了?[^了来去头身手眼口]{2,}$"
)


def _is_unreal(page: Page, before: str) -> bool:
    # What describes the item is not what is said of it: 把从不离身的玉佩给了她.
    before = page.lexicon.pattern("<items.grammar.harmless>|[把将][^◆]*◆|^[^◆]*的◆|[^◇]{2,6}地|像.{1,6}一样").sub(
        "", before
    )
    return bool(page.lexicon.find("items.grammar.unreal", before))


def _tidy(page: Page, text: str) -> str:
    """The 把 of 那把剑 disposes of nothing. Blanking the lead here keeps its long lists out of every phrase."""
    if lead := page.lexicon.pattern(_LEAD).match(text):
        text = text[: lead.start(1)] + "·" * len(lead[1]) + text[lead.end() :]
    return _MEASURE_BA.sub("柄", text)


def _recalls(page: Page, reference: Reference, text: str) -> bool:
    noun = re.escape(page.bible.name(reference.mention.entity)[-2:])
    return bool(
        re.search(_ITS_NOUN.format(noun=noun), text) or page.lexicon.find("items.grammar.parts", text[:_PART_OPENS])
    )


def _opens_with_noun(page: Page, text: str) -> bool:
    if page.lexicon.pattern(_NO_RIVAL).match(text):
        return False
    word = next((text[:size] for size in range(_LONGEST_WORD, 0, -1) if frequency(text[:size])), "")
    return bool(page.lexicon.pattern(_POINTS_AT_SOMETHING).match(text) or (word and dictionary_tag(word)[:1] == "n"))


_GRAMMAR = Grammar(
    references=references,
    having=HAVING,
    changing=CHANGING,
    is_the_only_one=is_the_only_one,
    topic=_TOPIC,
    recalls=_recalls,
    opens_with_noun=_opens_with_noun,
    other_victim="(?<![那这一])[把将](?!它)",
    indefinite=r"^[^那这]*(?<![后唯的])(?!一把[攥抓扯拽夺抢握捏掏摸拿抄捞按])[一两几三数]<items.grammar.measures>[^◆]{0,8}◆",
    another=_ANOTHER,
    elsewhere=_ELSEWHERE,
    new_object=_NEW_OBJECT,
    is_unreal=_is_unreal,
    substitute=substitute,
    reach=30,
    tidy=_tidy,
)


def extract(page: Page) -> Iterable[Claim]:
    return read_items(page, _GRAMMAR)
