"""The project file: saving, history and backups."""

from storygate.store.backups import Backup, backups_of, restore_backup
from storygate.store.history import Snapshot, Version, diff
from storygate.store.problems import Problem, ProjectError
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
    "restore_backup",
]
