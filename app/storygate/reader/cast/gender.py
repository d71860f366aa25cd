"""Who is "he" and who is "she", over the whole book."""

import re
from collections import Counter, defaultdict
from collections.abc import Mapping
from itertools import pairwise

from storygate.reader.cast.corpus import Corpus
from storygate.reader.gender import Gender
from storygate.reader.lexicon import Lexicon
from storygate.reader.zh.name_parts import title_of

_ENOUGH_VOTES = 25
_FIRM = 4
"""The weight of a whole vote."""
_REACH = 120
_SENTENCE_START = re.compile(r"(?:\n|[.!?;”\"] |\b(?:and|but|when|then|said|[A-Z]\w+\.?) )$")
_OTHER = re.compile(r"“|\b(?:him|her|man|woman|boy|girl)\b")
# A pronoun that opens a clause, or owns something, is most likely the one just named.
_ZH_PRONOUN = re.compile(r"[他她](?<!其.)(?!们|俩)")
_ZH_OPENINGS = tuple(stop + word for stop in "，。！？；”\n" for word in ("", "但", "可", "而"))
_EN_PRONOUN = (
    r"(?:[.,;!?] |\b(?:and|but|as|when|before) )(?:(?P<male>[Hh]e)|[Ss]he)\b"
    r"|\b(?:(?P<owner>[Hh]is|himself)|herself|[Hh]er(?= <people.parts>))\b"
)


def titled_gender(name: str, lexicon: Lexicon) -> Gender | None:
    if lexicon.language == "en":
        first, _, rest = name.lower().removeprefix("the ").partition(" ")
        sign = lexicon.meanings("people.titles").get(first.rstrip(".")) if "'" not in rest else None
    else:
        title = title_of(name, lexicon) or name
        tables = ("cast.titles", "cast.elder", "people.strangers")
        sign = next(filter(None, (lexicon.meanings(table).get(title) for table in tables)), None)
    return "male" if sign == "male" else "female" if sign == "female" else None


def genders_by_pronoun(corpus: Corpus, owners: Mapping[str, str], margin: int = 2) -> dict[str, Gender]:
    """`owners` says whose each spelling is. Only a clear majority counts."""
    vote = _chinese_vote if corpus.language == "zh" else _english_vote
    votes: defaultdict[str, Counter[bool]] = defaultdict(Counter)
    previous = -_REACH
    narrated = [(at, name) for at, name in corpus.mentions(owners) if corpus.language == "en" or not corpus.quoted(at)]
    for (at, name), (following, _) in pairwise([*narrated, (len(corpus.text), "")]):
        alone = at - previous > 30 or "\n" in corpus.text[previous:at]
        previous, tally = at, votes[owners[name]]
        if tally.total() < _ENOUGH_VOTES * _FIRM:
            male, weight = vote(corpus, at, min(following, at + _REACH), alone)
            tally[male] += weight
    return {
        owner: "male" if tally[True] > tally[False] else "female"
        for owner, tally in votes.items()
        if abs(tally[True] - tally[False]) >= max((margin - 0.5) * _FIRM, tally.total() / 2)
    }


def _chinese_vote(corpus: Corpus, name: int, end: int, alone: bool) -> tuple[bool, int]:
    """Whether the next pronoun is male, and how firmly it points back at the name."""
    text = corpus.text
    for found in _ZH_PRONOUN.finditer(text, name, end):
        if not corpus.quoted(found.end() - 1):
            opens = text[name - 1] in "\n。！？”△▲ ，"
            if not text.endswith(_ZH_OPENINGS, name, found.start()):
                return True, 0
            stop = found.start() - 1 - (text[found.start() - 1] in "但可而")
            unbroken = "\n" not in text[name:stop]
            return found[0] == "他", _FIRM if opens and alone and unbroken else 2 if opens or unbroken else 1
    return True, 0


def _english_vote(corpus: Corpus, name: int, end: int, alone: bool) -> tuple[bool, int]:
    text = corpus.text
    opens = name < 2 or (text[name - 1] in "\n” " and _SENTENCE_START.search(text, max(0, name - 16), name))
    found = corpus.lexicon.pattern(_EN_PRONOUN).search(text, name, end) if opens and alone else None
    if not found or corpus.quoted(name) or corpus.quoted(found.end() - 1) or "\n" in text[name : found.end()]:
        return True, 0
    return found.lastgroup is not None, 0 if _OTHER.search(text, name, found.start()) else _FIRM
