import pytest

from storygate.reader.en import item_phrases as en_items
from storygate.reader.en import move_phrases as en_moves
from storygate.reader.lexicon import Lexicon
from storygate.reader.shared.sketch import first_match
from storygate.reader.zh import item_phrases as zh_items
from storygate.reader.zh import move_phrases as zh_moves

LEXICONS = {"zh": Lexicon("zh"), "en": Lexicon("en")}
LISTS = [
    *(("zh", phrases) for phrases in (zh_items.HAVING, zh_items.CHANGING, zh_moves.MOVES)),
    *(("en", phrases) for phrases in (en_items.HAVING, en_items.CHANGING, en_moves.MOVES)),
]


@pytest.mark.parametrize(("language", "phrases"), LISTS)
def test_no_phrase_is_hidden_by_an_earlier_one(language, phrases):
    lexicon = LEXICONS[language]
    found = {phrase: first_match(lexicon, phrases, phrase.example) for phrase in phrases}
    hidden = [
        phrase.example for phrase, first in found.items() if not first or first[1].re != lexicon.pattern(phrase.pattern)
    ]
    assert hidden == []
