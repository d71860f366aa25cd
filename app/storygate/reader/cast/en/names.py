"""Finds English names by their capitals, and tells their kind from the words around them."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator

from storygate.reader.cast.corpus import Corpus, Found, sample
from storygate.reader.cast.nesting import nest
from storygate.story.bible import EntityKind

_WORD = r"(?:(?:Mrs?|Ms|Dr|St)\.|(?:[OD]'|Ma?c)?[A-ZÀ-Þ][a-zß-ÿ]+(?:-[A-Z][a-z]+)?)"
_RUN = re.compile(rf"(?<![\w'-]){_WORD}(?:(?: |'s | of (?:the )?| (?:de|van|von) ){_WORD}){{0,4}}(?!\w|'t)")
_JOINT = re.compile(r"'s | of (?:the )?")
_LOWER_WORD = re.compile(r"\b[a-z]+")
_PLAIN_THING = r"\b<cast.handles> (?:the|his|her|my) (?:([a-z]+) )?(<cast.things>)\b"


def find_english(corpus: Corpus) -> list[Found]:
    names = corpus.own_places(set(_capitalised(corpus)))
    found = [Found(kind, name, places) for name, places in names.items() if places and (kind := _kind(name, places, corpus))]
    found = [each for each in _joined(found, corpus) if len(each.places) >= corpus.least_mentions]
    nest([each for each in found if each.kind is EntityKind.LOCATION], corpus)
    taken = {name.lower().split()[-1] for each in found for name in (each.name, *each.aliases)}
    return [*found, *(each for each in _plain_things(corpus) if each.name.split()[-1] not in taken)]


def _capitalised(corpus: Corpus) -> Iterator[str]:
    text, lexicon = corpus.text, corpus.lexicon
    lower = Counter(_LOWER_WORD.findall(text))
    runs = [(found[0], text[found.start() - 1] == " " and text[found.start() - 2] not in ".!?”:") for found in _RUN.finditer(text)]
    inside = Counter(word for run, within in runs for word in run.split()[not within :])
    for run, within in set(runs):
        words = run.split()
        first = words[0].removesuffix("'s")
        titled = first.lower().rstrip(".") in lexicon.words("cast.titles") and len(words) > 1
        ordinary = not within and not titled and not inside[words[0]] > lower[first.lower()]
        acts = ordinary and not lower[first.lower()] and re.search(rf"\b{first} (?:said|asked)|, {first}\b", text[:50_000])
        if first.lower() in lexicon.words("cast.common") or (ordinary and not acts):
            words = words[1:]
        name = " ".join(words).removeprefix("of ").removeprefix("the ")
        for part in [name] if _head(name) in _heads(corpus) else _JOINT.split(name):
            if part and part.lower() not in lexicon.words("cast.common"):
                yield part


def _heads(corpus: Corpus) -> dict[str, EntityKind]:
    lists = {"things": EntityKind.ITEM, "factions": EntityKind.FACTION, "places": EntityKind.LOCATION}
    lexicon = corpus.lexicon
    return lexicon.once("heads", lambda: {word: kind for name, kind in lists.items() for word in lexicon.words(f"cast.{name}")})


def _head(name: str) -> str:
    return name.partition(" of ")[0].rpartition(" ")[2].lower()


def _bare(name: str, corpus: Corpus) -> list[str]:
    """Its words, less titles."""
    return [word for word in name.split() if word.lower().rstrip(".") not in corpus.lexicon.words("cast.titles")]


def _kind(name: str, places: list[int], corpus: Corpus) -> EntityKind | None:
    text, lexicon, tested = corpus.text, corpus.lexicon, sample(places)

    def preceded(template: str) -> int:
        return sum(bool(lexicon.pattern(rf"(?i)(?:{template})$").search(text, max(0, at - 20), at)) for at in tested)

    def followed(template: str) -> int:
        return sum(bool(lexicon.pattern(template).match(text, at + len(name))) for at in tested)

    bare = _bare(name, corpus)
    if not bare:
        return None
    articles, settled = preceded(r"\b(?:the|an?) "), preceded(r"\b<cast.settles> (?:the )?")
    acts = followed(r" (?:had |\w+ly )?<cast.acts>\b|'s <people.parts>\b") + preceded(r"\b(?:said|asked|cried|told) ")
    head = _heads(corpus).get(_head(name))
    if len(bare) < len(name.split()) and not (head and name.split()[0] in ("Old", "Little", "Big")):
        return EntityKind.CHARACTER
    if head and (" " in name or articles) and 3 * (acts - articles) < len(tested):
        return head
    if 2 * articles > len(tested):
        handled = preceded(r"\b<cast.handles> the ")
        return EntityKind.LOCATION if settled > handled else EntityKind.ITEM if handled else EntityKind.FACTION if acts else None
    if acts > settled or (acts and 4 * settled < len(tested)):
        return EntityKind.CHARACTER
    if settled or 2 * preceded(r"\b<cast.goes> ") > len(tested) > 1:
        return EntityKind.LOCATION
    called = sum(corpus.quoted(at) and text[at + len(name)] in ",.?!" and text[at - 2 : at].strip()[-1:] in ",“" for at in tested)
    return EntityKind.CHARACTER if called or len(bare) == 2 or followed("'s ") else None


def _joined(found: list[Found], corpus: Corpus) -> list[Found]:
    """Puts "Ann", "Dr Lee" and "Lee" under "Ann Lee", unless somebody else has a claim to them."""
    kept: list[Found] = []
    bearers: defaultdict[str, list[Found]] = defaultdict(list)
    for each in sorted(found, key=lambda each: (-len(_bare(each.name, corpus)), -len(each.places), each.name)):
        words = _bare(each.name, corpus)
        options = [other for other in bearers[words[0]] if _is_short_for(each, words, other, corpus)]
        if len(options) > 1:
            options = [other for other in options if other.kind is each.kind] or options
        if len(options) == 1:
            options[0].aliases.append(each.name)
            options[0].places = sorted(options[0].places + each.places)
        elif not options or len(words) < len(each.name.split()):
            kept.append(each)
            for word in {*words, *(words[0][:size] for size in range(3, len(words[0]) - 1))}:
                bearers[word].append(each)
    return kept


def _is_short_for(short: Found, words: list[str], full: Found, corpus: Corpus) -> bool:
    from storygate.reader.cast.gender import titled_gender

    if full.kind is not EntityKind.CHARACTER:
        return short.kind is full.kind and short.name.lower() == _head(full.name)
    if short.kind is not EntityKind.CHARACTER and len(short.places) > 2:
        return False
    genders = {titled_gender(name, corpus.lexicon) for name in (short.name, full.name, *full.aliases)} - {None}
    return len(genders) < 2 and (len(words) == 1 or set(words) <= set(full.name.split()))


def _plain_things(corpus: Corpus) -> Iterator[Found]:
    handled = Counter(found[2] for found in corpus.lexicon.pattern(_PLAIN_THING).finditer(corpus.text))
    often = [name for name, count in handled.items() if count >= corpus.least_mentions]
    for name, places in corpus.own_places(often).items():
        several = len(re.findall(rf"\b(?:{name}s|(?:an?|another) {name})\b", corpus.text))
        yield Found(EntityKind.ITEM, name, places, unique=several <= 1)
