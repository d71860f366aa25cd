"""What the writer can decide about the cast, each as one change that can be undone."""

import json
from collections.abc import Iterable, Iterator
from dataclasses import replace
from typing import Any

from storygate.story.bible import Bible, Entity, Standing
from storygate.story.book import new_id
from storygate.story.decisions import Decisions, Record
from storygate.story.errors import StorygateError
from storygate.story.message import Message
from storygate.story.snapshot import Change, Story

_WRITERS_WORDS = frozenset({"words", "text", "title", "summary", "label"})


def confirm(story: Story, *entities: Entity) -> Change:
    """They may be in the cast already, or proposals."""
    return Change(bible=_with_standing(story.bible, entities, Standing.CONFIRMED))


def reject(story: Story, *entities: Entity) -> Change:
    """They are no longer read, and are not proposed again."""
    return Change(bible=_with_standing(story.bible, entities, Standing.REJECTED))


def merge(story: Story, kept: Entity, merged: Entity) -> Change:
    """`merged`, which may be a proposal, becomes another name for `kept`. Decisions about it follow."""
    if kept.id == merged.id or kept.kind is not merged.kind:
        raise StorygateError(Message("Only two different entries of the same kind can be merged."))
    bible = story.bible
    encloses = kept.within is not None and merged.id in bible.enclosing(kept.within)
    within = merged.within if encloses else kept.within or merged.within
    joined = kept.model_copy(
        update={
            "aliases": tuple(name for name in dict.fromkeys((*kept.aliases, *merged.spellings)) if name != kept.name),
            "aliases_from": (
                *kept.aliases_from,
                *(each for each in merged.aliases_from if each[0] not in kept.spellings),
            ),
            "standing": Standing.CONFIRMED,
            "gender": kept.gender or merged.gender,
            "narrator": kept.narrator or merged.narrator,
            "within": None if within and not encloses and kept.id in bible.enclosing(within) else within,
        }
    )
    others = (
        entity.model_copy(update={"within": kept.id}) if entity.within == merged.id else entity
        for entity in bible.entities
        if entity.id != merged.id
    )
    bible = replace(bible, entities=tuple(others)).with_entity(joined)
    return Change(put=tuple(_repointed(story.decisions, merged.id, kept.id)), bible=bible)


def split(story: Story, entity: Entity, names: Iterable[str]) -> Change:
    """These spellings become somebody else, named by the first. Decisions stay with `entity`."""
    moved = tuple(name for name in dict.fromkeys(names) if name in entity.spellings)
    left = tuple(name for name in entity.spellings if name not in moved)
    if not moved or not left:
        raise StorygateError(
            Message("To split “{name}”, choose some of its names and leave at least one.", name=entity.name)
        )

    def named(spellings: tuple[str, ...], **more: object) -> Entity:
        later = tuple(each for each in entity.aliases_from if each[0] in spellings[1:])
        update = {"name": spellings[0], "aliases": spellings[1:], "aliases_from": later, "standing": Standing.CONFIRMED}
        return entity.model_copy(update=update | more)

    other = named(moved, id=new_id(), gender=None, narrator=False)
    return Change(bible=story.bible.with_entity(named(left)).with_entity(other))


def _with_standing(bible: Bible, entities: Iterable[Entity], standing: Standing) -> Bible:
    merged = {entity.id: entity for entity in bible.entities}
    merged.update((entity.id, entity.model_copy(update={"standing": standing})) for entity in entities)
    return replace(bible, entities=tuple(merged.values()))


def _repointed(decisions: Decisions, old: str, new: str) -> Iterator[Record]:
    """Works on the stored form, so that it serves every kind of decision."""

    def swap(value: Any, key: str = "") -> Any:
        if isinstance(value, dict):
            return {new if name == old else name: swap(inner, name) for name, inner in value.items()}
        if isinstance(value, list):
            return [swap(inner, key) for inner in value]
        if key == "clash":
            return "|".join({old: new, repr(old): repr(new)}.get(part, part) for part in value.split("|"))
        return new if value == old and key not in _WRITERS_WORDS else value

    for record in decisions.values():
        body = json.loads(record.body)
        if (swapped := swap(body)) != body:
            yield record._replace(body=json.dumps(swapped, ensure_ascii=False, separators=(",", ":")))
