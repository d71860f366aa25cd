"""Where an entity is named, and renaming it."""

import re
from collections.abc import Collection

from storygate.manuscript.search import as_whole_word
from storygate.story.bible import Entity
from storygate.story.book import Edit, Span
from storygate.story.errors import StorygateError
from storygate.story.message import Message
from storygate.story.snapshot import Change, Story


def mentions(story: Story, entity_id: str) -> list[Span]:
    """By any name that is the entity's alone at that point, and not as part of a longer name."""
    entity = story.bible.by_id[entity_id]
    return _own_uses(story, entity, entity.spellings)


def rename(story: Story, entity_id: str, old: str, new: str) -> Change:
    """Changes one name or alias in the cast and the text. Its edits are the preview."""
    entity, new = story.bible.by_id[entity_id], " ".join(new.split())
    if not new:
        raise StorygateError(Message("A name cannot be empty."))
    if old not in entity.spellings:
        raise StorygateError(Message("“{name}” is not a name of {other}.", name=old, other=entity.name))
    for other in story.bible.by_id.values():
        if other.id != entity.id and (shared := {old, new}.intersection(other.spellings)):
            message = Message(
                "“{name}” also means {other}, so the two could not be told apart. Use find and replace instead.",
                name=min(shared),
                other=other.name,
            )
            raise StorygateError(message)
    name, *aliases = dict.fromkeys(new if spelling == old else spelling for spelling in entity.spellings)
    starts = tuple((new if alias == old else alias, chapter) for alias, chapter in entity.aliases_from)
    renamed = entity.model_copy(update={"name": name, "aliases": tuple(aliases), "aliases_from": starts})
    edits = tuple(Edit(span, new) for span in _own_uses(story, entity, [old]) if new != old)
    return Change(edits=edits, bible=story.bible.with_entity(renamed))


def _own_uses(story: Story, entity: Entity, wanted: Collection[str]) -> list[Span]:
    # Rejected entries count as longer names too: they are words that merely hold a name.
    longer = {name for other in story.bible.entities for name in other.spellings if any(own in name for own in wanted)}
    pattern = re.compile(as_whole_word("|".join(map(re.escape, sorted(longer, key=len, reverse=True)))))
    rivals = [other for other in story.bible.by_id.values() if other is not entity and longer & set(other.spellings)]
    spans: list[Span] = []
    for index, chapter in enumerate(story.book.chapters):
        own = _names_at(story, entity, index).difference(*(_names_at(story, other, index) for other in rivals))
        if names := {name for name in own.intersection(wanted) if name in chapter.text}:
            spans += (Span(chapter.id, *match.span()) for match in pattern.finditer(chapter.text) if match[0] in names)
    return spans


def _names_at(story: Story, entity: Entity, index: int) -> set[str]:
    idle = {alias for alias, chapter in entity.aliases_from if index < story.book.positions.get(chapter, 0)}
    return set(entity.spellings) - idle
