"""Wounds in English."""

from collections.abc import Iterator

from storygate.reader.page import Page
from storygate.reader.shared.body.limbs import Grammar
from storygate.reader.shared.body.wounds import read_wounds
from storygate.story.body import Gravity, Part, Wound
from storygate.story.claims import Attribute, Claim, Telling

_STUMP = r"(?:\b(?:his|her|my)|'s) (?:empty sleeve|hook hand|missing (?:hand|arm))\b|\bstump of [\w']+ (?:arm|wrist)\b"
_GRAMMAR = Grammar(
    sided=(
        r"(?P<side>left|right|both) (?:(?:of )?(?:his|her|my) (?<!left (?:his|her) )(?<!left my ))?(?:upper |lower )?"
        r"(?P<part><body.parts>|<body.sleeves>)\b(?![- ](?:side|man|turn))(?!(?<=side) of\b)",
        r"(?P<part><body.parts>), the (?P<side>left|right)(?: one)?(?=[,.;])",
        r"(?P<side>left|right) side of (?:his|her|my) (?P<part><body.parts>)\b",
    ),
    acts=r" (?:<wounds.adverbs> )?(?P<verb><wounds.acts>)\b",
    raised=r"\b(?P<verb><wounds.raises>) (?:(?:his|her|my) )?$",
    described=r"\b<wounds.describing> $",
    treated=r"\b(?:wound|bullet|arrow|pain|ache|shot|hit|stabbed|wounded|hole|gash|cut|stitches|bones?)"
    r"(?: \w+)? in(?:to)? [\w']+ $",
    asked_after=r" (?:still hurt|healing|mending|any better)",
    whispered=r"\b<wounds.whispers>\b",
    figurative=r" (?:to|over to|aloud to|with|drunk|luck|rage|panic|spot|ear|eye|excuse|"
    r"that|how|why|what|no|nothing|it|out|on(?! )|"
    r"at the (?:chance|offer|idea)|through the (?:figures|list|plan)|for (?:mayor|office)|a hand|"
    r"(?:his|her|my) (?:hands?|fingers?|thumb|tongue)|the (?:point|sense|risk)|"
    r"(?:his|her|my) (?:error|mistake|chance)|of|about|from)\b",
)


def extract(page: Page) -> Iterator[Claim]:
    yield from read_wounds(page, _GRAMMAR)
    for clause, match in page.matches(_STUMP):
        owner = page.before(clause, match.end())
        if owner and owner.end >= match.start() and clause.telling is Telling.NARRATED:
            wound = Wound(page.original[slice(*match.span())], owner.form == "name")
            yield page.claim(
                clause,
                Attribute.INJURY,
                owner.entity,
                Gravity.LOST.value,
                slot=Part("", "arm").slot,
                sure=False,
                detail=wound,
            )
