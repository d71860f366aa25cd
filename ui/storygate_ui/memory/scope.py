"""A range of chapters."""

from PySide6.QtWidgets import QHBoxLayout, QSpinBox, QWidget

from storygate_ui.session import Session
from storygate_ui.wording import named, plain_label


class PositionRange(QWidget):
    """Positions from 1. It starts as the whole book, and an end at the last chapter grows with the book."""

    def __init__(self, session: Session) -> None:
        super().__init__()
        self._session = session
        self._first = named(QSpinBox(minimum=1, maximum=1), self.tr("From chapter"))
        self._last = named(QSpinBox(minimum=1, maximum=1), self.tr("To chapter"))
        row = QHBoxLayout(self)
        row.setContentsMargins(0, 0, 0, 0)
        for widget in (plain_label(self.tr("Chapters"), "muted"), self._first, plain_label("–", "muted"), self._last):
            row.addWidget(widget)
        session.story_changed.connect(self._fit)
        session.opened.connect(lambda: self.choose(1, None))
        self._fit()

    def chosen(self) -> tuple[int, int]:
        ends = self._first.value(), self._last.value()
        return min(ends), max(ends)

    def choose(self, first: int, last: int | None) -> None:
        self._first.setValue(min(first, self._last.maximum()))
        self._last.setValue(min(last or self._last.maximum(), self._last.maximum()))

    def _fit(self) -> None:
        count = max(1, len(self._session.story.book.chapters))
        to_the_end = self._last.value() == self._last.maximum()
        self._first.setMaximum(count)
        self._last.setMaximum(count)
        if to_the_end:
            self._last.setValue(count)
