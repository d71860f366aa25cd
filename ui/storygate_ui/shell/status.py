"""The status bar: long work with its Cancel button, and whether the text is saved."""

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QHBoxLayout, QProgressBar, QPushButton, QStatusBar, QWidget

from storygate_ui.background import Task
from storygate_ui.session import Session
from storygate_ui.wording import plain_label

_MESSAGE_MS = 7000
_QUIET_CHECK_MS = 600


class _TaskProgress(QWidget):
    def __init__(self, task: Task) -> None:
        super().__init__()
        self._bar = QProgressBar(maximum=0)
        self._bar.setFixedWidth(110)
        cancel = QPushButton(self.tr("Cancel"))
        cancel.setFlat(True)
        cancel.clicked.connect(lambda: task.cancel())
        row = QHBoxLayout(self)
        row.setContentsMargins(0, 0, 0, 0)
        for widget in (plain_label(task.label, "muted"), self._bar, cancel):
            row.addWidget(widget)
        task.progressed.connect(self._show)
        task.finished.connect(self.deleteLater)

    def _show(self, done: int, total: int) -> None:
        self._bar.setMaximum(total)
        self._bar.setValue(done)


class StatusBar(QStatusBar):
    def __init__(self, session: Session) -> None:
        super().__init__()
        self.setSizeGripEnabled(False)
        self._session = session
        self._message = plain_label(role="muted")
        self._message.setMinimumWidth(1)
        self._checking = plain_label(role="muted")
        self._saved = plain_label(role="muted")
        self._expiry = QTimer(self, singleShot=True, interval=_MESSAGE_MS)
        self._expiry.timeout.connect(self._message.clear)
        # A quick check is never announced, so the bar does not flicker at each save.
        self._patience = QTimer(self, singleShot=True, interval=_QUIET_CHECK_MS)
        self._patience.timeout.connect(self._checking.show)
        self.addWidget(self._message, 1)
        self.addPermanentWidget(self._checking)
        self.addPermanentWidget(self._saved)
        session.notified.connect(self._notify)
        session.work.task_started.connect(lambda task: self.insertPermanentWidget(1, _TaskProgress(task)))
        session.work.check_progressed.connect(self._show_check)
        for ended in (session.report_ready, session.opened, session.failed):
            ended.connect(self._end_check)
        for changed in (session.story_changed, session.saved):
            changed.connect(self._show_saved)

    def _notify(self, text: str) -> None:
        self._message.setText(text)
        self._expiry.start()

    def _show_check(self, done: int, total: int) -> None:
        self._checking.setText(self.tr("Reading the book… {percent}%").format(percent=100 * done // max(total, 1)))
        if not self._patience.isActive() and self._checking.isHidden():
            self._patience.start()

    def _end_check(self) -> None:
        self._patience.stop()
        self._checking.hide()

    def _show_saved(self) -> None:
        state = self.tr("Saved") if self._session.is_saved else self.tr("Edited")
        self._saved.setText(state if self._session.project else "")
        self._saved.setMinimumWidth(max(self._saved.minimumWidth(), self._saved.sizeHint().width()))
