"""Fix all safe: a preview, a snapshot, and one undo step."""

from __future__ import annotations

from typing import TYPE_CHECKING

from PySide6.QtCore import QObject

from storygate.fixes.model import Judge
from storygate.story.message import Message, verbatim
from storygate.story.progress import Progress
from storygate_ui.cards import Card, tinted
from storygate_ui.dialogs import Dialog, show_dialog
from storygate_ui.violations.difference import before_and_after
from storygate_ui.violations.fixer import Fixer

if TYPE_CHECKING:
    from storygate.checker import Checker
    from storygate.fixes.batch import SafeRepairs
    from storygate.gate.report import Report
    from storygate_ui.shell.window import MainWindow


class FixAll(QObject):
    def __init__(self, window: MainWindow, fixer: Fixer) -> None:
        super().__init__(window)
        self._window, self._session, self._fixer = window, window.session, fixer

    def start(self, verdicts: Judge | None = None) -> None:
        def work(checker: Checker, report: Report) -> tuple[SafeRepairs, Report]:
            from storygate.fixes.batch import safe_repairs

            return safe_repairs(report, checker, verdicts), report

        self._session.save()
        self._session.notified.emit(self.tr("Looking for safe fixes…"))
        after = self._preview if verdicts else self._ask_model
        self._session.work.run_job(work, lambda result: after(*result), key=self)

    def _ask_model(self, safe: SafeRepairs, report: Report) -> None:
        judge = self._fixer.judge(report)
        if judge is None or not safe.repairs:
            self._preview(safe, report)
            return

        def work(progress: Progress) -> dict[tuple[str, str], Message | None]:
            verdicts = {}
            for done, (finding, fix) in enumerate(safe.repairs):
                progress(done, len(safe.repairs))
                verdicts[fix.before, fix.after] = judge(finding, fix)
            return verdicts

        # The model is too slow for the checker's thread, so its answers are gathered first and the batch proven again.
        unasked = verbatim(self.tr("The model was not asked about it."))
        self._session.work.run_long(
            self.tr("Asking the model about the fixes"),
            work,
            lambda verdicts: self.start(lambda finding, fix: verdicts.get((fix.before, fix.after), unasked)),
        )

    def _preview(self, safe: SafeRepairs, report: Report) -> None:
        self._fixer.note(safe.rejections)
        if not safe.repairs:
            self._session.notified.emit(self.tr("No fix is safe to make without asking you."))
            return
        explanation = self.tr("Safe fixes: {count}. A snapshot is taken first, and one Undo takes them all back.")
        dialog = Dialog(
            self._window, self.tr("Fix all safe"), self.tr("Fix them"), explanation.format(count=len(safe.repairs))
        )
        card = Card(self.tr("The changes"))
        title = report.story.book.chapter
        card.show_html(
            "".join(
                f"<p>{tinted(title(finding.span.chapter).title)}<br>{before_and_after(fix.before, fix.after)}</p>"
                for finding, fix in safe.repairs
            )
        )
        dialog.body.addWidget(card)
        dialog.resize(640, 480)
        show_dialog(dialog, lambda: self._apply(safe, report))

    def _apply(self, safe: SafeRepairs, report: Report) -> None:
        from storygate.fixes.batch import combined

        self._session.apply(combined(safe.repairs), self.tr("Fix all safe"), base=report.story, snapshot=True)
