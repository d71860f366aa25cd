"""Where scenes are set, and who goes, stays or is shut in."""

from collections.abc import Iterable

from storygate.reader.page import Page
from storygate.reader.shared.places.entrances import read_places
from storygate.reader.shared.places.grammar import Grammar
from storygate.reader.zh.move_phrases import MOVES
from storygate.story.claims import Claim

_NUMBER = "[0-9一二两三四五六七八九十百半几数]{1,4}"
_DURATION = (
    rf"(?<![待住呆过走等]了)(?<![月初第在于到至0-9一二三四五六七八九十])(?P<count>{_NUMBER})(?:[多来余]?个多?|[多来余]?"
    r"(?!月))半?(?P<unit><places.time.units>)(?!前)"
)
_SPAN = rf"{_NUMBER}.{{0,3}}?<places.time.units>"


def _is_unreal(page: Page, before: str) -> bool:
    words = page.lexicon.pattern("<places.around.harmless>|(<places.around.unreal>)").findall(before)
    return any(words)


_GRAMMAR = Grammar(
    moves=MOVES,
    enters=r"(?:[踏走迈闯步跨冲钻潜][入进]|进[入了])了?(?P<place>◎|[^◇的]{0,6}<places.kinds.wild>)(?:之?中|深处)?$",
    opens=r"(?:^|[◇坐站正]在)(?P<place>◎|[^◇的在]{1,5}(?:<places.kinds.near>|<places.kinds.either>))(?:[里内中上]|$)",
    duration=_DURATION,
    lapse=rf"(?<=转眼|一连)|{_SPAN}[多余]?(?:[之以过]?后|过去)",
    is_unreal=_is_unreal,
    busy="正[在把往给]|.{0,2}一边|(?!.{0,8}<places.verbs.speaks>)[把从在朝往给][^，。]{1,8}<life.deeds>",
    stranger="有人",
    reach=30,
)


def extract(page: Page) -> Iterable[Claim]:
    return read_places(page, _GRAMMAR)
