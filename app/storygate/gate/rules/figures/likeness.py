"""The signs, in two numbers and the words around them, that they are one figure."""

from collections.abc import Collection, Iterable
from functools import cache
from math import log1p, log2

from storygate.gate.rules.figures.points import Likeness, Size, Wording
from storygate.story.claims import FACTUAL, Claim, Telling
from storygate.story.figures import SERIAL, Figure, Mark, Setting, Words, same_head

_STEM = 3
"""An English word is worth as much as a Chinese one, which counts as its two characters and their pair."""
_SMALL = 3
_LARGE = 10
_TEENS = 20
_PHRASES = 25
_COPIED_PHRASES = 4
_LIKE_SIZE = 0.6
_UNLIKE_SIZE = 4
_PARALLEL = 5
_MOSTLY = 0.6
_LOOKS_BACK = Mark.DEFINITE | Mark.RECALLED | Mark.UNCHANGED
_YEARS = ("年", "个月", "year", "month")


def at_a_glance(entries: Iterable[Claim], figure: Figure) -> list[tuple[int, Claim]]:
    """A rough likeness, quick enough to take of every earlier number."""
    new, term = figure.setting, figure.term or None
    in_sentence, beside, named = set(new.sentence), set(new.beside), {*new.people, *new.things}
    return [
        (
            len(in_sentence.intersection((old := entry.detail.setting).sentence))
            + 2 * len(beside.intersection(old.beside))
            + 2 * (not named.isdisjoint(old.people))
            + 2 * (not named.isdisjoint(old.things))
            + 4 * (entry.detail.term == term),
            entry,
        )
        for entry in entries
    ]


def likeness(entry: Claim, claim: Claim) -> float:
    earlier: Figure = entry.detail
    figure: Figure = claim.detail
    old, new = earlier.setting, figure.setting
    points = _by_words(old, new) + _by_noun(earlier, figure)
    points += Likeness.SAME_THINGS * min(len(_shared(old.things, new.things)), 2)
    points += _by_people(entry, claim)
    points += Likeness.NOTHING_NAMED * (not _names_one_thing(earlier, figure))
    rates = (Mark.RATE in earlier.marks) + (Mark.RATE in figure.marks)
    points += (0, Likeness.ONE_RATE, Likeness.BOTH_RATES)[rates]
    if Mark.PAID in earlier.marks and Mark.PAID in figure.marks:
        is_recalled = figure.marks & _LOOKS_BACK and any(len(word) > 1 for word in _shared(old.sentence, new.sentence))
        points += Likeness.PRICE_RECALLED if is_recalled else Likeness.BOTH_PAID
    points += Likeness.BOTH_AGREED * (Mark.AGREED in earlier.marks and Mark.AGREED in figure.marks)
    return points + Likeness.OTHER_UNIT * (earlier.unit != figure.unit)


def _names_one_thing(earlier: Figure, figure: Figure) -> bool:
    old, new = earlier.setting, figure.setting
    if earlier.term == figure.term != "" or same_head(earlier.counted, figure.counted):
        return True
    return bool(
        _shared(old.things, new.things) or _shared(old.beside, new.sentence) or _shared(new.beside, old.sentence)
    )


def _by_people(entry: Claim, claim: Claim) -> float:
    earlier: Figure = entry.detail
    figure: Figure = claim.detail
    old, new = earlier.setting, figure.setting
    at_hand = bool(_shared(old.people, new.company)) + bool(_shared(new.people, old.company))
    points = Likeness.PEOPLE_AT_HAND * at_hand
    if old.relatives and new.relatives:
        points += Likeness.SAME_RELATIVE if _shared(old.relatives, new.relatives) else Likeness.OTHER_RELATIVE
    other_owner = entry.subject != claim.subject and Mark.OWNED in earlier.marks and Mark.OWNED in figure.marks
    points += Likeness.OTHER_OWNER * other_owner
    if _shared(old.people, new.people):
        return points + Likeness.SAME_PEOPLE
    if not old.people or not new.people:
        return points
    # Everyone has a room of their own, and their own years at a thing.
    if figure.unit == SERIAL:
        is_personal = figure.term != "address" and not at_hand
    else:
        is_personal = other_owner and Mark.UNSUMMED in figure.marks
    return points + (Likeness.SOMEONE_ELSES if is_personal else Likeness.OTHER_PEOPLE)


def _by_words(old: Setting, new: Setting) -> float:
    echoed = {word for a, b in ((old, new), (new, old)) for word in a.sentence if len(word) > 1 and word in b.passage}
    named = _named_by(old, new) + _named_by(new, old)
    return (
        Likeness.WORDS_BESIDE * log1p(_worth(_shared(old.beside, new.beside)))
        + Likeness.WORDS_OF_THE_CLAUSE * log1p(_worth(_shared(old.clause, new.clause)))
        + Likeness.WORDS_OF_THE_SENTENCE * log1p(_worth(_shared(old.sentence, new.sentence)))
        + Likeness.WORDS_OF_THE_PASSAGE * log1p(len(echoed))
        + Likeness.NAMED_BY_THE_OTHER * named
    )


def _named_by(first: Setting, second: Setting) -> float:
    shared = _shared(first.beside, second.sentence)
    return _worth(shared) / (_worth(first.beside) + 2) if shared else 0.0


def _shared(first: Words, second: Words) -> set[str]:
    return set(first).intersection(second) if first and second else set()


def _worth(words: Collection[str]) -> int:
    return len(words) * _STEM if words and all(map(str.isascii, words)) else len(words)


def _by_noun(earlier: Figure, figure: Figure) -> float:
    points = 0.0
    if earlier.term and figure.term:
        other = Likeness.OTHER_SERIAL if figure.unit == SERIAL else Likeness.OTHER_TERM
        points += Likeness.SAME_TERM if earlier.term == figure.term else other
    if same_head(earlier.counted, figure.counted):
        points += Likeness.SAME_NOUN
    elif earlier.counted and figure.counted and not figure.measured:
        points += Likeness.OTHER_NOUN
    return points


def by_size(earlier: Figure, figure: Figure) -> float:
    low, high = sorted((earlier.amount.low, figure.amount.low))
    points = Size.SMALL * (high <= _SMALL) + Size.LARGE * (low >= _LARGE) + Size.NEXT_NUMBER * (high - low == 1)
    points += Size.VAGUE * (not (earlier.amount.exact and figure.amount.exact))
    first, second = (f"{value:.10g}".replace(".", "") for value in (low, high))
    particular = len(first.strip("0")), len(second.strip("0"))
    swapped = min(particular) > 1 and sorted(first) == sorted(second)
    if high > _TEENS:
        one_out = min(particular) > 1 and len(first) == len(second) and sum(map(str.__ne__, first, second)) == 1
        points += Size.ONE_DIGIT_OUT * (swapped or one_out) + Size.OTHER_ROUNDNESS * (particular[0] != particular[1])
    if not swapped:
        # Three for ten is a likelier slip than thirty for a hundred.
        doublings = min(max(0, log2((high + _SMALL) / (low + _SMALL)) - _LIKE_SIZE), _UNLIKE_SIZE)
        points += (Size.PER_DOUBLING_RECALLED if figure.marks & _LOOKS_BACK else Size.PER_DOUBLING) * doublings
    if figure.unit == SERIAL:
        return points + Size.NEXT_DOOR * (high - low == 1)
    return points + (_as_a_part(figure) if figure.amount.low == low else _as_growth(earlier, figure))


def _as_a_part(figure: Figure) -> float:
    if figure.term or Mark.TOTAL in figure.marks:
        return 0
    return Size.LOWER if figure.measured or Mark.UNSUMMED in figure.marks else Size.SOME_OF_THEM


def _as_growth(earlier: Figure, figure: Figure) -> float:
    """A higher number that does not look back may be the next report of a running count."""
    if figure.term or figure.marks & _LOOKS_BACK or figure.unit in _YEARS:
        return 0
    old, new = earlier.setting, figure.setting
    shared = _worth(_shared(old.clause, new.clause))
    parallel = not figure.measured and shared >= max(_PARALLEL, _MOSTLY * _worth({*old.clause, *new.clause}))
    length = len(new.passage) // _PHRASES + 1
    copied = sum(new.passage[at : at + length] in old.passage for at in range(0, len(new.passage), length))
    grown = bool((figure.marks | earlier.marks) & Mark.TALLY) + (Mark.NEW in figure.marks)
    return Size.GROWN * grown + Size.PARALLEL * parallel + Size.RETOLD * (copied >= _COPIED_PHRASES)


def as_a_restatement(claim: Claim) -> float:
    """How much the number is put as one that the reader should know already."""
    figure: Figure = claim.detail
    return (
        _by_marks(figure.marks, later=True)
        + Wording.LATER_SPOKEN * (claim.telling is Telling.SPOKEN or claim.speaker is not None)
        + Wording.LATER_UNREAL * (claim.telling not in FACTUAL)
        + (Wording.LATER_SERIAL if figure.unit == SERIAL else Wording.LATER_TERM * bool(figure.term))
        + Wording.LATER_YEARS * (figure.unit in _YEARS)
    )


def as_a_source(entry: Claim) -> float:
    """How much the number is put as one that settles the figure."""
    earlier: Figure = entry.detail
    return (
        _by_marks(earlier.marks, later=False)
        + Wording.EARLIER_SPOKEN * (entry.telling is Telling.SPOKEN or entry.speaker is not None)
        + Wording.EARLIER_UNREAL * (entry.telling not in FACTUAL)
    )


@cache
def _by_marks(marks: Mark, *, later: bool) -> float:
    table = Wording.LATER if later else Wording.EARLIER
    return sum(points for mark, points in table.items() if mark in marks)
