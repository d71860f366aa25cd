"""Asks for a rewrite or the next scene, and shows it. It reaches the manuscript only when the writer accepts."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject
from PySide6.QtWidgets import QLineEdit

from storygate.story.findings import Finding
from storygate.story.progress import Progress
from storygate_ui.cards import Card
from storygate_ui.dialogs import Dialog, show_dialog
from storygate_ui.violations.difference import before_and_after
from storygate_ui.wording import escaped, say

if TYPE_CHECKING:
    from storygate.checker import Checker
    from storygate.gate.report import Report
    from storygate.semantic.client import ModelClient
    from storygate.semantic.drafting import Draft, Drafter
    from storygate_ui.shell.window import MainWindow


class Drafts(QObject):
    def __init__(self, window: MainWindow, client: Callable[[], ModelClient | None]) -> None:
        super().__init__(window)
        self._window, self._session, self._client = window, window.session, client

    def rewrite(self, finding: Finding) -> None:
        made_by = self._session.report
        self._ask(self.tr("Rewrite"), lambda drafter, progress: drafter.rewrite(finding, progress), made_by)

    def next_scene(self) -> None:
        title, chapter = self.tr("Draft the next scene"), self._session.chapter
        explanation = self.tr("The model gets this chapter's plan, the story so far and the previous scene.")
        dialog = Dialog(self._window, title, self.tr("Draft it"), explanation)
        field = QLineEdit(placeholderText=self.tr("What should happen (optional)"))
        dialog.body.addWidget(field)

        def accepted() -> None:
            wish = field.text()
            self._session.save()
            self._ask(title, lambda drafter, progress: drafter.next_scene(chapter, wish, progress))

        if chapter:
            show_dialog(dialog, accepted)

    def _ask(self, title: str, write: Callable[[Drafter, Progress], Draft], needed: Report | None = None) -> None:
        def start(checker: Checker, report: Report) -> None:
            from storygate.semantic.drafting import Drafter

            if needed and report is not needed:
                self._session.notified.emit(self.tr("The text has changed since then, so nothing was done."))
            elif client := self._client():
                drafter = Drafter(report, checker, client)
                self._session.work.run_long(
                    title, lambda progress: write(drafter, progress), lambda draft: self._offer(title, draft, report)
                )

        self._session.work.run_job(lambda checker, report: (checker.fork(), report), lambda pair: start(*pair))

    def _offer(self, title: str, draft: Draft, report: Report) -> None:
        if draft.objection:
            verdict = self.tr("After {attempts} attempts it still fails the gate. {why}")
            verdict = verdict.format(attempts=draft.attempts, why=say(draft.objection))
        else:
            verdict = self.tr("It passes the gate. Nothing changes unless you accept it.")
        dialog = Dialog(
            self._window, title, self.tr("Accept anyway") if draft.objection else self.tr("Accept"), verdict
        )
        card = Card(title)
        card.show_html(before_and_after(draft.before, draft.text) if draft.before else escaped(draft.text))
        dialog.body.addWidget(card)
        dialog.resize(620, 460)
        show_dialog(dialog, lambda: self._session.apply(draft.change, title, base=report.story))
