"""Why a project cannot be opened or saved."""

import errno
import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from enum import Enum
from pathlib import Path

from storygate.story.errors import StorygateError
from storygate.story.message import Message


class Problem(Enum):
    MISSING = Message("“{file}” is not there. It may have been moved or deleted.")
    EXISTS = Message("“{file}” already exists.")
    BLANK = Message("“{file}” is empty or filled with zeros, as happens after a power cut. Restore a backup.")
    TRUNCATED = Message("“{file}” has been cut short, perhaps by an unfinished copy or sync. Restore a backup.")
    DAMAGED = Message("“{file}” is damaged. Restore a backup.")
    FOREIGN = Message("“{file}” is not a Storygate project.")
    NEWER = Message("“{file}” was saved by a newer version of Storygate. Update Storygate to open it.")
    READ_ONLY = Message("“{file}” or its folder is read-only. Save the project somewhere else.")
    REPLACED = Message("Another program has changed “{file}” since it was opened. Save your work under a new name.")
    IN_USE = Message("“{file}” is already open in another window or program.")
    DISK_FULL = Message("There is no room on the disk to save “{file}”.")
    FAILED = Message("“{file}” could not be read or written: {reason}")


class ProjectError(StorygateError):
    """The file has been left as it was."""

    def __init__(self, problem: Problem, path: Path, reason: str = "") -> None:
        template: str = problem.value.template
        super().__init__(Message(template, file=path.name, reason=reason))
        self.problem = problem
        self.path = path


_SQLITE = {
    sqlite3.SQLITE_BUSY: Problem.IN_USE,
    sqlite3.SQLITE_CORRUPT: Problem.DAMAGED,
    sqlite3.SQLITE_NOTADB: Problem.DAMAGED,
    sqlite3.SQLITE_FULL: Problem.DISK_FULL,
    sqlite3.SQLITE_READONLY: Problem.READ_ONLY,
}
_SYSTEM: dict[int | None, Problem] = {
    errno.ENOENT: Problem.MISSING,
    errno.ENOSPC: Problem.DISK_FULL,
    errno.EROFS: Problem.READ_ONLY,
    errno.EISDIR: Problem.FOREIGN,
}


@contextmanager
def explained(path: Path) -> Iterator[None]:
    try:
        yield
    except sqlite3.Error as error:
        primary_code = getattr(error, "sqlite_errorcode", 0) & 0xFF
        raise ProjectError(_SQLITE.get(primary_code, Problem.FAILED), path, str(error)) from error
    except OSError as error:
        raise ProjectError(_SYSTEM.get(error.errno, Problem.FAILED), path, error.strerror or str(error)) from error
