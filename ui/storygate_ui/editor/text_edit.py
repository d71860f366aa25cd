"""The text widget: one chapter's text, in code points, with marks drawn over it."""

from collections.abc import Iterable

from PySide6.QtCore import SIGNAL, SLOT, QEvent, QMimeData, QObject, QPoint, QRect, Qt, QTimer, Signal
from PySide6.QtGui import (
    QFocusEvent,
    QGuiApplication,
    QInputMethodEvent,
    QKeyEvent,
    QKeySequence,
    QMouseEvent,
    QTextBlockFormat,
    QTextCharFormat,
    QTextCursor,
)
from PySide6.QtWidgets import QApplication, QTextEdit

from storygate.story.book import Edit
from storygate_ui.editor.offsets import Offsets

_TYPING_PAUSE_MS = 500
_CURSOR_REST_MS = 80
_POINTER_REST_MS = 350
_POINTER_TREMOR = 6
_LONGEST_UNSAVED_MS = 5000


class TextEdit(QTextEdit):
    """Undo belongs to the session, so that typing and commands share one history."""

    step_ended = Signal()
    """What has been typed so far is one undo step."""
    overdue = Signal()
    """Every few seconds, for a writer who never pauses."""
    cursor_rested = Signal()
    hovered = Signal(QPoint)
    unhovered = Signal()
    undo_pressed = Signal()
    redo_pressed = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.setObjectName("manuscript")
        self.setAccessibleName(self.tr("Chapter text"))
        self.setAcceptRichText(False)
        self.setUndoRedoEnabled(False)
        self.setCursorWidth(2)
        self.paragraph_format = QTextBlockFormat()
        self._text = ""
        self._offsets = Offsets("")
        self._marks: dict[str, list[QTextEdit.ExtraSelection]] = {}
        self._editing = False
        self._after_pause(SIGNAL("textChanged()"), _TYPING_PAUSE_MS).timeout.connect(self._on_typing_paused)
        self._after_pause(SIGNAL("cursorPositionChanged()"), _CURSOR_REST_MS).timeout.connect(self._on_cursor_rested)
        steady = QTimer(self, interval=_LONGEST_UNSAVED_MS)
        steady.timeout.connect(self.overdue)
        steady.start()
        self.copyAvailable.connect(self._on_selection)
        self._pointer = QPoint()
        self._pointer_rest = QTimer(self, singleShot=True, interval=_POINTER_REST_MS)
        self._pointer_rest.timeout.connect(self._on_pointer_rested)
        self.setMouseTracking(True)

    def text(self) -> str:
        """Without what an input method is still composing."""
        document = self.document()
        if document.isModified():
            self._text = document.toRawText().replace("\u2029", "\n")
            self._offsets = Offsets(self._text)
            document.setModified(False)
        return self._text

    def load(self, text: str) -> None:
        self._editing = True
        self.finish_composing()
        self._marks.clear()
        self.setExtraSelections([])
        whole = QTextCursor(self.document())
        whole.beginEditBlock()
        whole.select(QTextCursor.SelectionType.Document)
        whole.removeSelectedText()
        whole.setBlockFormat(self.paragraph_format)
        whole.insertText(text)
        whole.endEditBlock()
        self._editing = False
        self._adopt(text)

    def make_edits(self, edits: Iterable[Edit], result: str) -> None:
        """Through a cursor, so that the caret, the marks and the scroll position stay with their text."""
        cursors = [(self.cursor_over(span.start, span.end), text) for span, text in edits]
        self._editing = True
        batch = QTextCursor(self.document())
        batch.beginEditBlock()
        for cursor, text in reversed(cursors):
            cursor.insertText(text)
        batch.endEditBlock()
        self._editing = False
        self._adopt(result)

    def set_paragraph_format(self, paragraph_format: QTextBlockFormat) -> None:
        self.paragraph_format = paragraph_format
        whole = QTextCursor(self.document())
        whole.select(QTextCursor.SelectionType.Document)
        whole.setBlockFormat(paragraph_format)

    def selection(self) -> tuple[int, int]:
        return self.range_of(self.textCursor())

    def select(self, start: int, end: int) -> None:
        self.setTextCursor(self.cursor_over(start, end))
        if not self._view().adjusted(0, 40, 0, -40).contains(self.cursorRect().center()):
            self.center_cursor()

    def center_cursor(self) -> None:
        bar = self.verticalScrollBar()
        bar.setValue(bar.value() + self.cursorRect().center().y() - self._view().height() // 2)

    def cursor_over(self, start: int, end: int) -> QTextCursor:
        length = len(self.text())
        cursor = QTextCursor(self.document())
        cursor.setPosition(self._offsets.to_qt(min(start, length)))
        cursor.setPosition(self._offsets.to_qt(min(end, length)), QTextCursor.MoveMode.KeepAnchor)
        return cursor

    def range_of(self, cursor: QTextCursor) -> tuple[int, int]:
        self.text()
        return self._offsets.from_qt(cursor.selectionStart()), self._offsets.from_qt(cursor.selectionEnd())

    def offset_at(self, point: QPoint) -> int | None:
        """The character under a point of the viewport, or None over empty space."""
        on_page = point + QPoint(0, self.verticalScrollBar().value())
        position = self.document().documentLayout().hitTest(on_page, Qt.HitTestAccuracy.ExactHit)
        self.text()
        return self._offsets.from_qt(position) if position >= 0 else None

    def set_marks(self, layer: str, marks: Iterable[tuple[int, int, QTextCharFormat]]) -> None:
        """Replaces one layer of marks. They move with their text until the chapter is left."""
        selections = []
        for start, end, look in marks:
            selection = QTextEdit.ExtraSelection()
            selection.cursor, selection.format = self.cursor_over(start, end), look
            selection.cursor.setKeepPositionOnInsert(True)
            selections.append(selection)
        if selections or self._marks.get(layer):
            self._marks[layer] = selections
            self.setExtraSelections([mark for name in sorted(self._marks) for mark in self._marks[name]])

    def marked(self, layer: str) -> list[str]:
        return [mark.cursor.selectedText() for mark in self._marks.get(layer, ())]

    def is_composing(self) -> bool:
        return bool(self.textCursor().block().layout().preeditAreaText())

    def finish_composing(self) -> None:
        """What the input method holds goes into this chapter, before another takes its place."""
        if self.is_composing():
            QGuiApplication.inputMethod().commit()
        if unfinished := self.textCursor().block().layout().preeditAreaText():
            QGuiApplication.inputMethod().reset()
            event = QInputMethodEvent()
            event.setCommitString(unfinished)
            self.inputMethodEvent(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        # The only Python that a key runs: Qt gives these keys to the widget before any shortcut can have them.
        if event.matches(QKeySequence.StandardKey.Undo):
            self.undo_pressed.emit()
        elif event.matches(QKeySequence.StandardKey.Redo):
            self.redo_pressed.emit()
        elif event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter) and not self.isReadOnly():
            # Qt's own Enter drops the format of an empty paragraph, and Shift+Enter makes a break that is none.
            self.insertPlainText("\n")
            self.ensureCursorVisible()
        else:
            super().keyPressEvent(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        # Tooltip events would need an event filter, which every repaint would pass through.
        super().mouseMoveEvent(event)
        if (event.position().toPoint() - self._pointer).manhattanLength() > _POINTER_TREMOR:
            self._pointer = event.position().toPoint()
            self.unhovered.emit()
            if event.buttons() == Qt.MouseButton.NoButton:
                self._pointer_rest.start()

    def leaveEvent(self, event: QEvent) -> None:
        self.unhovered.emit()

    def focusOutEvent(self, event: QFocusEvent) -> None:
        super().focusOutEvent(event)
        self.unhovered.emit()

    def insertFromMimeData(self, source: QMimeData) -> None:
        self._end_step()
        super().insertFromMimeData(source)
        QTimer.singleShot(0, self, self._end_step)

    def canInsertFromMimeData(self, source: QMimeData) -> bool:
        """A dropped file is for the window to import."""
        return source.hasText() and not any(url.isLocalFile() for url in source.urls())

    def createMimeDataFromSelection(self) -> QMimeData:
        data = QMimeData()
        data.setText(self.textCursor().selectedText().replace("\u2029", "\n"))
        return data

    def _view(self) -> QRect:
        # Not from viewport(): its first call makes PySide set up every widget class, which launch cannot wait for.
        return QRect(QPoint(), self.maximumViewportSize())

    def _adopt(self, text: str) -> None:
        self._text, self._offsets = text, Offsets(text)
        self.document().setModified(False)

    def _after_pause(self, signal: str, milliseconds: int) -> QTimer:
        timer = QTimer(self, singleShot=True, interval=milliseconds)
        # Connected by name, so that the signal reaches the timer without entering Python.
        QObject.connect(self, signal, timer, SLOT("start()"))
        return timer

    def _on_typing_paused(self) -> None:
        self._end_step()
        self.cursor_rested.emit()

    def _on_cursor_rested(self) -> None:
        # The gap between two keys is not a rest.
        if not self.document().isModified():
            self.cursor_rested.emit()

    def _on_pointer_rested(self) -> None:
        if self.viewport().underMouse() and not QApplication.activePopupWidget():
            self.hovered.emit(self._pointer)

    def _on_selection(self, selected: bool) -> None:
        if selected:
            self._end_step()

    def _end_step(self) -> None:
        if not self._editing:
            self.step_ended.emit()
