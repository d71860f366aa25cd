"""Tidying, the words to avoid, and the notes panel."""

from collections.abc import Sequence

from PySide6.QtCore import QObject
from PySide6.QtGui import QColor, QTextCharFormat
from PySide6.QtWidgets import QPlainTextEdit

from storygate.manuscript.at_hand import places_of
from storygate.story.book import Chapter, Edit
from storygate.story.notes import WritingSettings
from storygate.story.progress import Progress
from storygate.story.shift import edits_between
from storygate.story.snapshot import Change
from storygate_ui.craft.chapter_note import ChapterNote
from storygate_ui.craft.long_paragraphs import LongParagraphs
from storygate_ui.dialogs import Dialog, show_dialog
from storygate_ui.shell.window import MainWindow
from storygate_ui.theme import colors
from storygate_ui.wording import named

_MOST_MARKS = 500


class CraftCommands(QObject):
    def __init__(self, window: MainWindow) -> None:
        super().__init__(window)
        self._window = window
        self._session = session = window.session
        window.add_action("edit/tidy", self.tr("Tidy this chapter"), self._tidy_chapter, "Ctrl+Shift+T")
        window.add_action("edit/tidy", self.tr("Tidy the whole book"), self._tidy_book)
        window.add_action("edit/tidy", self.tr("Words to avoid…"), self._edit_avoided)
        for changed in (session.story_changed, session.chapter_changed, window.preferences_changed):
            changed.connect(self._mark_avoided)

    def _tidy_chapter(self) -> None:
        if self._session.chapter:
            self._tidy([self._session.story.book.chapter(self._session.chapter)])

    def _tidy_book(self) -> None:
        self._tidy(self._session.story.book.chapters)

    def _tidy(self, chapters: Sequence[Chapter]) -> None:
        base = self._session.story

        def work(progress: Progress) -> tuple[Edit, ...]:
            from storygate.manuscript.tidy import tidy

            edits: list[Edit] = []
            for done, chapter in enumerate(chapters):
                progress(done, len(chapters))
                edits += edits_between(chapter.id, chapter.text, tidy(chapter.text, base.book.language))
            return tuple(edits)

        def apply(edits: tuple[Edit, ...]) -> None:
            if not edits:
                self._session.notified.emit(self.tr("There was nothing to tidy."))
            elif self._session.apply(Change(edits), self.tr("Tidy"), base):
                message = self.tr("Places tidied: {count}. One undo takes it back.")
                self._session.notified.emit(message.format(count=len(edits)))

        self._session.work.run_long(self.tr("Tidying…"), work, apply)

    def _edit_avoided(self) -> None:
        def keep() -> None:
            words = tuple(dict.fromkeys(filter(None, map(str.strip, field.toPlainText().splitlines()))))
            writing = self._session.story.decisions.single(WritingSettings).model_copy(update={"avoided_words": words})
            self._session.apply(Change(put=(writing,)), dialog.windowTitle())

        explanation = self.tr("One word or phrase a line. Each gets a dotted underline wherever you use it.")
        dialog = Dialog(self._window, self.tr("Words to avoid"), self.tr("Apply"), explanation)
        field = named(QPlainTextEdit(tabChangesFocus=True), dialog.windowTitle())
        field.setPlainText("\n".join(self._session.story.decisions.single(WritingSettings).avoided_words))
        dialog.body.addWidget(field)
        field.setFocus()
        show_dialog(dialog, keep)

    def _mark_avoided(self) -> None:
        look = QTextCharFormat()
        look.setUnderlineStyle(QTextCharFormat.UnderlineStyle.DotLine)
        look.setUnderlineColor(QColor(colors().hint))
        look.setForeground(QColor(colors().hint))
        words = self._session.story.decisions.single(WritingSettings).avoided_words
        places = places_of(words, self._window.editor.text())[:_MOST_MARKS]
        self._window.editor.set_marks("avoided", [(start, end, look) for start, end in places])


def install(window: MainWindow) -> None:
    CraftCommands(window)
    LongParagraphs(window)
    note = ChapterNote(window.session)
    window.add_panel("left", note.accessibleName(), note)
