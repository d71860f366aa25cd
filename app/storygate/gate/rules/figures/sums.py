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

    def firmed(self, amount: Amount, *, deducted: bool = False) -> "Sum":
        """Once no reading fits the amount, the likeliest one: the gains and payments that were in doubt were made."""
        if not self.doubts:
            return self
        prices = [doubt for doubt in self.doubts if Mark.RATE not in doubt.detail.marks]
        for doubt in prices if not self.moves else ():
            paid = doubt._replace(detail=doubt.detail._replace(role=Role.SPENT))
            book = Sum(self.opening, [paid], ())
            if _is_a_digit_out(book.total.low, amount.low) or (
                deducted and len({price.value for price in prices}) == 1
            ):
                return book
        roles = {doubt.detail.role for doubt in self.doubts}
        if any(Mark.RATE in doubt.detail.marks for doubt in self.doubts):
            return self
        book = Sum(self.opening, [*self.moves, *self.doubts], ())
        paid_once = roles == {Role.SPENT} and len(book.moves) == 1 and book.total.low > 0
        return book if paid_once or (roles == {Role.GAINED} and amount.low > self.total.high) else self

    def __str__(self) -> str:
        steps = (f" {'+' if move.detail.role is Role.GAINED else '−'} {move.value}" for move in self.moves)
        return f"{tidy(self.opening.low)}{''.join(steps)} = {tidy(self.total.low)}"


def _is_a_digit_out(expected: float, found: float) -> bool:
    first, second = str(tidy(expected)), str(tidy(found))
    differing = sum(a != b for a, b in zip(first, second, strict=False))
    return len(first) == len(second) and differing == 1 and len(first.strip("0")) > 2
