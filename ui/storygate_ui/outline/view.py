"""Every chapter's plan in a table, with what is wrong with it."""

from collections import defaultdict

from PySide6.QtGui import QColor, QShowEvent
from PySide6.QtWidgets import QHBoxLayout, QPushButton, QTreeWidget, QTreeWidgetItem, QVBoxLayout, QWidget

from storygate.memory.outline.plans import plans_in, targets_in
from storygate.story.book import Chapter, Span
from storygate.story.snapshot import Change
from storygate_ui.dialogs import ask_text, show_dialog
from storygate_ui.outline.plan_dialog import PlanDialog
from storygate_ui.session import Session
from storygate_ui.theme import colors
from storygate_ui.wording import escaped, say

_WIDTHS = (190, 70, 200, 110)


class OutlineView(QWidget):
    def __init__(self, session: Session) -> None:
        super().__init__()
        self._session = session
        self._chapters: list[str] = []
        self.table = QTreeWidget()
        self.table.setRootIsDecorated(False)
        self.table.setUniformRowHeights(True)
        self.table.setHeaderLabels(
            [self.tr("Chapter"), self.tr("Time"), self.tr("Synopsis"), self.tr("Depends on"), self.tr("Status")]
        )
        for column, width in enumerate(_WIDTHS):
            self.table.setColumnWidth(column, width)
        buttons = QHBoxLayout()
        for text, run in (
            (self.tr("Plan a new chapter…"), self._add),
            (self.tr("Edit plan…"), self._edit),
            (self.tr("Write it"), self._write),
        ):
            button = QPushButton(text)
            button.clicked.connect(run)
            buttons.addWidget(button)
        buttons.addStretch()
        layout = QVBoxLayout(self)
        layout.addLayout(buttons)
        layout.addWidget(self.table)
        self.table.activated.connect(self._edit)
        session.story_changed.connect(self._refresh)
        session.report_ready.connect(self._refresh)

    def showEvent(self, event: QShowEvent) -> None:
        self._refresh()

    def _refresh(self) -> None:
        if not self.isVisible():
            return
        story, report, chosen = self._session.story, self._session.report, self._current() or self._session.chapter
        plans, targets = plans_in(story), targets_in(story)
        problems = defaultdict(list)
        for notice in report.notices if report else ():
            if notice.code.startswith("outline"):
                problems[notice.chapter].append(say(notice.message))
        items = []
        for chapter in story.book.chapters:
            status = self.tr("Begun") if chapter.text.strip() else self.tr("Planned")
            cells = [chapter.title, "", "", "", " ".join(problems[chapter.id]) or status]
            if plan := plans.get(chapter.id):
                needs = ", ".join(targets[each][1] if each in targets else "?" for each in plan.dependencies)
                cells[1:4] = plan.timeline_anchor, " ".join(plan.synopsis.split()), needs
            items.append(item := QTreeWidgetItem(cells))
            item.setForeground(4, QColor(colors().warning if problems[chapter.id] else colors().muted))
            for column in (column for column, cell in enumerate(cells) if cell):
                item.setToolTip(column, escaped(cells[column]))
        scrolled = self.table.verticalScrollBar().value()
        self._chapters = list(story.book.positions)
        self.table.clear()
        self.table.addTopLevelItems(items)
        self._select(chosen)
        self.table.verticalScrollBar().setValue(scrolled)

    def _current(self) -> str:
        row = self.table.currentIndex().row()
        return self._chapters[row] if 0 <= row < len(self._chapters) else ""

    def _select(self, chapter: str) -> None:
        self.table.setCurrentIndex(self.table.model().index(self._session.story.book.positions.get(chapter, 0), 0))

    def _add(self) -> None:
        label = self.tr("Plan a new chapter")

        def named(title: str) -> None:
            story = self._session.story
            chapter = Chapter.new(title, volume=story.book.chapters[-1].volume if story.book.chapters else "")
            self._session.replace(story.with_chapters([*story.book.chapters, chapter]), label)
            self._select(chapter.id)
            self._edit()

        ask_text(self, label, self.tr("Add"), "", named)

    def _edit(self) -> None:
        if chapter := self._current():
            dialog = PlanDialog(self, self._session.story, chapter)
            show_dialog(dialog, lambda: self._session.apply(Change(put=(dialog.plan(),)), self.tr("Edit a plan")))

    def _write(self) -> None:
        if chapter := self._current():
            end = len(self._session.story.book.chapter(chapter).text)
            self._session.go_to(Span(chapter, end, end))
