"""Paints the lanes that are in view."""

import zlib

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter

from storygate.memory.pictures.lanes import Piece, Timeline
from storygate_ui.theme import colors
from storygate_ui.timeline.canvas import AXIS, GUTTER, Canvas, Target
from storygate_ui.wording import say

_LANE = 30
_NARROWEST_LABEL = 34
_MARK_SPACING = 6
GLYPHS = {"gain": "◆", "wound": "▲", "end": "■", "slip": "●"}


def mark_color(kind: str) -> str:
    theme = colors()
    return {"gain": theme.accent, "wound": theme.warning, "end": theme.ink, "slip": theme.error}[kind]


class Lanes(Canvas):
    def __init__(self, name: str) -> None:
        super().__init__(name)
        self._timeline: Timeline | None = None
        self._rows: list[tuple[str, str]] = []

    def show_lanes(self, timeline: Timeline, rows: list[tuple[str, str]]) -> None:
        """`rows` are (subject, name)."""
        self._timeline, self._rows, self.book = timeline, rows, timeline.report.story.book
        self.refit()

    def content_height(self) -> int:
        return _LANE * len(self._rows)

    def draw(self, painter: QPainter) -> None:
        if self._timeline is None:
            return
        scrolled, view = self.verticalScrollBar().value(), self.viewport().rect()
        first, last = self.visible_positions()
        painter.setClipRect(view.adjusted(0, AXIS, 0, 0))
        for row in range(scrolled // _LANE, min(len(self._rows), (scrolled + view.height()) // _LANE + 1)):
            subject, name = self._rows[row]
            top = AXIS + row * _LANE - scrolled
            painter.setPen(QColor(colors().ink))
            self.draw_text(painter, QRectF(12, top, GUTTER - 20, _LANE), name)
            # At a thousand chapters many pieces share a pixel, and one of each kind is enough.
            drawn: set[tuple[str, int]] = set()
            for piece in self._timeline.lane(subject):
                if piece.end >= first and piece.start <= last:
                    left, right = max(GUTTER, self.x_of(piece.start)), self.x_of(min(piece.end, last))
                    spot = piece.kind, int(right) // (_MARK_SPACING if piece.kind in GLYPHS else 2)
                    if spot not in drawn or right - left > 2:
                        drawn.add(spot)
                        self._draw_piece(painter, piece, QRectF(left, top + 4, max(2.0, right - left), _LANE - 10))

    def _draw_piece(self, painter: QPainter, piece: Piece, rect: QRectF) -> None:
        label = say(piece.label)
        if piece.kind == "stretch":
            painter.fillRect(rect.adjusted(0, 0, -1 if rect.width() > 4 else 0, 0), _tint(label))
            if rect.width() > _NARROWEST_LABEL:
                painter.setPen(QColor(colors().ink))
                self.draw_text(painter, rect.adjusted(8, 0, -2, 0), label)
        elif piece.kind == "seen":
            rect = QRectF(rect.left(), rect.bottom(), rect.width(), 5)
            painter.fillRect(rect.adjusted(0, 1, 0, -2), QColor(colors().muted))
        else:
            rect = QRectF(rect.topLeft() - QPointF(7, 0), rect.bottomLeft() + QPointF(7, 0))
            painter.setPen(QColor(mark_color(piece.kind)))
            painter.drawText(rect, Qt.AlignmentFlag.AlignCenter, GLYPHS[piece.kind])
        self.targets.append(Target(rect, label, piece.span))


def _tint(label: str) -> QColor:
    """A place or a holder has the same colour in every lane."""
    dark = QColor(colors().paper).lightness() < 128
    return QColor.fromHsl(zlib.crc32(label.encode(errors="replace")) % 360, 70 if dark else 105, 62 if dark else 220)
