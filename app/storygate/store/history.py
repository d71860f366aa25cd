"""Earlier texts of each chapter, and named snapshots from before batch changes."""

import json
import zlib
from collections.abc import Iterable, Iterator
from dataclasses import replace
from datetime import datetime
from typing import NamedTuple

from sqlite_utils import Database

from storygate.store.chapter_rows import decode, encode
from storygate.story.bible import Bible, Entity, Ladder
from storygate.story.book import Chapter
from storygate.story.snapshot import Change, Story

_MINUTE, _HOUR, _DAY = 60, 3600, 86400
_INTERVAL = 5 * _MINUTE
_LARGE_CUT = 100
_CUTS_KEPT_FOR = 30 * _DAY
_SPACING_BY_AGE = ((30 * _DAY, 7 * _DAY), (_DAY, _DAY), (_HOUR, _HOUR))
_SNAPSHOTS_KEPT = 30


class Version(NamedTuple):
    id: int
    kept_at: datetime
    title: str
    length: int
    snapshot: str
    """The name of the snapshot that it belongs to, or ""."""


class Snapshot(NamedTuple):
    id: int
    name: str
    taken_at: datetime
    chapters: int


def record(db: Database, old: Story, new: Story, now: float, snapshot_name: str) -> None:
    """Keeps the texts that this save is about to overwrite."""
    snapshot = _take_snapshot(db, snapshot_name, now, old.bible, new.bible) if snapshot_name else None
    if new.book is old.book:
        return
    after = new.book.with_trash()
    for was in old.book.with_trash().values():
        text = after[was.id].text if was.id in after else ""
        if text == was.text or not (was.text or snapshot):
            continue
        (latest,) = db.execute("SELECT max(kept_at) FROM versions WHERE chapter = ?", [was.id]).fetchone()
        cut = _is_large_cut(was.text, text)
        if snapshot or cut or latest is None or abs(now - latest) >= _INTERVAL:
            db.execute(
                "INSERT INTO versions VALUES (NULL, ?, ?, ?, ?, ?, ?, ?)",
                [was.id, now, was.title, len(was.text), cut, snapshot, zlib.compress(encode(was.text), 1)],
            )
            _thin(db, was.id, now)


def _is_large_cut(old: str, new: str) -> bool:
    """True also where something as long was pasted over the text."""
    from rapidfuzz.distance import Postfix, Prefix

    lost = len(old) - Prefix.similarity(old, new) - Postfix.similarity(old, new)
    return lost >= min(_LARGE_CUT, len(old))


def _take_snapshot(db: Database, name: str, now: float, old: Bible, new: Bible) -> int | None:
    parts = [[part.model_dump() for part in group] for group in (old.entities, old.ladders)] if old != new else None
    snapshot = db.execute("INSERT INTO snapshots VALUES (NULL, ?, ?, ?)", [name, now, json.dumps(parts)]).lastrowid
    # An expired snapshot's texts become ordinary history, and are thinned with it.
    expired = [(snapshot or 0) - _SNAPSHOTS_KEPT]
    db.execute("UPDATE versions SET snapshot = NULL WHERE snapshot <= ?", expired)
    db.execute("DELETE FROM snapshots WHERE id <= ?", expired)
    return snapshot


def surplus(times: Iterable[float], now: float) -> Iterator[int]:
    """Of times given newest first, the indexes to drop: one is kept an hour, then a day, then a week."""
    seen = set()
    for index, kept_at in enumerate(times):
        if spacing := next((spacing for age, spacing in _SPACING_BY_AGE if now - kept_at > age), 0):
            period = spacing, kept_at // spacing
            if period in seen:
                yield index
            seen.add(period)


def _thin(db: Database, chapter: str, now: float) -> None:
    rows = db.execute(
        """SELECT id, kept_at FROM versions WHERE chapter = ? AND snapshot IS NULL
        AND NOT (before_cut AND kept_at > ?) ORDER BY id DESC""",
        [chapter, now - _CUTS_KEPT_FOR],
    ).fetchall()
    for index in surplus((kept_at for _, kept_at in rows), now):
        db.execute("DELETE FROM versions WHERE id = ?", [rows[index][0]])


def versions(db: Database, chapter: str) -> list[Version]:
    rows = db.execute(
        """SELECT versions.id, kept_at, title, length, coalesce(name, '') FROM versions
        LEFT JOIN snapshots ON snapshots.id = snapshot WHERE chapter = ? ORDER BY versions.id DESC""",
        [chapter],
    )
    return [Version(version, datetime.fromtimestamp(kept_at), *rest) for version, kept_at, *rest in rows]


def text_of(db: Database, version: int) -> str:
    (text,) = db.execute("SELECT text FROM versions WHERE id = ?", [version]).fetchone()
    return decode(zlib.decompress(text))


def snapshots(db: Database) -> list[Snapshot]:
    rows = db.execute(
        """SELECT snapshots.id, name, taken_at, count(versions.id) FROM snapshots
        LEFT JOIN versions ON snapshots.id = snapshot GROUP BY snapshots.id ORDER BY snapshots.id DESC"""
    )
    return [Snapshot(snapshot, name, datetime.fromtimestamp(at), count) for snapshot, name, at, count in rows]


def restored(db: Database, snapshot: int, story: Story) -> Story:
    """Chapters that have been deleted since come back in the trash."""
    rows = db.execute("SELECT chapter, title, text FROM versions WHERE snapshot = ?", [snapshot])
    kept = {chapter: Chapter.new(title, decode(zlib.decompress(text)), id=chapter) for chapter, title, text in rows}
    chapters, trash = (
        [replace(now, text=kept.pop(now.id).text) if now.id in kept else now for now in group]
        for group in (story.book.chapters, story.book.trash)
    )
    story = story.with_chapters(chapters, [*trash, *kept.values()])
    (stored,) = db.execute("SELECT bible FROM snapshots WHERE id = ?", [snapshot]).fetchone()
    if parts := json.loads(stored):
        entities = {entity.id: entity for entity in (*story.bible.entities, *map(Entity.model_validate, parts[0]))}
        story = story.apply(Change(bible=Bible(tuple(entities.values()), tuple(map(Ladder.model_validate, parts[1])))))
    return story
