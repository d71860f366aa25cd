"""The book, a chapter or the bible, on the way out."""

from functools import partial
from pathlib import Path

from PySide6.QtCore import QObject
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QComboBox, QFormLayout

from storygate_ui.choices import ChapterRange
from storygate_ui.dialogs import Dialog, ask_path, file_name, show_dialog
from storygate_ui.shell.window import MainWindow
from storygate_ui.wording import named


class Exporting(QObject):
    def __init__(self, window: MainWindow) -> None:
        super().__init__(window)
        self._window = window
        self._session = window.session

    def ask_book(self) -> None:
        self._session.flushing.emit()
        book = self._session.story.book
        dialog = Dialog(self._window, self.tr("Export"), self.tr("Export…"))
        formats = named(QComboBox(), self.tr("Format"))
        for name, suffix in (
            (self.tr("Plain text"), ".txt"),
            ("Markdown", ".md"),
            ("Word", ".docx"),
            ("EPUB", ".epub"),
        ):
            formats.addItem(f"{name} (*{suffix})", suffix)
        form = QFormLayout()
        form.addRow(self.tr("Format"), formats)
        chosen = ChapterRange(form, book, (self.tr("From"), self.tr("To")))
        dialog.body.addLayout(form)

        def ask_where() -> None:
            from storygate.manuscript.export import export_book

            part = chosen.chapters() if chosen.chapters() != book.chapters else None

            def write(path: Path) -> None:
                self._session.work.run_long(
                    self.tr("Exporting…"), partial(export_book, book, path, part), lambda _: self._announce(path)
                )

            name = file_name(book.title) + formats.currentData()
            ask_path(self._window, self.tr("Export"), formats.currentText(), write, name)

        show_dialog(dialog, ask_where)

    def ask_bible(self, suffix: str) -> None:
        def write(path: Path) -> None:
            from storygate.manuscript.bible_file import write_bible

            bible = self._session.story.bible
            self._session.work.run_long(
                self.tr("Exporting…"), lambda _: write_bible(bible, path), lambda _: self._announce(path)
            )

        name = file_name(self._session.story.book.title) + suffix
        ask_path(self._window, self.tr("Export"), f"{suffix[1:].upper()} (*{suffix})", write, name)

    def copy_chapter(self) -> None:
        from storygate.manuscript.export import for_pasting

        if self._session.chapter:
            QGuiApplication.clipboard().setText(for_pasting(self._session.story.book.chapter(self._session.chapter)))
            self._session.notified.emit(self.tr("The chapter is copied, ready to paste into a publishing site."))

    def _announce(self, path: Path) -> None:
        self._session.notified.emit(self.tr("Exported to {path}").format(path=path))
