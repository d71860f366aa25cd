"""What is left of a stock, a purse or a party is not what there was, less what has gone."""

from collections.abc import Iterator, Sequence

from storygate.gate.registry import Rule
from storygate.gate.rules.figures.sums import Sum
from storygate.gate.state import State
from storygate.gate.tracking.figures import (
    BALANCES,
    MOVES,
    drifted,
    journal,
    number_position,
    paragraphs_apart,
    time_skipped,
)
from storygate.story.claims import FACTUAL, TOLD_NOW, Attribute, Claim
from storygate.story.figures import NUMBER, UNKNOWN, Figure, Mark, Nature, Role, same_head
from storygate.story.findings import Finding, Kind, Severity
from storygate.story.message import Message
from storygate.story.numerals import write_like

_CHAPTERS = 3
_ENTRIES = 10
_PARAGRAPHS = 12
_NO_STOCK = Mark.RATE | Mark.UNSUMMED


def _check(claim: Claim, state: State) -> Iterator[Finding]:
    figure = claim.detail
    if not isinstance(figure, Figure) or figure.nature not in (None, Nature.MONEY) or Mark.PANEL in figure.marks:
        return
    if figure.nature and figure.role is Role.HELD:
        # A purse is named in many ways, so its sum is also worked without the label.
        figure = figure._replace(role=Role.LEFT)
        claim = claim._replace(detail=figure)
    if figure.role not in (Role.LEFT, Role.HELD) or claim.telling not in TOLD_NOW or figure.marks & _NO_STOCK:
        return
    entries = [
        entry
        for entry in _latest(figure, state)
        if state.chapters_since(entry) <= _CHAPTERS
        and _may_be_the_same(entry.detail, figure)
        and Mark.DISPUTED not in entry.detail.marks
    ][-_ENTRIES:]
    if figure.role is Role.HELD and not (entries and _follows(entries[-1], claim)):
        return
    sums = [(entry, _sum(entry, entries[at + 1 :])) for at, entry in enumerate(entries) if _may_open(entry)]
    if any(book.allows(figure.amount) or _loosely(book).allows(figure.amount) for _, book in sums):
        return
    if figure.role is Role.LEFT:
        sums = [(entry, book.firmed(figure.amount, deducted=Mark.WORKED in figure.marks)) for entry, book in sums]
    stocks = [(entry, book) for entry, book in sums if _is_stock(entry, figure) and book.total.low > 0]
    stocks = stocks or [(entry, book) for entry, book in sums if _is_nearly(entry, book, claim)]
    if not stocks:
        return
    opening, book = next(
        (pair for pair in reversed(stocks) if pair[0].detail.amount.high >= figure.amount.low), stocks[-1]
    )
    if book.total.exact and _is_slip(claim, opening, book, state):
        if book.moves:
            message = Message(
                "What is left is given as {found}, but the story makes it {sum}.", found=claim.words, sum=str(book)
            )
        else:
            message = Message(
                "What is left is given as {found}, but there were only {earlier}.",
                found=claim.words,
                earlier=opening.words,
            )
        right = write_like(book.total.low, figure.numeral)
        yield RULE.finding(claim, message, opening, *reversed(book.moves), severity=Severity.WARNING, right=right)


def _latest(figure: Figure, state: State) -> Sequence[Claim]:
    """Where the sentence does a subtraction, what it takes away may have been named with no unit."""
    entries = journal(figure.unit, state)[-2 * _ENTRIES :]
    if Mark.WORKED not in figure.marks or not figure.measured:
        return entries
    bare = [entry for entry in journal(UNKNOWN, state)[-_ENTRIES:] if entry.detail.unit == UNKNOWN]
    return sorted((*entries, *bare), key=lambda entry: number_position(entry, state))


def _follows(entry: Claim, claim: Claim) -> bool:
    """Where a count follows straight on a gain or a loss, the writer is doing the sum."""
    move: Figure = entry.detail
    firm = move.role in MOVES and (Mark.PERHAPS not in move.marks or claim.detail.role is Role.LEFT)
    return firm and paragraphs_apart(entry, claim) <= 1


def _is_nearly(entry: Claim, book: Sum, claim: Claim) -> bool:
    """A number that was only mentioned is the opening count if the sum from it nearly works."""
    if not book.moves or entry.telling not in FACTUAL or entry.detail.marks & (Mark.RATE | Mark.DISPUTED):
        return False
    return (_follows(book.moves[-1], claim) or Mark.WORKED in claim.detail.marks) and _is_close(claim.detail, book)


def _is_close(figure: Figure, book: Sum) -> bool:
    found, total = figure.amount.low, book.total.low
    return abs(found - total) <= max(2, min(book.opening.low / 4, found, total))


def _may_be_the_same(earlier: Figure, figure: Figure) -> bool:
    return (
        not (earlier.counted and figure.counted) or same_head(earlier.counted, figure.counted) or earlier.role in MOVES
    )


def _may_open(entry: Claim) -> bool:
    earlier: Figure = entry.detail
    if not earlier.amount.exact and earlier.role not in BALANCES:
        return False
    return earlier.role is not Role.SPENT or Mark.PERHAPS in earlier.marks


def _is_stock(entry: Claim, figure: Figure) -> bool:
    earlier: Figure = entry.detail
    if earlier.marks & (Mark.RATE | Mark.DISPUTED) or earlier.amount.high <= 1 or entry.telling not in FACTUAL:
        return False
    is_the_lot = earlier.role not in MOVES or (earlier.role is Role.GAINED and Mark.EXACT in earlier.marks)
    return earlier.role in BALANCES or (is_the_lot and same_head(earlier.head, figure.head))


def _sum(opening: Claim, later: Sequence[Claim]) -> Sum:
    moves: list[Claim] = []
    doubts: list[Claim] = []
    for entry in later:
        move: Figure = entry.detail
        firm = move.role in MOVES and entry.telling in TOLD_NOW and not move.marks & (Mark.PERHAPS | Mark.RATE)
        alike = not (move.counted and opening.detail.counted) or same_head(move.counted, opening.detail.counted)
        if firm and alike:
            moves.append(entry)
        elif move.role is Role.GAINED or (move.role is not Role.LEFT and move.amount.low < opening.detail.amount.low):
            doubts.append(entry)
    return Sum(opening.detail.amount, moves, doubts)


def _loosely(book: Sum) -> Sum:
    """A move that is told twice may have happened once."""
    first = {move.value: move for move in reversed(book.moves)}
    return Sum(book.opening, list(first.values()), [*book.doubts, *(m for m in book.moves if first[m.value] is not m)])


def _is_slip(claim: Claim, opening: Claim, book: Sum, state: State) -> bool:
    figure: Figure = claim.detail
    earlier: Figure = opening.detail
    if opening.subject != claim.subject and Mark.OWNED in figure.marks & earlier.marks:
        return False
    named = (
        same_head(earlier.counted, figure.counted)
        or earlier.counted in figure.setting.sentence
        or figure.counted in earlier.setting.sentence
    )
    close = paragraphs_apart(opening, claim) <= _PARAGRAPHS
    if figure.amount.low > book.total.high and Mark.WORKED not in figure.marks and drifted("", 1, opening, state):
        return False
    if not book.moves:
        dwindling = earlier.role is Role.LEFT or not time_skipped(opening, state)
        return named and figure.amount.low > book.total.high and dwindling and not book.doubts
    reckoned = _follows(book.moves[-1], claim) or (Mark.WORKED in figure.marks and _is_close(figure, book))
    if figure.role is Role.HELD:
        return reckoned and _is_close(figure, book) and (named or not figure.counted)
    if figure.amount.low > book.total.high:
        last_night = state.chapters_since(opening) <= 1 and not time_skipped(opening, state)
        unbroken = last_night and earlier.role in BALANCES and not book.doubts
        return (reckoned or named or close or unbroken) and figure.amount.low <= 2 * book.opening.high
    return (
        reckoned and (close or named or not time_skipped(opening, state)) and 2 * figure.amount.high >= book.total.low
    )


RULE = Rule(
    "wrong-remainder", Kind.QUANTITY, Message("What is left does not add up"), (Attribute.FIGURE, NUMBER), _check
)
