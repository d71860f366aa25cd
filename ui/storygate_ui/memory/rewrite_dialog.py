"""Rewrites one part of a chapter's memory."""

from PySide6.QtWidgets import QPlainTextEdit, QWidget

from storygate.memory.validator import structure_problems
from storygate_ui.dialogs import Dialog
from storygate_ui.wording import named, plain_label, say


class RewriteDialog(Dialog):
    """With a `category` the text is a list of facts, and what is wrong with it shows as it is typed."""

    def __init__(self, parent: QWidget, title: str, text: str, category: str) -> None:
        explanation = self.tr(
            "One entry on each line. Your words stay, however the chapter changes, until you reset them."
        )
        super().__init__(parent, title, self.tr("Save"), explanation)
        self._category = category
        self._field = named(QPlainTextEdit(text, tabChangesFocus=True), title)
        self._faults = plain_label(role="muted", wrap=True)
        self.body.addWidget(self._field)
        self.body.addWidget(self._faults)
        self.setMinimumWidth(560)
        self._field.textChanged.connect(self._show_faults)
        self._field.setFocus()
        self._show_faults()

    def text(self) -> str:
        return self._field.toPlainText()

    def _show_faults(self) -> None:
        lists = {self._category: [line.strip() for line in self.text().splitlines() if line.strip()]}
        self._faults.setText("\n".join(say(problem.message) for problem in structure_problems(lists)))
