import re

from hypothesis import given, settings
from hypothesis import strategies as st

from storygate.reader.lexicon import any_of

LETTERS = "甲乙丙丁-]{ "


@settings(derandomize=True, deadline=None)
@given(st.sets(st.text(LETTERS, min_size=1, max_size=3), max_size=30), st.text(LETTERS, max_size=30))
def test_it_matches_as_a_plain_alternation_does_with_the_longest_first(words, text):
    plain = "|".join(map(re.escape, sorted(words, key=len, reverse=True))) or "(?!)"
    assert re.findall(any_of(words), text) == re.findall(plain, text)


def test_words_of_one_length_can_stand_in_a_lookbehind():
    assert re.findall(f"(?<={any_of(['甲乙', '甲丙', '甲丁'])}).", "甲丁子甲甲丑") == ["子"]
