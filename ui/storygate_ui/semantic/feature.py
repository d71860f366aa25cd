"""Puts the model's commands and status into the window."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject
from PySide6.QtWidgets import QMenu

from storygate.fixes.model import Judge
from storygate.semantic.endpoint import host_of, store_key
from storygate.story.errors import StorygateError
from storygate.story.findings import Finding
from storygate.story.reviews import ReviewSettings
from storygate.story.snapshot import Change
from storygate_ui.dialogs import show_dialog
from storygate_ui.semantic.connection import Connection
from storygate_ui.semantic.drafts import Drafts
from storygate_ui.semantic.reviewing import Reviewing
from storygate_ui.semantic.settings_dialog import ModelDialog
from storygate_ui.violations.fixer import Fixer
from storygate_ui.wording import escaped

if TYPE_CHECKING:
    from storygate.semantic.client import ModelClient
    from storygate_ui.shell.window import MainWindow


class Semantic(QObject):
    def __init__(self, window: MainWindow) -> None:
        super().__init__(window)
        self._window, self._session = window, window.session
        self._connection = Connection.load()
        self._typed_key = ""
        self._model: ModelClient | None = None
        self._judge: Judge | None = None
        self.reviewing = Reviewing(window, self._client)
        self._drafts = Drafts(window, self._client)
        window.statusBar().addPermanentWidget(self.reviewing.status)
        window.add_action("story/model", self.tr("Model…"), self._ask_settings)
        self._actions = [
            window.add_action("story/model", text, run, shortcut, needs_story=False)
            for text, run, shortcut in (
                (self.tr("Review this chapter"), self.reviewing.review_chapter, "Ctrl+Alt+R"),
                (self.tr("Review the whole book…"), self.reviewing.review_book, None),
                (self.tr("Draft the next scene…"), self._drafts.next_scene, None),
            )
        ]
        if fixer := window.findChild(Fixer):
            fixer.model_judge = self._model_judge
            fixer.menu_opening.connect(self._offer_rewrite)
        self._session.opened.connect(self._show_state)
        self._show_state()

    def _client(self) -> ModelClient | None:
        """The one way to the model, so nothing is sent while it is off."""
        if self._connection.enabled and self._model is None:
            try:
                self._model = self._connection.client(self._typed_key)
            except StorygateError as error:
                self._session.failed.emit(error)
        return self._model

    def _model_judge(self) -> Judge | None:
        if self._judge is None and (client := self._client()):
            from storygate.semantic.judge import ModelJudge

            self._judge = ModelJudge(client)
        return self._judge

    def _offer_rewrite(self, menu: QMenu, finding: Finding) -> None:
        if self._connection.enabled and finding.span.chapter:
            menu.addAction(self.tr("Ask the model to rewrite…"), partial(self._drafts.rewrite, finding))

    def _ask_settings(self) -> None:
        confidence = self._session.story.decisions.single(ReviewSettings).confidence_percent
        dialog = ModelDialog(self._window, self._connection, confidence)

        def accepted() -> None:
            self._use(dialog.connection(), dialog.key.text().strip())
            if dialog.confidence.value() != confidence:
                settings = ReviewSettings(confidence_percent=dialog.confidence.value())
                self._session.apply(Change(put=(settings,)), self.tr("Least confidence"))

        show_dialog(dialog, accepted)

    def _use(self, connection: Connection, key: str) -> None:
        self.reviewing.stop()
        self._typed_key = key or (self._typed_key if connection.base_url == self._connection.base_url else "")
        self._connection, self._model, self._judge = connection, None, None
        connection.store()
        self._show_state()
        try:
            if key:
                store_key(connection.base_url, key)
        except StorygateError as error:
            self._session.failed.emit(error)

    def _show_state(self) -> None:
        on = self._connection.enabled and self._session.is_open
        self.reviewing.automatic = on and self._connection.automatic
        self.reviewing.status.setVisible(on)
        tip = self.tr("Reviews are sent to {host}.").format(host=host_of(self._connection.base_url))
        self.reviewing.status.setToolTip(escaped(tip))
        self.reviewing.show_status()
        for action in self._actions:
            action.setEnabled(on)


def install(window: MainWindow) -> None:
    Semantic(window)
