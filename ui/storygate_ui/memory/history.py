"""Every chapter's summary and facts, a page at a time."""

from PySide6.QtWidgets import QHBoxLayout, QPushButton

from storygate.gate.report import Report
from storygate.memory.chapter import ChapterMemory, memory_of
from storygate_ui.memory.card import MemoryCard
from storygate_ui.memory.following import FollowingPane
from storygate_ui.session import Session
from storygate_ui.wording import plain_label

_PAGE = 10


class HistoryPane(FollowingPane):
    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self._card = MemoryCard(session, self.tr("History"))
        self._page = self._open_page()
        self._position = plain_label(role="muted")
        self._earlier, self._later = (
            QPushButton(self.tr("Earlier"), flat=True),
            QPushButton(self.tr("Later"), flat=True),
        )
        row = QHBoxLayout()
        row.addWidget(self._position, 1)
        for button, step in ((self._earlier, -1), (self._later, 1)):
            row.addWidget(button)
            button.clicked.connect(lambda _=False, step=step: self._turn_to(self._page + step))
        self.column.addLayout(row)
        self.column.addWidget(self._card, 1)
        session.chapter_changed.connect(lambda: self._turn_to(self._open_page()))

    def clear(self) -> None:
        self._card.show_html("")

    def refresh(self) -> None:
        count = len(self.session.story.book.chapters)
        self._page = max(0, min(self._page, (count - 1) // _PAGE))
        first, last = self._page * _PAGE, min(count, (self._page + 1) * _PAGE)
        self._earlier.setEnabled(first > 0)
        self._later.setEnabled(last < count)
        position = self.tr("Chapters {first} to {last} of {count}")
        self._position.setText(position.format(first=first + 1, last=last, count=count) if count else "")

        def work(report: Report) -> list[ChapterMemory]:
            return [memory_of(report, chapter.id) for chapter in report.story.book.chapters[first:last]]

        self.derive(work, self._card.show_history)

    def _open_page(self) -> int:
        return self.session.story.book.positions.get(self.session.chapter, 0) // _PAGE

    def _turn_to(self, page: int) -> None:
        if page != self._page:
            self._page = page
            self._card.verticalScrollBar().setValue(0)
            self.refresh_if_shown()
