"""Making, opening, saving and leaving projects."""

from __future__ import annotations

import logging
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from itertools import count
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, QTimer, Signal
from PySide6.QtGui import QCloseEvent
from PySide6.QtWidgets import QDialogButtonBox

from storygate.store import Problem, Project, ProjectError, backups_of
from storygate.story.book import Book, Chapter
from storygate.story.snapshot import Story
from storygate_ui.background import Task
from storygate_ui.dialogs import Dialog, ask_path, ask_text, documents_folder, file_name, show_dialog
from storygate_ui.preferences import settings
from storygate_ui.shell import recent
from storygate_ui.shell.recent import SUFFIX
from storygate_ui.wording import explain

if TYPE_CHECKING:
    from storygate_ui.shell.window import MainWindow

_BACKUP_CHECK_MS = 10 * 60 * 1000
_log = logging.getLogger(__name__)


def unused_path(title: str) -> Path:
    """In the documents folder, which is made if it can be."""
    folder, name = documents_folder(), file_name(title)
    with suppress(OSError):
        folder.mkdir(parents=True, exist_ok=True)
    return _unused(folder, name)


def _unused(folder: Path, name: str) -> Path:
    paths = (folder / f"{name}{f' {n}' if n > 1 else ''}{SUFFIX}" for n in count(1))
    return next(path for path in paths if not path.exists())


class Projects(QObject):
    import_wanted = Signal(object)
    """(Path) Something that is not a project has been opened."""
    backups_wanted = Signal(object)
    """(Path)"""
    leaving = Signal()
    """The story is saved, and is about to be closed."""

    def __init__(self, window: MainWindow) -> None:
        super().__init__(window)
        self._window = window
        self._session = window.session
        self._failure = ""
        self._session.save_failed.connect(self._on_save_failed)
        self._session.saved.connect(self._on_saved)
        self._session.chapter_changed.connect(self._remember_place)
        window.closing.connect(self._on_closing)
        timer = QTimer(self, interval=_BACKUP_CHECK_MS)
        timer.timeout.connect(self.back_up_meanwhile)
        timer.start()

    def ask_new(self) -> None:
        def create(title: str) -> None:
            self.create(Story(Book((Chapter.new(self.tr("Chapter {number}").format(number=1)),), title)))

        ask_text(self._window, self.tr("What is the book called?"), self.tr("Create"), self.tr("Untitled"), create)

    def ask_open(self) -> None:
        ask_path(self._window, self.tr("Open a project"), self._filter(), self.open)

    def create(self, story: Story) -> None:
        """In the documents folder, under the book's title."""

        def make() -> None:
            path = unused_path(story.book.title)
            try:
                self.adopt(Project.create(path, story))
            except ProjectError as error:
                self._session.open(story)
                self._on_save_failed(error)
            else:
                self._session.notified.emit(self.tr("The project is saved as {path}").format(path=path))

        self._leave(make)

    def open(self, path: Path) -> None:
        if path.suffix.lower() != SUFFIX:
            self.import_wanted.emit(path)
        elif not (self._session.project and self._session.project.path == path.resolve()):
            self._leave(partial(self._open, path))

    def adopt(self, project: Project, on_page: str = "") -> None:
        """Goes on in a project that is already open. `on_page` is as for `Session.open`."""
        self._failure = ""
        self._session.open(project.story, project, recent.place_in(project.path), on_page=on_page)
        self._remember()
        QTimer.singleShot(20_000, self, self.back_up_meanwhile)

    def close(self) -> None:
        def close() -> None:
            settings().remove("last_project")
            self._session.open(None)

        self._leave(close)

    def save(self) -> bool:
        self._session.flushing.emit()
        return self._session.save()

    def ask_save_as(self, then: Callable[[], object] | None = None) -> None:
        def save_as(path: Path) -> None:
            self._session.flushing.emit()
            if path.suffix.lower() != SUFFIX:
                # "Book 1.5" seems to have an extension already, and would not open as a project.
                path = _unused(path.parent, path.name)
            try:
                self._session.save_as(path)
            except ProjectError as error:
                self._on_save_failed(error)
                return
            self._remember()
            if then:
                then()

        suggested = file_name(self._session.story.book.title) + SUFFIX
        ask_path(self._window, self.tr("Save the project as"), self._filter(), save_as, suggested)

    def _filter(self) -> str:
        return self.tr("Storygate projects") + f" (*{SUFFIX})"

    def _open(self, path: Path) -> None:
        try:
            self.adopt(Project.open(path))
        except ProjectError as error:
            choices: dict[str, Callable[[], object]] = {}
            if error.problem in (Problem.READ_ONLY, Problem.IN_USE):
                choices[self.tr("Open a copy")] = partial(self._open_copy, path)
            elif backups_of(path.resolve()):
                choices[self.tr("Restore a backup…")] = partial(self.backups_wanted.emit, path.resolve())
            self._window.banner.announce(explain(error), choices)

    def _open_copy(self, path: Path) -> None:
        try:
            self.create(Project.open(path, read_only=True).story)
        except ProjectError as error:
            self._session.failed.emit(error)

    def _remember(self) -> None:
        if project := self._session.project:
            settings().setValue("last_project", str(project.path))
            recent.add(project.path)

    def _remember_place(self) -> None:
        if project := self._session.project:
            recent.keep_place(project.path, self._session.selection())

    def back_up_meanwhile(self) -> None:
        """On a thread: copying a long book would stop the keys."""
        if project := self._session.project:
            self._backup = Task("")
            self._backup.start(lambda _: project.back_up(), lambda _: None, self._on_backup_failed)

    def _back_up(self) -> None:
        try:
            if self._session.project:
                self._session.project.back_up()
        except ProjectError as error:
            self._on_backup_failed(error)

    def _on_backup_failed(self, error: Exception) -> None:
        _log.warning("No backup was made: %s", error)
        self._session.notified.emit(self.tr("No backup was made. {reason}").format(reason=explain(error)))

    def _put_away(self) -> bool:
        """False if something would be lost by leaving the story now."""
        self._window.editor.finish_composing()
        if not self.save() or (self._failure and not self._session.project):
            return False
        self._remember_place()
        self._back_up()
        self.leaving.emit()
        return True

    def _leave(self, then: Callable[[], object]) -> None:
        if self._put_away():
            then()
        else:
            self._ask_unsaved(then)

    def _ask_unsaved(self, then: Callable[[], object]) -> None:
        def discard() -> None:
            dialog.reject()
            self._failure = ""
            self._session.open(None)
            then()

        dialog = Dialog(self._window, self.tr("Your latest changes are not saved"), self.tr("Save As…"), self._failure)
        role = QDialogButtonBox.ButtonRole.DestructiveRole
        dialog.buttons.addButton(self.tr("Discard them"), role).clicked.connect(discard)
        show_dialog(dialog, partial(self.ask_save_as, then))

    def _on_closing(self, event: QCloseEvent) -> None:
        if not self._put_away():
            event.ignore()
            self._ask_unsaved(lambda: QTimer.singleShot(0, self._window, self._window.close))

    def _on_save_failed(self, error: Exception) -> None:
        self._failure = self.tr("Not saved, but your text is still here. {reason}").format(reason=explain(error))
        self._window.banner.announce(
            self._failure, {self.tr("Save As…"): self.ask_save_as, self.tr("Try again"): self.save}
        )

    def _on_saved(self) -> None:
        if self._failure and self._session.project:
            if self._window.banner.label.text() == self._failure:
                self._window.banner.hide()
            self._failure = ""
