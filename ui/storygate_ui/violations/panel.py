"""The violations panel: filters, the list, and the chosen finding."""

from __future__ import annotations

from typing import TYPE_CHECKING

from PySide6.QtCore import QDeadlineTimer, QModelIndex, Signal
from PySide6.QtWidgets import QCheckBox, QComboBox, QHBoxLayout, QSplitter, QTreeView, QVBoxLayout, QWidget

from storygate.gate.seen import SeenFindings
from storygate.story.book import Span
from storygate.story.findings import Finding, Notice, Severity, action_for, unfolded
from storygate.story.snapshot import Change
from storygate_ui.choices import fill
from storygate_ui.finding_looks import LIST_AND_DETAIL, shape_list
from storygate_ui.session import Session
from storygate_ui.violations.detail import Detail
from storygate_ui.violations.fixer import Fixer
from storygate_ui.violations.labels import Labels
from storygate_ui.violations.listing import ALARMS, DISMISSED, Listing
from storygate_ui.violations.rows import FindingRows
from storygate_ui.wording import named

if TYPE_CHECKING:
    from storygate.gate.report import Report

_STEP_PATIENCE_MS = 1500


class ViolationsPanel(QWidget):
    counted = Signal(int, str)
    """The book's errors and warnings, and the gate's verdict in words."""

    def __init__(self, session: Session, fixer: Fixer) -> None:
        super().__init__()
        self._session = session
        self._labels = Labels(self)
        self._first_report: Report | None = None
        self._awaited_step: tuple[bool, Span, QDeadlineTimer] | None = None
        self.scope = self._choice(self.tr("Scope"), {"": self.tr("Whole book"), "chapter": self.tr("This chapter")})
        self.severity = self._choice(
            self.tr("Severity"),
            {
                ALARMS: self.tr("Errors and warnings"),
                Severity.ERROR.value: self.tr("Errors"),
                Severity.WARNING.value: self.tr("Warnings"),
                Severity.HINT.value: self.tr("Hints"),
                DISMISSED: self.tr("Dismissed"),
            },
        )
        kinds = {kind.value: label for kind, label in self._labels.kinds().items()}
        self.kind = self._choice(self.tr("Kind"), {"": self.tr("All kinds"), **kinds})
        self.only_new = QCheckBox(self.tr("Only new"))
        self.only_new.setToolTip(self.tr("Hides what was already there, and published chapters"))
        self.filters = QWidget()
        """It goes beside the panel's tab, which leaves the height to the findings."""
        self.model = FindingRows()
        self.list = QTreeView()
        self.list.setAccessibleName(self.tr("Findings"))
        self.list.setModel(self.model)
        self.detail = Detail(session, fixer)
        self._lay_out()
        self.only_new.toggled.connect(self._toggle_only_new)
        self.list.clicked.connect(self._go_to_row)
        self.list.activated.connect(self._go_to_row)
        self.list.selectionModel().currentChanged.connect(self._show_current)
        session.opened.connect(self._start_over)
        session.report_ready.connect(self.refresh)
        session.chapter_changed.connect(lambda: self.refresh() if self.scope.currentData() else None)
        session.cursor_moved.connect(self._follow_cursor)

    def refresh(self) -> None:
        report = self._session.report
        self._first_report = self._first_report or self._session.whole_report
        old = self.current()
        position = self.list.currentIndex().row()
        rows = self._listing().rows(report) if report else []
        self.model.show(rows, (report or self._session).story.book)
        same = (index for index, row in enumerate(rows) if old and row.message == old.message)
        self.list.setCurrentIndex(self.model.index(next(same, max(0, min(position, len(rows) - 1))), 0))
        self._show_current()
        alarms = [each for each in report.findings if each.is_alarm] if report else []
        verdict = self._labels.actions()[action_for(alarms)] if self._session.whole_report else ""
        self.counted.emit(len(alarms), verdict)
        if report and self._awaited_step:
            self._resume_step(*self._awaited_step)

    def current(self) -> Finding | Notice | None:
        index = self.list.currentIndex()
        return self.model.rows[index.row()] if index.isValid() else None

    def step(self, forward: bool) -> None:
        """Goes to the next listed finding after the cursor, or the one before it, round the book."""
        report = self._session.report
        listed = unfolded(row for row in self.model.rows if isinstance(row, Finding) and row.span.chapter)
        if not report or not listed:
            if self._session.whole_report:
                self._session.notified.emit(self.tr("There are no findings to go to."))
            else:
                self._session.notified.emit(self.tr("Reading the story…"))
                self._awaited_step = forward, self._session.selection(), QDeadlineTimer(_STEP_PATIENCE_MS)
            return
        order = report.story.book.order
        cursor = self._session.selection()
        here = order(self._session.in_report(cursor._replace(end=cursor.start)) or cursor)
        listed.sort(key=lambda finding: order(finding.span), reverse=not forward)
        # With nothing selected, a finding that starts at the cursor is still ahead.
        passed = cursor.start != cursor.end or not forward
        ahead = (
            finding
            for finding in listed
            if (not passed if order(finding.span) == here else (order(finding.span) > here) == forward)
        )
        target = next(ahead, listed[0])
        self._session.go_to(target.span, report.story)
        self._select(target.span)

    def mark_all_seen(self) -> None:
        def mark(report: Report) -> None:
            self._mark_seen(report)
            self._session.notified.emit(self.tr("The findings are marked as seen. “Only new” hides them."))

        self._session.when_checked(mark)

    def first_lines(self, count: int) -> list[tuple[str, str, str]]:
        """What the list will begin with at the next launch, which forgets the filters."""
        rows, report = FindingRows(), self._session.report
        if report:
            seen = next(iter(self._session.story.decisions.of(SeenFindings)), None)
            rows.show(Listing(seen=seen).rows(report)[:count], report.story.book)
        return rows.lines()

    def _listing(self) -> Listing:
        return Listing(
            self.severity.currentData(),
            self.kind.currentData(),
            self._session.chapter if self.scope.currentData() else None,
            self._session.story.decisions.single(SeenFindings) if self.only_new.isChecked() else None,
        )

    def _show_current(self) -> None:
        dismissed = self.severity.currentData() == DISMISSED
        self.detail.show_row(self.current(), self._session.report, dismissed, self._why_empty())

    def _why_empty(self) -> str:
        report = self._session.whole_report
        if report is None:
            return self.tr("Reading the story…")
        if not report.story.bible.by_id:
            return self.tr("Nobody is in the cast yet. As you write, confirm the new names in the State panel.")
        return self.tr("Nothing to report here.")

    def _go_to_row(self, index: QModelIndex) -> None:
        row = self.model.rows[index.row()]
        if isinstance(row, Notice):
            self._session.open_chapter(row.chapter)
        elif row.span.chapter and self._session.report:
            self._session.go_to(row.span, self._session.report.story)

    def _follow_cursor(self, cursor: Span) -> None:
        if span := self._session.in_report(cursor):
            self._select(span)

    def _select(self, span: Span) -> None:
        def holds(row: Finding | Notice | None) -> bool:
            return isinstance(row, Finding) and any(each.span.contains(span) for each in unfolded([row]))

        if not holds(self.current()):
            found = next((index for index, row in enumerate(self.model.rows) if holds(row)), None)
            if found is not None:
                self.list.setCurrentIndex(self.model.index(found, 0))

    def _resume_step(self, forward: bool, cursor: Span, deadline: QDeadlineTimer) -> None:
        """A step asked for just before the findings came is made, unless the writer has gone on since."""
        self._awaited_step = None
        if not deadline.hasExpired() and cursor == self._session.selection():
            self.step(forward)

    def _toggle_only_new(self, checked: bool) -> None:
        if checked:
            self._mark_first_seen()
        self.refresh()

    def _mark_first_seen(self) -> None:
        """Until the writer says otherwise, what the first whole check found is what was already there."""
        if self._session.story.decisions.of(SeenFindings):
            return
        if self._first_report:
            self._mark_seen(self._first_report)
        else:
            self._session.when_checked(lambda _: self._mark_first_seen())

    def _mark_seen(self, report: Report) -> None:
        self._session.apply(Change(put=(SeenFindings.of(report),)), "")

    def _start_over(self) -> None:
        self._first_report = self._awaited_step = None
        self.only_new.setChecked(bool(self._session.story.decisions.of(SeenFindings)))
        self.refresh()

    def _choice(self, name: str, choices: dict[str, str]) -> QComboBox:
        box = named(QComboBox(maxVisibleItems=20), name)
        fill(box, choices.items())
        box.currentIndexChanged.connect(lambda: self.refresh())
        return box

    def _lay_out(self) -> None:
        shape_list(self.list)
        filters = QHBoxLayout(self.filters)
        filters.setContentsMargins(0, 1, 10, 1)
        filters.setSpacing(6)
        self.filters.setStyleSheet("QComboBox { border-color: transparent; background: transparent; }")
        for widget in (self.scope, self.severity, self.kind, self.only_new):
            filters.addWidget(widget)
        halves = QSplitter(childrenCollapsible=False, handleWidth=1)
        halves.addWidget(self.list)
        halves.addWidget(self.detail)
        halves.setSizes(LIST_AND_DETAIL)
        layout = QVBoxLayout(self)
        layout.setContentsMargins(0, 0, 0, 0)
        layout.setSpacing(0)
        layout.addWidget(halves, 1)
