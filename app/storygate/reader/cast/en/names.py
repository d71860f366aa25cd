"""Finds English names by their capitals, and tells their kind from the words around them."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator

from storygate.reader.cast.corpus import Corpus, Found, sample
from storygate.reader.cast.gender import Gender, genders_by_pronoun, titled_gender
from storygate.reader.cast.nesting import nest
from storygate.story.bible import EntityKind

_WORD = r"(?:(?:Mrs?|Ms|Dr|St)\.|(?:[OD]'|Ma?c)?[A-ZÀ-Þ][a-zß-ÿ]+(?:-[A-Z][a-z]+)?)"
_RUN = re.compile(rf"(?<![\w'-]){_WORD}(?:(?: |'s | of (?:the )?| (?:de|van|von) ){_WORD}){{0,4}}(?!\w|'t)")
_JOINT = re.compile(r"'s | of (?:the )?")
_INFLECTED = re.compile(r"(?:[^aeiol]ly|ing|ed|one|body)$")
_SAMPLE = 100_000
_LOWER_WORD = re.compile(r"\b[a-z]+")
_PLAIN_THING = (
    r"\b(?:<cast.handles> (?:the|his|her|my) (?:[a-z]+ )?(<cast.things>)"
    r"|<cast.hands_over> (?:him |her |me )?the ([a-z]{3,}))\b"
)


def find_english(corpus: Corpus) -> list[Found]:
    names = corpus.own_places(sorted(set(_capitalised(corpus))))
    found = [
        Found(kind, name, places) for name, places in names.items() if places and (kind := _kind(name, places, corpus))
    ]
    found = [
        each
        for each in _joined(found, corpus)
        if len(each.places) >= corpus.least_mentions or (corpus.short and " " in each.name)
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
        for part in [name] if _head(name) in _heads(corpus) else _JOINT.split(name):
            if part and part.lower() not in lexicon.words("cast.common"):
                yield part


def _heads(corpus: Corpus) -> dict[str, EntityKind]:
    lists = {"things": EntityKind.ITEM, "factions": EntityKind.FACTION, "places": EntityKind.LOCATION}
    lexicon = corpus.lexicon
    return lexicon.once(
        "heads", lambda: {word: kind for name, kind in lists.items() for word in lexicon.words(f"cast.{name}")}
    )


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
    articles = preceded(r"\b(?:the|an?) ")
    settled = max(0, preceded(r"\b<cast.settles> (?:the )?") - followed("'s "))
    acts = followed(r" (?:had |\w+ly )?(?:<cast.acts>|[a-z]{3,}ed)\b|'s <people.parts>\b") + preceded(
        r"\b(?:said|asked|cried|told) "
    )
    head = _heads(corpus).get(_head(name))
    if "'s " in name:
        return head
    if len(bare) < len(name.split()) and not (head and name.split()[0] in ("Old", "Little", "Big")):
        return EntityKind.CHARACTER
    if preceded(r"\b(?:I'm|I am|name is|name's) ") or (
        len(bare) == 2 and re.search(rf"\b(?:Mrs?\.?|Miss|Ms\.?) {bare[1]}\b", text[:_SAMPLE])
    ):
        return EntityKind.CHARACTER
    if head and (" " in name or articles) and 3 * (acts - articles) < len(tested):
        return head
    if 2 * articles > len(tested):
        if (
            preceded(r"\bthe ")
            and followed(r" (?:said|asked|looked|smiled|laughed|nodded|sighed)\b")
            and name[-1] != "s"
        ):
            return EntityKind.CHARACTER
        handled = preceded(r"\b<cast.handles> the ")
        return (
            EntityKind.LOCATION
            if settled > handled
            else EntityKind.ITEM
            if handled and name[-1] != "s"
            else EntityKind.FACTION
            if acts
            else None
        )
    if acts > settled or (acts and 4 * settled < len(tested)):
        return EntityKind.CHARACTER
    if settled or 2 * preceded(r"\b<cast.goes> ") > len(tested) > 1:
        return EntityKind.LOCATION
    called = sum(
        corpus.quoted(at) and text[at + len(name)] in ",.?!" and text[at - 2 : at].strip()[-1:] in ",“" for at in tested
    )
    return EntityKind.CHARACTER if called or len(bare) == 2 or followed("'s ") else None


def _joined(found: list[Found], corpus: Corpus) -> list[Found]:
    """Puts "Ann", "Dr Lee" and "Lee" under "Ann Lee", unless somebody else has a claim to them."""
    kept: list[Found] = []
    genders = genders_by_pronoun(corpus, {each.name: each.name for each in found}, margin=1)
    bearers: defaultdict[str, list[Found]] = defaultdict(list)
    for each in sorted(found, key=lambda each: (-len(_bare(each.name, corpus)), -len(each.places), each.name)):
        words = _bare(each.name, corpus)
        options = [other for other in bearers[words[0]] if _is_short_for(each, words, other, genders, corpus)]
        if len(options) > 1:
            options = [other for other in options if other.kind is each.kind] or options
        if len(options) > 1 and len(words) < len(each.name.split()):
            options = [other for other in options if other.name.split()[0] == each.name.split()[0]] or options
        if len(options) == 1:
            options[0].aliases.append(each.name)
            options[0].places = sorted(options[0].places + each.places)
        elif (
            not options
            or len(words) < len(each.name.split())
            or len(each.places) > 5 * sum(len(other.places) for other in options)
        ):
            kept.append(each)
            for word in {*words, *(words[0][:size] for size in range(3, len(words[0]) - 1))}:
                bearers[word].append(each)
    for each in kept:
        bare = " ".join(_bare(each.name, corpus))
        if each.kind is EntityKind.CHARACTER and " " in bare and bare != each.name and bare in corpus.text:
            each.name, each.aliases = bare, [name for name in (each.name, *each.aliases) if name != bare]
    return sorted(kept, key=lambda each: -len(each.places))


def _is_short_for(short: Found, words: list[str], full: Found, voted: dict[str, Gender], corpus: Corpus) -> bool:
    if full.kind is not EntityKind.CHARACTER:
        return short.kind is full.kind and short.name.lower() == _head(full.name)
    if words == _bare(full.name, corpus) and len(words) > 1:
        return True
    if short.kind is not EntityKind.CHARACTER and len(short.places) > 2:
        return False

    def gender(name: str) -> str | None:
        first = name.partition(" ")[0]
        return (
            titled_gender(name, corpus.lexicon)
            or corpus.lexicon.meanings("people.given_names").get(first.lower())
            or voted.get(name)
            or voted.get(first)
        )

    own, theirs = gender(short.name), next(filter(None, map(gender, (full.name, *full.aliases))), None)
    if short.name == _bare(full.name, corpus)[0] and len(_bare(full.name, corpus)) > 1:
        return True
    if short.name.startswith(("Mrs", "Lady")) and theirs != "female":
        return False
    untitled = len(words) == len(short.name.split())
    return (untitled or own == theirs or not own or not theirs) and (
        len(words) == 1 or set(words) <= set(full.name.split())
    )


def _plain_things(corpus: Corpus) -> Iterator[Found]:
    lexicon = corpus.lexicon
    handled = Counter(found[1] or found[2] for found in lexicon.pattern(_PLAIN_THING).finditer(corpus.text))
    abstract = lexicon.words("cast.not_things") | lexicon.words("people.parts") | lexicon.words("people.strangers")
    often = [name for name, count in handled.items() if count >= corpus.least_mentions and name not in abstract]
    for name, places in corpus.own_places(often).items():
        several = len(re.findall(rf"\b(?:{name}s|(?:an?|another) {name})\b", corpus.text))
        yield Found(EntityKind.ITEM, name, places, unique=several <= 1)
