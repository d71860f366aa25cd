"""Where Storygate keeps what is not in a project."""

import os
from pathlib import Path
from typing import Literal

from platformdirs import PlatformDirs


def user_folder(purpose: Literal["cache", "config", "data", "log"]) -> Path:
    """The platform's usual place, or a folder under STORYGATE_HOME where that is set. It may not exist yet."""
    if home := os.environ.get("STORYGATE_HOME"):
        return Path(home, purpose)
    folder: Path = getattr(PlatformDirs("Storygate", appauthor=False), f"user_{purpose}_path")
    return folder
