"""The story's file, and what has been written to it."""

from pathlib import Path

from PySide6.QtCore import QObject, Signal

from storygate.store import Project
from storygate.story.errors import StorygateError
from storygate.story.snapshot import Story


class Keeper(QObject):
    saved = Signal()
    failed = Signal(object)

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.project: Project | None = None
        self.story = Story()
        """As last saved."""

    def open(self, story: Story, project: Project | None) -> None:
        if self.project:
            self.project.close()
        self.story, self.project = story, project

    def write(self, story: Story, snapshot: str = "") -> bool:
        try:
            if self.project and story is not self.story:
                self.project.save(story, snapshot=snapshot)
        except StorygateError as error:
            self.failed.emit(error)
            return False
        self.story = story
        self.saved.emit()
        return True

    def write_as(self, path: Path, story: Story) -> None:
        if self.project:
            self.project.save_as(path, story, overwrite=True)
        else:
            self.project = Project.create(path, story, overwrite=True)
        self.story = story
        self.saved.emit()
