"""The dictionary stands in for jieba's own table, so it must answer as that does."""

import random

import jieba
import pytest

from storygate.reader.zh.words import cut, dictionary_tag, frequency, tagged, tokenizer


@pytest.fixture(scope="module")
def stock():
    cutter = jieba.Tokenizer()
    cutter.FREQ, cutter.total = cutter.gen_pfdict(cutter.get_dict_file())
    cutter.initialized = True
    return cutter


def test_words_and_their_beginnings_have_jiebas_frequencies(stock):
    ours = tokenizer()
    assert ours.total == stock.total
    for word in random.Random(1).sample(list(stock.FREQ), 5000):
        for text in (word, word[1:], word + "龘", word[::-1]):
            assert ours.FREQ.get(text) == stock.FREQ.get(text)


def test_text_is_cut_as_jieba_cuts_it(stock):
    words = random.Random(2).sample(list(stock.FREQ), 2000)
    text = "他买了3件T恤，又去做B超。" + "".join(words)
    assert cut(text) == tuple(stock.cut(text, HMM=False))


@pytest.mark.parametrize("text", ["", " ", "森林 ", "森林 3", "\n", "\ud800", "𠀀", "\U0010ffff"])
def test_what_is_no_word_has_no_frequency_and_no_tag(text):
    assert (frequency(text), dictionary_tag(text)) == (0, "")


def test_parts_of_speech():
    assert dictionary_tag("森林") == "n"
    assert tagged("走进森林") == (("走进", "v"), ("森林", "n"))
