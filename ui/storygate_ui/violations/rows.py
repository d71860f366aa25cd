"""The list of findings and notices."""

from typing import Any

from PySide6.QtCore import QAbstractTableModel, QModelIndex, QPersistentModelIndex, Qt
from PySide6.QtGui import QColor, QPainter, QPixmap

from storygate.story.book import Book
from storygate.story.findings import Finding, Notice, Severity
from storygate_ui.theme import colors, severity_color
from storygate_ui.wording import escaped, say

Index = QModelIndex | QPersistentModelIndex
_ROOT = QModelIndex()


class FindingRows(QAbstractTableModel):
    def __init__(self) -> None:
        super().__init__()
        self.rows: list[Finding | Notice] = []
        self._book = Book()

    def show(self, rows: list[Finding | Notice], book: Book) -> None:
        self.beginResetModel()
        self.rows, self._book = rows, book
        self.endResetModel()

    def rowCount(self, parent: Index = _ROOT) -> int:
        return 0 if parent.isValid() else len(self.rows)

    def columnCount(self, parent: Index = _ROOT) -> int:
        return 2

    def data(self, index: Index, role: int = Qt.ItemDataRole.DisplayRole) -> Any:
        row = self.rows[index.row()]
        if role == Qt.ItemDataRole.DisplayRole:
            return self._chapter(row) if index.column() else self._text(row)
        if role == Qt.ItemDataRole.ToolTipRole:
            return escaped(self._chapter(row) if index.column() else say(row.message))
        if role == Qt.ItemDataRole.DecorationRole and not index.column():
            return _dot(row.severity)
        if role == Qt.ItemDataRole.ForegroundRole and index.column():
            return QColor(colors().muted)
        return None

    def _text(self, row: Finding | Notice) -> str:
        text = say(row.message)
        if isinstance(row, Finding) and row.layer == "semantic":
            text = self.tr("[Model] {message}").format(message=text)
        return f"{text}  (+{len(row.repeats)})" if isinstance(row, Finding) and row.repeats else text

    def _chapter(self, row: Finding | Notice) -> str:
        chapter = row.span.chapter if isinstance(row, Finding) else row.chapter
        return self._book.chapter(chapter).title if chapter in self._book.positions else ""


def _dot(severity: Severity) -> QPixmap:
    pixmap = QPixmap(32, 32)
    pixmap.fill(Qt.GlobalColor.transparent)
    with QPainter(pixmap) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(severity_color(severity))
        painter.drawEllipse(8, 8, 16, 16)
    pixmap.setDevicePixelRatio(2)
    return pixmap
