"""The one place where Qt's UTF-16 positions and the engine's code points meet."""

import re
from bisect import bisect_left

_ASTRAL = re.compile("[\U00010000-\U0010ffff]")


class Offsets:
    def __init__(self, text: str) -> None:
        self._points = [match.start() for match in _ASTRAL.finditer(text)]
        self._units = [point + count for count, point in enumerate(self._points)]

    def to_qt(self, offset: int) -> int:
        return offset + bisect_left(self._points, offset)

    def from_qt(self, position: int) -> int:
        return position - bisect_left(self._units, position)
