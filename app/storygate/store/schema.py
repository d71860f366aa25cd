"""The tables. A released migration never changes: add another, and raise FORMAT_VERSION in file.py."""

from sqlite_utils import Database, Migrations

from storygate.store.file import APPLICATION_ID

migrations = Migrations("storygate")


@migrations()
def first_format(db: Database) -> None:
    for table in (
        "book (key TEXT PRIMARY KEY, value TEXT NOT NULL)",
        """chapters (id TEXT PRIMARY KEY, title TEXT NOT NULL, volume TEXT NOT NULL, status TEXT NOT NULL,
            published INTEGER NOT NULL, checksum INTEGER NOT NULL, paragraph_ids BLOB NOT NULL, text TEXT NOT NULL)""",
        "entities (position INTEGER PRIMARY KEY, body TEXT NOT NULL)",
        """decisions (position INTEGER PRIMARY KEY, id TEXT NOT NULL UNIQUE, kind TEXT NOT NULL, anchor TEXT,
            body TEXT NOT NULL)""",
        "snapshots (id INTEGER PRIMARY KEY, name TEXT NOT NULL, taken_at REAL NOT NULL, bible TEXT)",
        """versions (id INTEGER PRIMARY KEY, chapter TEXT NOT NULL, kept_at REAL NOT NULL, title TEXT NOT NULL,
            length INTEGER NOT NULL, before_cut INTEGER NOT NULL, snapshot INTEGER REFERENCES snapshots (id),
            text BLOB NOT NULL)""",
    ):
        db.execute(f"CREATE TABLE {table}")
    db.table("versions").create_index(["chapter", "kept_at"])
    db.execute(f"PRAGMA application_id = {APPLICATION_ID}")
    db.execute("PRAGMA user_version = 1")
