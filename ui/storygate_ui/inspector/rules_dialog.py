"""Which rules run, the story's rank ladders, and the project's own words."""

import re
from dataclasses import replace

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QListWidget, QListWidgetItem, QPlainTextEdit, QTabWidget, QVBoxLayout, QWidget

from storygate.gate.registry import rules
from storygate.reader.lexicon import Lexicon
from storygate.story.bible import Ladder
from storygate.story.canon import CheckSettings
from storygate.story.snapshot import Change, Story
from storygate_ui.choices import choice
from storygate_ui.dialogs import Dialog
from storygate_ui.wording import plain_label, say

_BREAK = re.compile(r"[,，、;；\n]")
_EXAMPLES = 12


class RulesDialog(Dialog):
    def __init__(self, parent: QWidget, story: Story) -> None:
        super().__init__(parent, self.tr("Rules and words"), self.tr("Save"))
        settings = story.decisions.single(CheckSettings)
        self._words = dict(settings.words)
        self._lexicon = Lexicon(story.book.language)
        self.rules = QListWidget()
        for rule_id, title in sorted({rule.id: rule.title for rule in rules()}.items()):
            item = QListWidgetItem(f"{rule_id} · {say(title)}", self.rules)
            item.setData(Qt.ItemDataRole.UserRole, rule_id)
            item.setCheckState(Qt.CheckState.Unchecked if rule_id in settings.rules_off else Qt.CheckState.Checked)
        ladders = (f"{ladder.name}: {', '.join(ladder.steps)}" for ladder in story.bible.ladders)
        self.ladders = QPlainTextEdit("\n".join(ladders), tabChangesFocus=True)
        self.list_name = choice(
            [(name, name) for name in self._lexicon.names()], next(iter(self._words), "life.cues.dies")
        )
        self._examples = plain_label(role="muted", wrap=True)
        self.words = QPlainTextEdit(
            placeholderText=self.tr("Your own words, separated by commas"), tabChangesFocus=True
        )
        ladder_help = self.tr(
            "One ladder a line: its name, a colon, then its ranks from the lowest, separated by commas."
        )
        self.tabs = QTabWidget()
        self.tabs.addTab(_column(self.rules), self.tr("Rules"))
        self.tabs.addTab(_column(plain_label(ladder_help, "muted", wrap=True), self.ladders), self.tr("Rank ladders"))
        self.tabs.addTab(_column(self.list_name, self._examples, self.words), self.tr("Own words"))
        self.body.addWidget(self.tabs)
        self.resize(560, 480)
        self.list_name.currentIndexChanged.connect(self._show_words)
        self._show_words()
        self.words.textChanged.connect(self._keep_words)

    def change(self, story: Story) -> Change:
        items = (self.rules.item(row) for row in range(self.rules.count()))
        off = tuple(
            item.data(Qt.ItemDataRole.UserRole) for item in items if item.checkState() is Qt.CheckState.Unchecked
        )
        words = {name: words for name, words in self._words.items() if words}
        settings = story.decisions.single(CheckSettings).model_copy(update={"rules_off": off, "words": words})
        lines = (line.replace("：", ":").rpartition(":") for line in self.ladders.toPlainText().splitlines())
        ladders = [
            Ladder(name=name.strip() or steps[0], steps=steps) for name, _, rest in lines if (steps := _split(rest))
        ]
        return Change(put=(settings,), bible=replace(story.bible, ladders=tuple(ladders)))

    def _show_words(self) -> None:
        name = self.list_name.currentData()
        self._examples.setText(", ".join(self._lexicon.ordered(name)[:_EXAMPLES]) + " …")
        self.words.setPlainText(", ".join(self._words.get(name, ())))

    def _keep_words(self) -> None:
        self._words[self.list_name.currentData()] = _split(self.words.toPlainText())


def _split(text: str) -> tuple[str, ...]:
    return tuple(filter(None, map(str.strip, _BREAK.split(text))))


def _column(*widgets: QWidget) -> QWidget:
    page = QWidget()
    layout = QVBoxLayout(page)
    layout.setContentsMargins(0, 10, 0, 0)
    for widget in widgets:
        layout.addWidget(widget)
    return page
