"""The cast of a book that has no bible."""

from collections.abc import Iterable

from storygate.reader.cast.completion import completed
from storygate.reader.cast.corpus import Corpus, Found
from storygate.reader.cast.en.names import find_english
from storygate.reader.cast.ladders import find_ladders
from storygate.reader.cast.misspellings import without_misspellings
from storygate.reader.cast.zh.addresses import with_addresses
from storygate.reader.cast.zh.aliases import join_aliases
from storygate.reader.cast.zh.compounds import Compounds
from storygate.reader.cast.zh.factions import find_factions
from storygate.reader.cast.zh.items import find_items
from storygate.reader.cast.zh.people import find_people
from storygate.reader.cast.zh.places import find_places
from storygate.story.bible import Bible, Entity, EntityKind, Standing
from storygate.story.book import Book
from storygate.story.progress import Progress, ignore_progress

_STEPS = 4
_NAMELESS_NARRATOR = {"zh": "我", "en": "I"}


def discover(book: Book, progress: Progress = ignore_progress) -> Bible:
    corpus = Corpus(book.chapters, book.language)
    progress(0, _STEPS)
    found = find_names(corpus, progress)
    bible = completed(Bible(entities_of(found, corpus), find_ladders(book, corpus)), corpus)
    if corpus.first_person and not any(entity.narrator for entity in bible.entities):
        name, kind = _NAMELESS_NARRATOR[corpus.language], EntityKind.CHARACTER
        narrator = Entity(id=_entity_id(kind, name), kind=kind, name=name, narrator=True, standing=Standing.DISCOVERED)
        bible = bible.with_entity(narrator)
    progress(_STEPS, _STEPS)
    return bible


def find_names(corpus: Corpus, progress: Progress = ignore_progress) -> list[Found]:
    if corpus.language == "en":
        return without_misspellings(find_english(corpus), corpus)
    people = find_people(corpus)
    progress(1, _STEPS)
    things = _find_things(corpus, people)
    progress(2, _STEPS)
    taken = {name for thing in things for name in (thing.name, *thing.aliases)}
    people = without_misspellings([person for person in people if person.name not in taken], corpus)
    found = [*join_aliases(with_addresses(people, corpus), corpus), *without_misspellings(things, corpus)]
    progress(3, _STEPS)
    return found


def _find_things(corpus: Corpus, people: list[Found]) -> list[Found]:
    compounds = Compounds(corpus, people)
    factions = find_factions(compounds)
    found = [*find_places(compounds, {faction.name for faction in factions}), *factions]
    found += find_items(compounds, {each.name for each in found})
    return sorted(found, key=lambda each: (-len(each.places), each.name))


def _entity_id(kind: EntityKind, name: str) -> str:
    return f"{kind}:{name}"


def entities_of(found: Iterable[Found], corpus: Corpus) -> tuple[Entity, ...]:
    return tuple(
        Entity(
            id=_entity_id(each.kind, corpus.as_written(each.name)),
            kind=each.kind,
            name=corpus.as_written(each.name),
            aliases=tuple(map(corpus.as_written, dict.fromkeys(each.aliases))),
            standing=Standing.DISCOVERED,
            within=each.within and _entity_id(EntityKind.LOCATION, corpus.as_written(each.within)),
            unique=each.unique,
        )
        for each in found
    )
