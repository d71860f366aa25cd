"""What stays the same about a person."""

from typing import NamedTuple

NEVER = "never"
"""The value of a habit that someone cannot or will not practise."""
CAN = "can"
DOES = "does"
"""The habit is shown being practised. It is checked and not kept."""


class Trait(NamedTuple):
    also: frozenset[str] = frozenset()
    """Other values that this one does not contradict: a near colour, the province around a town."""
    phrase: str = ""
    """The whole statement in the writer's words, where the value's own word says too little: 左眼下的泪痣."""
    swap: str = ""
    """What mends the passage where the earlier passage's word would not fit: the other side."""
