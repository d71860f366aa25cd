"""Wounds in Chinese."""

from collections.abc import Iterable

from storygate.reader.page import Page
from storygate.reader.shared.body.limbs import Grammar
from storygate.reader.shared.body.wounds import read_wounds
from storygate.story.claims import Claim

_GRAMMAR = Grammar(
    sided=r"(?P<side>[左右双两])(?<!左右)(?:[边侧面]的?)?[那这]?(?:半边|[条只个根])?"
    r"(?P<part><body.parts>|<body.sleeves>)"
    r"(?!(?<=手)[边侧方下])(?!(?<=两[根个]手)指)(?<!两[根个]..)",
    acts=r"<wounds.adverbs>{0,3}(?:[在从把将][^被]{1,6}?)?(?P<verb><wounds.acts>)(?![伤断破骨穿不]|[着了](?:石膏|夹板|绷带))",
    raised=r"(?P<verb><wounds.raises>)了?(?:自己的|[他她我]的)?$",
    described=r"(?:<wounds.gravity>[^的]{0,4}的|伤)(?:[那这][条只])?$",
    asked_after=r"上?(?:的|那[处道个]).?伤|(?:还疼|好些|好点|好了|怎么样|如何)",
    whispered="<wounds.whispers>",
    figurative=r"(?<![。：])了?(?:[一大半][辈]|狗?眼|心|似的|一样|一般|般|像|不|起来|上去|来|的(?:时候|话))",
)


def extract(page: Page) -> Iterable[Claim]:
    return read_wounds(page, _GRAMMAR)
