"""Orders the five lists by what to keep when there is no room for everything."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QHBoxLayout, QListWidget, QListWidgetItem, QPushButton, QWidget

from storygate.memory.episode_facts import CATEGORY_NAMES
from storygate.memory.written import MemorySettings
from storygate.story.snapshot import Change, Story
from storygate_ui.dialogs import Dialog
from storygate_ui.wording import named, say


class PriorityDialog(Dialog):
    def __init__(self, parent: QWidget, story: Story) -> None:
        title = self.tr("Priority of facts")
        explanation = self.tr("Where a chapter's facts or the context run out of room, the lowest give way first.")
        super().__init__(parent, title, self.tr("Save"), explanation)
        self._list = named(QListWidget(), title)
        self._list.setDragDropMode(QListWidget.DragDropMode.InternalMove)
        for category in story.decisions.single(MemorySettings).priority:
            QListWidgetItem(say(CATEGORY_NAMES[category]), self._list).setData(Qt.ItemDataRole.UserRole, category)
        self._list.setCurrentRow(0)
        self._list.setSizeAdjustPolicy(QListWidget.SizeAdjustPolicy.AdjustToContents)
        buttons = QHBoxLayout()
        for text, step in ((self.tr("Move up"), -1), (self.tr("Move down"), 1)):
            button = QPushButton(text, autoDefault=False)
            button.clicked.connect(lambda _=False, step=step: self._move(step))
            buttons.addWidget(button)
        buttons.addStretch()
        self.body.addWidget(self._list)
        self.body.addLayout(buttons)

    def change(self, story: Story) -> Change:
        order = tuple(self._list.item(row).data(Qt.ItemDataRole.UserRole) for row in range(self._list.count()))
        return Change(put=(story.decisions.single(MemorySettings).model_copy(update={"priority": order}),))

    def _move(self, step: int) -> None:
        row = self._list.currentRow()
        if row >= 0 and 0 <= row + step < self._list.count():
            self._list.insertItem(row + step, self._list.takeItem(row))
            self._list.setCurrentRow(row + step)
