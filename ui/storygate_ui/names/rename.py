"""Renames someone in the cast and in the text, showing each place first."""

from dataclasses import replace

from PySide6.QtWidgets import QComboBox, QFormLayout, QLineEdit, QWidget

from storygate.manuscript.names import rename
from storygate.story.book import Edit
from storygate.story.errors import StorygateError
from storygate.story.snapshot import Change, Story
from storygate_ui.dialogs import Dialog
from storygate_ui.passages import PassageList
from storygate_ui.wording import explain, named, plain_label


class RenameDialog(Dialog):
    def __init__(self, parent: QWidget, story: Story, entity_id: str) -> None:
        explanation = self.tr("Longer names that contain this one are left alone. Untick any place that should stay.")
        super().__init__(parent, self.tr("Rename everywhere"), self.tr("Rename"), explanation)
        self._story = story
        self._change = Change()
        self._old = named(QComboBox(), self.tr("Name"))
        entities = sorted(story.bible.by_id.values(), key=lambda entity: entity.id != entity_id)
        for entity in entities:
            for name in entity.spellings:
                self._old.addItem(name if name == entity.name else f"{name} ({entity.name})", [entity.id, name])
        self._new = named(QLineEdit(), self.tr("New name"))
        self._summary = plain_label(role="muted", wrap=True)
        self._list = PassageList()
        self._list.passages.skipped = set()
        form = QFormLayout()
        form.addRow(self.tr("Name"), self._old)
        form.addRow(self.tr("New name"), self._new)
        self.body.addLayout(form)
        self.body.addWidget(self._summary)
        self.body.addWidget(self._list, 1)
        self._old.currentIndexChanged.connect(self._start_again)
        self._new.textChanged.connect(self._preview)
        self._new.setFocus()
        self.resize(620, 540)
        self._preview()

    def change(self) -> Change:
        skipped = self._list.passages.skipped or ()
        kept: tuple[Edit, ...] = tuple(edit for row, edit in enumerate(self._change.edits) if row not in skipped)
        return replace(self._change, edits=kept)

    def _start_again(self) -> None:
        self._list.passages.skipped = set()
        self._preview()

    def _preview(self) -> None:
        (entity, old), new = self._old.currentData(), " ".join(self._new.text().split())
        wanted = new not in ("", old)
        try:
            # Until there is a new name, any other finds the same places.
            self._change = rename(self._story, entity, old, new if wanted else f"{old}…")
            self._summary.setText(self.tr("Places in the text: {count}").format(count=len(self._change.edits)))
        except StorygateError as error:
            self._change, wanted = Change(), False
            self._summary.setText(explain(error))
        self._list.passages.replacement = new
        self._list.passages.show(self._story.book, [edit.span for edit in self._change.edits])
        self.allow(wanted)
