"""The state at a chapter's end as JSON, and for people."""

from typing import Any

from storygate.cli.loading import Loaded
from storygate.cli.output import echo, passage_json, place
from storygate.gate.describe import state_of
from storygate.gate.history import History
from storygate.story.bible import Entity, EntityKind
from storygate.story.claims import Attribute
from storygate.story.message import Message

_HEADINGS = {
    EntityKind.CHARACTER: Message("Characters"),
    EntityKind.ITEM: Message("Items"),
    EntityKind.LOCATION: Message("Places"),
    EntityKind.FACTION: Message("Factions"),
}


def state_json(loaded: Loaded, history: History, chapter: str) -> dict[str, Any]:
    bible = loaded.story.bible
    return {
        "chapter": history.positions[chapter],
        **{f"{kind}s": [_entity(loaded, history, chapter, each) for each in bible.of_kind(kind)] for kind in _HEADINGS},
        "story": _facts(loaded, history, chapter, ""),
    }


def _entity(loaded: Loaded, history: History, chapter: str, entity: Entity) -> dict[str, Any]:
    def name_at(attribute: Attribute) -> str | None:
        fact = history.at((attribute, entity.id, ""), chapter)
        return loaded.story.bible.name(fact.value) if fact and fact.value is not None else None

    entry: dict[str, Any] = {"name": entity.name, "aliases": entity.aliases}
    if entity.kind is EntityKind.CHARACTER:
        life = history.at((Attribute.ALIVE, entity.id, ""), chapter)
        death = life if life and life.value is False else None
        entry |= {"alive": death is None, "died": passage_json(loaded, death.span) if death else None}
        entry |= {"place": name_at(Attribute.PLACE), "faction": name_at(Attribute.FACTION)}
    elif entity.kind is EntityKind.ITEM:
        intact = history.at((Attribute.INTACT, entity.id, ""), chapter)
        entry |= {"holder": name_at(Attribute.HOLDER), "place": name_at(Attribute.PLACE)}
        entry["intact"] = intact is None or intact.value is not False
    return entry | {"facts": _facts(loaded, history, chapter, entity.id)}


def _facts(loaded: Loaded, history: History, chapter: str, subject: str) -> list[dict[str, Any]]:
    return [
        {
            "attribute": fact.attribute,
            "label": loaded.say(label),
            "value": loaded.say(value),
            "source": passage_json(loaded, fact.span),
        }
        for label, value, fact in state_of(subject, history, loaded.story.bible, chapter)
    ]


def show_state(loaded: Loaded, history: History, chapter: str) -> None:
    def show_facts(subject: str) -> None:
        for label, value, fact in state_of(subject, history, bible, chapter):
            echo(f"    {loaded.say(label)}: {loaded.say(value)}", nl=False)
            echo(f"  {place(loaded, fact.span)}" if fact.span.chapter else "", dim=True)

    bible = loaded.story.bible
    echo(loaded.say(Message("At the end of {chapter}", chapter=loaded.story.book.chapter(chapter).title)), bold=True)
    show_facts("")
    for kind, heading in _HEADINGS.items():
        if entities := bible.of_kind(kind):
            echo(f"\n{loaded.say(heading)}", bold=True)
        for entity in entities:
            echo(f"  {entity.name}")
            show_facts(entity.id)
