"""Gets proven fixes from the worker, applies them, and keeps the log of rejections."""

from __future__ import annotations

from collections import deque
from collections.abc import Callable, Iterable
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, Signal

from storygate.fixes.model import Fix, FixSettings, Judge, Proposal, Rejection
from storygate.story.findings import Finding
from storygate_ui.session import Session
from storygate_ui.wording import language, say

if TYPE_CHECKING:
    from storygate.checker import Checker
    from storygate.gate.report import Report

_LOG_LINES = 2000


class Fixer(QObject):
    proposed = Signal(object)
    """(Proposal) for a finding of the latest report."""
    menu_opening = Signal(object, object)
    """(QMenu, Finding): other features add their ways to mend it."""

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self.log: deque[str] = deque(maxlen=_LOG_LINES)
        self.model_judge: Callable[[], Judge | None] = lambda: None
        """The semantic feature sets this."""
        self._session = session
        self._proposals: dict[int, Proposal] = {}
        self._asked: set[int] = set()
        session.report_ready.connect(self._forget)
        session.opened.connect(self.log.clear)

    def proposal(self, finding: Finding) -> Proposal | None:
        """If it is not ready, it is asked for, and `proposed` follows."""
        report = self._session.report
        if report and id(finding) not in self._asked:
            self._asked.add(id(finding))

            def work(checker: Checker, latest: Report) -> Proposal | None:
                from storygate.fixes.proposal import propose

                return propose(finding, report, checker) if latest is report else None

            self._session.work.run_job(work, lambda proposal: self._check_meaning(proposal, report))
        return self._proposals.get(id(finding))

    def judge(self, report: Report) -> Judge | None:
        return self.model_judge() if report.story.decisions.single(FixSettings).semantic_check else None

    def apply(self, fix: Fix, report: Report) -> None:
        self._session.apply(fix.change, say(fix.label), base=report.story)

    def dismiss(self, finding: Finding, report: Report) -> None:
        from storygate.fixes.canon import dismissal

        self._session.apply(dismissal(finding, report.story.book), self.tr("Dismiss"), base=report.story)

    def restore(self, finding: Finding) -> None:
        from storygate.fixes.canon import restoration

        self._session.apply(restoration(finding, self._session.story), self.tr("Show again"))

    def note(self, rejections: Iterable[Rejection]) -> None:
        self.log.extend(line for each in rejections if (line := each.log_line(language())) not in self.log)

    def _check_meaning(self, proposal: Proposal | None, report: Report) -> None:
        from storygate.fixes.proposal import judged

        if proposal is None:
            return
        judge = self.judge(report)
        if judge and any(fix.change.edits for fix in proposal.fixes):
            self._session.work.run_long(
                self.tr("Asking the model about the fixes"),
                lambda progress: judged(proposal, judge),
                lambda final: self._offer(final, report),
            )
        else:
            self._offer(proposal, report)

    def _offer(self, proposal: Proposal, report: Report) -> None:
        self.note(proposal.rejections)
        if report is self._session.report:
            self._proposals[id(proposal.finding)] = proposal
            self.proposed.emit(proposal)

    def _forget(self) -> None:
        self._proposals.clear()
        self._asked.clear()
