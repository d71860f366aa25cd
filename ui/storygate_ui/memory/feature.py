"""Puts the memory into the window: two tabs, a view, and its commands."""

from __future__ import annotations

from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject
from PySide6.QtWidgets import QMenu, QWidget

from storygate.story.book import Span
from storygate.story.progress import Progress
from storygate.story.sentences import sentence_around
from storygate_ui.dialogs import ask_path, ask_text, show_dialog
from storygate_ui.memory.chapter_panel import ChapterPanel
from storygate_ui.memory.context_panel import ContextPanel
from storygate_ui.transfer.derived import export_derived

if TYPE_CHECKING:
    from storygate.gate.report import Report
    from storygate.memory.sequel import Legacy
    from storygate_ui.shell.window import MainWindow


class MemoryCommands(QObject):
    def __init__(self, window: MainWindow) -> None:
        super().__init__(window)
        self._window, self._session = window, window.session
        chapter, context = ChapterPanel(window.session), ContextPanel(window.session)
        window.add_panel("right", self.tr("Facts"), chapter)
        window.add_panel("right", self.tr("Before you write"), context)
        window.add_view(self.tr("Memory"), self._build_view)
        window.preferences_changed.connect(chapter.refresh_if_shown)
        window.editor_menu_opening.connect(self._extend_menu)
        window.add_action("story/memory", self.tr("Copy what to know before writing"), context.copy)
        window.add_action("story/memory", self.tr("Priority of facts…"), self._set_priority)
        window.add_action("story/memory", self.tr("Continue from another book…"), self._ask_for_prequel)
        window.add_action("file/export", self.tr("Export chapter memory…"), self._export)

    def _build_view(self) -> QWidget:
        from storygate_ui.memory.view import MemoryView

        view = MemoryView(self._session)
        self._window.preferences_changed.connect(view.repaint_pane)
        return view

    def _extend_menu(self, menu: QMenu, spot: Span) -> None:
        book = self._session.story.book
        if spot.chapter and book.quote(sentence := sentence_around(book, spot)).strip():
            menu.addAction(self.tr("Keep as an open thread…"), partial(self._plant, sentence))

    def _plant(self, sentence: Span) -> None:
        from storygate.memory.threads import plant_clue

        story, title = self._session.story, self.tr("Keep as an open thread")
        ask_text(
            self._window,
            title,
            self.tr("Keep"),
            story.book.quote(sentence).strip(),
            lambda wording: self._session.apply(plant_clue(story, sentence, wording), title, story),
        )

    def _set_priority(self) -> None:
        from storygate_ui.memory.priority_dialog import PriorityDialog

        dialog = PriorityDialog(self._window, self._session.story)
        show_dialog(
            dialog, lambda: self._session.apply(dialog.change(self._session.story), self.tr("Priority of facts"))
        )

    def _ask_for_prequel(self) -> None:
        ask_path(self._window, self.tr("Continue from another book"), "Storygate (*.storygate)", self._read_prequel)

    def _read_prequel(self, path: Path) -> None:
        from storygate_ui.memory.sequel import SequelDialog, read_legacy

        def offer(legacy: Legacy) -> None:
            dialog = SequelDialog(self._window, legacy)
            show_dialog(dialog, lambda: self._session.apply(dialog.change(self._session.story), dialog.windowTitle()))

        if self._session.project and self._session.project.path == path.resolve():
            self._session.notified.emit(self.tr("That is this book. Choose the one that comes before it."))
        else:
            self._session.work.run_long(self.tr("Reading the earlier book"), partial(read_legacy, path), offer)

    def _export(self) -> None:
        def write(report: Report, path: Path, progress: Progress) -> None:
            from storygate.memory.export import memory_json, write_memory

            write_memory(memory_json(report, progress), path)

        export_derived(self._window, self.tr("Chapter memory"), "JSON (*.json)", "chapter_memory.json", write)


def install(window: MainWindow) -> None:
    MemoryCommands(window)
