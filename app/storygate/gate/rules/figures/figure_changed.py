"""A fixed figure, such as a price paid, a debt, a count or a room number, is given again as another number."""

from collections.abc import Iterator, Sequence
from itertools import combinations
from math import inf, log2
from operator import itemgetter
from typing import NamedTuple

from storygate.gate.registry import Rule
from storygate.gate.rules.figures import likeness
from storygate.gate.rules.figures.points import SAME_FIGURE, History
from storygate.gate.state import State
from storygate.gate.tracking.figures import MOVES, journal, namesakes, number_position, paragraphs_apart
from storygate.story.claims import FACTUAL, Attribute, Claim, Telling
from storygate.story.figures import LISTED, NUMBER, POINTS, RATING, SERIAL, UNKNOWN, Figure, Mark, Role
from storygate.story.findings import Finding, Kind, Severity
from storygate.story.message import Message
from storygate.story.numerals import parse_number, write_like

_DOUBTFUL = 0.6
"""This far short of the threshold, a finding is right about every other time, and is only listed."""
_SHORTLIST = 5
_WORTH_A_LOOK = 3.5
"""Most numbers share too little with any earlier one to reach the threshold, and are not weighed."""
_GLANCES_TO_A_POINT = 2
_WORTH_WEIGHING = 1.0
_RECENT = 12
_NEAR_PARAGRAPHS = 5
_NEAR_CHAPTERS = 4
_FAR = 8
_TIMES = 12
_NEARLY = 0.7
_RELATED = 2.5
_CHANGES = (Role.LEFT, Role.BECOMES, Role.ROSE_TO)
_UNTRUE = (Telling.DREAMED, Telling.DENIED)
_OFTEN_BARE = ("元", "个", "两", "文", POINTS)


class _Earlier(NamedTuple):
    likeness: float
    entry: Claim


def _check(claim: Claim, state: State) -> Iterator[Finding]:
    score, source = max(_sources(claim, state), key=lambda pair: pair[0], default=(0.0, claim))
    if score >= SAME_FIGURE - _DOUBTFUL:
        message = Message(
            "This figure is given as {found}, but it was {earlier} before.", found=claim.words, earlier=source.words
        )
        first = _first_mention(source, claim, state)
        right = _restated(source, claim.detail)
        severity = Severity.WARNING if score >= SAME_FIGURE else Severity.HINT
        yield RULE.finding(claim, message, first, source, severity=severity, right=right)


def _sources(claim: Claim, state: State) -> Iterator[tuple[float, Claim]]:
    """The earlier numbers that this one may be a slip for, each with its points."""
    figure = claim.detail
    if not isinstance(figure, Figure) or not _may_restate(claim, figure):
        return
    entries, points = _candidates(figure, state), likeness.as_a_restatement(claim)
    glances = likeness.at_a_glance(_mistakable(entries, figure), figure)
    if not glances or max(map(itemgetter(0), glances)) < _WORTH_A_LOOK - _GLANCES_TO_A_POINT * points:
        return
    points += History.PER_DOUBLING_OF_THE_CROWD * log2(len({entry.value for _, entry in glances}))
    shortlist = _likeliest(glances, claim)
    sources = [
        each for each in shortlist if each.likeness + points >= _WORTH_WEIGHING and _may_settle(each.entry, claim)
    ]
    if not sources:
        return
    precedent = _precedent(entries, claim)
    alongside = {entry.value for entry in entries if paragraphs_apart(entry, claim) <= 1}
    for source in sources:
        entry = source.entry
        own = source.likeness + likeness.as_a_source(entry) + likeness.by_size(entry.detail, figure)
        history = _by_distance(entry, claim, state) + _by_history(source, shortlist, figure, state)
        history += History.BOTH_TOGETHER * (entry.value in alongside)
        yield points + own + history + _by_precedent(source, precedent, claim), entry


def _may_restate(claim: Claim, figure: Figure) -> bool:
    if (
        claim.telling in _UNTRUE
        or figure.role in _CHANGES
        or figure.term in (RATING, LISTED)
        or Mark.OTHER in figure.marks
    ):
        return False
    if not (figure.amount.exact or figure.term) or (figure.amount.high <= 1 and figure.unit != "成"):
        return False
    # Balances, gains and spends are the ledger's to check, until the story looks back at one.
    is_posted = figure.nature is not None and figure.role is not Role.STATED
    return not is_posted or bool(figure.marks & (Mark.RECALLED | Mark.DEFINITE))


def _mistakable(entries: Sequence[Claim], figure: Figure) -> list[Claim]:
    """Those with another value, but not one of another order."""
    low, high = figure.amount
    least, most = (0, inf) if figure.unit == SERIAL else (low / _TIMES, low * _TIMES)
    return [
        entry
        for entry in entries
        if least <= (old := entry.detail.amount).low <= most and (old.high < low or high < old.low)
    ]


def _may_settle(entry: Claim, claim: Claim) -> bool:
    same_paragraph = paragraphs_apart(entry, claim) == 0
    # One of a thing is an article or a rate, and no count.
    is_a_unit = entry.value == 1 and Mark.UNSUMMED not in entry.detail.marks
    return (
        not (same_paragraph or is_a_unit) and entry.telling not in _UNTRUE and Mark.DISPUTED not in entry.detail.marks
    )


def _candidates(figure: Figure, state: State) -> list[Claim]:
    """The latest first. A number written without its unit may be in any of those that often go unsaid."""
    entries = [*namesakes(figure, state), *journal(figure.unit, state)]
    if figure.unit in _OFTEN_BARE or Mark.BARE in figure.marks:
        for unit in _OFTEN_BARE if Mark.BARE in figure.marks else (UNKNOWN,):
            entries += journal(unit, state)[-_RECENT:]
    # By position, since after an edit two lists may hold one number as different objects.
    return list({entry.focus or entry: entry for entry in reversed(entries)}.values())


def _likeliest(glances: Sequence[tuple[int, Claim]], claim: Claim) -> list[_Earlier]:
    best = sorted(glances, key=itemgetter(0), reverse=True)[:_SHORTLIST]
    return [_Earlier(likeness.likeness(entry, claim), entry) for _, entry in best]


def _precedent(entries: Sequence[Claim], claim: Claim) -> float | None:
    """The likeness of the best earlier mention of the later value, if it has one."""
    covering = [entry for entry in entries if claim.detail.amount.meets(entry.detail.amount)]
    # A vague number that happens to cover the value has not given it.
    given = [pair for pair in likeness.at_a_glance(covering, claim.detail) if pair[0] or pair[1].value == claim.value]
    return max((each.likeness for each in _likeliest(given, claim)), default=None)


def _by_precedent(source: _Earlier, precedent: float | None, claim: Claim) -> float:
    if precedent is None:
        return 0
    return (
        History.GIVEN
        + History.GIVEN_PARTICULAR * (len(str(claim.value).strip("0")) > 1)
        + History.GIVEN_ALIKE * max(0.0, precedent)
        + History.GIVEN_AS_ALIKE * (precedent >= _NEARLY * source.likeness)
    )


def _by_distance(entry: Claim, claim: Claim, state: State) -> float:
    """Side by side, two numbers are a contrast or a haggle. Far apart, they are more often two things."""
    chapters = state.chapters_since(entry)
    if chapters:
        return History.PER_DOUBLING_OF_THE_GAP * log2(min(max(1, chapters / _NEAR_CHAPTERS), _FAR))
    return History.SAME_CHAPTER + History.SIDE_BY_SIDE * (paragraphs_apart(entry, claim) <= _NEAR_PARAGRAPHS)


def _by_history(source: _Earlier, shortlist: Sequence[_Earlier], figure: Figure, state: State) -> float:
    rivals = [each for each in shortlist if each.entry.value != source.entry.value]
    best = max((each.likeness for each in rivals), default=0.0)
    points = History.RIVAL * max(0.0, best) + History.MOVING * (best >= max(_RELATED, _NEARLY * source.likeness))
    if figure.unit == SERIAL:
        return points
    since = number_position(source.entry, state)
    related = [each.entry for each in rivals if each.likeness >= _RELATED]
    later = [entry for entry in journal(figure.unit, state)[-_RECENT:] if number_position(entry, state) > since]
    steps = [entry.detail.amount.low for entry in later if entry.detail.role in MOVES and entry.telling in FACTUAL]
    gap = abs(figure.amount.low - source.entry.detail.amount.low)
    skipped = [entry.detail.amount.high for entry in later if Mark.AHEAD in entry.detail.marks]
    has_aged = figure.amount.low > source.entry.detail.amount.low and sum(skipped) + 1 >= gap and bool(skipped)
    if gap in steps or gap == sum(steps) or (has_aged and Mark.AGREED not in figure.marks):
        points += History.FOLLOWS
    else:
        steps += [entry.detail.amount.low for entry in related]
        points += History.A_PART_APART * (gap in steps or any(gap == a + b for a, b in combinations(steps, 2)))
    changed = any(entry.detail.role in _CHANGES and number_position(entry, state) > since for entry in related)
    return points + History.CHANGE_TOLD * changed


def _first_mention(source: Claim, claim: Claim, state: State) -> Claim:
    """A reader would cite the passage that set the figure."""
    same = [entry for entry in _candidates(claim.detail, state) if entry.value == source.value]
    alike = [entry for entry in same if entry is source or likeness.likeness(entry, source) >= _RELATED]
    return min(alike, key=lambda entry: number_position(entry, state))


def _restated(source: Claim, figure: Figure) -> str | None:
    """The earlier figure, in the later one's numerals."""
    earlier: Figure = source.detail
    if not earlier.amount.exact:
        return None
    if parse_number(figure.numeral) is None and figure.amount.exact:
        # The numeral has its unit inside it: 一米八三.
        return source.words
    if figure.unit == SERIAL:
        return earlier.numeral
    return write_like(earlier.amount.low, figure.numeral)


RULE = Rule("figure-changed", Kind.QUANTITY, Message("A figure is not what it was"), (Attribute.FIGURE, NUMBER), _check)
