"""Parts of the body, what can befall them, and what is done with them."""

from enum import StrEnum
from functools import cache
from typing import NamedTuple

BODY_USE = "body_use"
"""A part or a sense is used. The slot is the part, as for a wound; the value is a `Use`."""
SOMEONE_HURT = "someone_hurt"
"""As INJURY, where the reader cannot tell whose wound it is."""
STRUCK = "struck"
"""As INJURY, where a part is only named amid violence. It is never shown as a fact."""
DIAGNOSIS = "diagnosis"
"""The limb that was last hurt turns out to be broken. No subject."""
HEALING_TIME = "healing_time"
"""Time passes in which wounds heal. No subject; the value is "weeks" or "months"."""


class Gravity(StrEnum):
    HURT = "hurt"
    DISABLED = "disabled"
    """Out of use until it heals: broken, in plaster, in a sling."""
    LAME = "lame"
    """For good, but it still bears some weight."""
    USELESS = "useless"
    """Still there, and of no use for good: blind, deaf, mute, paralysed."""
    LOST = "lost"


LASTING = frozenset({Gravity.LAME, Gravity.USELESS, Gravity.LOST})


class Use(StrEnum):
    SHOWN = "shown"
    """The part is there."""
    USED = "used"
    STRAINED = "strained"
    """Work that takes a sound part: writing, lifting, running, hearing a whisper."""
    WHOLE = "whole"
    """The whole body is said to be unhurt."""


class Wound(NamedTuple):
    named: str
    """The part in the writer's words."""
    owner_named: bool = False
    deep: bool = False
    """Run through or cut to the bone: for a while the limb can do no hard work."""
    long_ago: bool = False
    """Spoken of as an old wound, and so not that of a fight that the reader has missed."""


class Part(NamedTuple):
    side: str
    """One of left, right and both; empty for one of a pair with no side given, and for a part that has no pair."""
    name: str

    @property
    def slot(self) -> str:
        return f"{self.side} {self.name}".strip()

    @property
    def limb(self) -> str:
        return _LIMBS.get(self.name, self.name)

    def adjoins(self, other: "Part") -> bool:
        """Whether one wound could go by both names, sides apart."""
        return self.name == other.name or {self.name, other.name} in _ADJOINING


_LIMBS = {"shoulder": "arm", "hand": "arm", "finger": "arm", "foot": "leg"}
_ADJOINING = [{"shoulder", "arm"}, {"arm", "hand"}, {"hand", "finger"}, {"leg", "foot"}]
_SIDES = {"left": "left", "right": "right", "both": "both", "左": "left", "右": "right", "双": "both"}
_TYPED_NAMES = {
    "肩": "shoulder",
    "臂": "arm",
    "手臂": "arm",
    "胳膊": "arm",
    "手": "hand",
    "腿": "leg",
    "脚": "foot",
    "眼": "eye",
    "目": "eye",
    "耳": "ear",
    "eyes": "eye",
    "ears": "ear",
    "legs": "leg",
    "arms": "arm",
}


@cache
def part_in(slot: str) -> Part:
    """The part that a slot names, be it the reader's ("left arm") or typed by the writer (左臂)."""
    name = slot.strip().lower()
    word = next((word for word in _SIDES if name.startswith(word)), "")
    name = name.removeprefix(word).strip()
    return Part(_SIDES.get(word, ""), _TYPED_NAMES.get(name, name))


def gravity_of(value: object) -> Gravity:
    """A wound in the writer's own words counts as an ordinary one."""
    return next((gravity for gravity in Gravity if gravity == value), Gravity.HURT)


def other_side(word: str) -> str:
    swapped = {"左": "右", "右": "左", "left": "right", "right": "left"}.get(word.lower(), "")
    return swapped.capitalize() if word.istitle() else swapped
