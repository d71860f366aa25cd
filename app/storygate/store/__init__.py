"""The project file: saving, history and backups."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

from storygate.store.peek import peek_chapter
from storygate.store.problems import Problem, ProjectError

if TYPE_CHECKING:
    from storygate.store.backups import Backup, backups_of, restore_backup
    from storygate.store.history import Snapshot, Version, diff
    from storygate.store.project import Project

__all__ = [
    "Backup",
    "Problem",
    "Project",
    "ProjectError",
    "Snapshot",
    "Version",
    "backups_of",
    "diff",
    "peek_chapter",
    "restore_backup",
]

_HOMES = {
    **dict.fromkeys(("Backup", "backups_of", "restore_backup"), "backups"),
    **dict.fromkeys(("Snapshot", "Version", "diff"), "history"),
    "Project": "project",
}


def __getattr__(name: str) -> Any:
    # Loaded on demand, so that `peek_chapter` does not wait for pydantic and sqlite-utils.
    if name not in _HOMES:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(import_module(f"{__name__}.{_HOMES[name]}"), name)
