"""A change to the signs that is not followed by a new fit shows here."""

import pytest

from support.marked_prose import MARKED, read_marked, tally


@pytest.fixture(scope="module")
def counts():
    return tally(chapter for path in sorted(MARKED.glob("held-out/*.txt")) for chapter in read_marked(path))


@pytest.mark.parametrize(("what", "least"), [("speaker", 0.68), ("listener", 0.62), ("pronoun", 0.8)])
def test_most_are_found_and_a_sure_answer_is_nearly_always_right(counts, what, least):
    assert counts[what, True, True] + counts[what, False, True] >= least * counts[what, "marked"]
    assert counts[what, True, True] >= 9 * counts[what, True, False]
