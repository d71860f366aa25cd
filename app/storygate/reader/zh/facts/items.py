"""Who has which item, and what becomes of it."""

from collections.abc import Iterable

from storygate.reader.page import Page
from storygate.reader.shared.items.grammar import Grammar, Reference
from storygate.reader.shared.items.passage import read_items
from storygate.reader.zh.item_phrases import CHANGING, HAVING
from storygate.reader.zh.thing_names import is_the_only_one, references, substitute
from storygate.story.claims import Claim

_ANOTHER = (
    r"<items.grammar.another>的?一?<items.grammar.measures>?的?◆"
    r"|(?<![那这唯后])[一两几三]<items.grammar.measures>(?:新|普通)的?◆"
    r"|◆(?!的?<items.grammar.parts>|上[前交缴了山楼马路车船台场阵])<items.grammar.attributive>"
)
_OWN_SUBJECT = "[^在进入到给成得]{0,8}的"
# The item is the topic: something is done to it, or it opens the clause and strikes no blow.
_TOPIC = (
    r"[把将][^把将]*◆|◆[^把将]{0,8}(?:被|[摔砸掉跌扔丢滚磕撞烧])|^(?:只有"
    r"|至于|唯独)?(?:[那这].{1,3})?◆(?!.*[劈斩砍刺击射轰扫挥落])"
)
_NEW_OBJECT = (
    r"[一两几那这]<items.grammar.measures>(?!.{0,2}[过了])"
    r"|[把将].|[了出起过]一(?![下眼声会遍步])|[出起过下]了?[^了来去头身手眼口]{2,}$"
)


def _is_unreal(page: Page, before: str) -> bool:
    # What describes the item is not what is said of it: 把从不离身的玉佩给了她.
    before = page.lexicon.pattern("<items.grammar.harmless>|[把将][^◆]*◆|^[^◆]*的◆").sub("", before)
    return bool(page.lexicon.find("items.grammar.unreal", before))


def _goes_on(page: Page, reference: Reference, first: str, later: str) -> bool:
    name = page.bible.name(reference.mention.entity)
    if not set(later.removeprefix("那")[:1]).isdisjoint(name[-2:]):
        return True
    is_topic = page.lexicon.pattern(_TOPIC).search(first)
    return (
        bool(is_topic)
        and not page.lexicon.find("items.nouns", later[:6])
        and "◇" not in later[1:]
        and not page.lexicon.pattern(_OWN_SUBJECT).match(later)
    )


_GRAMMAR = Grammar(
    references=references,
    having=HAVING,
    changing=CHANGING,
    is_the_only_one=is_the_only_one,
    goes_on=_goes_on,
    indefinite=r"(?<![那这后唯的])[一两几三数]<items.grammar.measures>[^◆]{0,8}◆",
    another=_ANOTHER,
    new_object=_NEW_OBJECT,
    is_unreal=_is_unreal,
    substitute=substitute,
    reach=30,
)


def extract(page: Page) -> Iterable[Claim]:
    return read_items(page, _GRAMMAR)
