"""A project's derived data, in the user's cache folder. Losing it costs only time, so no failure here is an error."""

import logging
import pickle
import sqlite3
from collections.abc import Iterable, Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from typing import Any

from storygate.story.fingerprint import digest
from storygate.story.folders import user_folder

_log = logging.getLogger(__name__)


class Cache:
    """Named values, each good only for the fingerprint that it was stored with."""

    def __init__(self, project: Path) -> None:
        self._path = user_folder("cache") / "projects" / f"{digest(str(project.resolve()))}.db"

    def load(self, wanted: Iterable[tuple[str, str]]) -> Iterator[tuple[str, Any]]:
        """Gives (name, value) for each (name, fingerprint) that is there."""
        rows = []
        with self._database() as database:
            query = "SELECT name, value FROM cache WHERE name = ? AND fingerprint = ?"
            rows = [row for key in wanted for row in database.execute(query, key)]
        for name, value in rows:
            try:
                unpickled = pickle.loads(value)
            except Exception:  # A damaged pickle can raise anything.
                _log.warning("Ignoring a damaged cache entry", exc_info=True)
            else:
                yield name, unpickled

    def store(self, entries: Iterable[tuple[str, str, Any]]) -> None:
        rows = [(name, fingerprint, pickle.dumps(value)) for name, fingerprint, value in entries]
        if rows:
            with self._database() as database, database:
                database.executemany("INSERT OR REPLACE INTO cache VALUES (?, ?, ?)", rows)

    @contextmanager
    def _database(self) -> Iterator[sqlite3.Connection]:
        with suppress(OSError):
            self._path.parent.mkdir(parents=True, exist_ok=True)
        try:
            connection = sqlite3.connect(self._path)
        except sqlite3.Error:
            connection = sqlite3.connect(":memory:")
        with closing(connection):
            with suppress(sqlite3.Error):
                connection.execute("PRAGMA synchronous = OFF")
                connection.execute("CREATE TABLE IF NOT EXISTS cache (name TEXT PRIMARY KEY, fingerprint, value)")
            try:
                yield connection
            except sqlite3.Error:
                _log.warning("Discarding the cache", exc_info=True)
                connection.close()
                with suppress(OSError):
                    self._path.unlink()
