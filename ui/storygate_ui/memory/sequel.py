"""Makes this book the sequel of another project."""

from pathlib import Path

from PySide6.QtWidgets import QWidget

from storygate.checker import Checker
from storygate.memory.sequel import Legacy, inherit, legacy_of
from storygate.store import Project
from storygate.story.cache import Cache
from storygate.story.progress import Progress
from storygate.story.snapshot import Change, Story
from storygate_ui.choices import tick
from storygate_ui.dialogs import Dialog


def read_legacy(path: Path, progress: Progress) -> Legacy:
    """The other project is only read."""
    story = Project.open(path, read_only=True).story
    return legacy_of(Checker(Cache(path), processes=True).check(story, progress=progress), progress)


class SequelDialog(Dialog):
    def __init__(self, parent: QWidget, legacy: Legacy) -> None:
        explanation = self.tr("Its cast joins this book's. Names in it: {count}.").format(
            count=len(legacy.bible.entities)
        )
        super().__init__(parent, self.tr("Continue from another book"), self.tr("Inherit"), explanation)
        self._legacy = legacy
        state = self.tr("Start from how it ended: deaths, wounds, holders, ranks and threads ({count})")
        facts = self.tr("Remember its chapters' summaries and facts ({count})")
        self._state = tick(state.format(count=len(legacy.state)), True)
        self._facts = tick(facts.format(count=len(legacy.prequel.episodes)), True)
        self.body.addWidget(self._state)
        self.body.addWidget(self._facts)

    def change(self, story: Story) -> Change:
        return inherit(story, self._legacy, state=self._state.isChecked(), facts=self._facts.isChecked())
