"""Adds or edits a character, place, item or faction."""

from PySide6.QtWidgets import QFormLayout, QLineEdit, QPlainTextEdit, QWidget

from storygate.story.bible import Entity, EntityKind, Standing
from storygate.story.book import new_id
from storygate.story.notes import Note, note_on
from storygate.story.snapshot import Change, Story
from storygate_ui.choices import choice, entities, fill, kind_names, tick
from storygate_ui.dialogs import Dialog
from storygate_ui.inspector.forms import side_by_side, typed_list


class EntityDialog(Dialog):
    def __init__(self, parent: QWidget, story: Story, entity: Entity | None, name: str = "") -> None:
        super().__init__(parent, self.tr("Edit a name") if entity else self.tr("Add a name"), self.tr("Save"))
        self._entity = entity = entity or Entity(id=new_id(), kind=EntityKind.CHARACTER, name=name)
        self._starts = dict(entity.aliases_from)
        self.kind = choice([(kind.value, label) for kind, label in kind_names().items()], entity.kind.value)
        self.name = QLineEdit(entity.name)
        self.aliases = QLineEdit(", ".join(entity.aliases), placeholderText=self.tr("Separated by commas"))
        self.late_alias = choice()
        chapters = [(chapter.id, chapter.title) for chapter in story.book.chapters]
        self.alias_start = choice([(None, self.tr("from the start")), *chapters])
        genders = [(None, self.tr("Unknown")), ("male", self.tr("Male")), ("female", self.tr("Female"))]
        self.gender = choice(genders, entity.gender)
        self.narrator = tick(self.tr("Tells the story as “I”"), entity.narrator)
        places = entities(story.bible, EntityKind.LOCATION, nobody=self.tr("Nothing"))
        self.within = choice([place for place in places if place[0] != entity.id], entity.within)
        self.unique = tick(self.tr("One of a kind"), entity.unique)
        self.note = QPlainTextEdit(note_on(story.decisions, entity.id), tabChangesFocus=True)
        self.note.setMaximumHeight(90)
        self._timing = side_by_side(self.late_alias, self.alias_start)
        self._form = form = QFormLayout()
        form.addRow(self.tr("Name"), self.name)
        form.addRow(self.tr("Kind"), self.kind)
        form.addRow(self.tr("Also called"), self.aliases)
        form.addRow(self.tr("An alias holds"), self._timing)
        form.addRow(self.tr("Gender"), self.gender)
        form.addRow("", self.narrator)
        form.addRow(self.tr("Lies within"), self.within)
        form.addRow("", self.unique)
        form.addRow(self.tr("Notes"), self.note)
        self.body.addLayout(form)
        for changed in (self.kind.currentIndexChanged, self.name.textChanged, self.aliases.textChanged):
            changed.connect(self._refresh)
        self.late_alias.currentIndexChanged.connect(self._show_start)
        self.alias_start.activated.connect(self._keep_start)
        self._refresh()

    def change(self, story: Story) -> Change:
        kind, aliases = EntityKind(self.kind.currentData()), self._typed_aliases()
        entity = Entity(
            id=self._entity.id,
            kind=kind,
            name=self.name.text().strip(),
            aliases=aliases,
            aliases_from=tuple((alias, start) for alias, start in self._starts.items() if start and alias in aliases),
            standing=Standing.CONFIRMED,
            gender=self.gender.currentData(),
            narrator=self.narrator.isChecked() and kind is EntityKind.CHARACTER,
            within=self.within.currentData() if kind is EntityKind.LOCATION else None,
            unique=self.unique.isChecked(),
        )
        note = self.note.toPlainText()
        notes = (Note.on(entity.id, note),) if note != note_on(story.decisions, entity.id) else ()
        return Change(put=notes, bible=story.bible.with_entity(entity))

    def _typed_aliases(self) -> tuple[str, ...]:
        name = self.name.text().strip()
        return tuple(dict.fromkeys(alias for alias in typed_list(self.aliases.text()) if alias != name))

    def _refresh(self) -> None:
        kind = self.kind.currentData()
        for widget, shown_for in (
            (self.gender, EntityKind.CHARACTER),
            (self.narrator, EntityKind.CHARACTER),
            (self.within, EntityKind.LOCATION),
            (self.unique, EntityKind.ITEM),
        ):
            self._form.setRowVisible(widget, kind == shown_for)
        fill(self.late_alias, [(alias, alias) for alias in self._typed_aliases()], self.late_alias.currentData())
        self._form.setRowVisible(self._timing, self.late_alias.count() > 0)
        self._show_start()
        self.allow(bool(self.name.text().strip()))

    def _show_start(self) -> None:
        self.alias_start.setCurrentIndex(
            max(0, self.alias_start.findData(self._starts.get(self.late_alias.currentText())))
        )

    def _keep_start(self) -> None:
        self._starts[self.late_alias.currentText()] = self.alias_start.currentData()
