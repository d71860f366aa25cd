"""One finding: both passages, the question, and the fixes."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QHBoxLayout, QMenu, QPushButton, QVBoxLayout, QWidget

from storygate.fixes.model import Proposal
from storygate.story.book import Span
from storygate.story.findings import Finding, Notice
from storygate.story.sentences import sentence_around
from storygate_ui.cards import Card, tinted
from storygate_ui.session import Session
from storygate_ui.violations.difference import before_and_after
from storygate_ui.violations.fixer import Fixer
from storygate_ui.wording import escaped, menu_text, say

if TYPE_CHECKING:
    from storygate.gate.report import Report

_REPEATS_LISTED = 12


class Detail(QWidget):
    def __init__(self, session: Session, fixer: Fixer) -> None:
        super().__init__()
        self._session, self._fixer = session, fixer
        self._row: Finding | Notice | None = None
        self._report: Report | None = None
        self._dismissed = False
        self._empty = ""
        self.card = Card(self.tr("The finding"))
        self.fix = QPushButton(self.tr("Fix"))
        self.fix.setProperty("primary", True)
        self.others = QPushButton(self.tr("Other fixes"))
        self.menu = QMenu(self.others)
        self.menu.setToolTipsVisible(True)
        self.others.setMenu(self.menu)
        self.dismiss = QPushButton(flat=True)
        buttons = QHBoxLayout()
        buttons.setSpacing(6)
        for button in (self.fix, self.others, self.dismiss):
            buttons.addWidget(button)
        buttons.addStretch()
        layout = QVBoxLayout(self)
        layout.setContentsMargins(4, 0, 8, 6)
        layout.setSpacing(2)
        layout.addWidget(self.card, 1)
        layout.addLayout(buttons)
        self.fix.clicked.connect(self.apply_best)
        self.dismiss.clicked.connect(self._toggle_dismissal)
        fixer.proposed.connect(self.refresh)
        self.refresh()

    def show_row(self, row: Finding | Notice | None, report: Report | None, dismissed: bool, empty: str) -> None:
        self._row, self._report, self._dismissed, self._empty = row, report, dismissed, empty
        self.refresh()

    def refresh(self) -> None:
        row, report = self._row, self._report
        finding = row if isinstance(row, Finding) else None
        self.dismiss.setVisible(bool(finding))
        self.dismiss.setText(self.tr("Show again") if self._dismissed else self.tr("Dismiss"))
        for button in (self.fix, self.others):
            button.setVisible(bool(finding) and not self._dismissed)
        self.menu.clear()
        if finding is None or report is None:
            self.card.show_html(escaped(say(row.message)) if row else tinted(self._empty))
            return
        proposal = self._proposal()
        self._offer(proposal, finding, report)
        self.card.show_html(
            "".join(f"<p style='margin: 0 0 4px'>{part}</p>" for part in self._parts(finding, proposal))
        )

    def apply_best(self) -> None:
        if (proposal := self._proposal()) and proposal.fixes and self._report:
            self._fixer.apply(proposal.fixes[0], self._report)

    def _proposal(self) -> Proposal | None:
        current = self._report is self._session.report and not self._dismissed
        return self._fixer.proposal(self._row) if isinstance(self._row, Finding) and current else None

    def _offer(self, proposal: Proposal | None, finding: Finding, report: Report) -> None:
        best, *others = proposal.fixes if proposal and proposal.fixes else (None,)
        label = say(best.label) if best else self.tr("No fix passed") if proposal else self.tr("Checking fixes…")
        self.fix.setText(menu_text(self.fontMetrics().elidedText(label, Qt.TextElideMode.ElideRight, 200)))
        self.fix.setToolTip(escaped(label))
        self.fix.setEnabled(best is not None)
        for fix in filter(None, others):
            action = self.menu.addAction(menu_text(say(fix.label)), partial(self._fixer.apply, fix, report))
            action.setToolTip(before_and_after(fix.before, fix.after) if fix.before else escaped(say(fix.label)))
        self._fixer.menu_opening.emit(self.menu, finding)
        self.others.setEnabled(not self.menu.isEmpty())

    def _parts(self, finding: Finding, proposal: Proposal | None) -> list[str]:
        parts = [f"<b>{escaped(say(finding.message))}</b> {tinted(finding.rule)}"]
        parts += [self._passage(span) for span in finding.evidence[:3]]
        best = proposal.fixes[0] if proposal and proposal.fixes else None
        if best and best.before:
            parts.append(before_and_after(best.before, best.after))
        elif finding.span.chapter:
            parts.append(self._passage(finding.span))
        parts += [tinted(say(remark)) for remark in (finding.question, finding.opinion) if remark]
        if proposal and proposal.unjudged:
            parts.append(
                tinted(self.tr("The model has not checked this fix: {why}").format(why=say(proposal.unjudged)))
            )
        if finding.repeats:
            links = (self._link(repeat.span) for repeat in finding.repeats[:_REPEATS_LISTED])
            parts.append(tinted(self.tr("Again in:")) + " " + " · ".join(links))
        return parts

    def _passage(self, span: Span) -> str:
        assert self._report
        book = self._report.story.book
        return f"{self._link(span)}&nbsp; {escaped(book.quote(sentence_around(book, span)))}"

    def _link(self, span: Span) -> str:
        assert self._report
        story = self._report.story
        return self.card.link(story.book.chapter(span.chapter).title, partial(self._session.go_to, span, story))

    def _toggle_dismissal(self) -> None:
        if isinstance(self._row, Finding) and self._report:
            if self._dismissed:
                self._fixer.restore(self._row)
            else:
                self._fixer.dismiss(self._row, self._report)
