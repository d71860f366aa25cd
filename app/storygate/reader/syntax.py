"""What a language's grammar says of how a clause opens."""

from enum import Enum, auto


class Opening(Enum):
    """What a clause is about."""

    PERSON = auto()
    """A mention is its subject."""
    PART = auto()
    """The body or the feelings of the person mentioned."""
    BELONGING = auto()
    """Something of the person mentioned."""
    STRANGER = auto()
    """Somebody who is not named."""
    UNKNOWN_NAME = auto()
    """It seems to open with a name that is not in the cast."""
    THING = auto()
    DROPPED = auto()
    """It starts with its verb, so the subject is the last one."""
    RELATIVE = auto()
    """It is about whoever the clause before it ended with."""
    UNCLEAR = auto()
