"""Adds up the gains and spends that follow a balance."""

from collections.abc import Iterator, Sequence
from itertools import combinations
from typing import NamedTuple

from storygate.gate.tracking.figures import signed
from storygate.story.claims import Claim
from storygate.story.figures import Mark, Role
from storygate.story.numerals import Amount, tidy

_MOST_DOUBTS = 6
_MOST_PAYMENTS = 3


class Sum(NamedTuple):
    opening: Amount
    moves: Sequence[Claim]
    doubts: Sequence[Claim]
    """Numbers that may have been added, taken away, or neither."""

    @property
    def total(self) -> Amount:
        parts = [self.opening, *(signed(move.detail) for move in self.moves)]
        return Amount(sum(part.low for part in parts), sum(part.high for part in parts))

    def allows(self, amount: Amount) -> bool:
        if len(self.doubts) > _MOST_DOUBTS:
            return True
        totals = {self.total}
        # A price that is only named twice is paid once at most.
        named = {doubt.value: doubt for doubt in self.doubts if doubt.detail.role is Role.STATED}
        for doubt in (*named.values(), *(doubt for doubt in self.doubts if doubt.detail.role is not Role.STATED)):
            low, high = doubt.detail.amount
            is_a_charge = doubt.detail.role is Role.STATED and Mark.RATE in doubt.detail.marks
            steps = [(-high, -low)] if is_a_charge else [(low, high), (-high, -low)]
            totals |= {Amount(t.low + a, t.high + b) for t in totals for a, b in steps}
        return any(amount.meets(total) for total in totals)

    def firmed(self, amount: Amount, *, deducted: bool = False) -> "Sum":
        """Once no reading fits the amount, the likeliest one: the gains and payments that were in doubt were made."""
        if not self.doubts:
            return self
        definite = [doubt for doubt in self.doubts if Mark.RATE not in doubt.detail.marks]
        paying = [Sum(self.opening, [*self.moves, *some], ()) for some in _payments(definite)]
        nearest = min(paying, key=lambda book: abs(book.total.low - amount.low), default=self)
        if not self.moves and nearest.moves and (deducted or _is_a_digit_out(nearest.total.low, amount.low)):
            return nearest
        moves = [doubt for doubt in definite if doubt.detail.role is not Role.STATED]
        roles = {move.detail.role for move in moves}
        book = Sum(self.opening, [*self.moves, *moves], ())
        rates = (doubt for doubt in self.doubts if doubt not in definite)
        if len(moves) < len(definite) or any(rate.detail.role is not Role.STATED for rate in rates):
            return self
        paid_once = roles == {Role.SPENT} and len(moves) == 1 and book.total.low > 0
        return book if paid_once or (roles == {Role.GAINED} and amount.low > self.total.high) else self

    def __str__(self) -> str:
        steps = (f" {'+' if move.detail.role is Role.GAINED else '−'} {move.value}" for move in self.moves)
        return f"{tidy(self.opening.low)}{''.join(steps)} = {tidy(self.total.low)}"


def _payments(doubts: Sequence[Claim]) -> Iterator[Sequence[Claim]]:
    """Each choice of the prices that have been named, as paid."""
    prices = {doubt.value: doubt for doubt in doubts if doubt.detail.role is not Role.GAINED}
    paid = [price._replace(detail=price.detail._replace(role=Role.SPENT)) for price in prices.values()]
    for count in range(1, _MOST_PAYMENTS + 1):
        yield from combinations(paid, count)


def _is_a_digit_out(expected: float, found: float) -> bool:
    first, second = str(tidy(expected)), str(tidy(found))
    differing = sum(a != b for a, b in zip(first, second, strict=False))
    return len(first) == len(second) and differing == 1 and len(first.strip("0")) > 2
