"""Going back: to a chapter's earlier text, to before a batch change, or to a backup."""

from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import QLocale, QObject
from PySide6.QtWidgets import QListWidget

from storygate.store import Project, ProjectError, backups_of, restore_backup
from storygate_ui.dialogs import Dialog, show_dialog
from storygate_ui.history.versions import VersionsDialog
from storygate_ui.shell.projects import unused_path
from storygate_ui.shell.window import MainWindow
from storygate_ui.wording import moment, named


class HistoryCommands(QObject):
    def __init__(self, window: MainWindow) -> None:
        super().__init__(window)
        self._window = window
        self._session = window.session
        self._add("chapter/history", self.tr("History…"), self._show_versions, "Ctrl+Shift+Y")
        self._add("file/backups", self.tr("Go back to before a batch change…"), self._show_snapshots)
        self._add("file/backups", self.tr("Back up now"), self._back_up)
        self._add("file/backups", self.tr("Restore a backup…"), lambda project: self._show_backups(project.path))
        window.projects.backups_wanted.connect(self._show_backups)

    def _add(self, menu: str, text: str, run: Callable[[Project], object], shortcut: str | None = None) -> None:
        def with_project() -> None:
            self._window.projects.save()
            try:
                if self._session.project:
                    run(self._session.project)
            except ProjectError as error:
                self._session.failed.emit(error)

        self._window.add_action(menu, text, with_project, shortcut)

    def _show_versions(self, project: Project) -> None:
        def restore() -> None:
            story = self._session.story.with_text(chapter, dialog.text)
            self._session.replace(story, self.tr("Restore a version"), snapshot=True)

        if chapter := self._session.chapter:
            dialog = VersionsDialog(self._window, project, self._session.story.book.chapter(chapter))
            show_dialog(dialog, restore)

    def _show_snapshots(self, project: Project) -> None:
        def restore(row: int) -> None:
            story = project.restored(snapshots[row], self._session.story)
            self._session.replace(story, self.tr("Go back to before a batch change"), snapshot=True)

        snapshots, line = project.snapshots(), self.tr("{time} · {command} · chapters: {count}")
        self._choose(
            self.tr("Go back to before a batch change"),
            self.tr("The chapters that it changed go back to how they were then. You can undo this."),
            [line.format(time=moment(each.taken_at), command=each.name, count=each.chapters) for each in snapshots],
            restore,
        )

    def _back_up(self, project: Project) -> None:
        if backup := project.back_up(force=True):
            self._session.notified.emit(self.tr("Backed up to {path}").format(path=backup.path))

    def _show_backups(self, path: Path) -> None:
        def restore(row: int) -> None:
            target = unused_path(self.tr("{title} (restored)").format(title=path.stem[:40]))
            restore_backup(backups[row], target)
            self._window.projects.open(target)

        backups = backups_of(path)
        self._choose(
            self.tr("Restore a backup"),
            self.tr("The backup opens as a new project. The present file is left as it is."),
            [f"{moment(backup.taken_at)} · {QLocale().formattedDataSize(backup.size)}" for backup in backups],
            restore,
        )

    def _choose(self, title: str, explanation: str, rows: list[str], chosen: Callable[[int], object]) -> None:
        dialog = Dialog(
            self._window, title, self.tr("Restore"), explanation if rows else self.tr("There are none yet.")
        )
        listing = named(QListWidget(), title)
        listing.addItems(rows)
        listing.setCurrentRow(0)
        dialog.body.addWidget(listing)
        dialog.allow(bool(rows))
        show_dialog(dialog, lambda: chosen(listing.currentRow()))


def install(window: MainWindow) -> None:
    HistoryCommands(window)
