"""Which rules run, the story's rank ladders, and the project's own words."""

from dataclasses import replace

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QPlainTextEdit, QTabWidget, QVBoxLayout, QWidget

from storygate.gate.registry import rules
from storygate.gate.reviewed import SEMANTIC_RULE
from storygate.memory.threads import RULE_ID as OPEN_THREAD
from storygate.reader.lexicon import Lexicon
from storygate.story.bible import Ladder
from storygate.story.canon import CheckSettings
from storygate.story.snapshot import Change, Story
from storygate_ui.choices import TickList, choice
from storygate_ui.dialogs import Dialog
from storygate_ui.inspector.forms import typed_list
from storygate_ui.wording import named, plain_label, say

_EXAMPLES = 12


class RulesDialog(Dialog):
    def __init__(self, parent: QWidget, story: Story) -> None:
        super().__init__(parent, self.tr("Rules and words"), self.tr("Save"))
        settings = story.decisions.single(CheckSettings)
        self._words = dict(settings.words)
        self._lexicon = Lexicon(story.book.language)
        self._known_lists = self._lexicon.names()
        labels = {rule_id: f"{rule_id} · {' / '.join(titles)}" for rule_id, titles in self._titles().items()}
        self.rules = named(TickList(labels.items(), labels.keys() - settings.rules_off), self.tr("Rules"))
        self.rules.setWordWrap(True)
        self.rules.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        ladders = (f"{ladder.name}: {', '.join(ladder.steps)}" for ladder in story.bible.ladders)
        self.ladders = QPlainTextEdit("\n".join(ladders), tabChangesFocus=True)
        self.list_name = choice(self._word_lists().items(), next(iter(self._words), None))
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
        off = self.rules.values(ticked=False)
        words = {name: words for name, words in self._words.items() if words}
        settings = story.decisions.single(CheckSettings).model_copy(update={"rules_off": off, "words": words})
        lines = (line.replace("：", ":").rpartition(":") for line in self.ladders.toPlainText().splitlines())
        ladders = [
            Ladder(name=name.strip() or steps[0], steps=steps) for name, _, rest in lines if (steps := typed_list(rest))
        ]
        return Change(put=(settings,), bible=replace(story.bible, ladders=tuple(ladders)))

    def _titles(self) -> dict[str, list[str]]:
        """R1 to R10 first. One id may stand for several checks, which are switched together."""
        titles = {OPEN_THREAD: [self.tr("A thread is left open")], SEMANTIC_RULE: [self.tr("The model finds a slip")]}
        for rule in rules():
            titles[rule.id] = list(dict.fromkeys((*titles.get(rule.id, ()), say(rule.title))))
        return dict(
            sorted(titles.items(), key=lambda each: (0, len(each[0]), each) if each[0][0] == "R" else (1, 0, each))
        )

    def _word_lists(self) -> dict[str, str]:
        """Those that writers most often add to come first, in plain words.

        A list that is gone, or is another language's, is shown for as long as it holds the project's words.
        """
        plain = {
            "life.cues.dies": self.tr("Ways to die"),
            "life.cues.kills": self.tr("Ways to kill"),
            "life.cues.revives": self.tr("Ways to come back to life"),
            "life.cues.none": self.tr("Words that look like a death and are none"),
            "places.verbs.arrive": self.tr("Ways to arrive"),
            "items.verbs.give": self.tr("Ways to hand something over"),
            "items.verbs.wreck": self.tr("Ways to destroy something"),
            "wounds.healed": self.tr("Ways for a wound to heal"),
            "telling.cues.dream": self.tr("Words that mark a dream"),
            "telling.cues.memory": self.tr("Words that mark a memory"),
        }
        return plain | {name: name for name in (*self._known_lists, *self._words) if name not in plain}

    def _show_words(self) -> None:
        name = self.list_name.currentData()
        known = name in self._known_lists
        self._examples.setText(", ".join(self._lexicon.ordered(name)[:_EXAMPLES]) + " …" if known else "")
        self.words.setPlainText(", ".join(self._words.get(name, ())))

    def _keep_words(self) -> None:
        self._words[self.list_name.currentData()] = typed_list(self.words.toPlainText())


def _column(*widgets: QWidget) -> QWidget:
    page = QWidget()
    layout = QVBoxLayout(page)
    layout.setContentsMargins(0, 10, 0, 0)
    for widget in widgets:
        layout.addWidget(widget)
    return page
