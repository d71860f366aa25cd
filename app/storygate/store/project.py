"""An open project."""

import logging
import sqlite3
import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from typing import Self

from sqlite_utils import Database

from storygate.manuscript.disk import replacing
from storygate.store import backups, database, file, history, rows
from storygate.store.problems import Problem, ProjectError, explained
from storygate.store.schema import migrations
from storygate.story.book import new_id
from storygate.story.snapshot import Story

_log = logging.getLogger(__name__)
_BACKUP_INTERVAL = 30 * 60


class Project:
    """Use it from one thread at a time. Whatever fails raises ProjectError, and leaves the file as it was."""

    def __init__(self, path: Path, story: Story, stamp: str, lock: ExitStack | None) -> None:
        self.path = path
        self.story = story
        """As last saved."""
        self._stamp = stamp
        self._lock = lock

    @classmethod
    def create(cls, path: Path, story: Story, *, overwrite: bool = False) -> Self:
        """The file appears whole or not at all."""
        path = path.resolve()
        if path.exists() and not overwrite:
            raise ProjectError(Problem.EXISTS, path)
        with _locked(path) as lock:
            return cls(path, story, _write_new(path, story), lock.pop_all())

    @classmethod
    def open(cls, path: Path, *, read_only: bool = False) -> Self:
        """Opened read-only, it takes no lock and writes nothing anywhere near the file."""
        path = path.resolve()
        if read_only:
            with database.reading(path) as db:
                return cls(path, *_load(db, path), None)
        with _locked(path) as lock, database.writing(path) as db:
            if file.inspect(path) < file.FORMAT_VERSION:
                backups.back_up(path)
                migrations.apply(db)
            return cls(path, *_load(db, path), lock.pop_all())

    @property
    def read_only(self) -> bool:
        return self._lock is None

    def save(self, story: Story, *, snapshot: str = "") -> None:
        """Once this returns, the story is on disk. `snapshot` names a batch change, and keeps what it replaces."""
        if self.read_only:
            raise ProjectError(Problem.READ_ONLY, self.path)
        with database.writing(self.path) as db, db.atomic():
            if rows.get(db, "stamp") != self._stamp:
                raise ProjectError(Problem.REPLACED, self.path)
            if story is self.story:
                return
            stamp = _write(db, self.story, story, snapshot)
        self.story, self._stamp = story, stamp

    def save_as(self, path: Path, story: Story | None = None, *, overwrite: bool = False) -> None:
        """Goes on in a new file. It works when the old one is gone or damaged, and takes the history if it can."""
        path, story = path.resolve(), story or self.story
        if path.exists() and not overwrite:
            raise ProjectError(Problem.EXISTS, path)
        if path == self.path and not self.read_only:
            self._stamp = _write_new(path, story, history_from=self.path)
        else:
            with _locked(path) as lock:
                self._stamp = _write_new(path, story, history_from=self.path)
                self.close()
                self._lock = lock.pop_all()
        self.path, self.story = path, story

    def versions(self, chapter: str) -> list[history.Version]:
        """A chapter's earlier texts, newest first."""
        with database.reading(self.path) as db:
            return history.versions(db, chapter)

    def version_text(self, version: history.Version) -> str:
        with database.reading(self.path) as db:
            return history.text_of(db, version.id)

    def snapshots(self) -> list[history.Snapshot]:
        with database.reading(self.path) as db:
            return history.snapshots(db)

    def restored(self, snapshot: history.Snapshot, story: Story) -> Story:
        """The story with the texts and names that the batch change replaced put back. It is not saved."""
        with database.reading(self.path) as db:
            return history.restored(db, snapshot.id, story)

    def back_up(self, *, force: bool = False) -> backups.Backup | None:
        """Unless forced, does nothing if the last backup is recent or nothing has been saved since.

        It alone may run on another thread while the project is in use.
        """
        if not force and (known := backups.backups_of(self.path)):
            latest = known[0].taken_at.timestamp()
            with explained(self.path):
                if 0 <= time.time() - latest < _BACKUP_INTERVAL or self.path.stat().st_mtime < latest <= time.time():
                    return None
        return backups.back_up(self.path)

    def close(self) -> None:
        if self._lock:
            self._lock.close()
        self._lock = None

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *error: object) -> None:
        self.close()


@contextmanager
def _locked(path: Path) -> Iterator[ExitStack]:
    with ExitStack() as stack:
        stack.callback(file.lock(path).release)
        yield stack


def _load(db: Database, path: Path) -> tuple[Story, str]:
    try:
        with db.atomic():
            return rows.load(db), rows.get(db, "stamp")
    except (ValueError, LookupError, TypeError) as error:
        raise ProjectError(Problem.DAMAGED, path) from error


def _write(db: Database, old: Story, new: Story, snapshot: str = "") -> str:
    """Each save leaves a fresh stamp, so a file that anyone else has saved is recognised whatever its dates say."""
    history.record(db, old, new, time.time(), snapshot)
    rows.write(db, old, new)
    rows.put(db, "stamp", stamp := new_id())
    return stamp


def _write_new(path: Path, story: Story, history_from: Path | None = None) -> str:
    with explained(path):
        file.require_writable(path)
        with replacing(path) as draft:
            with database.connect(draft, "rwc") as db:
                # No journal is needed: the draft is thrown away unless it is finished.
                db.execute("PRAGMA journal_mode = MEMORY")
                migrations.apply(db)
                with db.atomic():
                    stamp = _write(db, Story(), story)
                if history_from:
                    _copy_history(history_from, db)
            _settle_journal(path)
    return stamp


def _copy_history(source: Path, db: Database) -> None:
    try:
        with database.reading(source) as old, db.atomic():
            for table in ("snapshots", "versions"):
                db.table(table).insert_all(old.table(table).rows)
    except ProjectError as error:
        _log.warning("The history was not copied: %s", error)


def _settle_journal(path: Path) -> None:
    """A journal left by the file being replaced would be played back into the new one."""
    if file.journal_of(path).exists():
        with suppress(sqlite3.Error), database.connect(path, "rw") as db:
            db.table_names()
        file.journal_of(path).unlink(missing_ok=True)
