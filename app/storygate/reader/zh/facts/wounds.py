"""Wounds in Chinese."""

from collections.abc import Iterable
from itertools import pairwise

from storygate.reader.page import Page
from storygate.reader.shared.body.limbs import Grammar, Limb
from storygate.reader.shared.body.uses import use_of
from storygate.reader.shared.body.wounds import read_wounds
from storygate.reader.shared.owners import doer
from storygate.reader.shared.surroundings import has
from storygate.story.body import BODY_USE, Part, Use
from storygate.story.claims import Claim, Telling

_GRAMMAR = Grammar(
    sided=(
        r"(?P<side>[左右双两])(?<!左右)(?:[边侧面]的?)?[那这]?(?:半边|[条只个根])?[前后]??"
        r"(?P<part><body.parts>|<body.sleeves>)"
        r"(?!(?<=手)[边侧方下])(?!(?<=两[根个]手)指)(?<!两[根个]..)",
        r"(?P<part>额头|额角|小腹|腹部|胸口|后背|后脑|肋骨|肩膀)的?(?P<side>[左右])[侧边]",
    ),
    acts=r"(?:的?五指|的?手指|[中里]?的?<wounds.tools>(?![^，]{0,6}[掉落脱飞断]))?(?:<wounds.adverbs>|[^，被的]{2}地){0,3}"
    r"(?:[在从把将][^被]{1,6}?)?(?P<verb><wounds.acts>|一[^，阵片道个条块点下凉麻痛疼热软颤抖沉紧直动根截刀剑箭枪崴扭折歪滑瘸拐跛碰])(?![伤断破骨穿不]|(?<=拆)了?[线纱绷]|(?<=插)着.{0,3}[箭刀镖]|(?<=夹)[在住]|[着了](?:石膏|夹板|绷带))",
    raised=r"(?P<verb><wounds.raises>)了?(?:自己的|[他她我]的)?$",
    described=r"(?:<wounds.gravity>[^的他她我你]{0,6}的|[伤残病])(?:[那这][条只])?$",
    treated=r"[给替帮往在][^，用]{0,5}$",
    asked_after=r"上?(?:的|[那这][处道个条]).?(?:伤|口子|石膏|绷带|纱布)|(?:还疼|还痛|好些|好点|好了|怎么样|如何)",
    whispered="<wounds.whispers>",
    figurative=r"(?<![。：])了?(?:[一大半]辈|狗?眼|心|似的|一样|一般|般|像|不|起来|上去|来(?!人)|的(?:时候|话)|还|很|挺|倒)",
)
_HAND_AND_HAND = r"一只?手[^，。\n]{2,12}，另?一只?手"


def extract(page: Page) -> Iterable[Claim]:
    yield from read_wounds(page, _GRAMMAR)
    yield from _script_speeches(page) if page.script else ()
    for clause, match in page.matches(_HAND_AND_HAND):
        if (owner := doer(page, clause, match.start())) and clause.telling is Telling.NARRATED:
            yield from use_of(page, owner, Limb(clause, *match.span(), Part("both", "hand")), Use.STRAINED)


def _script_speeches(page: Page) -> Iterable[Claim]:
    """A script has no "said", so each speech is itself a use of the voice, unless it is signed or written."""
    for earlier, clause in pairwise(page.clauses):
        opens = clause.quoted and not earlier.quoted and earlier.paragraph == clause.paragraph
        aloud = opens and not clause.medium and clause.telling is Telling.SPOKEN
        if aloud and clause.speaker and not has(page, "wounds.makes_do", earlier.start, clause.start):
            use = page.claim(clause, BODY_USE, clause.speaker, Use.STRAINED.value, slot="both voice")
            yield use._replace(telling=Telling.NARRATED, detail=clause.text)
