"""What the timeline and the chart share: an axis of chapters, zoom, and things to point at, by mouse or by key."""

from math import ceil
from typing import NamedTuple

from PySide6.QtCore import QEvent, QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QColor, QHelpEvent, QKeyEvent, QMouseEvent, QPainter, QPaintEvent, QResizeEvent, QWheelEvent
from PySide6.QtWidgets import QAbstractScrollArea, QFrame, QToolTip

from storygate.story.book import Book, Span
from storygate.story.sentences import sentence_around
from storygate_ui.theme import colors
from storygate_ui.wording import escaped

GUTTER = 130
AXIS = 26
_MARGIN = 16
_TICK_WIDTH = 96
_WIDEST_CHAPTER = 600
_ZOOM_STEP = 1.5


class Target(NamedTuple):
    rect: QRectF
    label: str
    span: Span


class Canvas(QAbstractScrollArea):
    chosen = Signal(object)
    """(Span) in `book`."""

    def __init__(self, name: str) -> None:
        super().__init__()
        self.setAccessibleName(name)
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.book = Book()
        self.targets: list[Target] = []
        """What the last painting drew; later ones lie on top."""
        self._zoom = 1.0
        self._focus: Target | None = None

    def draw(self, painter: QPainter) -> None:
        raise NotImplementedError

    def content_height(self) -> int:
        return 0

    def x_of(self, position: float) -> float:
        return GUTTER + position * self._chapter_width() - self.horizontalScrollBar().value()

    def visible_positions(self) -> tuple[float, float]:
        return self._position_at(GUTTER), self._position_at(self.viewport().width())

    def zoom(self, steps: int) -> None:
        middle = sum(self.visible_positions()) / 2
        widest = _WIDEST_CHAPTER * self._zoom / self._chapter_width()
        self._zoom = max(1.0, min(self._zoom * _ZOOM_STEP**steps, widest))
        self.refit()
        self.horizontalScrollBar().setValue(round(middle * self._chapter_width() - self._room() / 2))

    def refit(self) -> None:
        for bar, whole, page in (
            (self.horizontalScrollBar(), round(self._room() * self._zoom), self._room()),
            (self.verticalScrollBar(), self.content_height(), self.viewport().height() - AXIS),
        ):
            bar.setRange(0, max(0, whole - page))
            bar.setPageStep(page)
            bar.setSingleStep(30)
        self.viewport().update()

    def paintEvent(self, event: QPaintEvent) -> None:
        self.targets = []
        with QPainter(self.viewport()) as painter:
            painter.fillRect(self.viewport().rect(), QColor(colors().paper))
            self._draw_axis(painter)
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            self.draw(painter)
            if self._focus and self._focus in self.targets and self.hasFocus():
                painter.setPen(QColor(colors().ink))
                painter.setBrush(Qt.BrushStyle.NoBrush)
                painter.drawRect(self._focus.rect)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.refit()

    def wheelEvent(self, event: QWheelEvent) -> None:
        if event.modifiers() & Qt.KeyboardModifier.ControlModifier:
            self.zoom(1 if event.angleDelta().y() > 0 else -1)
        else:
            super().wheelEvent(event)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        if event.button() is Qt.MouseButton.LeftButton and (target := self._target_at(event.position())):
            self.chosen.emit(target.span)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """N and P step through what is in view, and Enter goes to its sentence; the arrows scroll."""
        ordered = sorted(self.targets, key=lambda target: (target.rect.center().y() // AXIS, target.rect.left()))
        if event.key() in (Qt.Key.Key_N, Qt.Key.Key_P) and ordered:
            step = 1 if event.key() == Qt.Key.Key_N else -1
            self._focus = ordered[(ordered.index(self._focus) + step) % len(ordered) if self._focus in ordered else 0]
            self._show_tip(self._focus)
            self.viewport().update()
        elif event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter) and self._focus and self._focus in ordered:
            self.chosen.emit(self._focus.span)
        else:
            super().keyPressEvent(event)

    def viewportEvent(self, event: QEvent) -> bool:
        if isinstance(event, QHelpEvent) and (target := self._target_at(QPointF(event.pos()))):
            self._show_tip(target, QPointF(event.pos()))
            return True
        return super().viewportEvent(event)

    def _show_tip(self, target: Target, at: QPointF | None = None) -> None:
        tip = f"<b>{escaped(target.label)}</b>"
        if target.span.chapter:
            sentence = self.book.quote(sentence_around(self.book, target.span))
            tip += f"<br>{escaped(self.book.chapter(target.span.chapter).title)}<br>{escaped(sentence)}"
        QToolTip.showText(self.viewport().mapToGlobal((at or target.rect.center()).toPoint()), tip, self)

    def _target_at(self, point: QPointF) -> Target | None:
        return next((target for target in reversed(self.targets) if target.rect.contains(point)), None)

    def _draw_axis(self, painter: QPainter) -> None:
        step = ceil(_TICK_WIDTH / self._chapter_width())
        first, last = self.visible_positions()
        for index in range(ceil(first / step) * step, min(ceil(last), len(self.book.chapters)), step):
            x = round(self.x_of(index))
            painter.setPen(QColor(colors().line))
            painter.drawLine(x, 4, x, self.viewport().height())
            painter.setPen(QColor(colors().muted))
            self.draw_text(
                painter, QRectF(x + 4, 0, step * self._chapter_width() - 8, AXIS), self.book.chapters[index].title
            )

    def draw_text(self, painter: QPainter, rect: QRectF, text: str) -> None:
        elided = self.fontMetrics().elidedText(text, Qt.TextElideMode.ElideRight, int(rect.width()))
        painter.drawText(rect, Qt.AlignmentFlag.AlignVCenter, elided)

    def _room(self) -> int:
        return max(1, self.viewport().width() - GUTTER - _MARGIN)

    def _chapter_width(self) -> float:
        return self._room() * self._zoom / max(1, len(self.book.chapters))

    def _position_at(self, x: float) -> float:
        return (x - GUTTER + self.horizontalScrollBar().value()) / self._chapter_width()
