"""Keeps the page's title and type in step with the open chapter."""

from PySide6.QtCore import QObject, QTimer

from storygate.manuscript.binder import updated
from storygate.story.snapshot import Story
from storygate_ui.editor.page import Page
from storygate_ui.session import Session

_TITLE_PAUSE_MS = 1500


class Heading(QObject):
    def __init__(self, page: Page, session: Session) -> None:
        super().__init__(page)
        self._page = page
        self._title = page.title
        self._session = session
        self._titled = ""
        pause = QTimer(self, singleShot=True, interval=_TITLE_PAUSE_MS)
        self._title.textEdited.connect(lambda: pause.start())
        for done in (pause.timeout, self._title.editingFinished, session.flushing):
            done.connect(self._keep_title)
        session.story_changed.connect(self._show_title)
        session.story_changed.connect(self._follow_language)
        session.chapter_changed.connect(self._show_chapter)

    def _keep_title(self) -> None:
        story, title = self._session.story, self._title.text().strip()
        if self._title.isModified() and title and self._titled in story.book.positions:
            self._title.setModified(False)
            if title != story.book.chapter(self._titled).title:
                self._session.replace(updated(story, [self._titled], title=title), self.tr("Rename chapter"))
            self._show_title()

    def _show_chapter(self) -> None:
        self._title.setModified(False)
        self._show_title()
        self._page.set_language(self._session.story.book.language)

    def _follow_language(self, story: Story) -> None:
        """A new book has no language until something is typed."""
        if story.book.language != self._page.language:
            self._page.set_language(story.book.language)

    def _show_title(self) -> None:
        if not self._title.isModified():
            self._titled = chapter = self._session.chapter
            title = self._session.story.book.chapter(chapter).title if chapter else ""
            self._title.setEnabled(bool(chapter))
            self._title.setReadOnly(not chapter)
            if title != self._title.text().strip():
                self._title.setText(title)
                self._title.setCursorPosition(0)
