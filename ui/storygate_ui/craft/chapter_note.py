"""The writer's note on the open chapter."""

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QPlainTextEdit

from storygate.story.notes import Note, note_on
from storygate.story.snapshot import Change
from storygate_ui.session import Session

_PAUSE_MS = 800


class ChapterNote(QPlainTextEdit):
    """It has its own undo, so the manuscript's history passes over it."""

    def __init__(self, session: Session) -> None:
        super().__init__(tabChangesFocus=True)
        self.setObjectName("note")
        self.setAccessibleName(self.tr("Notes"))
        self.setPlaceholderText(self.tr("Notes on this chapter. They are not counted, checked or exported."))
        self._session = session
        self._chapter = ""
        pause = QTimer(self, singleShot=True, interval=_PAUSE_MS)
        pause.timeout.connect(self._keep)
        self.textChanged.connect(pause.start)
        session.flushing.connect(self._keep)
        session.opened.connect(lambda: self.document().setModified(False))
        session.chapter_changed.connect(self._show)

    def _keep(self) -> None:
        if self.document().isModified() and self._chapter:
            self.document().setModified(False)
            self._session.apply(Change(put=(Note.on(self._chapter, self.toPlainText()),)), "")

    def _show(self, chapter: str) -> None:
        self._keep()
        self._chapter = chapter
        self.setPlainText(note_on(self._session.story.decisions, chapter))
        self.document().setModified(False)
        self.setEnabled(bool(chapter))
