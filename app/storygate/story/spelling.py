"""What a claim about a name's spelling says."""

from enum import StrEnum


class Spelling(StrEnum):
    """The `detail` of a NAME claim. Its slot is the spelling in the text, and its value the cast's own."""

    USED = "used"
    INTRODUCED = "introduced"
    """Used where the prose says who or what it is."""
    MISWRITTEN = "miswritten"
    NEWCOMER = "newcomer"
    """Close to a name in the cast, and shown to be somebody or something else."""
    RENAMED = "renamed"
    """The slot is the old name, and the value the new."""
    NARRATED = "narrated"
    """The narration calls somebody this, in the story's present."""
    META = "meta"
    """A word about the manuscript, such as 上一章. No subject."""
