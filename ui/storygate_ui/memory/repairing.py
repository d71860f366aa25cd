"""Mends the facts of many chapters in one undoable step."""

from PySide6.QtWidgets import QHBoxLayout, QLineEdit, QPushButton

from storygate.gate.report import Report
from storygate.memory.repair import Repair, repaired, repairs_for, rewordings
from storygate.story.progress import Progress
from storygate_ui.memory.following import FollowingPane
from storygate_ui.memory.rows import Rows
from storygate_ui.memory.scope import PositionRange
from storygate_ui.session import Session
from storygate_ui.wording import named, plain_label, say


class RepairPane(FollowingPane):
    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self._old, self._new = QLineEdit(), QLineEdit()
        self._range = PositionRange(session)
        preview, self._apply = QPushButton(self.tr("Preview")), QPushButton(self.tr("Repair the ticked"))
        self._apply.setEnabled(False)
        self._apply.setProperty("primary", True)
        self._outcome = plain_label(role="muted", wrap=True)
        self._rows = Rows(self.tr("Repairs"), (self.tr("Chapter"), self.tr("Problem"), self.tr("Repair")), (130, 320))
        form, foot = QHBoxLayout(), QHBoxLayout()
        for field, name in ((self._old, self.tr("Words in the facts")), (self._new, self.tr("Replace with"))):
            field.setPlaceholderText(name)
            field.returnPressed.connect(self._preview)
            form.addWidget(named(field, name), 1)
        form.addWidget(self._range)
        form.addWidget(preview)
        foot.addWidget(self._outcome, 1)
        foot.addWidget(self._apply)
        self.column.addLayout(form)
        self.column.addWidget(self._rows, 1)
        self.column.addLayout(foot)
        self._shown: tuple[Report, list[Repair]] | None = None
        preview.clicked.connect(self._preview)
        self._apply.clicked.connect(self._repair)

    def clear(self) -> None:
        self._shown = None
        self._rows.clear()
        self._apply.setEnabled(False)

    def refresh(self) -> None:
        self.derive(repairs_for, self._show_problems)

    def _show_problems(self, report: Report, repairs: list[Repair]) -> None:
        self._show(report, repairs, self.tr("The facts that you entered agree with the chapters before them."))

    def _preview(self) -> None:
        old, new, (first, last) = self._old.text(), self._new.text(), self._range.chosen()
        if not old:
            self.refresh()
            return

        def start(report: Report, _: None) -> None:
            def work(progress: Progress) -> list[Repair]:
                chapters, found = report.story.book.chapters[first - 1 : last], list[Repair]()
                for done, chapter in enumerate(chapters):
                    progress(done, len(chapters))
                    found += rewordings(report, chapter.id, old, new)
                return found

            nothing = self.tr("No fact in those chapters has those words.")
            self.session.work.run_long(
                self.tr("Reading the facts"), work, lambda found: self._show(report, found, nothing)
            )

        self.derive(lambda report: None, start)

    def _show(self, report: Report, repairs: list[Repair], nothing: str) -> None:
        self._shown, book = (report, repairs), report.story.book
        rows = ((book.chapter(each.chapter).title, say(each.problem), say(each.remedy)) for each in repairs)
        self._rows.show_rows(rows, [True] * len(repairs))
        self._outcome.setText(self.tr("Only the lists of facts change, never the manuscript.") if repairs else nothing)
        self._apply.setEnabled(bool(repairs))

    def _repair(self) -> None:
        if self._shown is None:
            return
        report, repairs = self._shown
        chosen = [repair for row, repair in enumerate(repairs) if self._rows.is_ticked(row)]
        label = self.tr("Repair the facts")
        if chosen:
            self.clear()
            self.session.work.run_long(
                label,
                lambda _: repaired(report, chosen),
                lambda change: self.session.apply(change, label, report.story),
            )
