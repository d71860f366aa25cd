"""The memory across chapters."""

from PySide6.QtWidgets import QTabWidget

from storygate_ui.memory.asking import AskPane
from storygate_ui.memory.history import HistoryPane
from storygate_ui.memory.repairing import RepairPane
from storygate_ui.memory.threads import ThreadsPane
from storygate_ui.session import Session


class MemoryView(QTabWidget):
    def __init__(self, session: Session) -> None:
        super().__init__()
        self.addTab(HistoryPane(session), self.tr("History"))
        self.addTab(AskPane(session), self.tr("Ask"))
        self.addTab(ThreadsPane(session), self.tr("Threads"))
        self.addTab(RepairPane(session), self.tr("Repair"))

    def repaint_pane(self) -> None:
        """Pages hold the theme's colours."""
        if isinstance(pane := self.currentWidget(), HistoryPane | ThreadsPane):
            pane.refresh_if_shown()
