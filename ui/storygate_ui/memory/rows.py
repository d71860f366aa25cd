"""A plain table of text."""

from collections.abc import Iterable, Sequence

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QTreeWidget, QTreeWidgetItem

from storygate_ui.wording import escaped


class Rows(QTreeWidget):
    def __init__(self, name: str, headings: Sequence[str], widths: Sequence[int]) -> None:
        super().__init__()
        self.setRootIsDecorated(False)
        self.setUniformRowHeights(True)
        self.setAccessibleName(name)
        self.setHeaderLabels(list(headings))
        for column, width in enumerate(widths):
            self.setColumnWidth(column, width)

    def show_rows(self, rows: Iterable[Sequence[str]], ticks: Sequence[bool] = ()) -> None:
        scrolled = self.verticalScrollBar().value()
        items = [QTreeWidgetItem(list(row)) for row in rows]
        for item in items:
            for column in range(self.columnCount()):
                item.setToolTip(column, escaped(item.text(column)))
        for item, ticked in zip(items, ticks, strict=False):
            item.setCheckState(0, Qt.CheckState.Checked if ticked else Qt.CheckState.Unchecked)
        self.clear()
        self.addTopLevelItems(items)
        self.verticalScrollBar().setValue(scrolled)

    def is_ticked(self, row: int) -> bool:
        item = self.topLevelItem(row)
        return item is not None and item.checkState(0) == Qt.CheckState.Checked
