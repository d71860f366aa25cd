"""What belongs to this computer rather than to a project."""

from dataclasses import asdict, dataclass, fields
from typing import Any

from PySide6.QtCore import QSettings

from storygate.story.folders import user_folder

FONT_SIZES = range(12, 41)


def settings() -> QSettings:
    return QSettings(str(user_folder("config") / "window.ini"), QSettings.Format.IniFormat)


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
        stored = settings()
        values: dict[str, Any] = {
            field.name: stored.value(f"preferences/{field.name}", field.default, type(field.default))
            for field in fields(cls)
        }
        return cls(**values)

    def store(self) -> None:
        stored = settings()
        for name, value in asdict(self).items():
            stored.setValue(f"preferences/{name}", value)
