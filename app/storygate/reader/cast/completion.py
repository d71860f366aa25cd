"""Fills in what a quickly typed bible leaves out, and never overrides the writer."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import replace

from storygate.reader.cast.corpus import Corpus, sample
from storygate.reader.cast.gender import genders_by_pronoun, titled_gender
from storygate.reader.en.first_names import likely_gender
from storygate.reader.gender import Gender
from storygate.reader.zh.edges import is_word, stands_clear
from storygate.reader.zh.name_parts import given_name
from storygate.story.bible import Bible, Entity, EntityKind
from storygate.story.book import Book

_CAPITALISED_BEFORE = re.compile(r"\b(Mrs?\.|[A-Z]\w+|the) $")
_SELF_INTRODUCTION = {
    "zh": ("我叫", "我是", "我，", "我的名字叫"),
    "en": ("My name is ", "Call me ", "I am ", "I'm ", "I, "),
}


def complete(bible: Bible, book: Book) -> Bible:
    """Adds safe short forms, genders and the narrator."""
    return completed(bible, Corpus(book.chapters, book.language)) if bible.by_id else bible


def completed(bible: Bible, corpus: Corpus) -> Bible:
    people = bible.of_kind(EntityKind.CHARACTER)
    spellings = {person.id: [corpus.spelt(name) for name in person.spellings] for person in people}
    short = _short_forms(bible, corpus)
    claimed = Counter(name for names in spellings.values() for name in set(names))
    owners = {name: key for key, names in spellings.items() for name in names if claimed[name] == 1} | short
    genders = genders_by_pronoun(corpus, owners) if corpus.language == "zh" else _english_genders(bible, corpus, owners)
    narrator = None if any(person.narrator for person in people) else _narrator(corpus, owners)
    changed = {}
    for person in people:
        titled = {titled_gender(name, corpus.lexicon) for name in spellings[person.id]} - {None}
        changed[person.id] = person.model_copy(
            update={
                "aliases": (*person.aliases, *(corpus.as_written(name) for name in short if short[name] == person.id)),
                "gender": person.gender or (titled.pop() if len(titled) == 1 else genders.get(person.id)),
                "narrator": person.narrator or person.id == narrator,
            }
        )
    return replace(bible, entities=tuple(changed.get(entity.id, entity) for entity in bible.entities))


def _english_genders(bible: Bible, corpus: Corpus, owners: dict[str, str]) -> dict[str, Gender]:
    """One pronoun is enough, unless the first name speaks against it."""
    hinted = {
        key: gender
        for key, gender in genders_by_pronoun(corpus, owners, margin=1).items()
        if likely_gender(bible.name(key), corpus.lexicon) in (gender, None)
    }
    return hinted | genders_by_pronoun(corpus, owners, margin=3)


def _narrator(corpus: Corpus, owners: dict[str, str]) -> str | None:
    """Whoever is often called by name, and never named by the narration."""
    if not corpus.first_person:
        return None
    called: Counter[str] = Counter()
    narrated: Counter[str] = Counter()
    for at, name in corpus.mentions(owners):
        if not corpus.quoted(at):
            if (
                corpus.text.endswith(_SELF_INTRODUCTION[corpus.language], 0, at)
                and corpus.text[at + len(name)] in "，。,."
            ):
                return owners[name]
            narrated[owners[name]] += 1
        elif corpus.text[at + len(name)] in "，。！？,.!?" and corpus.text[max(0, at - 2) : at].rstrip()[-1:] in "“，,":
            called[owners[name]] += 1
    best = max((key for key in called if called[key] >= 2 * narrated[key]), key=called.__getitem__, default=None)
    return best if best and (called[best] > 1 or not narrated[best]) else None


def _short_forms(bible: Bible, corpus: Corpus) -> dict[str, str]:
    """Each part of a name that only one character has, and that the book uses as a name."""
    known = {corpus.spelt(name) for entity in bible.entities for name in entity.spellings}
    bearers: defaultdict[str, set[str]] = defaultdict(set)
    for person in bible.of_kind(EntityKind.CHARACTER):
        for part in _parts(person, corpus):
            bearers[part].add(person.id)
    parts = {part: ids.pop() for part, ids in bearers.items() if len(ids) == 1 and part not in known}
    if not parts:
        return {}
    places = corpus.own_places({*parts, *known})
    first = {part for part, owner in parts.items() if bible.name(owner).startswith(f"{part} ")}
    return {part: owner for part, owner in parts.items() if _is_used_as_name(part, places[part], corpus, first)}


def _parts(person: Entity, corpus: Corpus) -> Iterator[str]:
    name = corpus.spelt(person.name)
    if corpus.language == "zh":
        yield from (part for part in (*name.split("·"), given_name(name, corpus.lexicon)) if len(part) > 1)
    elif "'s" not in name and all(word[0].isupper() for word in name.split()):
        yield from (
            word for word in name.split() if word.lower().rstrip(".") not in corpus.lexicon.words("cast.titles")
        )


def _is_used_as_name(part: str, places: list[int], corpus: Corpus, first_names: set[str]) -> bool:
    text, tested = corpus.text, sample(places)
    if corpus.language == "en":
        # After a title or another name, it is a relative's.
        before = (_CAPITALISED_BEFORE.search(text, max(0, at - 15), at) for at in tested)
        plain = (corpus.lexicon.words("cast.common") - {"the"}) | corpus.lexicon.words("cast.before_first_names")
        if part in first_names:
            # "Miss Grey" may be any of the family; "Miss Ann" is Ann.
            plain |= corpus.lexicon.words("cast.titles")
        others = sum(bool(word and word[1].lower() not in plain) for word in before)
        return 5 * others < len(tested) and (len(places) > 2 * text.count(f" {part.lower()} "))
    if tested and not is_word(part) and corpus.lexicon.words("cast.never").isdisjoint(part):
        return 2 * sum(stands_clear(text, at, at + len(part)) for at in tested) > len(tested)
    acting = corpus.lexicon.pattern(r"<cast.adverbs>?(?:<cast.speaks>|<cast.acts>)|[，！？…]")
    signs = sum(text[at - 1] in "\n，。！？“”：△" and bool(acting.match(text, at + len(part))) for at in tested)
    chosen = corpus.lexicon.words("cast.given").issuperset(part)
    return signs > 0 and signs * (4 if chosen else 2) >= len(tested)
