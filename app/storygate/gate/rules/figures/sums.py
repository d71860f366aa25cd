"""Adds up the gains and spends that follow a balance."""

from collections.abc import Sequence
from typing import NamedTuple

from storygate.gate.tracking.figures import signed
from storygate.story.claims import Claim
from storygate.story.figures import Mark, Role
from storygate.story.numerals import Amount, tidy

_MOST_DOUBTS = 6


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
        for doubt in self.doubts:
            low, high = doubt.detail.amount
            totals |= {Amount(t.low + a, t.high + b) for t in totals for a, b in ((low, high), (-high, -low))}
        return any(amount.meets(total) for total in totals)

    def firmed(self) -> "Sum":
        """Once no reading fits, a lone payment that was in doubt is taken to have been made."""
        payments = [
            doubt for doubt in self.doubts if doubt.detail.role is Role.SPENT and Mark.RATE not in doubt.detail.marks
        ]
        if self.moves or len(self.doubts) != 1 or not payments or payments[0].detail.amount.high >= self.opening.low:
            return self
        return Sum(self.opening, payments, ())

    def __str__(self) -> str:
        steps = (f" {'+' if move.detail.role is Role.GAINED else '−'} {move.value}" for move in self.moves)
        return f"{tidy(self.opening.low)}{''.join(steps)} = {tidy(self.total.low)}"
