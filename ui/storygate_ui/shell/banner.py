"""A strip above the page for what the writer must know. It never takes the keyboard away."""

from collections.abc import Callable, Mapping

from PySide6.QtWidgets import QFrame, QHBoxLayout, QPushButton, QToolButton

from storygate_ui.theme import icon
from storygate_ui.wording import plain_label


class Banner(QFrame):
    def __init__(self) -> None:
        super().__init__()
        self.setObjectName("banner")
        self.label = plain_label(wrap=True)
        self._buttons: list[QPushButton] = []
        close = QToolButton()
        close.setIcon(icon("close"))
        close.setAccessibleName(self.tr("Close"))
        close.clicked.connect(self.hide)
        self._row = QHBoxLayout(self)
        self._row.setContentsMargins(16, 8, 8, 8)
        self._row.addWidget(self.label, 1)
        self._row.addWidget(close)
        self.hide()

    def add(self, sentence: str) -> None:
        """Below what it already says, if anything."""
        if self.isHidden():
            self.announce(sentence)
        else:
            self.label.setText(f"{self.label.text()}\n{sentence}")

    def announce(self, text: str, choices: Mapping[str, Callable[[], object]] | None = None) -> None:
        for old in self._buttons:
            old.hide()
            old.deleteLater()
        self._buttons = []
        for name, run in (choices or {}).items():
            button = QPushButton(name)
            button.clicked.connect(lambda _=False, run=run: run())
            self._row.insertWidget(self._row.count() - 1, button)
            self._buttons.append(button)
        self.label.setText(text)
        self.show()
