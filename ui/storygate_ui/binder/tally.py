"""The lengths in the status bar, and today's progress."""

from datetime import date
from typing import cast

from PySide6.QtCore import QLocale
from PySide6.QtWidgets import QHBoxLayout, QProgressBar, QWidget

from storygate.manuscript.counts import count
from storygate.story.notes import WritingSettings
from storygate_ui.binder.counts import Counts, cached_count
from storygate_ui.preferences import settings
from storygate_ui.session import Session
from storygate_ui.shell import recent
from storygate_ui.wording import plain_label


class Tally(QWidget):
    """In the status bar. Today's figure is what was typed, less what was deleted: importing adds nothing."""

    def __init__(self, session: Session, counts: Counts) -> None:
        super().__init__()
        self._session = session
        self._counts = counts
        self._label = plain_label(role="muted")
        self._goal = QProgressBar()
        self._goal.setFixedWidth(70)
        self._goal.setAccessibleName(self.tr("Daily goal"))
        row = QHBoxLayout(self)
        row.setContentsMargins(0, 0, 0, 0)
        row.setSpacing(0)
        row.addWidget(self._label)
        row.addWidget(self._goal)
        self._day, self._today = "", 0
        session.typed.connect(self._add_typing)
        session.typing_undone.connect(self._add_typing)
        session.opened.connect(self._recall)
        for changed in (counts.changed, session.cursor_moved, session.chapter_changed):
            changed.connect(self._show)
        self._goal.hide()

    def _key(self) -> str:
        return f"{recent.group_of(self._session.project.path) if self._session.project else 'unsaved'}/written"

    def _recall(self) -> None:
        self._day = date.today().isoformat()
        self._today = cast(int, settings().value(f"{self._key()}/{self._day}", 0, int))

    def _add_typing(self, before: str, after: str) -> None:
        if self._day != date.today().isoformat():
            self._recall()
        book = self._session.story.book
        title = book.chapter(self._session.chapter).title
        self._today += cached_count(after, book.language, title) - cached_count(before, book.language, title)
        settings().setValue(f"{self._key()}/{self._day}", self._today)
        self._show()

    def _show(self) -> None:
        story, selection = self._session.story, self._session.selection()
        goal = story.decisions.single(WritingSettings).daily_goal
        today = max(0, self._today) if self._day == date.today().isoformat() else 0
        figures = (
            (self.tr("Selected: {count}"), count(story.book.quote(selection), story.book.language) or None),
            (self.tr("This chapter: {count}"), self._counts.of(selection.chapter)),
            (self.tr("Book: {count}"), self._counts.total()),
            (self.tr("Today: {count} of {goal}") if goal else self.tr("Today: {count}"), today),
        )
        number = QLocale().toString
        parts = (text.format(count=number(value), goal=number(goal)) for text, value in figures if value is not None)
        self._label.setText("   ·   ".join(parts) if self._session.is_open else "")
        self._goal.setVisible(goal > 0)
        self._goal.setMaximum(max(goal, 1))
        self._goal.setValue(min(today, goal))
