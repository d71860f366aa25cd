"""Established truths, secrets and the laws of the world: the attributes that their rules share with the reader."""

import re
from typing import NamedTuple

VERDICT = "verdict"
"""A statement on a question with few answers. The slot is the question (how someone died), the value the answer."""
LEARNED = "learned"
"""A character is told something. The detail is its Gist."""
IGNORANT = "ignorant"
"""A character is said not to know something. The detail is its Gist."""
HIDING_PLACE = "hiding_place"
"""Someone says where a thing is hidden. The slot is the place; the detail, where it is a secret, those who hear."""
ABILITY = "ability"
"""Something that a law can forbid is done. The slot is the kind, such as flight; the subject, a place just named.

The detail is the kinds of ground that the passage is set on, such as a mine or a fog."""
GROUND_LAW = "ground_law"
"""A law that holds on a kind of ground, which is the subject. The slot is what it forbids."""
DECLARED_WORDS = "declared_words"
"""The text has words that the writer tied to a secret, a truth or a law. The slot is those words."""
DECLARED_LIST = "truths.declared"
"""The lexicon list that is filled with them."""

_SEPARATOR = re.compile(r"[,，、;；]")


class Verdict(NamedTuple):
    affirmed: bool
    revealed: bool
    """Marked as the truth coming out, which may overturn what was believed."""


def declared_words(slot: str) -> list[str]:
    return [word for part in _SEPARATOR.split(slot.lower()) if (word := part.strip())]
