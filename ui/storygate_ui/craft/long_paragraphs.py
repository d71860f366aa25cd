"""Qt lays a whole paragraph out again at each key, so one that runs for many pages is offered a way out."""

from PySide6.QtCore import QObject

from storygate.manuscript.long_paragraphs import breaks_for, has_long_paragraph
from storygate.story.snapshot import Change
from storygate_ui.shell.window import MainWindow


class LongParagraphs(QObject):
    def __init__(self, window: MainWindow) -> None:
        super().__init__(window)
        self._window, self._session = window, window.session
        self._offered_in = ""
        self._offer = self.tr("A paragraph in this chapter runs for many pages, so typing in it will be slow.")
        self._session.chapter_changed.connect(self._look)
        self._session.typed.connect(self._look)

    def _look(self) -> None:
        banner, chapter = self._window.banner, self._session.chapter
        if not has_long_paragraph(self._window.editor.text()):
            self._offered_in = ""
            if banner.label.text() == self._offer:
                banner.hide()
        elif chapter != self._offered_in and banner.isHidden():
            self._offered_in = chapter
            banner.announce(self._offer, {self.tr("Break it into paragraphs"): self._break_up})

    def _break_up(self) -> None:
        chapter = self._session.story.book.chapter(self._session.chapter)
        self._session.apply(Change(breaks_for(chapter)), self.tr("Break it into paragraphs"))
        self._look()
