"""What each sign is worth in telling that a number restates an earlier one.

They were fitted to the labelled stories and the books by logistic regression, and rounded.
"""

from typing import ClassVar

from storygate.story.figures import Mark


class Likeness:
    """The two numbers are of one thing."""

    WORDS_BESIDE = 0.4
    WORDS_OF_THE_CLAUSE = 0.3
    WORDS_OF_THE_SENTENCE = 0.5
    WORDS_OF_THE_PASSAGE = 0.5
    NAMED_BY_THE_OTHER = 1.0
    """The words beside one are anywhere in the other's sentence: 石阶共有九百级, 那九百级石阶."""
    SAME_TERM = 2.0
    SAME_KIND_OF_SPAN = 1.1
    OTHER_TERM = -1.9
    OTHER_SERIAL = -4.0
    SAME_NOUN = 1.1
    OTHER_NOUN = -1.5
    SAME_PEOPLE = 0.5
    OTHER_PEOPLE = -0.5
    SOMEONE_ELSES = -3.0
    OTHER_OWNER = -1.0
    PEOPLE_AT_HAND = 0.2
    """Whoever one sentence is about takes part in the other passage."""
    SAME_RELATIVE = 0.7
    OTHER_RELATIVE = -2.5
    SAME_THINGS = 1.1
    BOTH_RATES = 0.8
    ONE_RATE = -0.6
    BOTH_PAID = 0.4
    PRICE_RECALLED = 2.6
    BOTH_AGREED = 1.1
    OTHER_UNIT = -1.0
    OTHER_WORD_FOR_THE_UNIT = -0.3


class Size:
    """The later value looks like a slip of memory for the earlier."""

    PER_DOUBLING = -1.9
    PER_DOUBLING_RECALLED = -1.2
    SMALL = -1.3
    LARGE = 0.8
    NEXT_NUMBER = -1.3
    NEXT_DOOR = -2.4
    ONE_DIGIT_OUT = 1.4
    OTHER_ROUNDNESS = -0.5
    SOME_OF_THEM = -1.2
    LOWER = -0.5
    VAGUE = -1.8
    GROWN = -0.4
    """Nothing looks back, and the count is higher."""
    RETOLD = -2.7
    PARALLEL = -1.5
    """Nothing looks back, and the sentence is the earlier one over again: a new report of a running count."""


class History:
    """What the story has said in between."""

    SAME_CHAPTER = -1.5
    SIDE_BY_SIDE = -1.7
    PER_DOUBLING_OF_THE_GAP = -0.7
    PER_DOUBLING_OF_THE_CROWD = -0.4
    RIVAL = -0.3
    """For each point of likeness in another earlier value."""
    MOVING = -0.5
    """A third value fits nearly as well, so the figure is one that changes."""
    GIVEN = -0.6
    GIVEN_PARTICULAR = -1.0
    GIVEN_AS_ALIKE = -2.8
    GIVEN_ALIKE = -0.4
    """For each point of likeness in an earlier mention of the later value."""
    FOLLOWS = -5.0
    """The difference is a gain or a loss that has been told."""
    A_PART_APART = -1.4
    CHANGE_TOLD = -2.5


class Wording:
    """How each is put."""

    LATER_SPOKEN = 0.3
    LATER_UNREAL = -0.8
    LATER_TERM = 0.9
    LATER_MOVE = 0.0
    LATER_LEDGER = 0.0
    LATER_YEARS = 0.4
    LATER_SERIAL = 0.2
    EARLIER_SPOKEN = 0.4
    EARLIER_UNREAL = -0.5
    EARLIER_MOVE = -0.1
    LATER: ClassVar = {
        Mark.DEFINITE: 1.1,
        Mark.PRESUMED: 0.0,
        Mark.NEW: -0.6,
        Mark.PAID: -0.1,
        Mark.RECALLED: 1.2,
        Mark.TOTAL: 0.5,
        Mark.EXACT: 0.4,
        Mark.EQUATED: 0.5,
        Mark.UNCHANGED: 0.6,
        Mark.TALLY: -0.7,
        Mark.ATTRIBUTIVE: 0.5,
        Mark.AHEAD: -1.0,
        Mark.LISTED: -0.6,
        Mark.REPEATED: -0.9,
        Mark.RATE: 0.1,
        Mark.OTHER: -3.4,
        Mark.PANEL: -0.8,
        Mark.BARE: -0.1,
        Mark.UNSUMMED: -0.6,
        Mark.WORKED: -0.9,
    }
    EARLIER: ClassVar = {
        Mark.DEFINITE: -0.2,
        Mark.NEW: 0.0,
        Mark.TOTAL: 0.6,
        Mark.EXACT: 0.3,
        Mark.TALLY: -0.2,
        Mark.AHEAD: 0.0,
        Mark.LISTED: -0.2,
        Mark.REPEATED: -0.5,
        Mark.RATE: 0.2,
        Mark.OTHER: 0.0,
        Mark.PANEL: 0.4,
        Mark.BARE: -0.1,
    }


SAME_FIGURE = 3.8
