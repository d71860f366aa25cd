"""The open chapter's facts and memory."""

from __future__ import annotations

from typing import TYPE_CHECKING

from PySide6.QtCore import Qt

from storygate_ui.memory.following import FollowingPane
from storygate_ui.session import Session
from storygate_ui.wording import plain_label

if TYPE_CHECKING:
    from storygate.gate.report import Report
    from storygate.memory.chapter import ChapterMemory
    from storygate_ui.memory.card import MemoryCard


class ChapterPanel(FollowingPane):
    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self.column.setContentsMargins(8, 0, 2, 0)
        self._card: MemoryCard | None = None
        self._waiting = plain_label(role="muted", wrap=True)
        self._waiting.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.column.addWidget(self._waiting)
        # While a long check runs, the last chapter's facts must not stand beside this one's text.
        session.chapter_changed.connect(self.clear)
        session.chapter_changed.connect(self.refresh_if_shown)

    def clear(self) -> None:
        if self._card:
            self._card.hide()
        reading = self.tr("Reading the chapter…")
        self._waiting.setText(reading if self.session.chapter else self.tr("Add a chapter to start writing."))
        self._waiting.show()

    def refresh(self) -> None:
        chapter = self.session.chapter

        def work(report: Report) -> ChapterMemory | None:
            from storygate.memory.chapter import memory_of

            return memory_of(report, chapter) if chapter in report.story.book.positions else None

        self.derive(work, self._show)

    def _show(self, report: Report, memory: ChapterMemory | None) -> None:
        from storygate_ui.memory.card import MemoryCard

        if memory is None or memory.chapter != self.session.chapter:
            return
        if self._card is None:
            self._card = MemoryCard(self.session, self.tr("This chapter's memory"))
            self.column.addWidget(self._card)
        self._card.show_chapter(report, memory)
        self._waiting.hide()
        self._card.show()
