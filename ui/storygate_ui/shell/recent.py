"""The projects opened lately, and where the cursor was in each."""

import hashlib
from pathlib import Path
from typing import cast

from storygate.story.book import Span
from storygate_ui.preferences import settings

SUFFIX = ".storygate"
_KEPT = 8


def last() -> Path | None:
    """The project that was open when the window closed."""
    path = settings().value("last_project")
    return Path(str(path)) if path else None


def paths() -> list[Path]:
    return [Path(path) for path in cast(list[str], settings().value("recent", [], list))]


def add(path: Path) -> None:
    settings().setValue("recent", [str(each) for each in dict.fromkeys([path, *paths()])][:_KEPT])


def group_of(path: Path) -> str:
    """The settings group for what this computer keeps about one project. The name must never change."""
    name = f"{path}\0".encode("utf-16-le", "surrogatepass")
    return f"project-{hashlib.blake2b(name, digest_size=16).hexdigest()}"


def keep_place(path: Path, span: Span) -> None:
    settings().setValue(f"{group_of(path)}/place", f"{span.end} {span.chapter}")


def place_in(path: Path) -> Span:
    offset, _, chapter = str(settings().value(f"{group_of(path)}/place", "")).partition(" ")
    at = int(offset) if offset.isdecimal() else 0
    return Span(chapter, at, at)
