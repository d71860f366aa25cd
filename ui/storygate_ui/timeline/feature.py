"""Adds the Timeline view and the export of the continuity report."""

from __future__ import annotations

from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject
from PySide6.QtWidgets import QWidget

from storygate.story.progress import Progress
from storygate_ui.transfer.derived import export_derived
from storygate_ui.wording import language

if TYPE_CHECKING:
    from storygate.gate.report import Report
    from storygate_ui.shell.window import MainWindow


class Pictures(QObject):
    def __init__(self, window: MainWindow) -> None:
        super().__init__(window)
        self._window, self._session = window, window.session
        window.add_view(self.tr("Timeline"), self._build)
        window.add_action("file/export", self.tr("Export continuity report…"), self._export)

    def _build(self) -> QWidget:
        from storygate_ui.timeline.view import TimelineView

        return TimelineView(self._session)

    def _export(self) -> None:
        spoken = language()

        def write(report: Report, path: Path, progress: Progress) -> None:
            from storygate.memory.pictures.page import write_report

            write_report(report, path, spoken, progress)

        export_derived(self._window, self.tr("Continuity report"), "HTML (*.html)", "continuity.html", write)


def install(window: MainWindow) -> None:
    Pictures(window)
