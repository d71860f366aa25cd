"""A story to rows and back."""

import json
from itertools import zip_longest
from typing import Any

from sqlite_utils import Database

from storygate.store import chapter_rows
from storygate.story.anchors import Anchor
from storygate.story.bible import Bible, Entity, Ladder
from storygate.story.book import Book
from storygate.story.decisions import Decisions, Record
from storygate.story.snapshot import Story


def get(db: Database, key: str) -> Any:
    row = db.execute("SELECT value FROM book WHERE key = ?", [key]).fetchone()
    return json.loads(row[0]) if row else None


def put(db: Database, key: str, value: object) -> None:
    db.execute("INSERT OR REPLACE INTO book VALUES (?, ?)", [key, json.dumps(value)])


def load(db: Database) -> Story:
    """Raises ValueError or LookupError where the rows do not add up to a story."""
    chapters = {row[0]: chapter_rows.chapter_of(*row) for row in db.execute(chapter_rows.SELECT)}
    book = Book(
        tuple(chapters[chapter] for chapter in get(db, "chapters") or ()),
        get(db, "title") or "",
        get(db, "front_matter") or "",
        tuple(chapters[chapter] for chapter in get(db, "trash") or ()),
    )
    bible = Bible(
        tuple(
            Entity.model_validate_json(body) for (body,) in db.execute("SELECT body FROM entities ORDER BY position")
        ),
        tuple(map(Ladder.model_validate, get(db, "ladders") or ())),
    )
    records = (
        Record(record, kind, Anchor(*json.loads(anchor)) if anchor else None, _readable(body))
        for record, kind, anchor, body in db.execute("SELECT id, kind, anchor, body FROM decisions ORDER BY position")
    )
    return Story(book, bible, Decisions(records))


def _readable(body: str) -> str:
    """A decision is parsed only when it is wanted, which is too late to offer a backup."""
    if not isinstance(json.loads(body), dict):
        raise ValueError("A decision is not an object")
    return body


def write(db: Database, old: Story, new: Story) -> None:
    """Writes only what differs."""
    if new.book is not old.book:
        _write_book(db, old.book, new.book)
    if new.bible is not old.bible:
        _write_bible(db, old.bible, new.bible)
    if new.decisions is not old.decisions:
        _write_decisions(db, old.decisions, new.decisions)


def _outline(book: Book) -> dict[str, object]:
    return {
        "title": book.title,
        "front_matter": book.front_matter,
        "chapters": [chapter.id for chapter in book.chapters],
        "trash": [chapter.id for chapter in book.trash],
    }


def _write_book(db: Database, old: Book, new: Book) -> None:
    outline = _outline(old)
    for key, value in _outline(new).items():
        if value != outline[key]:
            put(db, key, value)
    before = old.with_trash()
    for chapter in new.with_trash().values():
        was = before.pop(chapter.id, None)
        if was is not chapter and was != chapter:
            db.execute(chapter_rows.REPLACE, chapter_rows.row_of(chapter))
    for gone in before:
        db.execute("DELETE FROM chapters WHERE id = ?", [gone])


def _write_bible(db: Database, old: Bible, new: Bible) -> None:
    for position, (was, entity) in enumerate(zip_longest(old.entities, new.entities)):
        if entity is None:
            db.execute("DELETE FROM entities WHERE position = ?", [position])
        elif was is not entity and was != entity:
            db.execute("INSERT OR REPLACE INTO entities VALUES (?, ?)", [position, entity.model_dump_json()])
    if new.ladders != old.ladders:
        put(db, "ladders", [ladder.model_dump() for ladder in new.ladders])


def _write_decisions(db: Database, old: Decisions, new: Decisions) -> None:
    kept = [record for record in old if record in new]
    reordered = list(new)[: len(kept)] != kept
    for gone in old if reordered else old.keys() - new.keys():
        db.execute("DELETE FROM decisions WHERE id = ?", [gone])
    for record in new.values():
        if reordered or old.get(record.id) != record:
            db.execute(
                """INSERT INTO decisions (id, kind, anchor, body) VALUES (?, ?, ?, ?) ON CONFLICT (id)
                DO UPDATE SET kind = excluded.kind, anchor = excluded.anchor, body = excluded.body""",
                [record.id, record.kind, json.dumps(record.anchor) if record.anchor else None, record.body],
            )
