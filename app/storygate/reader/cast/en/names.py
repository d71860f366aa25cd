"""Finds English names by their capitals."""

import re
from collections import Counter
from collections.abc import Iterator

from storygate.reader.cast.corpus import Corpus, Found
from storygate.reader.cast.en.aliases import join_aliases
from storygate.reader.cast.en.kinds import Uses, kind_by_head, without_titles
from storygate.reader.cast.nesting import nest
from storygate.story.bible import EntityKind

_WORD = r"(?:(?:Mrs?|Ms|Dr|St)\.|(?:[OD]'|Ma?c)?[A-ZÀ-Þ][a-zß-ÿ]+(?:-[A-Z][a-z]+)?)"
_RUN = re.compile(rf"(?<![\w'-]){_WORD}(?:(?: |'s | of (?:the )?| (?:de|van|von) ){_WORD}){{0,4}}(?!\w|'t)")
_JOINT = re.compile(r"'s | of (?:the )?")
_INFLECTED = re.compile(r"(?:[^aeiol]ly|ing|ed|one|body)$")
_SURNAME = re.compile(r"\b(?:Mrs?\.?|Miss|Ms\.?) (\w+)")
_LOWER_WORD = re.compile(r"\b[a-z]+")
_PLAIN_THING = (
    r"\b(?:<cast.handles> (?:the|his|her|my) (?:[a-z]+ )?(<cast.things>)"
    r"|<cast.hands_over> (?:him |her |me )?the ([a-z]{3,}))\b"
)


def find_english(corpus: Corpus) -> list[Found]:
    names = corpus.own_places(sorted(set(_capitalised(corpus))))
    surnames = set(_SURNAME.findall(corpus.text))
    lower = set(_LOWER_WORD.findall(corpus.text))
    spellings = []
    for name, places in names.items():
        uses = Uses(name, places, corpus)
        if places and (kind := uses.kind(surnames)):
            titled = len(without_titles(name, corpus.lexicon)) < len(name.split())
            wordy = not lower.isdisjoint(name.lower().split())
            doubtful = kind is EntityKind.CHARACTER and wordy and not (titled or uses.is_personal())
            spellings.append(Found(kind, name, places, doubtful=doubtful))
    found = [
        each
        for each in join_aliases(spellings, corpus)
        if len(each.places) >= corpus.least_mentions or (corpus.short and " " in each.name and not each.doubtful)
    ]
    nest([each for each in found if each.kind is EntityKind.LOCATION], corpus)
    taken = {name.lower().split()[-1] for each in found for name in (each.name, *each.aliases)}
    return [*found, *(each for each in _plain_things(corpus) if each.name.split()[-1] not in taken)]


def _capitalised(corpus: Corpus) -> Iterator[str]:
    text, lexicon = corpus.text, corpus.lexicon
    lower = Counter(_LOWER_WORD.findall(text))
    runs = [
        (found[0], text[found.start() - 1] == " " and text[found.start() - 2] not in ".!?”:")
        for found in _RUN.finditer(text)
    ]
    inside = Counter(word for run, within in runs for word in run.split()[not within :])
    acting = set(lexicon.pattern(r"\b([A-Z]\w+) (?:had |was )?(?:<cast.acts>|[a-z]+ed|[a-z]+ing)\b").findall(text))
    for run, within in set(runs):
        words = run.split()
        first = words[0].removesuffix("'s")
        titled = first.lower().rstrip(".") in lexicon.words("cast.titles") and len(words) > 1
        ordinary = not within and not titled and not inside[words[0]] > lower[first.lower()]
        unheard = not lower[first.lower()] and not _INFLECTED.search(first) and (len(words) > 1 or first in acting)
        if first.lower() in lexicon.words("cast.common") or (ordinary and not unheard):
            words = words[1:]
        name = " ".join(words).removeprefix("of ").removeprefix("the ")
        for part in [name] if kind_by_head(name, lexicon) else _JOINT.split(name):
            if part and part.lower() not in lexicon.words("cast.common"):
                yield part


def _plain_things(corpus: Corpus) -> Iterator[Found]:
    lexicon = corpus.lexicon
    handled = Counter(found[1] or found[2] for found in lexicon.pattern(_PLAIN_THING).finditer(corpus.text))
    abstract = lexicon.words("cast.not_things") | lexicon.words("people.parts") | lexicon.words("people.strangers")
    often = [name for name, count in handled.items() if count >= corpus.least_mentions and name not in abstract]
    for name, places in corpus.own_places(often).items():
        several = len(re.findall(rf"\b(?:{name}s|(?:an?|another) {name})\b", corpus.text))
        yield Found(EntityKind.ITEM, name, places, unique=several <= 1)
