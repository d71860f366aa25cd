"""From a file's lines to paragraphs: indents, blank lines and hard wrapping are layout, not text."""

from bisect import bisect_right
from collections import Counter
from collections.abc import Container, Sequence
from itertools import pairwise
from typing import NamedTuple

from storygate.manuscript.lines import Line

_WIDEST_WRAP = 135
_CLOSING = tuple(".!?:\"'”’)]*—…")


class Body(NamedTuple):
    """A chapter's text, and where each line of the file begins in it."""

    text: str
    offsets: list[int]
    lines: Sequence[Line]

    def place(self, offset: int) -> tuple[int, int]:
        index = bisect_right(self.offsets, offset) - 1
        return self.lines[index].number, self.lines[index].column + offset - self.offsets[index]


class Layout:
    def __init__(self, lines: Sequence[Line], headings: Container[int], *, may_wrap: bool) -> None:
        pairs = [pair for at, pair in enumerate(pairwise(lines)) if at not in headings and at + 1 not in headings]
        self._width = _wrap_width(pairs) if may_wrap else 0
        self._margin = Counter(b.column for a, b in pairs if self._width and _runs_on(a, b)).most_common(1)
        # Where lines are wrapped, only those that end short are known to end a paragraph.
        ends = [(a, b) for a, b in pairs if not self._width or b.number - a.number > 1 or not self._is_full(a, b)]
        gaps = Counter(b.number - a.number for a, b in ends)
        self._usual_gap = max(sorted(gaps), key=gaps.__getitem__, default=1)
        self._indents = bool(self._margin) and 2 * sum(b.column > self._margin[0][0] for _, b in ends) > len(ends)

    def body(self, lines: Sequence[Line]) -> Body:
        parts: list[str] = []
        offsets: list[int] = []
        length = 0
        for index, line in enumerate(lines):
            joint = self._joint(lines[index - 1], line) if index else ""
            parts += (joint, line.marked or line.text)
            offsets.append(length + len(joint))
            length = offsets[-1] + len(parts[-1])
        return Body("".join(parts), offsets, lines)

    def _joint(self, before: Line, line: Line) -> str:
        """A wider gap than the file's usual one may be a scene break, so it stays as one blank line."""
        gap = line.number - before.number
        if gap == 1 and self._width and not (before.level or line.level) and self._continues(before, line):
            return " "
        return "\n\n" if gap > self._usual_gap else "\n"

    def _continues(self, before: Line, line: Line) -> bool:
        if _runs_on(before, line):
            return True
        if self._usual_gap > 1:
            return 2 * len(before.text) > self._width or self._is_full(before, line)
        if self._indents:
            return line.column <= self._margin[0][0]
        new_speech = before.text.endswith(_CLOSING) and line.text[0] in '"“'
        return self._is_full(before, line) and not new_speech

    def _is_full(self, before: Line, line: Line) -> bool:
        return before.column + len(before.text) + len(line.text.partition(" ")[0]) > self._width


def _runs_on(before: Line, line: Line) -> bool:
    return line.number == before.number + 1 and line.text[0].islower() and not before.text.endswith((".", "!", "?"))


def _wrap_width(pairs: Sequence[tuple[Line, Line]]) -> int:
    """The column at which the text is wrapped, or 0."""
    widths = sorted(a.column - 1 + len(a.text) for a, b in pairs if _runs_on(a, b))
    if not widths or 6 * len(widths) < len(pairs) or not 30 <= widths[len(widths) // 2] <= _WIDEST_WRAP:
        return 0
    return widths[len(widths) * 19 // 20]
