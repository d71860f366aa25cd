"""What the shared analysis asks of a language's grammar."""

from enum import Enum, auto
from typing import Protocol

from storygate.reader.page import Clause, Mention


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


class Syntax(Protocol):
    def opening(self, text: str, clause: Clause) -> tuple[Opening, Mention | None, str]:
        """With the mention that it rests on, and for a stranger the noun."""

    def may_be_subject(self, text: str, pronoun: Mention) -> bool:
        """Whether a later pronoun can stand for its own clause's subject, as in "Ann shut her eyes"."""
