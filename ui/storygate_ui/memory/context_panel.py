"""What to know before writing, ready to read or to paste into any chat model."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING

from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QFormLayout, QHBoxLayout, QPlainTextEdit, QPushButton, QSpinBox

from storygate.memory.written import MemorySettings
from storygate.story.snapshot import Change
from storygate_ui.choices import tick
from storygate_ui.memory.following import FollowingPane
from storygate_ui.session import Session
from storygate_ui.wording import named

if TYPE_CHECKING:
    from storygate.gate.report import Report


class ContextPanel(FollowingPane):
    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self._text = named(QPlainTextEdit(readOnly=True), self.tr("Before you write"))
        self._nothing = self.tr("Nothing comes before this yet.")
        self._recent = QSpinBox(minimum=1, maximum=20)
        self._budget = QSpinBox(minimum=200, maximum=50_000, singleStep=500)
        for box in (self._recent, self._budget):
            box.setKeyboardTracking(False)
        self._at_cursor = tick(self.tr("Up to the cursor"), False)
        copy = QPushButton(self.tr("Copy"))
        copy.setProperty("primary", True)
        top = QHBoxLayout()
        top.addWidget(self._at_cursor, 1)
        top.addWidget(copy)
        form = QFormLayout()
        form.addRow(self.tr("Chapters to recall"), named(self._recent, self.tr("Chapters to recall")))
        form.addRow(self.tr("Most characters"), named(self._budget, self.tr("Most characters")))
        self.column.addLayout(top)
        self.column.addWidget(self._text, 1)
        self.column.addLayout(form)
        copy.clicked.connect(self.copy)
        self._recent.valueChanged.connect(lambda count: self._set(recent_chapters=count))
        self._budget.valueChanged.connect(lambda count: self._set(budget=count))
        self._at_cursor.toggled.connect(self.refresh_if_shown)
        session.chapter_changed.connect(self.clear)
        session.chapter_changed.connect(self.refresh_if_shown)
        session.cursor_moved.connect(self._follow_cursor)

    def clear(self) -> None:
        self._text.clear()
        self._text.setPlaceholderText(self.tr("Reading the chapter…"))

    def refresh(self) -> None:
        settings = self.session.story.decisions.single(MemorySettings)
        for box, value in ((self._recent, settings.recent_chapters), (self._budget, settings.budget)):
            if box.value() != value:
                box.blockSignals(True)
                box.setValue(value)
                box.blockSignals(False)
        self.derive(self._work(), self._show)

    def copy(self) -> None:
        """It waits for the check of what was just typed, so the copy is never behind."""
        self.session.save()
        work = self._work()
        self.session.work.run_job(lambda _, report: work(report), self._to_clipboard)

    def _follow_cursor(self) -> None:
        if self._at_cursor.isChecked():
            self.refresh_if_shown()

    def _work(self) -> Callable[[Report], str]:
        cursor = self.session.selection()
        offset = cursor.end if self._at_cursor.isChecked() else 0

        def work(report: Report) -> str:
            from storygate.memory.context import context_text

            if cursor.chapter not in report.story.book.positions:
                return ""
            budget = report.story.decisions.single(MemorySettings).budget
            return context_text(report, cursor.chapter, budget, offset=offset)

        return work

    def _show(self, report: Report, text: str) -> None:
        self._text.setPlaceholderText(self._nothing)
        if text != self._text.toPlainText():
            scrolled = self._text.verticalScrollBar().value()
            self._text.setPlainText(text)
            self._text.verticalScrollBar().setValue(scrolled)

    def _to_clipboard(self, text: str) -> None:
        if text:
            QGuiApplication.clipboard().setText(text)
            self.session.notified.emit(self.tr("Copied {count} characters.").format(count=len(text)))
        else:
            self.session.notified.emit(self._nothing)

    def _set(self, **settings: int) -> None:
        changed = self.session.story.decisions.single(MemorySettings).model_copy(update=settings)
        self.session.apply(Change(put=(changed,)), "")
