"""Rotating copies of a project, kept outside its folder."""

import threading
import time
from datetime import datetime
from pathlib import Path
from typing import NamedTuple

from storygate.manuscript.disk import replacing
from storygate.store import database, file
from storygate.store.history import surplus
from storygate.store.problems import Problem, ProjectError, explained
from storygate.story.folders import user_folder

_KEPT = 30
_PAGES_A_STEP = 256
_rotating = threading.RLock()


class Backup(NamedTuple):
    path: Path
    taken_at: datetime
    size: int


def _folder(project: Path) -> Path:
    return user_folder("data") / "backups" / f"{project.stem[:40]}-{file.key_of(project)}"


def backups_of(project: Path) -> list[Backup]:
    """Newest first. The project itself may be damaged or gone. It waits for a backup that is under way."""
    with _rotating:
        paths = (path for path in _folder(project).glob("*.storygate") if path.stem.isdecimal())
        found = [Backup(path, datetime.fromtimestamp(int(path.stem) / 1000), path.stat().st_size) for path in paths]
    return sorted(found, key=lambda backup: int(backup.path.stem), reverse=True)


def back_up(project: Path) -> Backup:
    now = time.time()
    target = _folder(project) / f"{int(now * 1000)}.storygate"
    with _rotating, explained(target):
        target.parent.mkdir(parents=True, exist_ok=True)
        _copy(project, target)
        made = Backup(target, datetime.fromtimestamp(now), target.stat().st_size)
        older = [backup for backup in backups_of(project) if backup.path != target]
        thinned = {older[index] for index in surplus((backup.taken_at.timestamp() for backup in older), now)}
        for backup in thinned.union([backup for backup in older if backup not in thinned][_KEPT - 1 :]):
            backup.path.unlink()
    return made


def restore_backup(backup: Backup, target: Path) -> None:
    """Makes a new project of the backup. It never overwrites: a damaged file may still hold newer text."""
    if target.exists():
        raise ProjectError(Problem.EXISTS, target)
    with explained(target):
        file.require_writable(target)
        file.journal_of(target).unlink(missing_ok=True)
        _copy(backup.path, target)


def _copy(source: Path, target: Path) -> None:
    with (
        replacing(target) as draft,
        database.reading(source, migrated=False) as db,
        database.connect(draft, "rwc") as copy,
    ):
        # In steps, and flushed only afterwards, so that a save on another thread is never kept waiting.
        copy.execute("PRAGMA synchronous = OFF")
        db.conn.backup(copy.conn, pages=_PAGES_A_STEP, sleep=0.01)
        # A damaged copy must not push a sound one out of the rotation.
        if copy.execute("PRAGMA quick_check(1)").fetchone()[0] != "ok":
            raise ProjectError(Problem.DAMAGED, source)
