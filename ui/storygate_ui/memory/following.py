"""A pane that keeps up with the story, and does no work while it is out of sight."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING, TypeVar

from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QVBoxLayout, QWidget

from storygate_ui.session import Session

if TYPE_CHECKING:
    from storygate.gate.report import Report

T = TypeVar("T")


class FollowingPane(QWidget):
    def __init__(self, session: Session) -> None:
        super().__init__()
        self.session = session
        self.column = QVBoxLayout(self)
        self.column.setContentsMargins(10, 10, 10, 10)
        session.opened.connect(self.clear)
        session.report_ready.connect(self.refresh_if_shown)

    def refresh(self) -> None:
        raise NotImplementedError

    def clear(self) -> None:
        """Forgets the last story."""
        raise NotImplementedError

    def refresh_if_shown(self) -> None:
        if self.isVisible() and self.session.is_open:
            self.refresh()

    def derive(self, work: Callable[[Report], T], show: Callable[[Report, T], object]) -> None:
        """`work` runs on the checker's thread."""
        self.session.work.run_job(lambda _, report: (report, work(report)), lambda done: show(*done), key=id(self))

    def showEvent(self, event: QShowEvent) -> None:
        super().showEvent(event)
        self.refresh_if_shown()
