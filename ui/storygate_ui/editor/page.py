"""The chapter's title and text, set as a column on the page."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QFont, QResizeEvent, QTextBlockFormat
from PySide6.QtWidgets import QFrame, QLineEdit, QVBoxLayout

from storygate.story.message import Language
from storygate_ui.editor.text_edit import TextEdit
from storygate_ui.preferences import Preferences

_SERIFS = {
    "zh": ["Noto Serif CJK SC", "Source Han Serif SC", "Songti SC", "Microsoft YaHei", "Noto Sans CJK SC"],
    "en": ["Charter", "Georgia", "Noto Serif", "Liberation Serif", "DejaVu Serif", "Noto Serif CJK SC"],
}
_LEAST_MARGIN = 28


class Page(QFrame):
    def __init__(self, editor: TextEdit) -> None:
        super().__init__()
        self.setObjectName("paper")
        self._editor = editor
        self._preferences = Preferences()
        self.language: Language = "zh"
        self.title = QLineEdit(placeholderText=self.tr("Chapter title"), readOnly=True)
        self.title.setObjectName("chapterTitle")
        self.title.setAccessibleName(self.tr("Chapter title"))
        self.title.returnPressed.connect(self._editor.setFocus)
        self._editor.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self._editor.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOn)
        self.column = QVBoxLayout(self)
        self.column.setContentsMargins(0, 0, 0, 0)
        self.column.setSpacing(0)
        self.column.addWidget(self.title)
        self.column.addWidget(self._editor, 1)
        self.setFocusProxy(self._editor)

    def set_preferences(self, preferences: Preferences) -> None:
        if preferences.typewriter and not self._preferences.typewriter:
            self._editor.textChanged.connect(self._editor.center_cursor)
        elif self._preferences.typewriter and not preferences.typewriter:
            self._editor.textChanged.disconnect(self._editor.center_cursor)
        self._preferences = preferences
        self._set_type()

    def set_language(self, language: Language) -> None:
        """Sets the type for the text that the editor now holds."""
        self.language = language
        self._set_type()

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._set_margins()

    def _set_type(self) -> None:
        chosen, serifs = self._preferences, _SERIFS[self.language]
        font = QFont()
        font.setFamilies([chosen.font, *serifs] if chosen.font else serifs)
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
        hint = self.tr("Add a chapter to start writing.") if self._editor.isReadOnly() else self.tr("Start writing…")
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
