"""Who is "he" and who is "she", over the whole book."""

import re
from collections import Counter, defaultdict
from collections.abc import Mapping
from itertools import pairwise
from typing import Literal, TypeAlias

from storygate.reader.cast.corpus import Corpus
from storygate.reader.cast.zh.forms import title_of
from storygate.reader.lexicon import Lexicon

Gender: TypeAlias = Literal["male", "female"]
_ENOUGH_VOTES = 25
_REACH = 120
_SENTENCE_START = re.compile(r"(?:\n|[.!?;”\"] |\b(?:and|but|when|then|said|[A-Z]\w+\.?) )$")
_OTHER = re.compile(r"[他她“]|\b(?:him|her|man|woman|boy|girl)\b")
# A pronoun that opens a clause, or owns something, is most likely the one just named.
_PRONOUN = {
    "zh": r"[，。！？；”](?:但|可|而)?(?:(?P<male>他)|她)(?!们|俩)",
    "en": r"(?:[.,;!?] |\b(?:and|but|as|when|before) )(?:(?P<male>[Hh]e)|[Ss]he)\b"
    r"|\b(?:(?P<owner>[Hh]is|himself)|herself|[Hh]er(?= <people.parts>))\b",
}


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
    text, pronoun = corpus.text, corpus.lexicon.pattern(_PRONOUN[corpus.language])
    votes: defaultdict[str, Counter[bool]] = defaultdict(Counter)
    previous = -_REACH
    for (at, name), (following, _) in pairwise([*corpus.mentions(owners), (len(text), "")]):
        opens = text[at - 1] in "\n。！？”△▲ " and (at - previous > 30 or "\n" in text[previous:at])
        opens = opens and (corpus.language == "zh" or bool(_SENTENCE_START.search(text, max(0, at - 16), at)) or at < 2)
        previous, tally = at, votes[owners[name]]
        if opens and tally.total() < _ENOUGH_VOTES and not corpus.quoted(at):
            found = pronoun.search(text, at, min(following, at + _REACH))
            if (
                found
                and not _OTHER.search(text, at, found.start())
                and not corpus.quoted(found.end() - 1)
                and "\n" not in text[at : found.end()]
            ):
                tally[found.lastgroup is not None] += 1
    return {
        owner: "male" if tally[True] > tally[False] else "female"
        for owner, tally in votes.items()
        if abs(tally[True] - tally[False]) >= max(margin, tally.total() / 2)
    }
