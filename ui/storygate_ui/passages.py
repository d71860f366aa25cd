"""A list of places in the book, each in its context. Rows are made as they come into view."""

from collections.abc import Sequence

from PySide6.QtCore import QAbstractListModel, QSize, Qt
from PySide6.QtGui import QColor, QPainter
from PySide6.QtWidgets import QListView, QStyle, QStyledItemDelegate, QStyleOptionViewItem

from storygate.story.book import Book, Span
from storygate_ui.row_model import ROOT, Index
from storygate_ui.theme import colors

_CONTEXT = 70


class Passages(QAbstractListModel):
    def __init__(self, parent: QListView) -> None:
        super().__init__(parent)
        self.book = Book()
        self.spans: Sequence[Span] = ()
        self.replacement = ""
        """Shown in place of each passage, where it is set."""
        self.skipped: set[int] | None = None
        """Where it is set, rows have check boxes, and these are the unchecked."""

    def show(self, book: Book, spans: Sequence[Span]) -> None:
        self.beginResetModel()
        self.book, self.spans = book, spans
        self.endResetModel()

    def parts(self, row: int) -> tuple[str, str, str, str]:
        """The chapter's title, the text before, the passage, and the text after."""
        chapter_id, start, end = self.spans[row]
        chapter = self.book.chapter(chapter_id)
        before = chapter.text[max(0, start - _CONTEXT) : start].rpartition("\n")[2]
        found = self.replacement if self.replacement and row not in (self.skipped or ()) else chapter.text[start:end]
        return chapter.title, before, found[:_CONTEXT], chapter.text[end : end + _CONTEXT].partition("\n")[0]

    def rowCount(self, parent: Index = ROOT) -> int:
        return 0 if parent.isValid() else len(self.spans)

    def data(self, index: Index, role: int = Qt.ItemDataRole.DisplayRole) -> object:
        if role == Qt.ItemDataRole.AccessibleTextRole:
            title, *text = self.parts(index.row())
            return f"{title}: {''.join(text)}"
        if role == Qt.ItemDataRole.CheckStateRole and self.skipped is not None:
            return Qt.CheckState.Unchecked if index.row() in self.skipped else Qt.CheckState.Checked
        return None

    def setData(self, index: Index, value: object, role: int = Qt.ItemDataRole.EditRole) -> bool:
        if role != Qt.ItemDataRole.CheckStateRole or self.skipped is None:
            return False
        (self.skipped.discard if Qt.CheckState(value) == Qt.CheckState.Checked else self.skipped.add)(index.row())
        self.dataChanged.emit(index, index)
        return True

    def flags(self, index: Index) -> Qt.ItemFlag:
        return super().flags(index) | Qt.ItemFlag.ItemIsUserCheckable


class _Painter(QStyledItemDelegate):
    def __init__(self, view: "PassageList") -> None:
        super().__init__(view)
        self._view = view

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        return QSize(100, 2 * self._view.fontMetrics().height() + 12)

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        super().paint(painter, option, index)
        self.initStyleOption(option, index)
        area = self._view.style().subElementRect(QStyle.SubElement.SE_ItemViewItemText, option, self._view)
        area.adjust(6, 0, -4, 0)
        title, before, found, after = self._view.passages.parts(index.row())
        metrics, theme = self._view.fontMetrics(), colors()
        height, top = metrics.height(), area.center().y() - metrics.height()
        painter.save()
        painter.setClipRect(area)
        painter.setPen(QColor(theme.muted))
        title = metrics.elidedText(title, Qt.TextElideMode.ElideRight, area.width())
        painter.drawText(area.left(), top + metrics.ascent(), title)
        painter.setPen(QColor(theme.ink))
        before = metrics.elidedText(before, Qt.TextElideMode.ElideLeft, area.width() * 2 // 5)
        left = area.left() + metrics.horizontalAdvance(before)
        painter.fillRect(left, top + height + 1, metrics.horizontalAdvance(found), height, QColor(theme.highlight))
        line = metrics.elidedText(before + found + after, Qt.TextElideMode.ElideRight, area.width())
        painter.drawText(area.left(), top + height + 1 + metrics.ascent(), line)
        painter.restore()


class PassageList(QListView):
    def __init__(self) -> None:
        super().__init__(uniformItemSizes=True)
        self.passages = Passages(self)
        self.setModel(self.passages)
        self.setItemDelegate(_Painter(self))
        self.setLayoutMode(QListView.LayoutMode.Batched)
        self.setBatchSize(1000)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
