"""The writer's word on the cast: add, edit, confirm, reject, merge and split. New names are proposed as they appear."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, QTimer
from PySide6.QtWidgets import QCheckBox, QDialogButtonBox

from storygate.story.bible import Entity, Standing
from storygate.story.errors import StorygateError
from storygate.story.snapshot import Change, Story
from storygate_ui.choices import choice, entities
from storygate_ui.dialogs import Dialog, show_dialog
from storygate_ui.inspector.panel import Inspector
from storygate_ui.wording import menu_text

if TYPE_CHECKING:
    from storygate.checker import Checker
    from storygate.gate.report import Report
    from storygate_ui.shell.window import MainWindow

_PROPOSE_AFTER_MS = 1500
_CHAPTERS_LOOKED_AT = 2


class CastCommands(QObject):
    def __init__(self, window: MainWindow, panel: Inspector) -> None:
        super().__init__(window)
        self._window, self._session, self._panel = window, window.session, panel
        self.lull = QTimer(self, singleShot=True, interval=_PROPOSE_AFTER_MS)
        self.lull.timeout.connect(self._look_for_names)
        self._session.report_ready.connect(lambda: self.lull.start())
        self._session.chapter_changed.connect(lambda: self.lull.start())
        panel.add_wanted.connect(lambda: self.edit(None))
        panel.edit_wanted.connect(self.edit)
        panel.judged.connect(self._judge)
        window.add_action("story/names", self.tr("Add a name…"), lambda: self.edit(None))
        window.add_action("story/names", self.tr("Confirm all discovered names"), self._confirm_all)

    def edit(self, entity: Entity | None, name: str = "") -> None:
        from storygate_ui.inspector.entity_dialog import EntityDialog

        dialog = EntityDialog(self._window, self._session.story, entity, name)

        def instead(text: str, run: Callable[[], object]) -> None:
            button = dialog.buttons.addButton(text, QDialogButtonBox.ButtonRole.ResetRole)
            button.clicked.connect(dialog.reject)
            button.clicked.connect(run)

        if entity:
            instead(self.tr("Merge…"), lambda: self._merge(entity))
            if entity.aliases:
                instead(self.tr("Split…"), lambda: self._split(entity))
            instead(self.tr("Remove"), lambda: self._judge(entity, False))
        show_dialog(dialog, lambda: self._apply(dialog.change, dialog.windowTitle()))

    def _judge(self, entity: Entity, real: bool) -> None:
        from storygate.reader.cast.changes import confirm, reject

        label = self.tr("Confirm a name") if real else self.tr("Reject a name")
        self._apply(lambda story: (confirm if real else reject)(story, entity), label)

    def _confirm_all(self) -> None:
        from storygate.reader.cast.changes import confirm

        found = [each for each in self._session.story.bible.entities if each.standing is Standing.DISCOVERED]
        self._apply(lambda story: confirm(story, *found), self.tr("Confirm a name"))

    def _merge(self, entity: Entity) -> None:
        from storygate.reader.cast.changes import merge

        title, bible = self.tr("Merge"), self._session.story.bible
        dialog = Dialog(self._window, title, title, self.tr("“{name}” is another name for:").format(name=entity.name))
        kept = choice([other for other in entities(bible, entity.kind) if other[0] != entity.id])
        dialog.body.addWidget(kept)
        dialog.allow(kept.count() > 0)
        show_dialog(
            dialog, lambda: self._apply(lambda story: merge(story, bible.by_id[kept.currentData()], entity), title)
        )

    def _split(self, entity: Entity) -> None:
        from storygate.reader.cast.changes import split

        title = self.tr("Split")
        dialog = Dialog(self._window, title, title, self.tr("Tick the names that belong to someone else."))
        boxes = {name: QCheckBox(menu_text(name)) for name in entity.spellings}
        for box in boxes.values():
            dialog.body.addWidget(box)
        ticked = (name for name, box in boxes.items() if box.isChecked())
        show_dialog(dialog, lambda: self._apply(lambda story: split(story, entity, ticked), title))

    def _apply(self, change: Callable[[Story], Change], label: str) -> None:
        try:
            self._session.apply(change(self._session.story), label)
        except StorygateError as error:
            self._session.failed.emit(error)

    def _look_for_names(self) -> None:
        chapter = self._session.chapter

        def work(checker: Checker, report: Report) -> list[Entity]:
            from storygate.reader.cast.proposals import propose

            book = report.story.book
            last = book.positions.get(chapter, -1) + 1
            recent = book.chapters[max(0, last - _CHAPTERS_LOOKED_AT) : last]
            return propose(report.story.bible, book, [each.id for each in recent]) if recent else []

        self._session.work.run_job(work, self._panel.propose, key=self)
