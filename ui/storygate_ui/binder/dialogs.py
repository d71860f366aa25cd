"""Choosing chapters, and what can be said about them."""

from PySide6.QtCore import QStringListModel, Qt
from PySide6.QtGui import QKeySequence, QShortcut
from PySide6.QtWidgets import (
    QDialogButtonBox,
    QFormLayout,
    QHBoxLayout,
    QLineEdit,
    QListView,
    QListWidget,
    QPlainTextEdit,
    QSpinBox,
    QWidget,
)

from storygate.story.bible import EntityKind
from storygate.story.book import Book, Chapter
from storygate.story.canon import ChapterMode, Mode
from storygate.story.notes import WritingSettings
from storygate.story.snapshot import Story
from storygate_ui.choices import ChapterRange, TickList, choice, entities
from storygate_ui.dialogs import Dialog
from storygate_ui.session import Session
from storygate_ui.wording import plain_label

_PREVIEW_LENGTH = 20_000


class PublishedDialog(Dialog):
    def __init__(self, parent: QWidget, book: Book, open_chapter: str) -> None:
        explanation = self.tr("Readers have seen these chapters. They are still read, and later ones must agree.")
        super().__init__(parent, self.tr("Mark a range as published"), self.tr("Mark"), explanation)
        form = QFormLayout()
        self.body.addLayout(form)
        self.range = ChapterRange(form, book, (self.tr("From"), self.tr("To")))
        self.range.last.setCurrentIndex(book.positions[open_chapter])


class GoToDialog(Dialog):
    def __init__(self, parent: QWidget, book: Book) -> None:
        super().__init__(parent, self.tr("Go to a chapter"), self.tr("Go"))
        self._book = book
        self._found: list[Chapter] = []
        self._titles = QStringListModel(self)
        self._list = QListView(uniformItemSizes=True)
        self._list.setEditTriggers(QListView.EditTrigger.NoEditTriggers)
        self._list.setModel(self._titles)
        self._list.doubleClicked.connect(self.accept)
        field = QLineEdit(placeholderText=self.tr("Part of a title, or a position in the book"))
        field.textChanged.connect(self._filter)
        QShortcut(QKeySequence("Down"), field, self._list.setFocus, context=Qt.ShortcutContext.WidgetShortcut)
        self.body.addWidget(field)
        self.body.addWidget(self._list)
        field.setFocus()
        self._filter("")

    def chosen(self) -> str:
        return self._found[self._list.currentIndex().row()].id

    def _filter(self, text: str) -> None:
        wanted, numbered = text.strip().casefold(), list(enumerate(self._book.chapters, 1))
        self._found = [chapter for _, chapter in numbered if wanted in chapter.title.casefold()]
        self._found += [chapter for at, chapter in numbered if str(at) == wanted and chapter not in self._found]
        self._titles.setStringList([chapter.title for chapter in self._found])
        self._list.setCurrentIndex(self._titles.index(0))
        self.allow(bool(self._found))


class ModeDialog(Dialog):
    def __init__(self, parent: QWidget, story: Story, chapter: str, modes: dict[Mode, str]) -> None:
        explanation = self.tr("A flashback does not move the present. After a new start, earlier facts no longer hold.")
        super().__init__(parent, self.tr("Place in the story’s time"), self.tr("Apply"), explanation)
        mark = ChapterMode.of(chapter, Mode.PRESENT)
        mark = story.decisions.find(ChapterMode, mark.id) or mark
        self._mode = choice([(mode.value, text) for mode, text in modes.items()], mark.mode.value)
        self._carried = TickList(entities(story.bible, EntityKind.CHARACTER, EntityKind.ITEM), mark.carried)
        for widget in (self._mode, plain_label(self.tr("Whose state carries over"), "heading"), self._carried):
            self.body.addWidget(widget)
        self._mode.currentIndexChanged.connect(self._enable)
        self._enable()

    def mark(self, chapter: str) -> ChapterMode:
        carried = self._carried.values() if self._carried.isEnabled() else ()
        return ChapterMode.of(chapter, Mode(self._mode.currentData()), carried)

    def _enable(self) -> None:
        self._carried.setEnabled(self._mode.currentData() in (Mode.RESET, Mode.NEW_WORLD))


class TrashDialog(Dialog):
    def __init__(self, parent: QWidget, session: Session) -> None:
        super().__init__(parent, self.tr("Trash"), self.tr("Restore"))
        self._session = session
        self._list = QListWidget()
        self._preview = QPlainTextEdit(readOnly=True, placeholderText=self.tr("Nothing to show."))
        self._list.currentRowChanged.connect(self._show)
        self._delete = self.buttons.addButton(self.tr("Delete"), QDialogButtonBox.ButtonRole.ActionRole)
        self._delete.clicked.connect(self._delete_chosen)
        row = QHBoxLayout()
        row.addWidget(self._list, 2)
        row.addWidget(self._preview, 3)
        self.body.addLayout(row)
        self.resize(700, 440)
        self._fill()

    def chosen(self) -> Chapter:
        return self._session.story.book.trash[self._list.currentRow()]

    def _fill(self) -> None:
        self._list.clear()
        self._list.addItems([chapter.title for chapter in self._session.story.book.trash])
        self._list.setCurrentRow(self._list.count() - 1)
        self._show(self._list.currentRow())

    def _show(self, row: int) -> None:
        present = 0 <= row < len(self._session.story.book.trash)
        self._preview.setPlainText(self.chosen().text[:_PREVIEW_LENGTH] if present else "")
        self._delete.setEnabled(present)
        self.allow(present)

    def _delete_chosen(self) -> None:
        story, chosen = self._session.story, self.chosen()
        kept = [chapter for chapter in story.book.trash if chapter is not chosen]
        self._session.replace(story.with_chapters(story.book.chapters, kept), self.tr("Delete from the trash"))
        self._fill()


class BookDialog(Dialog):
    def __init__(self, parent: QWidget, story: Story) -> None:
        super().__init__(parent, self.tr("Title, blurb and daily goal"), self.tr("Apply"))
        self.title = QLineEdit(story.book.title)
        self.blurb = QPlainTextEdit(tabChangesFocus=True)
        self.blurb.setPlainText(story.book.front_matter)
        self.blurb.setPlaceholderText(self.tr("Exported before the first chapter, and never checked."))
        self.goal = QSpinBox(maximum=100_000, singleStep=500)
        self.goal.setSpecialValueText(self.tr("None"))
        self.goal.setValue(story.decisions.single(WritingSettings).daily_goal)
        form = QFormLayout()
        form.addRow(self.tr("Title"), self.title)
        form.addRow(self.tr("Blurb"), self.blurb)
        form.addRow(self.tr("Daily goal"), self.goal)
        self.body.addLayout(form)
        self.resize(520, 380)
