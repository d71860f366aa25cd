"""Chooses among people by the signs for and against each. docs/reading.md says where the weights come from."""

import tomllib
from functools import cache
from importlib.resources import files
from itertools import repeat
from math import exp
from typing import NamedTuple

NOBODY = ""
"""Somebody who is not in the cast, or no one person."""
_LIKELY, _SURE = 0.45, 0.85


class Signs(dict[str, list[str]]):
    """What speaks for and against each person who may be the answer."""

    def add(self, person: str | None, sign: str) -> None:
        if person is not None and person in self:
            self[person].append(sign)


class Question(NamedTuple):
    table: str
    """The table of resources/weights/zh.toml that weighs its signs."""
    offset: int
    signs: Signs


class Choice(NamedTuple):
    best: str
    chance: float

    @property
    def entity(self) -> str | None:
        """None unless it is likely enough to build on."""
        return self.best if self.best and self.chance >= _LIKELY else None

    @property
    def sure(self) -> bool:
        return bool(self.best) and self.chance >= _SURE

    def as_guess(self) -> "Choice":
        return self._replace(chance=min(self.chance, (_LIKELY + _SURE) / 2))


UNKNOWN = Choice(NOBODY, 0)


@cache
def weights() -> dict[str, dict[str, float]]:
    return tomllib.loads(files("storygate_resources").joinpath("weights/zh.toml").read_text("utf-8"))


def choose(question: Question) -> Choice:
    weight, unlisted = weights()[question.table].get, repeat(0.0)
    odds = {person: exp(sum(map(weight, signs, unlisted))) for person, signs in question.signs.items()}
    best = max(odds, key=odds.__getitem__)
    return Choice(best, odds[best] / sum(odds.values()))
