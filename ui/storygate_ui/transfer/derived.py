"""Files that are made from a check of the book, such as the continuity report."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtCore import QCoreApplication

from storygate.gate.report import Report
from storygate.story.progress import Progress
from storygate_ui.dialogs import ask_path
from storygate_ui.shell.window import MainWindow


def export_derived(
    window: MainWindow, title: str, name_filter: str, name: str, write: Callable[[Report, Path, Progress], object]
) -> None:
    """Asks where, waits for the check of the present text, and runs `write` in the background."""
    session = window.session

    def start(path: Path, report: Report) -> None:
        done = QCoreApplication.translate("Exporting", "Wrote “{file}”.").format(file=path.name)
        session.work.run_long(title, partial(write, report, path), lambda _: session.notified.emit(done))

    ask_path(window, title, name_filter, lambda path: session.when_checked(partial(start, path)), name)
