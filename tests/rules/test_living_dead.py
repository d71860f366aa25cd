"""R10: the living are treated as dead."""

import pytest

from support.life import CAST, ENGLISH, OPENING, life
from support.stories import assert_clean, assert_slip, story_of


@pytest.mark.parametrize("words", ["顾长风已经去世三年了", "林晚想念已故的顾长风", "顾长风早就死了"])
def test_the_living_treated_as_long_dead(words):
    assert_slip(story_of(OPENING, f"天黑了。{words}。", **CAST), "R10", words, evidence="走进院子")


def test_a_death_may_go_untold_after_mortal_danger():
    story = story_of(OPENING + "顾长风胸口中箭，倒在血泊里。", "顾长风已经去世三年了。", **CAST)
    assert_clean(story)
    assert life(story, "顾长风") is False


def test_the_living_treated_as_dead_in_english():
    story = story_of("Hale opened the gate.", "Hale had been dead for six years.", **ENGLISH)
    assert_slip(story, "R10", "Hale had been dead for six years")
