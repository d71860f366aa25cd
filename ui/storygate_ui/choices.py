"""Tick boxes, and drop-down lists of values and of entities."""

from collections.abc import Iterable

from PySide6.QtWidgets import QCheckBox, QComboBox

from storygate.story.bible import Bible, EntityKind


def tick(text: str, checked: bool) -> QCheckBox:
    box = QCheckBox(text)
    box.setChecked(checked)
    return box


def choice(options: Iterable[tuple[object, str]] = (), chosen: object = None) -> QComboBox:
    box = QComboBox(maxVisibleItems=20)
    box.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
    box.setMinimumContentsLength(10)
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
