"""How long work says how far it has come."""

from collections.abc import Callable
from typing import TypeAlias

Progress: TypeAlias = Callable[[int, int], None]
"""Called with how much is done, and the total. It may raise to cancel the work."""


def ignore_progress(done: int, total: int) -> None:
    pass
