"""Tick boxes and lists of them, and drop-down lists of values, of entities and of chapters."""

from collections.abc import Container, Iterable

from PySide6.QtCore import QCoreApplication, QStringListModel, Qt
from PySide6.QtWidgets import QCheckBox, QComboBox, QFormLayout, QListWidget, QListWidgetItem

from storygate.story.bible import Bible, EntityKind
from storygate.story.book import Book, Chapter
from storygate_ui.wording import named


def tick(text: str, checked: bool) -> QCheckBox:
    box = QCheckBox(text)
    box.setChecked(checked)
    return box


class TickList(QListWidget):
    def __init__(self, options: Iterable[tuple[object, str]], ticked: Container[object]) -> None:
        super().__init__()
        for value, label in options:
            item = QListWidgetItem(label, self)
            item.setData(Qt.ItemDataRole.UserRole, value)
            item.setCheckState(Qt.CheckState.Checked if value in ticked else Qt.CheckState.Unchecked)

    def values(self, *, ticked: bool = True) -> tuple[str, ...]:
        items = map(self.item, range(self.count()))
        wanted = Qt.CheckState.Checked if ticked else Qt.CheckState.Unchecked
        return tuple(item.data(Qt.ItemDataRole.UserRole) for item in items if item.checkState() is wanted)


def choice(options: Iterable[tuple[object, str]] = (), chosen: object = None, *, characters: int = 10) -> QComboBox:
    """Its width is that many `characters`, however long the options are."""
    box = QComboBox(maxVisibleItems=20)
    box.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
    box.setMinimumContentsLength(characters)
    fill(box, options, chosen)
    return box


def fill(box: QComboBox, options: Iterable[tuple[object, str]], chosen: object = None) -> None:
    box.clear()
    for value, label in options:
        box.addItem(label, value)
    box.setCurrentIndex(next((row for row in range(box.count()) if box.itemData(row) == chosen), 0))


def chosen_or_typed(box: QComboBox) -> object:
    """For an editable list: the value behind the text, or else the text itself."""
    row = box.findText(box.currentText())
    return box.itemData(row) if row >= 0 else box.currentText().strip()


def entities(bible: Bible, *kinds: EntityKind, nobody: str = "") -> list[tuple[object, str]]:
    """With `nobody`, the first choice is None under that label."""
    found: list[tuple[object, str]] = [(each.id, each.name) for kind in kinds for each in bible.of_kind(kind)]
    return [(None, nobody), *found] if nobody else found


def kind_names() -> dict[EntityKind, str]:
    return {
        EntityKind.CHARACTER: QCoreApplication.translate("EntityKind", "Character"),
        EntityKind.LOCATION: QCoreApplication.translate("EntityKind", "Place"),
        EntityKind.ITEM: QCoreApplication.translate("EntityKind", "Item"),
        EntityKind.FACTION: QCoreApplication.translate("EntityKind", "Faction"),
    }


class ChapterRange:
    """Two rows of a form, for the first and the last chapter."""

    def __init__(self, form: QFormLayout, book: Book, labels: tuple[str, str]) -> None:
        self._book = book
        titles = QStringListModel([chapter.title for chapter in book.chapters], form)
        self.first, self.last = (named(choice(characters=24), label) for label in labels)
        for box in (self.first, self.last):
            box.setModel(titles)
            form.addRow(box.accessibleName(), box)
        self.last.setCurrentIndex(len(book.chapters) - 1)

    def chapters(self) -> tuple[Chapter, ...]:
        first, last = sorted((self.first.currentIndex(), self.last.currentIndex()))
        return self._book.chapters[first : last + 1]
