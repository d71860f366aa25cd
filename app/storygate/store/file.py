"""A project as a file: telling a sound one from a broken one, connecting to it and locking it."""

import hashlib
import os
import sqlite3
import struct
from contextlib import closing
from pathlib import Path
from typing import TYPE_CHECKING

from storygate.store.problems import Problem, ProjectError, explained
from storygate.story.folders import user_folder

if TYPE_CHECKING:
    from filelock import BaseFileLock

APPLICATION_ID = int.from_bytes(b"StGt")
FORMAT_VERSION = 1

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


def is_ready(path: Path) -> bool:
    """Whether it can be read as it lies, with nothing to migrate or roll back."""
    return inspect(path) == FORMAT_VERSION and not journal_of(path).exists()


def journal_of(path: Path) -> Path:
    return path.with_name(f"{path.name}-journal")


def require_writable(path: Path) -> None:
    if not path.parent.is_dir():
        raise ProjectError(Problem.MISSING, path.parent)
    # The mode is checked too, since an administrator's account may write to anything.
    protected = path.exists() and not (os.access(path, os.W_OK) and path.stat().st_mode & 0o222)
    if protected or not os.access(path.parent, os.W_OK):
        raise ProjectError(Problem.READ_ONLY, path)


def connection_to(path: Path, mode: str) -> "closing[sqlite3.Connection]":
    """Connections are brief, so that a sync client is never kept from the file, and its changes are seen."""
    # Built from parts because SQLite rejects the host that as_uri() gives a Windows network share.
    uri = "file://" + path.absolute().as_uri().removeprefix("file:").replace("///", "/", 1)
    return closing(sqlite3.connect(f"{uri}?mode={mode}", uri=True, timeout=_BUSY_SECONDS))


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
