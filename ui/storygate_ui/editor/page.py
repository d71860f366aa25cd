"""The chapter's title and text, set as a column on the page."""

from dataclasses import replace

from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QFont, QResizeEvent, QTextBlockFormat
from PySide6.QtWidgets import QFrame, QLineEdit, QVBoxLayout

from storygate_ui.preferences import Preferences
from storygate_ui.session import Session

_SERIFS = {
    "zh": ["Noto Serif CJK SC", "Source Han Serif SC", "Songti SC", "Microsoft YaHei", "Noto Sans CJK SC"],
    "en": ["Charter", "Georgia", "Noto Serif", "Liberation Serif", "DejaVu Serif", "Noto Serif CJK SC"],
}
_LEAST_MARGIN = 28
_TITLE_PAUSE_MS = 1500


class Page(QFrame):
    def __init__(self, session: Session) -> None:
        super().__init__()
        self.setObjectName("paper")
        self._session = session
        self._editor = session.editor
        self._preferences = Preferences()
        self._titled = ""
        self.title = QLineEdit(placeholderText=self.tr("Chapter title"))
        self.title.setObjectName("chapterTitle")
        self.title.setAccessibleName(self.tr("Chapter title"))
        self.title.editingFinished.connect(self.keep_title)
        pause = QTimer(self, singleShot=True, interval=_TITLE_PAUSE_MS)
        pause.timeout.connect(self.keep_title)
        self.title.textEdited.connect(lambda: pause.start())
        session.flushing.connect(self.keep_title)
        self.title.returnPressed.connect(self._editor.setFocus)
        self._editor.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self._editor.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOn)
        self.column = QVBoxLayout(self)
        self.column.setContentsMargins(0, 0, 0, 0)
        self.column.setSpacing(0)
        self.column.addWidget(self.title)
        self.column.addWidget(self._editor, 1)
        self.setFocusProxy(self._editor)
        session.story_changed.connect(self._show_title)
        session.chapter_changed.connect(self._show_chapter)

    def set_preferences(self, preferences: Preferences) -> None:
        if preferences.typewriter and not self._preferences.typewriter:
            self._editor.textChanged.connect(self._editor.center_cursor)
        elif self._preferences.typewriter and not preferences.typewriter:
            self._editor.textChanged.disconnect(self._editor.center_cursor)
        self._preferences = preferences
        self._set_type()

    def keep_title(self) -> None:
        """Saves a title that is still being edited."""
        story, title = self._session.story, self.title.text().strip()
        if self.title.isModified() and title and self._titled in story.book.positions:
            self.title.setModified(False)
            if title != story.book.chapter(self._titled).title:
                chapters = [replace(old, title=title) if old.id == self._titled else old for old in story.book.chapters]
                self._session.replace(story.with_chapters(chapters), self.tr("Rename chapter"))
            self._show_title()

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._set_margins()

    def _show_chapter(self) -> None:
        self.title.setModified(False)
        self._show_title()
        self._set_type()

    def _show_title(self) -> None:
        if not self.title.isModified():
            self._titled = chapter = self._session.chapter
            title = self._session.story.book.chapter(chapter).title if chapter else ""
            self.title.setEnabled(bool(chapter))
            if title != self.title.text().strip():
                self.title.setText(title)
                self.title.setCursorPosition(0)

    def _set_type(self) -> None:
        chosen, book = self._preferences, self._session.story.book
        font = QFont()
        font.setFamilies([chosen.font, *_SERIFS[book.language]] if chosen.font else _SERIFS[book.language])
        font.setStyleHint(QFont.StyleHint.Serif)
        font.setPixelSize(chosen.font_size)
        if font != self._editor.font():
            self._editor.setFont(font)
        font.setPixelSize(round(chosen.font_size * 1.25))
        font.setWeight(QFont.Weight.DemiBold)
        self.title.setFont(font)
        paragraph = QTextBlockFormat()
        height = chosen.font_size * chosen.line_height / 100
        paragraph.setLineHeight(height, QTextBlockFormat.LineHeightTypes.MinimumHeight.value)
        paragraph.setBottomMargin(chosen.font_size * 0.45)
        # Text that brings its own indents is not indented twice.
        sample = "\n" + self._editor.text()[:2000]
        indented = any(f"\n{space}" in sample for space in ("\u3000", "  ", "\t"))
        paragraph.setTextIndent(0 if indented else chosen.indent * chosen.font_size)
        if paragraph != self._editor.paragraph_format:
            self._editor.set_paragraph_format(paragraph)
        hint = self.tr("Start writing…") if self._session.chapter else self.tr("Add a chapter to start writing.")
        self._editor.setPlaceholderText(hint)
        self._set_margins()

    def _set_margins(self) -> None:
        chosen = self._preferences
        width = self.width() - self._editor.verticalScrollBar().sizeHint().width()
        side = max(_LEAST_MARGIN, (width - chosen.column_width * chosen.font_size) // 2 - 1)
        self.title.setTextMargins(side - 2, 22, side, 10)
        # Margins in the document, not around the viewport, keep an input method's candidates at the caret.
        root = self._editor.document().rootFrame()
        frame = root.frameFormat()
        frame.setLeftMargin(side)
        frame.setRightMargin(side)
        frame.setTopMargin(self.height() / 2 - 60 if chosen.typewriter else 2)
        frame.setBottomMargin(self.height() / 2 if chosen.typewriter else 120)
        if frame != root.frameFormat():
            root.setFrameFormat(frame)
