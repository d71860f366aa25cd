"""One ledger's figure, as steps across the chapters."""

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPen

from storygate.memory.pictures.ledgers import Point, figure_text
from storygate.story.book import Book
from storygate_ui.theme import colors
from storygate_ui.timeline.canvas import AXIS, GUTTER, Canvas, Target

_PADDING = 24
_GRID_LINES = 4


class Chart(Canvas):
    def __init__(self, name: str) -> None:
        super().__init__(name)
        self._points: list[Point] = []

    def show_points(self, points: list[Point], book: Book) -> None:
        self._points, self.book = points, book
        self.refit()

    def draw(self, painter: QPainter) -> None:
        if not self._points:
            return
        view, values = self.viewport().rect(), [point.value for point in self._points]
        low, high = min(0, *values), max(0, *values)

        def y_of(value: float) -> float:
            return (
                view.height() - _PADDING - (value - low) / ((high - low) or 1) * (view.height() - AXIS - 2 * _PADDING)
            )

        for value in (low + (high - low) * line / _GRID_LINES for line in range(_GRID_LINES + 1)):
            painter.setPen(QColor(colors().line))
            painter.drawLine(QPointF(GUTTER, y_of(value)), QPointF(view.width(), y_of(value)))
            painter.setPen(QColor(colors().muted))
            self.draw_text(painter, QRectF(12, y_of(value) - 10, GUTTER - 20, 20), figure_text(value))
        painter.setClipRect(view.adjusted(GUTTER - 5, 0, 0, 0))
        spots = [QPointF(self.x_of(point.position), y_of(point.value)) for point in self._points]
        after = [*(spot.x() for spot in spots[1:]), self.x_of(len(self.book.chapters))]
        painter.setRenderHint(QPainter.RenderHint.Antialiasing, False)
        painter.setPen(QPen(QColor(colors().accent), 1))
        painter.drawPolyline(
            [end for spot, x in zip(spots, after, strict=True) for end in (spot, QPointF(x, spot.y()))]
        )
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(QColor(colors().accent))
        distinct = {
            (spot.x() // 4, spot.y() // 4): (point, spot) for point, spot in zip(self._points, spots, strict=True)
        }
        for point, spot in distinct.values():
            if GUTTER <= spot.x() <= view.width():
                painter.drawEllipse(spot, 3.5, 3.5)
                self.targets.append(
                    Target(QRectF(spot.x() - 7, spot.y() - 7, 14, 14), figure_text(point.value), point.span)
                )
