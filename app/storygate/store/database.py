"""Connections to a project, for reading and for writing."""

import shutil
import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from sqlite_utils import Database

from storygate.store.file import connection_to, inspect, is_ready, journal_of, require_writable
from storygate.store.problems import explained
from storygate.store.schema import migrations


@contextmanager
def connect(path: Path, mode: str) -> Iterator[Database]:
    with connection_to(path, mode) as connection:
        yield Database(connection, execute_plugins=False)


@contextmanager
def writing(path: Path) -> Iterator[Database]:
    with explained(path):
        inspect(path)
        require_writable(path)
        with connect(path, "rw") as db:
            yield db


@contextmanager
def reading(path: Path, *, migrated: bool = True) -> Iterator[Database]:
    """Changes nothing: a file that needs rolling back or migrating has that done to a copy."""
    with explained(path):
        if is_ready(path):
            with connect(path, "ro") as db:
                yield db
            return
        with TemporaryDirectory() as folder:
            copy = Path(folder, path.name)
            _copy_committed(path, copy)
            with connect(copy, "rw") as db:
                if migrated:
                    migrations.apply(db)
                yield db


def _copy_committed(path: Path, copy: Path) -> None:
    try:
        with connect(path, "ro") as source, connect(copy, "rwc") as target, source.atomic():
            source.execute("SELECT count(*) FROM book").fetchone()
            source.conn.backup(target.conn)
    except sqlite3.OperationalError as error:
        if error.sqlite_errorcode != sqlite3.SQLITE_READONLY_ROLLBACK:
            raise
        # The journal's writer is dead, so both files hold still.
        shutil.copyfile(path, copy)
        shutil.copyfile(journal_of(path), journal_of(copy))
