"""The plain ways to keep a claim, which many trackers share."""

from typing import Any

from storygate.gate.state import State
from storygate.story.book import NOWHERE
from storygate.story.claims import Claim, Key


def keep(claim: Claim, state: State, contradicted: bool) -> None:
    state.set(claim)


def keep_first(claim: Claim, state: State, contradicted: bool) -> None:
    if not contradicted and not state.get(*claim.key):
        state.set(claim)


def listed(key: Key, state: State) -> tuple[Any, ...]:
    """The list that is kept under a key, oldest first."""
    kept = state.get(*key)
    return kept.detail if kept else ()


def set_list(key: Key, entries: tuple[Any, ...], state: State) -> None:
    state.set(Claim(key[0], key[1], None, NOWHERE, key[2], detail=entries))


def add_to_list(key: Key, entry: object, most: int, state: State) -> None:
    """Keeps only the latest: where most chapters read a list, an entry that lasted would replay them all."""
    set_list(key, (*listed(key, state), entry)[-most:], state)
