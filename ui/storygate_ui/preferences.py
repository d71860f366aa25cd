"""What belongs to this computer rather than to a project."""

from dataclasses import asdict, dataclass
from typing import Any

from PySide6.QtCore import QSettings

from storygate.story.folders import user_folder

FONT_SIZES = range(12, 41)


def settings() -> QSettings:
    return QSettings(str(user_folder("config") / "window.ini"), QSettings.Format.IniFormat)


def load_group(group: str, defaults: dict[str, Any]) -> dict[str, Any]:
    """Each stored value is read as the type of its default."""
    stored = settings()
    return {name: stored.value(f"{group}/{name}", default, type(default)) for name, default in defaults.items()}


def store_group(group: str, values: dict[str, Any]) -> None:
    stored = settings()
    for name, value in values.items():
        stored.setValue(f"{group}/{name}", value)


@dataclass(frozen=True)
class Preferences:
    language: str = ""
    theme: str = ""
    """Either "light" or "dark", or empty to follow the system."""
    font: str = ""
    font_size: int = 18
    line_height: int = 180
    """In percent of the font size."""
    column_width: int = 38
    """In full-width characters."""
    indent: int = 2
    typewriter: bool = False
    complete_names: bool = True

    @classmethod
    def load(cls) -> "Preferences":
        return cls(**load_group("preferences", asdict(cls())))

    def store(self) -> None:
        store_group("preferences", asdict(self))
