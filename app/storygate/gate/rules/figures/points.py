"""What each sign is worth in telling that a number restates an earlier one.

They are log-odds: a regression on the labelled stories and the books, held near values set by judgement, and rounded.
"""

from typing import ClassVar

from storygate.story.figures import Mark


class Likeness:
    """The two numbers are of one thing."""

    WORDS_BESIDE = 0.3
    WORDS_OF_THE_CLAUSE = 0.2
    WORDS_OF_THE_SENTENCE = 0.4
    WORDS_OF_THE_PASSAGE = 0.6
    NAMED_BY_THE_OTHER = 0.9
    """The words beside one are anywhere in the other's sentence: 石阶共有九百级, 那九百级石阶."""
    NOTHING_NAMED = -0.7
    SAME_TERM = 1.9
    OTHER_TERM = -2.0
    OTHER_SERIAL = -4.0
    SAME_NOUN = 1.1
    OTHER_NOUN = -1.5
    SAME_PEOPLE = 0.5
    OTHER_PEOPLE = -0.4
    SOMEONE_ELSES = -2.9
    """A room or a length of time, and other people."""
    OTHER_OWNER = -1.0
    PEOPLE_AT_HAND = 0.2
    """Whoever one sentence is about takes part in the other passage."""
    SAME_RELATIVE = 0.6
    OTHER_RELATIVE = -2.5
    SAME_THINGS = 1.1
    BOTH_RATES = 0.7
    ONE_RATE = -0.6
    BOTH_PAID = 0.4
    PRICE_RECALLED = 2.5
    BOTH_AGREED = 1.2
    OTHER_UNIT = -1.1


class Size:
    """The later value looks like a slip of memory for the earlier."""

    PER_DOUBLING = -2.0
    PER_DOUBLING_RECALLED = -1.2
    SMALL = -1.2
    LARGE = 0.8
    NEXT_NUMBER = -1.3
    NEXT_DOOR = -2.4
    ONE_DIGIT_OUT = 1.5
    OTHER_ROUNDNESS = -0.6
    SOME_OF_THEM = -1.2
    LOWER = -0.4
    """As SOME_OF_THEM, for what is measured and not counted."""
    VAGUE = -1.6
    GROWN = -0.4
    """It is told as a running count, or as something that has just happened."""
    RETOLD = -2.7
    """The passage is the earlier one over again."""
    PARALLEL = -1.4
    """So is the clause."""


class History:
    """What the story has said in between."""

    SAME_CHAPTER = -1.5
    SIDE_BY_SIDE = -1.6
    BOTH_TOGETHER = -3.0
    """The earlier value has just been given again, so the writer has both in mind."""
    PER_DOUBLING_OF_THE_GAP = -0.7
    PER_DOUBLING_OF_THE_CROWD = -0.4
    """Of the other values in the unit."""
    RIVAL = -0.3
    """For each point of likeness in another earlier value."""
    MOVING = -0.6
    """A third value fits nearly as well, so the figure is one that changes."""
    GIVEN = -0.8
    """The later value has been given before."""
    GIVEN_PARTICULAR = -0.9
    """And it is no round number."""
    GIVEN_AS_ALIKE = -2.9
    """And that mention fits about as well as the source."""
    GIVEN_ALIKE = -0.8
    """For each point of likeness in an earlier mention of the later value."""
    FOLLOWS = -5.0
    """The difference is a gain or a loss that has been told."""
    A_PART_APART = -1.5
    """The difference is another number of the same thing."""
    CHANGE_TOLD = -2.5


class Wording:
    """How each is put."""

    LATER_SPOKEN = 0.4
    LATER_UNREAL = -0.8
    LATER_TERM = 0.5
    LATER_YEARS = 0.7
    LATER_SERIAL = 0.2
    EARLIER_SPOKEN = 0.4
    EARLIER_UNREAL = -0.6
    LATER: ClassVar = {
        Mark.DEFINITE: 1.1,
        Mark.NEW: -0.8,
        Mark.RECALLED: 1.3,
        Mark.TOTAL: 0.5,
        Mark.EXACT: 0.5,
        Mark.EQUATED: 0.4,
        Mark.UNCHANGED: 0.6,
        Mark.TALLY: -0.8,
        Mark.ATTRIBUTIVE: 0.4,
        Mark.AHEAD: -1.0,
        Mark.LISTED: -0.5,
        Mark.REPEATED: -0.8,
        Mark.PANEL: -0.9,
        Mark.UNSUMMED: -0.5,
        Mark.WORKED: -0.9,
    }
    EARLIER: ClassVar = {
        Mark.DEFINITE: -0.2,
        Mark.TOTAL: 0.6,
        Mark.EXACT: 0.3,
        Mark.TALLY: -0.3,
        Mark.LISTED: -0.2,
        Mark.REPEATED: -0.5,
        Mark.RATE: 0.1,
        Mark.PANEL: 0.3,
    }


SAME_FIGURE = 3.3
"""The points at which a number is reported."""
