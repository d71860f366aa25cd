"""The binder panel and the Chapter menu."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from PySide6.QtCore import QObject, QPoint, Qt
from PySide6.QtGui import QAction, QKeySequence, QShortcut
from PySide6.QtWidgets import QMenu, QToolButton

from storygate.manuscript import binder, chapters
from storygate.story.notes import WritingSettings
from storygate.story.snapshot import Change
from storygate_ui.binder.counts import Counts
from storygate_ui.binder.dialogs import BookDialog, GoToDialog, ModeDialog, PublishedDialog, TrashDialog
from storygate_ui.binder.model import BinderModel
from storygate_ui.binder.tally import Tally
from storygate_ui.binder.tree import BinderTree
from storygate_ui.dialogs import ask_text, show_dialog
from storygate_ui.shell.window import MainWindow
from storygate_ui.theme import icon


class ChapterCommands(QObject):
    def __init__(self, window: MainWindow, model: BinderModel, tree: BinderTree) -> None:
        super().__init__(window)
        self._window = window
        self._session = window.session
        self._model = model
        self._tree = tree
        self._need_chapter: list[QAction] = []
        add = self._add
        self.new = window.add_action("chapter/new", self.tr("New chapter"), self._new_chapter, "Ctrl+N")
        rename = add("new", self.tr("Rename…"), self._rename, "F2")
        volume = add("new", self.tr("Start a volume here…"), self._start_volume)
        leave = add("new", self.tr("Take out of the volume"), self._leave_volume)
        add("go", self.tr("Previous chapter"), partial(self._turn, -1), "Ctrl+Alt+PgUp")
        add("go", self.tr("Next chapter"), partial(self._turn, 1), "Ctrl+Alt+PgDown")
        add("go", self.tr("Go to a chapter…"), self._go_to, "Ctrl+P")
        add("arrange", self.tr("Move up"), partial(self._move, -1), "Ctrl+Alt+Shift+PgUp")
        add("arrange", self.tr("Move down"), partial(self._move, 1), "Ctrl+Alt+Shift+PgDown")
        add("arrange", self.tr("Split at the cursor…"), self._split, "Ctrl+Shift+K")
        self._merge = add("arrange", self.tr("Merge with the next chapter"), self._merge_with_next)
        status = self._status_menu()
        add("marks", self.tr("Mark a range as published…"), self._publish_range)
        mode = add("marks", self.tr("Place in the story’s time…"), self._set_mode)
        trash = add("trash", self.tr("Move to the trash"), self._trash)
        window.add_action("chapter/trash", self.tr("Show the trash…"), self._show_trash)
        window.add_action("story/book", self.tr("Title, blurb and daily goal…"), self._edit_book)
        QShortcut(QKeySequence.StandardKey.Delete, tree, trash.trigger, context=Qt.ShortcutContext.WidgetShortcut)
        self._menu = QMenu(tree)
        for group in ((self.new, rename, volume, leave), (status, mode, self._merge), (trash,)):
            self._menu.addActions(group)
            self._menu.addSeparator()
        tree.customContextMenuRequested.connect(self._show_menu)
        self._session.story_changed.connect(self._enable)
        self._session.chapter_changed.connect(self._enable)
        self._enable()

    @property
    def _position(self) -> int:
        return self._session.story.book.positions.get(self._session.chapter, -1)

    def _add(self, group: str, text: str, run: Callable[[], object], shortcut: str | None = None) -> QAction:
        self._need_chapter.append(self._window.add_action(f"chapter/{group}", text, run, shortcut))
        return self._need_chapter[-1]

    def _status_menu(self) -> QAction:
        menu = QMenu(self.tr("Status"), self._window)
        for status, text in self._model.statuses.items():
            menu.addAction(text, partial(self._update, self.tr("Set status"), status=status, published=False))
        menu.addAction(self.tr("Published"), partial(self._update, self.tr("Set status"), published=True))
        self._window.menus.place("chapter/marks", menu.menuAction())
        self._need_chapter.append(menu.menuAction())
        return menu.menuAction()

    def _enable(self) -> None:
        for action in self._need_chapter:
            action.setEnabled(bool(self._session.chapter))
        self._merge.setEnabled(self._position + 1 < len(self._session.story.book.chapters))

    def _show_menu(self, point: QPoint) -> None:
        self._menu.popup(self._tree.viewport().mapToGlobal(point))

    def _update(self, label: str, **details: object) -> None:
        self._session.replace(binder.updated(self._session.story, self._tree.chosen(), **details), label)

    def _title_at(self, index: int) -> str:
        plain = self.tr("Chapter {number}").format(number=index + 1)
        return binder.next_title(self._session.story.book, index) or plain

    def _new_chapter(self) -> None:
        index = self._position + 1
        story = binder.with_new_chapter(self._session.story, index, self._title_at(index))
        self._session.replace(story, self.tr("New chapter"))
        self._session.open_chapter(story.book.chapters[index].id)
        self._window.show_page()

    def _rename(self) -> None:
        row = self._tree.currentIndex().siblingAtColumn(0)
        whole = self._model.hasChildren(row)
        ids = self._model.chapters_under(row) if whole else [self._session.chapter]
        field, label = ("volume", self.tr("Rename volume")) if whole else ("title", self.tr("Rename chapter"))

        def rename(name: str) -> None:
            self._session.replace(binder.updated(self._session.story, ids, **{field: name}), label)

        old = getattr(self._session.story.book.chapter(ids[0]), field)
        ask_text(self._window, label, self.tr("Rename"), old, rename)

    def _start_volume(self) -> None:
        def start(name: str) -> None:
            story = self._session.story
            ids = binder.rest_of_volume(story.book, self._position)
            self._session.replace(binder.updated(story, ids, volume=name), self.tr("Start a volume"))

        ask_text(self._window, self.tr("What is the volume called?"), self.tr("Start a volume"), "", start)

    def _leave_volume(self) -> None:
        self._update(self.tr("Take out of the volume"), volume="")

    def _turn(self, step: int) -> None:
        book = self._session.story.book
        if 0 <= (index := self._position + step) < len(book.chapters):
            self._session.open_chapter(book.chapters[index].id)

    def _go_to(self) -> None:
        dialog = GoToDialog(self._window, self._session.story.book)
        dialog.accepted.connect(self._window.show_page)
        show_dialog(dialog, lambda: self._session.open_chapter(dialog.chosen()))

    def _move(self, step: int) -> None:
        story, at = self._session.story, self._position
        if 0 <= at + step < len(story.book.chapters):
            chapter, neighbour = story.book.chapters[at], story.book.chapters[at + step]
            # At the edge of a volume, the first step only crosses into the next.
            index = at + step if chapter.volume == neighbour.volume else at
            self._session.replace(chapters.move(story, chapter.id, index, neighbour.volume), self.tr("Move chapters"))

    def _split(self) -> None:
        def split(title: str) -> None:
            story = chapters.split(self._session.story, self._session.chapter, self._session.selection().start, title)
            self._session.replace(story, self.tr("Split chapter"))
            self._turn(1)

        question = self.tr("What is the new chapter called?")
        ask_text(self._window, question, self.tr("Split"), self._title_at(self._position + 1), split)

    def _merge_with_next(self) -> None:
        from storygate.memory.merging import merge_with_next

        story = merge_with_next(self._session.story, self._session.chapter)
        self._session.replace(story, self.tr("Merge chapters"))

    def _publish_range(self) -> None:
        def mark() -> None:
            ids = [chapter.id for chapter in dialog.range.chapters()]
            self._session.replace(binder.updated(self._session.story, ids, published=True), self.tr("Set status"))

        dialog = PublishedDialog(self._window, self._session.story.book, self._session.chapter)
        show_dialog(dialog, mark)

    def _set_mode(self) -> None:
        ids = self._tree.chosen()
        dialog = ModeDialog(self._window, self._session.story, ids[0], self._model.modes)
        show_dialog(dialog, lambda: self._session.apply(Change(put=tuple(map(dialog.mark, ids))), dialog.windowTitle()))

    def _trash(self) -> None:
        story = binder.trashed(self._session.story, self._tree.chosen())
        self._session.replace(story, self.tr("Move to the trash"))
        self._session.notified.emit(self.tr("Moved to the trash. Undo brings it back."))

    def _show_trash(self) -> None:
        def restore() -> None:
            chapter = dialog.chosen().id
            self._session.replace(binder.restored(self._session.story, chapter), self.tr("Restore from the trash"))
            self._session.open_chapter(chapter)

        dialog = TrashDialog(self._window, self._session)
        show_dialog(dialog, restore)

    def _edit_book(self) -> None:
        def apply() -> None:
            story = self._session.story
            writing = story.decisions.single(WritingSettings).model_copy(update={"daily_goal": dialog.goal.value()})
            blurb = dialog.blurb.document().toRawText().replace("\u2029", "\n")
            book = replace(story.book, title=dialog.title.text().strip(), front_matter=blurb)
            self._session.replace(replace(story.apply(Change(put=(writing,))), book=book), dialog.windowTitle())

        dialog = BookDialog(self._window, self._session.story)
        show_dialog(dialog, apply)


def install(window: MainWindow) -> None:
    counts = Counts(window.session)
    model = BinderModel(window.session, counts)
    tree = BinderTree(window.session, model)
    window.add_panel("left", tree.accessibleName(), tree)
    window.statusBar().insertPermanentWidget(2, Tally(window.session, counts))
    window.preferences_changed.connect(tree.refresh)
    commands = ChapterCommands(window, model, tree)
    add = QToolButton()
    add.setIcon(icon("plus"))
    add.setToolTip(commands.new.text())
    add.setAccessibleName(commands.new.text())
    add.clicked.connect(commands.new.trigger)
    window.workspace.set_corner("left", add)
