"""The project file: saving, history and backups."""

from typing import TYPE_CHECKING

from storygate.store.peek import peek_chapter
from storygate.store.problems import Problem, ProjectError
from storygate.story.lazy import on_demand

if TYPE_CHECKING:
    from storygate.store.backups import Backup, backups_of, restore_backup
    from storygate.store.diffs import diff
    from storygate.store.history import Snapshot, Version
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
    **dict.fromkeys(("Snapshot", "Version"), "history"),
    "diff": "diffs",
    "Project": "project",
}

# Loaded on demand, so that `peek_chapter` does not wait for pydantic and sqlite-utils.
__getattr__ = on_demand(__name__, _HOMES)
