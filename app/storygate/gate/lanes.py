"""A chapter's claims of one attribute make a lane. A change earlier in the book seldom reaches more than a few."""

from collections.abc import Callable, Mapping, Set
from typing import NamedTuple, TypeAlias

from storygate.story.claims import Key
from storygate.story.findings import Finding

Group: TypeAlias = tuple[str, str]
"""(attribute, subject): all the slots of one attribute of one subject."""


class Lane(NamedTuple):
    reads: frozenset[Key | Group]
    writes: frozenset[Key | Group]
    findings: tuple[tuple[int, Finding], ...]
    """Each with the index of its claim in the chapter."""


Lanes: TypeAlias = Mapping[str, Lane]


def to_replay(lanes: Lanes, stale: Set[Key | Group]) -> set[str]:
    """The lanes that the stale keys can reach, with every lane that they need beside them."""
    readers = {name for name, lane in lanes.items() if not stale.isdisjoint(lane.reads)}
    reached = _closure(readers, lanes, lambda lane, other: not lane.writes.isdisjoint(other.reads))
    return _closure(reached, lanes, _needs)


def stays_within(played: Lanes, old: Lanes, stale: Set[Key | Group]) -> bool:
    """Played again, a lane may read or write something new, and so involve one that was left out."""
    both = {
        name: Lane(lane.reads | old[name].reads, lane.writes | old[name].writes, ())
        for name, lane in played.items()
        if not (lane.reads <= old[name].reads and lane.writes <= old[name].writes)
    }
    return not both or to_replay({**old, **both}, stale) <= played.keys()


def _needs(lane: Lane, other: Lane) -> bool:
    return not (other.writes.isdisjoint(lane.reads) and other.writes.isdisjoint(lane.writes))


def _closure(first: set[str], lanes: Lanes, brings_in: Callable[[Lane, Lane], bool]) -> set[str]:
    found, unvisited = set(first), list(first)
    while unvisited:
        lane = lanes[unvisited.pop()]
        more = [name for name, other in lanes.items() if name not in found and brings_in(lane, other)]
        found.update(more)
        unvisited += more
    return found
