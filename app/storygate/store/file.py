"""A project as a file: telling a sound one from a broken one, connecting to it and locking it."""

import hashlib
import os
import shutil
import sqlite3
import struct
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import TYPE_CHECKING

from sqlite_utils import Database

from storygate.store.problems import Problem, ProjectError, explained
from storygate.store.schema import APPLICATION_ID, FORMAT_VERSION, migrations
from storygate.story.folders import user_folder

if TYPE_CHECKING:
    from filelock import BaseFileLock

_MAGIC = b"SQLite format 3\0"
# Page size, page count, user version and application id: https://sqlite.org/fileformat.html#the_database_header
_HEADER = struct.Struct(">16xH10xI28xI4xI28x")
_BUSY_SECONDS = 2


def inspect(path: Path) -> int:
    """The format version, read without SQLite so that a file we refuse is never touched."""
    with path.open("rb") as file:
        header = file.read(_HEADER.size)
    if not header.strip(b"\0"):
        raise ProjectError(Problem.BLANK, path)
    if not _MAGIC.startswith(header[: len(_MAGIC)]):
        raise ProjectError(Problem.FOREIGN, path)
    if len(header) < _HEADER.size:
        raise ProjectError(Problem.TRUNCATED, path)
    page_size, pages, version, application = _HEADER.unpack(header)
    if application != APPLICATION_ID:
        raise ProjectError(Problem.FOREIGN, path)
    if version > FORMAT_VERSION:
        raise ProjectError(Problem.NEWER, path)
    # An interrupted save can leave the header ahead of the file, and its journal puts that right.
    if path.stat().st_size < page_size * pages and not journal_of(path).exists():
        raise ProjectError(Problem.TRUNCATED, path)
    return int(version)


def journal_of(path: Path) -> Path:
    return path.with_name(f"{path.name}-journal")


def require_writable(path: Path) -> None:
    if not path.parent.is_dir():
        raise ProjectError(Problem.MISSING, path.parent)
    # The mode is checked too, since an administrator's account may write to anything.
    protected = path.exists() and not (os.access(path, os.W_OK) and path.stat().st_mode & 0o222)
    if protected or not os.access(path.parent, os.W_OK):
        raise ProjectError(Problem.READ_ONLY, path)


@contextmanager
def connect(path: Path, mode: str) -> Iterator[Database]:
    """Connections are brief, so that a sync client is never kept from the file, and its changes are seen."""
    # Built from parts because SQLite rejects the host that as_uri() gives a Windows network share.
    uri = "file://" + path.absolute().as_uri().removeprefix("file:").replace("///", "/", 1)
    with closing(sqlite3.connect(f"{uri}?mode={mode}", uri=True, timeout=_BUSY_SECONDS)) as connection:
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
        if inspect(path) == FORMAT_VERSION and not journal_of(path).exists():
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


def key_of(path: Path) -> str:
    """Names a project's lock and its backups, even when the project itself is unreadable or gone."""
    return hashlib.sha256(os.fsencode(os.path.normcase(path.resolve()))).hexdigest()[:16]


def lock(path: Path) -> "BaseFileLock":
    """Held by the system, so a crash frees it, and kept out of the project's folder, so it is never synced."""
    from filelock import FileLock, Timeout

    held = FileLock(user_folder("data") / "locks" / f"{key_of(path)}.lock", thread_local=False)
    with explained(path):
        try:
            held.acquire(blocking=False)
        except Timeout:
            raise ProjectError(Problem.IN_USE, path) from None
    return held
