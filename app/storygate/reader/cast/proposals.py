"""New names in chapters that have just been written."""

from collections.abc import Iterable

from storygate.reader.cast.corpus import Corpus, Found
from storygate.reader.cast.discovery import entities_of, find_names
from storygate.reader.shared.likeness import is_slip_for
from storygate.reader.zh.name_parts import given_name
from storygate.story.bible import Bible, Entity, EntityKind
from storygate.story.book import Book

_MEANT_AFTER = 4


def propose(bible: Bible, book: Book, chapter_ids: Iterable[str]) -> list[Entity]:
    """What those chapters name that is not known, rejected or a misspelling. No other chapter is read."""
    corpus = Corpus((book.chapter(each) for each in chapter_ids if each in book.positions), book.language)
    known = {corpus.spelt(name) for entity in bible.entities for name in entity.spellings}
    new = []
    for found in find_names(corpus):
        if len(found.places) < _mentions_needed(found, corpus):
            continue
        if not known.isdisjoint((found.name, *found.aliases)) or any(found.name in name for name in known):
            continue
        meant = found.introduced or len(found.places) >= _MEANT_AFTER
        if meant or not any(is_slip_for(found.name, name, corpus.lexicon) for name in known if len(name) > 2):
            new.append(found)
    entities = entities_of(new, corpus)
    ids = {entity.id for entity in bible.entities}
    return [
        entity if entity.within in bible.by_id else entity.model_copy(update={"within": None})
        for entity in entities
        if entity.id not in ids
    ]


def _mentions_needed(found: Found, corpus: Corpus) -> int:
    """Each proposal interrupts the writer, so it must be surer than a name found at import."""
    if found.kind is not EntityKind.CHARACTER:
        return 3
    if found.introduced or " " in found.name:
        return 2
    return 2 if corpus.language == "zh" and len(given_name(found.name, corpus.lexicon)) == 2 else 4
