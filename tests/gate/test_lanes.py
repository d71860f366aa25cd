from hypothesis import example, given
from hypothesis import strategies as st

from storygate.gate.registry import Rule, Tracker
from storygate.gate.replay import Batch, Gate, Replay
from storygate.gate.state import World
from storygate.story.bible import Bible
from storygate.story.book import Span
from storygate.story.claims import Claim
from storygate.story.findings import Kind
from storygate.story.message import Message

LANES = ("a", "b", "c", "d")
CELLS = 6
STEPS = st.lists(st.tuples(st.sampled_from(LANES), st.integers(0, CELLS - 1)), min_size=2, max_size=5)


def follow(claim, state, contradicted):
    """Which keys it touches depends on the values that it finds, which is the hardest case for a partial replay."""
    found = state.value("_cell", str(claim.value)) or 0
    if found % 3 == 1:
        found += state.value("_cell", str(found % CELLS)) or 0
    if claim.attribute == "d":
        found += len(state.all("_cell", "0"))
    if found % 4 != 3:
        cell = str((claim.value + found) % CELLS)
        state.set(claim._replace(attribute="_cell", subject=cell, value=found + claim.value + 1 + contradicted))


def object_to_even(claim, state):
    if (fact := state.get("_cell", str(claim.value))) and fact.value % 2 == 0:
        yield RULE.finding(claim, Message("Even"), fact)


RULE = Rule("even", Kind.QUANTITY, Message("Even"), LANES, object_to_even)


def replayed(gate, chapters, previous=None):
    batches = [
        Batch(
            str(number),
            tuple(Claim(lane, "", value, Span(str(number), at, at)) for at, (lane, value) in enumerate(steps)),
        )
        for number, steps in enumerate(chapters)
    ]
    return Replay(gate, [batch.chapter for batch in batches], batches, previous=previous).finish()


def test_replaying_some_lanes_equals_replaying_all(monkeypatch):
    monkeypatch.setattr("storygate.gate.replay.trackers", lambda: (Tracker(LANES, follow),))
    gate = Gate(World(Bible()), [RULE])

    @given(STEPS, STEPS, st.lists(STEPS, min_size=2, max_size=4))
    @example([("a", 0), ("a", 0)], [("a", 0), ("a", 3)], [[("a", 0), ("a", 0)], [("a", 4), ("b", 3)]])
    def holds(first, edited, rest):
        again = replayed(gate, [edited, *rest], replayed(gate, [first, *rest]))
        fresh = replayed(gate, [edited, *rest])
        assert [(run.writes, run.findings) for run in again.runs] == [(run.writes, run.findings) for run in fresh.runs]
        assert (again.writers, again.slots) == (fresh.writers, fresh.slots)

    holds()
