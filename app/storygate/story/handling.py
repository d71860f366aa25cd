"""What the reader tells the gate about an item, beyond who has it."""

from enum import StrEnum
from typing import NamedTuple

UNSETTLED = "_item_unsettled"
"""The item may have changed hands in a way that could not be read."""
GIVEN_BACK = "_given_back"
"""Something that is not named goes back to the subject, from the character in the slot if that is known."""
ONE_OF_A_KIND = "_one_of_a_kind"
"""The prose says that there is no other."""
WORKS_ONCE = "_works_once"
"""The prose says that using the item spends it."""
SET_OFF = "_set_off"
"""The item is thrown, fired or invoked, which spends one that works once."""
MAY_BE_GONE = "_item_may_be_gone"
"""The item seems to come to an end, or a character says that it has. The writer is not shown this as a fact."""
MAY_HAVE_MOVED = "_item_may_have_moved"
"""The item seems to change hands. The value is who seems to get it, or None. Nor is this shown."""
LACKS = "_lacks"
"""The narration says that the character in the slot does not have the item."""


class Act(StrEnum):
    CARRY = "carry"
    """It is on their body, or comes out of their own pocket."""
    USE = "use"
    SEE = "see"
    """It is there to be seen, in whosever hands."""
    THERE = "there"
    """It is named in a sentence that seems to take it for present."""
    DRAW = "draw"
    """They bring it out, and the text does not say from where."""
    FETCH = "fetch"
    """They bring it out of where it was kept."""
    GIVE = "give"
    SHOW = "show"
    """It is handed over, perhaps only for a look."""
    TAKE = "take"
    LIFT = "lift"
    REGAIN = "regain"
    STORE = "store"
    """It is locked away or deposited."""
    STOW = "stow"
    """It is put in a drawer or a trunk, from which its keeper may take it along unremarked."""
    LEAVE = "leave"
    """It is left behind or buried."""
    SET_DOWN = "set_down"
    DESTROY = "destroy"
    CONSUME = "consume"
    LOSE = "lose"
    """It goes where nobody can reach it."""
    MISLAY = "mislay"
    """It is missing, so somebody else may have it."""
    MEND = "mend"
    LACK = "lack"


IN_HAND = frozenset({Act.CARRY, Act.USE, Act.DRAW, Act.FETCH})
"""The uses that show who has the item. The others show only that it exists."""


class Handling(NamedTuple):
    """The `detail` of the reader's HOLDER, USE and INTACT claims."""

    act: Act
    firm: bool = True
    """Of a change: it holds until another is narrated. Of a use: it is the item itself, and no copy."""
    parted: str | None = None
    """Who gave it up, put it away or lost it."""
    name: tuple[int, int] | None = None
    """Where the clause names the user."""
    owner: str | None = None
    """Whose it is called, or to whom it goes: one who uses 师父的剑 is not said to hold it."""
    source: str = ""
    """What it is fetched from, in the writer's words."""
    beside: frozenset[str] = frozenset()
    """Who is on stage, and could take the user's place in the sentence."""
    substitute: str = ""
    """Words for another thing of the kind, to stand in the claim's focus."""
    own: bool = False
    """The text stresses that the user has it by them: 自己的口袋, "where it had been all week"."""
    explained: bool = False
    """Words nearby tell how it came there."""
    might_be: frozenset[str] = frozenset()
    """Who the user or the taker could be, where the reader cannot tell."""
    lapsed: bool = False
    """Of a hold: the item may have moved since."""
