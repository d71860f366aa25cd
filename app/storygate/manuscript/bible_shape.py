"""A bible as plain data, in the documented shape or as people tend to type it."""

import re
import unicodedata
from collections.abc import Iterator
from typing import Any

from storygate.story.bible import Bible, Entity, EntityKind, Ladder
from storygate.story.errors import StorygateError
from storygate.story.message import Message


def _spellings(**words: str) -> dict[str, str]:
    return {spelling: word for word, others in words.items() for spelling in (word, *others.split())}


_GROUPS = _spellings(
    character="characters people person cast 人物 角色",
    location="locations place places 地点 地點 地名",
    item="items 物品 道具",
    faction="factions 势力 勢力 阵营 门派 组织",
    ladder="ladders ranks 境界 等级",
)
_FIELDS = _spellings(
    kind="type 类型 类别 種類",
    name="姓名 名字 名称 名稱",
    aliases="alias aka nicknames 别名 別名 称呼",
    gender="sex 性别 性別",
    narrator="叙述者",
    within="parent 位于 所属",
    unique="唯一",
    steps="levels 阶段",
)
# What clings to a name pasted from elsewhere, and would keep it from ever matching the text.
_DEBRIS = re.compile(r"\*\*|[\x00-\x08\ufeff\u200b\ud800-\udfff]")
_GENDERS = _spellings(male="m man 男 男性", female="f woman 女 女性")
_ANSWERS = _spellings(yes="true y 1 1.0 x ✓ 是 真", no="false n 0 0.0 否 假")


def _folded(word: str) -> str:
    return unicodedata.normalize("NFKC", word).strip(" \t\n.:*").casefold()


def group_named(word: str) -> str | None:
    return _GROUPS.get(_folded(word))


def field_named(word: str) -> str:
    return _FIELDS.get(_folded(word), "")


def bible_json(bible: Bible) -> dict[str, Any]:
    groups = {f"{kind}s": [_entry(entity, bible) for entity in bible.of_kind(kind)] for kind in EntityKind}
    return groups | {"ladders": [{"name": ladder.name, "steps": list(ladder.steps)} for ladder in bible.ladders]}


def _entry(entity: Entity, bible: Bible) -> dict[str, Any]:
    entry: dict[str, Any] = {"name": entity.name, "aliases": list(entity.aliases)}
    if entity.gender:
        entry["gender"] = entity.gender
    if entity.narrator:
        entry["narrator"] = True
    if entity.within in bible.by_id:
        entry["within"] = bible.name(entity.within)
    if entity.kind is EntityKind.ITEM:
        entry["unique"] = entity.unique
    return entry


def bible_from(data: Any) -> Bible:
    """Ids come from kind and name, so they are the same on each run. A name given twice is one entity."""
    groups = {"characters": data} if isinstance(data, list) else data
    if not isinstance(groups, dict) or (groups and not any(map(group_named, groups))):
        raise StorygateError(Message("It has no “characters”, “locations”, “items” or “factions”."))
    entries: dict[tuple[EntityKind, str], dict[str, Any]] = {}
    ladders = []
    for key, value in groups.items():
        if (group := group_named(key)) is None:
            _refuse_misspelt(key)
            continue
        for entry in _entries(key, value, "steps" if group == "ladder" else "aliases"):
            if group == "ladder":
                ladders.append(_ladder(entry))
                continue
            known = entries.setdefault((EntityKind(group), entry["name"]), {"aliases": []})
            known.update(entry, aliases=known["aliases"] + _names(entry.get("aliases"), entry["name"]))
    return Bible(tuple(_entities(entries)), tuple(ladders))


def _refuse_misspelt(key: str) -> None:
    from difflib import get_close_matches

    if meant := get_close_matches(key.casefold(), [f"{group}s" for group in set(_GROUPS.values())], 1, 0.8):
        raise StorygateError(Message("“{key}” should probably be “{meant}”.", key=key, meant=meant[0]))


def _entries(group: str, value: Any, listed: str) -> Iterator[dict[str, Any]]:
    if isinstance(value, dict) and "name" in map(field_named, value):
        value = [value]
    elif isinstance(value, dict):
        value = [{"name": name} | (rest if isinstance(rest, dict) else {listed: rest}) for name, rest in value.items()]
    for position, item in enumerate(value if isinstance(value, list) else _names(value, group), 1):
        fields = item if isinstance(item, dict) else {"name": item}
        entry = {field_named(key): given for key, given in fields.items() if given not in (None, "")}
        if not entry:
            continue
        if not (name := _text(entry.get("name"))):
            raise StorygateError(Message("Entry {position} of “{group}” has no name.", position=position, group=group))
        yield entry | {"name": name}


def _entities(entries: dict[tuple[EntityKind, str], dict[str, Any]]) -> Iterator[Entity]:
    locations = [entry for (kind, _), entry in entries.items() if kind is EntityKind.LOCATION]
    places = {alias: entry["name"] for entry in locations for alias in entry["aliases"]}
    places |= {entry["name"]: entry["name"] for entry in locations}
    unlisted = []
    for (kind, name), entry in entries.items():
        fields: dict[str, Any] = {"aliases": [alias for alias in dict.fromkeys(entry["aliases"]) if alias != name]}
        if gender := _GENDERS.get(_text(entry.get("gender")).casefold()):
            fields["gender"] = gender
        fields |= {flag: _flag(entry[flag], flag, name) for flag in ("narrator", "unique") if flag in entry}
        if kind is EntityKind.LOCATION and (within := _text(entry.get("within"))):
            if within not in places:
                unlisted.append(places.setdefault(within, within))
            fields["within"] = f"{kind}:{places[within]}"
        yield Entity(id=f"{kind}:{name}", kind=kind, name=name, **fields)
    yield from (Entity(id=f"{EntityKind.LOCATION}:{name}", kind=EntityKind.LOCATION, name=name) for name in unlisted)


def _ladder(entry: dict[str, Any]) -> Ladder:
    steps = entry.get("steps")
    steps = _names(re.sub("->|[→<>]", ",", steps) if isinstance(steps, str) else steps, entry["name"])
    if not steps:
        raise StorygateError(Message("The ladder “{name}” has no “steps”.", name=entry["name"]))
    return Ladder(name=entry["name"], steps=tuple(steps))


def _text(value: Any) -> str:
    return " ".join(_DEBRIS.sub("", str(value)).split()) if type(value) in (str, int) else ""


def _names(value: Any, owner: str) -> list[str]:
    if isinstance(value, str):
        value = re.split(r"\|" if "|" in value else "[,，、;；/\n]", value)
    items = value if isinstance(value, list) else [value]
    if any(item is not None and type(item) not in (str, int) for item in items):
        raise StorygateError(Message("A list of names was expected for “{name}”.", name=owner))
    return list(filter(None, map(_text, items)))


def _flag(value: Any, field: str, owner: str) -> bool:
    if (answer := _ANSWERS.get(str(value).strip().casefold())) is None:
        raise StorygateError(Message("“{field}” must be true or false for “{name}”.", field=field, name=owner))
    return answer == "yes"
