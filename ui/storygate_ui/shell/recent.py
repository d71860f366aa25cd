"""The projects opened lately, and where the cursor was in each."""

from pathlib import Path
from typing import cast

from storygate.story.book import Span
from storygate.story.fingerprint import digest
from storygate_ui.preferences import settings

_KEPT = 8


def paths() -> list[Path]:
    return [Path(path) for path in cast(list[str], settings().value("recent", [], list))]


def add(path: Path) -> None:
    settings().setValue("recent", [str(each) for each in dict.fromkeys([path, *paths()])][:_KEPT])


def group_of(path: Path) -> str:
    """The settings group for what this computer keeps about one project."""
    return f"project-{digest(str(path))}"


def keep_place(path: Path, span: Span) -> None:
    settings().setValue(f"{group_of(path)}/place", f"{span.end} {span.chapter}")


def place_in(path: Path) -> Span:
    offset, _, chapter = str(settings().value(f"{group_of(path)}/place", "")).partition(" ")
    at = int(offset) if offset.isdecimal() else 0
    return Span(chapter, at, at)
