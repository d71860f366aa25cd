"""The bible as JSON, and its cast as CSV."""

import csv
import io
import json
import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from storygate.manuscript import disk
from storygate.manuscript.bible_shape import bible_from, bible_json, field_named, group_named
from storygate.story.bible import Bible, Entity, EntityKind, Standing
from storygate.story.errors import StorygateError
from storygate.story.message import Message

BIBLE_SUFFIXES = (".json", ".csv")
_MAX_BYTES = 5_000_000
_MAX_LOOSE_JSON = 200_000
_COLUMNS = ("kind", "name", "aliases", "gender", "narrator", "within", "unique")
_CODE_FENCE = re.compile(r"^```\w*$", re.MULTILINE)
_FORMULA = re.compile(r"'*[\s]*[=+\-@＝＋－＠]|'*[\t\r]")
_FULL_WIDTH_SYNTAX = re.compile(r'"(?:[^"\\\n]|\\.)*"|[“”]([^“”"\n]*)[“”]|[，：\u3000\xa0]')


def read_bible(path: Path) -> Bible:
    with disk.named_errors(path):
        if path.stat().st_size > _MAX_BYTES:
            limit = _MAX_BYTES // 10**6
            raise StorygateError(Message("“{file}” is larger than {limit} MB.", file=path.name, limit=limit))
    text = _CODE_FENCE.sub("", disk.read_text(path))
    try:
        return bible_from(_from_csv(text) if path.suffix.lower() in (".csv", ".tsv") else _from_json(text))
    except StorygateError as error:
        message = Message("“{file}” cannot be read as a bible. {reason}", file=path.name, reason=error.message)
        raise StorygateError(message) from error


def write_bible(bible: Bible, path: Path) -> None:
    if path.suffix.lower() == ".csv":
        # Excel reads a file as UTF-8 only if it has a byte order mark.
        disk.write_bytes(path, _to_csv(bible).encode("utf-8-sig"))
    else:
        disk.write_bytes(path, f"{json.dumps(bible_json(bible), ensure_ascii=False, indent=2)}\n".encode())


def merge_bibles(known: Bible, imported: Bible) -> Bible:
    """Adds to the cast. Those already in it keep their ids, so decisions about them still hold."""
    by_name = {(entity.kind, entity.name): entity for entity in known.entities}
    ids = {new.id: by_name[new.kind, new.name].id for new in imported.entities if (new.kind, new.name) in by_name}
    entities = {entity.id: entity for entity in known.entities}
    for new in imported.entities:
        # A renamed entity still has the id that its first name gave it, and is the same one.
        old = entities.get(ids.get(new.id, new.id), new)
        update = {field: getattr(new, field) for field in new.model_fields_set - {"id", "name", "within"}}
        update["aliases"] = tuple(dict.fromkeys((*old.aliases, *new.aliases)))
        update["within"] = ids.get(new.within, new.within) if new.within else old.within
        entities[old.id] = old.model_copy(update=update | {"standing": Standing.CONFIRMED})
    ladders = {ladder.name: ladder for ladder in (*known.ladders, *imported.ladders)}
    return Bible(tuple(entities.values()), tuple(ladders.values()))


def _from_json(text: str) -> Any:
    try:
        return json.loads(text, object_pairs_hook=_once_each)
    except RecursionError:
        raise StorygateError(Message("It is nested too deeply.")) from None
    except ValueError as error:
        line, column = getattr(error, "lineno", 1), getattr(error, "colno", 1)
    import json5

    try:
        if len(text) <= _MAX_LOOSE_JSON:
            return json5.loads(_FULL_WIDTH_SYNTAX.sub(_plain_syntax, text), object_pairs_hook=_once_each)
    except (ValueError, RecursionError):
        pass
    raise StorygateError(Message("It is not valid JSON at line {line}, column {column}.", line=line, column=column))


def _plain_syntax(match: re.Match[str]) -> str:
    """The punctuation that a Chinese keyboard or a word processor puts in, outside strings."""
    if match[1] is not None:
        return f'"{match[1]}"'
    return match[0] if match[0][0] == '"' else {"，": ",", "：": ":"}.get(match[0], " ")


def _once_each(pairs: Any) -> dict[str, Any]:
    found: dict[str, Any] = {}
    for key, value in pairs:
        if found.setdefault(key, value) != value:
            raise StorygateError(Message("“{key}” is given twice in one place.", key=key))
    return found


def _from_csv(text: str) -> dict[str, list[dict[str, str]]]:
    groups: dict[str, list[dict[str, str]]] = {}
    for line, row in _csv_rows(text):
        kind = row.pop("kind", "") or EntityKind.CHARACTER
        if group_named(kind) not in tuple(EntityKind):
            message = Message(
                "Line {line}: “{kind}” is not character, location, item or faction.", line=line, kind=kind
            )
            raise StorygateError(message)
        if not row.get("name"):
            raise StorygateError(Message("Line {line} has no name.", line=line))
        groups.setdefault(kind, []).append(row)
    return groups


def _csv_rows(text: str) -> Iterator[tuple[int, dict[str, str]]]:
    """The header is the first row with a name column, and its separator is the file's."""
    try:
        for delimiter in ",;\t|":
            reader = csv.reader(io.StringIO(text), delimiter=delimiter, skipinitialspace=True)
            headers = ([field_named(cell) for cell in row] for row in reader)
            if header := next((header for header in headers if "name" in header), None):
                for row in reader:
                    cells = [cell[1:] if cell[:1] == "'" and _FORMULA.match(cell) else cell for cell in row]
                    if any(cell.strip() for cell in cells[len(header) :]):
                        message = Message("Line {line} has more cells than the header.", line=reader.line_num)
                        raise StorygateError(message)
                    if "".join(cells).strip() and list(map(field_named, cells)) != header:
                        yield reader.line_num, dict(zip(header, map(str.strip, cells), strict=False))
                return
    except csv.Error as error:
        raise StorygateError(Message("It is not valid CSV: {reason}", reason=str(error))) from error
    raise StorygateError(Message("It has no column headed “name”."))


def _to_csv(bible: Bible) -> str:
    output = io.StringIO()
    writer = csv.writer(output)
    writer.writerow(_COLUMNS)
    for entity in bible.by_id.values():
        writer.writerow(f"'{cell}" if _FORMULA.match(cell) else cell for cell in _cells(entity, bible))
    return output.getvalue()


def _cells(entity: Entity, bible: Bible) -> tuple[str, ...]:
    return (
        entity.kind.value,
        entity.name,
        " | ".join(entity.aliases),
        entity.gender or "",
        "yes" if entity.narrator else "",
        bible.name(entity.within) if entity.within in bible.by_id else "",
        ("yes" if entity.unique else "no") if entity.kind is EntityKind.ITEM else "",
    )
