"""How a finding is drawn: on the page, and in a list."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QPainter, QPixmap, QTextCharFormat
from PySide6.QtWidgets import QHeaderView, QTreeView

from storygate_ui.theme import severity_color

LIST_AND_DETAIL = (300, 430)
"""How the findings panel shares its width."""
_TINT = 26


def underline(severity: str) -> QTextCharFormat:
    look, color = QTextCharFormat(), severity_color(severity)
    look.setUnderlineStyle(QTextCharFormat.UnderlineStyle.WaveUnderline)
    look.setUnderlineColor(color)
    color.setAlpha(_TINT)
    look.setBackground(color)
    return look


def severity_dot(severity: str) -> QPixmap:
    pixmap = QPixmap(32, 32)
    pixmap.fill(Qt.GlobalColor.transparent)
    with QPainter(pixmap) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(severity_color(severity))
        painter.drawEllipse(8, 8, 16, 16)
    pixmap.setDevicePixelRatio(2)
    return pixmap


def shape_list(view: QTreeView) -> None:
    """A message and its chapter on each line. The view must have its two columns already."""
    view.setRootIsDecorated(False)
    view.setUniformRowHeights(True)
    view.setHeaderHidden(True)
    header = view.header()
    header.setStretchLastSection(False)
    header.setSectionResizeMode(0, QHeaderView.ResizeMode.Stretch)
    header.resizeSection(1, view.fontMetrics().horizontalAdvance("Chapter 000:…"))
