"""A labelled balance that is not the last one plus what was gained and less what was spent."""

from collections.abc import Iterator

from storygate.gate.registry import Rule
from storygate.gate.rules.figures.sums import Sum
from storygate.gate.state import State
from storygate.gate.tracking.figures import (
    BALANCES,
    JOURNAL_LENGTH,
    MOVES,
    account_of,
    drifted,
    figure_of,
    journal,
    number_position,
    owner_of,
    paragraphs_apart,
    time_skipped,
)
from storygate.story.claims import TOLD_NOW, Attribute, Claim
from storygate.story.figures import Figure, Mark, Nature, Role
from storygate.story.findings import Finding, Kind, Severity
from storygate.story.message import Message
from storygate.story.numerals import write_like

_CHAPTERS_FOR_A_FALL = 3
_CHAPTERS_FOR_A_RISE = 2
_EARNED = (Nature.POINTS, Nature.SCORE)
_SAME_BREATH = 3
_RESET = (Nature.GAUGE, Nature.SCORE)
_COUNTER_SLACK = 0.9
_ANOTHER_SCALE = 1000
"""A figure that many times smaller is someone else's."""


def _check(claim: Claim, state: State) -> Iterator[Finding]:
    figure = figure_of(claim)
    if figure is None or figure.role not in BALANCES or claim.telling not in TOLD_NOW or Mark.PERHAPS in figure.marks:
        return
    claim = claim._replace(detail=figure)
    account = account_of(claim, figure, state)
    earlier = account and figure_of(account.opening)
    if account is None or earlier is None or account.disputed:
        return
    book = _sum_since(account.opening, claim, figure, state)
    if book is None or book.allows(figure.amount) or (earlier.unit != figure.unit and earlier.paragraph >= 0):
        return
    if figure.nature not in _RESET:
        book = book.firmed(figure.amount, deducted=Mark.WORKED in figure.marks)
    fell = figure.amount.high < book.total.low
    if drifted(claim.slot, -1 if fell else 1, account.opening, state) or book.total.low < 0:
        return
    if fell and _is_a_listed_price(book.total.low - figure.amount.low, claim, figure, state):
        return
    if (_fall_is_slip if fell else _rise_is_slip)(claim, account.opening, book, state):
        yield _finding(claim, figure, account.opening, book)


def _is_a_listed_price(missing: float, claim: Claim, figure: Figure, state: State) -> bool:
    entries = journal(figure.unit, state)
    return any(e.slot == claim.slot and e.detail.role is Role.STATED and e.value == missing for e in entries)


def _sum_since(opening: Claim, claim: Claim, figure: Figure, state: State) -> Sum | None:
    """None where the journal no longer reaches back that far."""
    entries, since, first = journal(figure.unit, state), number_position(opening, state), figure_of(opening)
    later = [entry for entry in entries if number_position(entry, state) > since]
    if first is None or len(later) == JOURNAL_LENGTH:
        return None
    owner = owner_of(claim, figure, state)
    told = {entry.value for entry in entries[-len(later) - 3 : len(entries) - len(later)] if entry.detail.role in MOVES}
    moves: list[Claim] = []
    doubts: list[Claim] = []
    for entry in later:
        move: Figure = entry.detail
        labelled = entry.attribute == Attribute.FIGURE
        unrelated = entry.slot != claim.slot if labelled else figure.nature in (Nature.STAT, Nature.PROGRESS)
        if unrelated or move.role in BALANCES:
            continue
        if (
            not labelled
            and figure.nature is Nature.COUNTER
            and (move.head not in ("", "人") or Mark.BARE in move.marks)
        ):
            continue
        # Prose often repeats what a panel has just said, and a panel what the prose has.
        echo = entry.value in told and not (moves and Mark.PANEL in move.marks & moves[-1].detail.marks)
        foreign = entry.subject != owner and (labelled or Mark.OWNED in move.marks)
        unsure = (
            move.marks & (Mark.PERHAPS | Mark.RATE)
            or (Mark.RECALLED in move.marks and Mark.PANEL not in move.marks)
            or entry.telling not in TOLD_NOW
        )
        # A score is changed only by name, or in the line that gives it.
        unnamed = not labelled and figure.nature in _RESET and paragraphs_apart(entry, claim) != 0
        if move.role not in MOVES or echo or foreign or unsure or unnamed:
            doubts.append(entry)
        else:
            moves.append(entry)
            told.add(entry.value)
    return Sum(first.amount, moves, doubts)


def _fall_is_slip(claim: Claim, opening: Claim, book: Sum, state: State) -> bool:
    figure: Figure = claim.detail
    if figure.role is Role.BECOMES and not book.moves:
        return False
    if figure.amount.high * _ANOTHER_SCALE < book.total.low:
        return False
    if figure.nature is Nature.COUNTER:
        return figure.amount.high < book.total.low * _COUNTER_SLACK or _is_tight(claim, opening, book, state)
    if figure.nature in (Nature.STAT, Nature.PROGRESS):
        return not drifted(figure.nature, -1, opening, state)
    if drifted("", -1, opening, state) or (figure.nature in _RESET and drifted(Nature.GAUGE, -1, opening, state)):
        return False
    gap = state.chapters_since(opening)
    if not _is_kept_on_the_page(figure):
        is_a_score = figure.nature is Nature.SCORE and gap <= _CHAPTERS_FOR_A_FALL and _nearly_works(claim, book)
        return is_a_score or _is_tight(claim, opening, book, state)
    # Within a chapter, a writer remembers the balance: a bare fall there is a purchase told in other words.
    forgotten = gap > 0 and not book.doubts and figure.role is not Role.LEFT
    return gap <= _CHAPTERS_FOR_A_FALL and (bool(book.moves) or forgotten)


def _nearly_works(claim: Claim, book: Sum) -> bool:
    """The balance follows straight on a change and is out by less than that, so the writer was doing the sum."""
    if not book.moves or book.doubts:
        return False
    figure: Figure = claim.detail
    last: Figure = book.moves[-1].detail
    in_one_breath = paragraphs_apart(book.moves[-1], claim) <= _SAME_BREATH
    return in_one_breath and abs(figure.amount.low - book.total.low) < last.amount.low


def _is_kept_on_the_page(figure: Figure) -> bool:
    return figure.nature is Nature.POINTS or (figure.nature is Nature.MONEY and Mark.PANEL in figure.marks)


def _rise_is_slip(claim: Claim, opening: Claim, book: Sum, state: State) -> bool:
    figure: Figure = claim.detail
    if _is_tight(claim, opening, book, state):
        return True
    gap = state.chapters_since(opening)
    if (
        Mark.PANEL in figure.marks
        and figure.nature in _EARNED
        and gap <= _CHAPTERS_FOR_A_RISE
        and _nearly_works(claim, book)
    ):
        return True
    if not _is_kept_on_the_page(figure) or not book.moves or gap > 1:
        return False
    told = max(move.detail.amount.low for move in book.moves)
    return not time_skipped(opening, state) or figure.amount.low - book.total.high <= told / 2


def _is_tight(claim: Claim, opening: Claim, book: Sum, state: State) -> bool:
    """The text has accounted for every step, with no room for anything to happen off the page."""
    figure: Figure = claim.detail
    if not book.moves or time_skipped(opening, state):
        return False
    gap = state.chapters_since(opening)
    if gap == 1 and figure.nature in (Nature.STAT, Nature.SCORE):
        # A new level raises stats unannounced, and so does anything that a wide gap would point to.
        small = figure.amount.low - book.total.high <= max(move.detail.amount.low for move in book.moves)
        return small and not book.doubts and not drifted(Nature.GAUGE, -1, opening, state)
    in_one_breath = paragraphs_apart(book.moves[-1], claim) <= _SAME_BREATH
    return gap == 0 and (figure.nature not in _RESET or in_one_breath)


def _finding(claim: Claim, figure: Figure, opening: Claim, book: Sum) -> Finding:
    found = claim.wording
    if book.moves:
        message = Message(
            "{label} is given as {found}, but the story makes it {sum}.", label=claim.slot, found=found, sum=str(book)
        )
    else:
        message = Message(
            "{label} is given as {found}, but it stood at {earlier} and nothing has lowered it.",
            label=claim.slot,
            found=found,
            earlier=opening.wording,
        )
    sure = book.total.exact and not book.doubts and bool(book.moves)
    return RULE.finding(
        claim,
        message,
        opening,
        *reversed(book.moves),
        severity=None if sure else Severity.WARNING,
        kind=Kind.RANK if figure.nature is Nature.STAT else None,
        right=write_like(book.total.low, figure.numeral) if book.total.exact else None,
    )


RULE = Rule("ledger-sum", Kind.QUANTITY, Message("A balance does not add up"), (Attribute.FIGURE,), _check)
