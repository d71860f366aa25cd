"""Manuscripts, bibles and the sample, on their way in."""

from __future__ import annotations

from dataclasses import replace
from functools import partial
from importlib.resources import files
from pathlib import Path

from PySide6.QtCore import QObject

from storygate.manuscript import SOURCE_SUFFIXES, Manuscript, chapters, read_manuscript
from storygate.manuscript.counts import count
from storygate.story.bible import Bible
from storygate.story.book import Book
from storygate.story.message import Language
from storygate.story.progress import Progress
from storygate.story.snapshot import Change, Story
from storygate_ui.dialogs import ask_path, show_dialog
from storygate_ui.shell.window import MainWindow
from storygate_ui.transfer.preview import ImportPreview

_BIBLE_SUFFIXES = (".json", ".csv")


class Importing(QObject):
    def __init__(self, window: MainWindow) -> None:
        super().__init__(window)
        self._window = window
        self._session = window.session

    def ask_file(self, *, append: bool = False) -> None:
        patterns = " ".join(f"*{suffix}" for suffix in SOURCE_SUFFIXES)
        name_filter = self.tr("Manuscripts") + f" ({patterns})"
        ask_path(self._window, self.tr("Import a manuscript"), name_filter, partial(self.start, append=append))

    def ask_folder(self) -> None:
        ask_path(self._window, self.tr("Import a folder of chapters"), "", self.start)

    def ask_bible(self) -> None:
        ask_path(self._window, self.tr("Import a bible"), self.tr("Bibles") + " (*.json *.csv)", self._merge_bible)

    def start(self, path: Path, *, append: bool = False) -> None:
        def read(progress: Progress) -> tuple[Manuscript, list[int]]:
            manuscript = read_manuscript(path)
            book, counts = manuscript.book, list[int]()
            for chapter in book.chapters:
                progress(len(counts), len(book.chapters))
                counts.append(count(chapter.text, book.language, chapter.title))
            return manuscript, counts

        if path.suffix.lower() in _BIBLE_SUFFIXES and self._session.is_open:
            self._merge_bible(path)
        else:
            self._session.work.run_long(self.tr("Reading the file…"), read, lambda found: self._preview(*found, append))

    def open_sample(self, language: Language) -> None:
        def read(progress: Progress) -> Story:
            from storygate.manuscript.bible_file import read_bible

            source = Path(str(files("storygate_resources") / "samples" / f"{language}.txt"))
            book = read_manuscript(source).book
            title = book.front_matter.partition("\n")[0].strip("《》 ")[:40] or self.tr("Sample story")
            return Story(replace(book, title=title), _cast_of(book, read_bible(source.with_suffix(".json")), progress))

        self._session.work.run_long(self.tr("Opening the sample…"), read, self._window.projects.create)

    def _preview(self, manuscript: Manuscript, counts: list[int], append: bool) -> None:
        def accepted() -> None:
            book = manuscript.book
            if dialog.published.isChecked():
                book = replace(book, chapters=tuple(replace(chapter, published=True) for chapter in book.chapters))
            bible = dialog.bible
            if dialog.appending:
                self._append(book, bible)
            else:
                label = self.tr("Finding the cast…")
                self._session.work.run_long(
                    label, lambda progress: Story(book, _cast_of(book, bible, progress)), self._window.projects.create
                )

        open_title = self._session.story.book.title if self._session.is_open else None
        dialog = ImportPreview(self._window, manuscript, counts, open_title)
        if append:
            dialog.choose_appending()
        show_dialog(dialog, accepted)

    def _append(self, book: Book, bible: Bible | None) -> None:
        from storygate.manuscript.bible_file import merge_bibles

        def add(found: Bible | None) -> None:
            story = chapters.append(self._session.story, book)
            story = story.apply(Change(bible=merge_bibles(story.bible, found))) if found else story
            self._session.replace(story, self.tr("Import chapters"))
            self._session.open_chapter(book.chapters[0].id)

        # Once there is a cast, discovery only proposes.
        if self._session.story.bible.entities:
            add(bible)
        else:
            self._session.work.run_long(self.tr("Finding the cast…"), partial(_cast_of, book, bible), add)

    def _merge_bible(self, path: Path) -> None:
        from storygate.manuscript.bible_file import merge_bibles, read_bible

        def merge(imported: Bible) -> None:
            self._session.apply(
                Change(bible=merge_bibles(self._session.story.bible, imported)), self.tr("Import a bible")
            )
            self._session.notified.emit(self.tr("Names imported: {count}").format(count=len(imported.entities)))

        book = self._session.story.book
        self._session.work.run_long(
            self.tr("Reading the file…"), lambda progress: _cast_of(book, read_bible(path), progress), merge
        )


def _cast_of(book: Book, bible: Bible | None, progress: Progress) -> Bible:
    from storygate.reader.cast import complete, discover

    return complete(bible, book) if bible else discover(book, progress)
