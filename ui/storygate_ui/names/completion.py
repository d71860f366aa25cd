"""Offers the rest of a name at a pause in typing. It never takes a key other than Tab, the arrows and Esc."""

from PySide6.QtCore import QEvent, QObject, QPoint, Qt
from PySide6.QtGui import QInputMethodEvent, QKeyEvent
from PySide6.QtWidgets import QListWidget

from storygate.manuscript.at_hand import completions
from storygate_ui.session import Session

_LOOK_BACK = 40
_OWN_KEYS = (Qt.Key.Key_Tab, Qt.Key.Key_Up, Qt.Key.Key_Down, Qt.Key.Key_Escape)
_DISMISSING = (QEvent.Type.KeyPress, QEvent.Type.FocusOut, QEvent.Type.Resize)


class NameOffers(QListWidget):
    """A child of the page and not a window, so an input method keeps its focus."""

    def __init__(self, session: Session) -> None:
        super().__init__(session.editor)
        self.setObjectName("popup")
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self._session = session
        self._editor = session.editor
        self._endings: list[str] = []
        self._offered_at = session.selection()
        self.clicked.connect(self._complete)
        session.cursor_moved.connect(lambda cursor: self.withdraw() if cursor != self._offered_at else None)
        self._editor.verticalScrollBar().valueChanged.connect(self.withdraw)
        self.hide()

    def offer(self) -> None:
        self.withdraw()
        story, caret = self._session.story, self._session.selection()
        if caret.start != caret.end or not caret.start or self._editor.is_composing():
            return
        text = self._editor.text()
        offers = completions(story.bible, text[max(0, caret.start - _LOOK_BACK) : caret.start])
        if not offers or any(text.startswith(rest, caret.end) for _, rest in offers):
            return
        self.clear()
        self.addItems([f"{name}   ⇥" if row == 0 else name for row, (name, _) in enumerate(offers)])
        self._endings, self._offered_at = [rest for _, rest in offers], caret
        self.setCurrentRow(0)
        self._place()
        self.show()
        self._editor.installEventFilter(self)

    def withdraw(self) -> None:
        self._editor.removeEventFilter(self)
        self.hide()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if watched is not self._editor:
            return super().eventFilter(watched, event)
        if isinstance(event, QKeyEvent) and event.key() in _OWN_KEYS and event.type() != QEvent.Type.KeyRelease:
            event.accept()
            if event.type() == QEvent.Type.KeyPress:
                self._press(event.key())
            return True
        if event.type() in _DISMISSING or isinstance(event, QInputMethodEvent):
            self.withdraw()
        return False

    def _press(self, key: int) -> None:
        if key == Qt.Key.Key_Tab:
            self._complete()
        elif key == Qt.Key.Key_Escape:
            self.withdraw()
        else:
            self.setCurrentRow((self.currentRow() + (1 if key == Qt.Key.Key_Down else -1)) % self.count())

    def _complete(self) -> None:
        self.withdraw()
        if self._session.selection() == self._offered_at:
            self._editor.insertPlainText(self._endings[self.currentRow()])

    def _place(self) -> None:
        self.ensurePolished()
        self.resize(self.sizeHintForColumn(0) + 16, self.sizeHintForRow(0) * self.count() + 2)
        caret, room = self._editor.cursorRect(), self._editor.viewport().rect()
        below = caret.bottom() + 4
        top = below if below + self.height() <= room.bottom() else caret.top() - self.height() - 4
        self.move(QPoint(min(caret.left(), room.right() - self.width()), max(0, top)))
