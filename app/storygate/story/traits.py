"""What stays the same about a person."""

from typing import NamedTuple

from storygate.story.claims import Claim, Source

NEVER = "never"
"""The value of a habit that someone cannot or will not practise."""
CAN = "can"
DOES = "does"
"""The habit is shown being practised. It is checked and not kept."""
SOME = "some"
"""There is hair, or a beard, of whatever kind."""
FAINT_TRAIT = "faint_trait"
"""As TRAIT, but too doubtful or too trivial to be shown as a fact."""


class Mark(NamedTuple):
    what: str
    """The kind of mark and its exact place."""
    recalled: bool
    """Spoken of as one that the reader has already met."""
    owner_named: bool


class Trait(NamedTuple):
    also: frozenset[str] = frozenset()
    """Other values that this one does not contradict: a near colour, the province around a town."""
    phrase: str = ""
    """The whole statement in the writer's words, where the value's own word says too little: 左眼下的泪痣."""
    swap: str = ""
    """What mends the passage where the earlier passage's word would not fit: the other side."""
    bound: bool = False
    """The colour is one character joined to its noun, as in 黑发."""
    scale: str = ""
    """Values can be compared only if they are on one scale. A value may be on several, with spaces between."""
    mark: Mark | None = None
    rivals: tuple[str, ...] = ()
    """Who else may be meant, the likeliest first."""
    doubt: int = 0
    """About the subject: 1 for a guess, 2 for a hunch."""


_TYPED_SLOTS = {
    **dict.fromkeys(("眼睛", "瞳色", "眼睛颜色", "eye", "eye colour", "eye color"), "eyes"),
    **dict.fromkeys(("头发", "发色", "头发颜色", "hair colour", "hair color"), "hair"),
    **dict.fromkeys(("惯用手", "hand"), "handedness"),
}
_TYPED_COLOURS = {
    "黑": "black",
    "棕": "brown",
    "褐": "brown",
    "琥珀": "amber",
    "金": "gold",
    "红": "red",
    "蓝": "blue",
    "绿": "green",
    "紫": "purple",
    "灰": "grey",
    "白": "white",
    "银": "white",
    "gray": "grey",
    "blond": "gold",
    **{colour: colour for colour in ("black", "brown", "amber", "gold", "red", "blue", "green", "grey", "white")},
}
_TYPED_VALUES = {
    "eyes": _TYPED_COLOURS,
    "hair": _TYPED_COLOURS,
    "handedness": {"左": "left", "右": "right", "left": "left", "right": "right"},
}


def as_read(claim: Claim) -> Claim:
    """A trait that the writer or a model put in their own words, in the reader's terms if they are understood."""
    if claim.source is Source.READER or claim.value is None:
        return claim
    slot = _TYPED_SLOTS.get(claim.slot.strip().lower(), claim.slot)
    typed = str(claim.value)
    values = {value for word, value in _TYPED_VALUES.get(slot, {}).items() if word in typed.lower()}
    if len(values) != 1:
        return claim
    return claim._replace(slot=slot, value=values.pop(), words=claim.words or typed.removesuffix("色"), detail=Trait())
