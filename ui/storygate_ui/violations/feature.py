"""Puts the violations panel, its commands and the underline's menu into the window."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QMenu, QPlainTextEdit

from storygate.fixes.model import FixSettings, Proposal
from storygate.story.book import Span
from storygate.story.findings import Finding
from storygate_ui.dialogs import Dialog, show_dialog
from storygate_ui.shell.glimpse import ROWS_KEPT, Glimpse, keep_glimpse
from storygate_ui.switches import add_switch
from storygate_ui.violations.fix_all import FixAll
from storygate_ui.violations.fixer import Fixer
from storygate_ui.violations.panel import ViolationsPanel
from storygate_ui.wording import menu_text, say

if TYPE_CHECKING:
    from storygate.gate.report import Report
    from storygate_ui.shell.window import MainWindow


class Violations(QObject):
    def __init__(self, window: MainWindow) -> None:
        super().__init__(window)
        self._window, self._session = window, window.session
        self._fixer = Fixer(window.session)
        self._panel = panel = ViolationsPanel(window.session, self._fixer)
        self._title = self.tr("Findings")
        window.add_panel("bottom", self._title, panel)
        window.workspace.set_corner("bottom", panel.filters)
        panel.counted.connect(self._show_count)
        window.preferences_changed.connect(panel.refresh)
        window.editor_menu_opening.connect(self._extend_menu)
        window.projects.leaving.connect(self._keep_glimpse)
        window.add_action("findings/go", self.tr("Next finding"), partial(panel.step, True), "F8")
        window.add_action("findings/go", self.tr("Previous finding"), partial(panel.step, False), "Shift+F8")
        window.add_action("findings/go", self.tr("Mark all as seen"), panel.mark_all_seen)
        window.add_action("findings/fixes", self.tr("Apply the best fix"), panel.detail.apply_best, "Ctrl+.")
        window.add_action("findings/fixes", self.tr("Fix all safe…"), FixAll(window, self._fixer).start)
        add_switch(window, "findings/fixes", self.tr("Symbolic check of fixes"), FixSettings, "symbolic_check")
        add_switch(window, "findings/fixes", self.tr("Semantic check of fixes"), FixSettings, "semantic_check")
        window.add_action("findings/fixes", self.tr("Rejected fixes…"), self._show_log)

    def _show_count(self, count: int, verdict: str) -> None:
        self._window.workspace.areas["bottom"].tabBar().setToolTip(verdict)
        self._title = self.tr("Findings") + (f" · {count}" if count else "")
        self._window.set_panel_title(self._panel, self._title)

    def _keep_glimpse(self) -> None:
        session = self._session
        if session.project and session.report:
            alarms = (each for each in session.report.findings_in(session.chapter) if each.is_alarm)
            underlines = [
                (span.start, span.end, each.severity.value) for each in alarms if (span := session.present(each.span))
            ]
            glimpse = Glimpse(self._title, self._panel.first_lines(ROWS_KEPT), session.chapter, underlines)
            keep_glimpse(session.project.path, glimpse)

    def _show_log(self) -> None:
        dialog = Dialog(self._window, self.tr("Rejected fixes"), "", self.tr("Fixes that failed a check, and why."))
        log = QPlainTextEdit("\n".join(self._fixer.log), readOnly=True, placeholderText=self.tr("None so far."))
        dialog.body.addWidget(log)
        dialog.resize(680, 420)
        show_dialog(dialog)

    def _extend_menu(self, menu: QMenu, spot: Span) -> None:
        report, span = self._session.report, self._session.in_report(spot)
        if report is None or span is None:
            return
        here = (
            each for each in report.findings_in(span.chapter) if each.span.contains(span) or each.span.overlaps(span)
        )
        finding = next((each for each in here if each.is_alarm), None)
        if finding is None:
            return
        end = menu.insertSeparator(menu.actions()[0]) if menu.actions() else menu.addSeparator()
        waiting = QAction(self.tr("Checking fixes…"), menu, enabled=False)
        menu.insertAction(end, waiting)
        for evidence in finding.evidence[:1]:
            _insert(
                menu, end, self.tr("Go to the earlier passage"), partial(self._session.go_to, evidence, report.story)
            )
        _insert(menu, end, self.tr("Dismiss"), partial(self._fixer.dismiss, finding, report))
        filler = _FixEntries(menu, waiting, self._fixer, finding, report)
        if proposal := self._fixer.proposal(finding):
            filler.fill(proposal)
        else:
            self._fixer.proposed.connect(filler.fill)


class _FixEntries(QObject):
    """Fills an open menu once the fixes are proven. It dies with the menu."""

    def __init__(self, menu: QMenu, waiting: QAction, fixer: Fixer, finding: Finding, report: Report) -> None:
        super().__init__(menu)
        self._menu, self._waiting, self._fixer, self._finding, self._report = menu, waiting, fixer, finding, report

    def fill(self, proposal: Proposal) -> None:
        if proposal.finding is self._finding:
            for fix in proposal.fixes:
                _insert(self._menu, self._waiting, say(fix.label), partial(self._fixer.apply, fix, self._report))
            self._waiting.setVisible(False)


def _insert(menu: QMenu, before: QAction, text: str, run: Callable[[], object]) -> None:
    action = QAction(menu_text(text), menu)
    action.triggered.connect(lambda: run())
    menu.insertAction(before, action)


def install(window: MainWindow) -> None:
    Violations(window)
