from random import Random

import pytest

from storygate.reader.lexicon import Lexicon
from storygate.reader.word_index import WordIndex


@pytest.mark.parametrize(("language", "gaps"), [("zh", ["", "", "，"]), ("en", [" ", " ", "", ", "])])
def test_one_pass_finds_what_each_list_finds_alone(language, gaps):
    lexicon, random = Lexicon(language, {"life.cues.dies": ["嘎嘣脆"]}), Random(1)
    names = [name for name in lexicon.names() if name.startswith(("life.", "prose."))]
    words = [word for name in names for word in lexicon.ordered(name)]
    text = "".join(random.choice(words) + random.choice(gaps) for _ in range(2000)) + " 嘎嘣脆"
    index = WordIndex(lexicon)
    alone = [index.find(name, text, index.scan("")) for name in names]
    hits = index.scan(text)
    assert set(hits) == set(names)
    assert [index.find(name, text, hits) for name in names] == alone
    assert any(alone)
