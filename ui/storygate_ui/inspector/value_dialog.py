"""Sets one value: in the opening state, from a sentence on, or locked."""

from PySide6.QtWidgets import QCheckBox, QFormLayout, QWidget

from storygate.gate.authoring import stated
from storygate.gate.declarations import DECLARATIONS, Declaration, slot_choices
from storygate.gate.report import Report
from storygate.gate.rules.lock_broken import LOCKABLE
from storygate.story.bible import EntityKind
from storygate.story.book import NOWHERE, Span
from storygate.story.errors import StorygateError
from storygate.story.snapshot import Change, Story
from storygate_ui.choices import choice, chosen_or_typed, entities, fill
from storygate_ui.dialogs import Dialog
from storygate_ui.wording import explain, plain_label, say


class ValueDialog(Dialog):
    def __init__(self, parent: QWidget, story: Story, report: Report | None, subject: str, sentence: Span) -> None:
        quote = story.book.quote(sentence)
        super().__init__(parent, self.tr("Set a value"), self.tr("Save"), quote[:200])
        self._story, self._report, self._sentence = story, report, sentence
        self.subject = choice([("", self.tr("The world")), *entities(story.bible, *EntityKind)], subject)
        self.attribute, self.slot, self.value = choice(), choice(), choice()
        here = [(True, self.tr("From this sentence on"))] if quote.strip() else []
        self.when = choice([*here, (False, self.tr("From the opening of the book"))])
        self.lock = QCheckBox(self.tr("Lock it: nothing may change this"))
        self._slot_label = plain_label()
        self._problem = plain_label(role="muted", wrap=True)
        self._form = form = QFormLayout()
        form.addRow(self.tr("Who or what"), self.subject)
        form.addRow(self.tr("About"), self.attribute)
        form.addRow(self._slot_label, self.slot)
        form.addRow(self.tr("Value"), self.value)
        form.addRow(self.tr("When"), self.when)
        form.addRow("", self.lock)
        self.body.addLayout(form)
        self.body.addWidget(self._problem)
        self.subject.currentIndexChanged.connect(self._list_attributes)
        self.attribute.currentIndexChanged.connect(self._list_slots)
        self.slot.currentTextChanged.connect(self._list_values)
        self.value.currentTextChanged.connect(self._validate)
        self._list_attributes()

    def change(self) -> Change:
        declaration = self._declaration()
        span = self._sentence if self.when.currentData() else NOWHERE
        fact = declaration.fact(self.subject.currentData(), self._slot(), chosen_or_typed(self.value), span)
        locks = [stated(fact, self._story, lock=True)] if self.lock.isChecked() and self.lock.isEnabled() else []
        return Change(put=(stated(fact, self._story), *locks))

    def _declaration(self) -> Declaration:
        return DECLARATIONS[self.attribute.currentData() or 0]

    def _slot(self) -> str:
        return str(chosen_or_typed(self.slot) or "") if self._declaration().slot else ""

    def _list_attributes(self) -> None:
        kind = self._story.bible.kind_of(self.subject.currentData())
        fill(self.attribute, [(row, say(each.label)) for row, each in enumerate(DECLARATIONS) if kind in each.subjects])
        self._list_slots()

    def _list_slots(self) -> None:
        declaration = self._declaration()
        self._form.setRowVisible(self.slot, bool(declaration.slot))
        self._slot_label.setText(say(declaration.slot) if declaration.slot else "")
        self.slot.setEditable(declaration.typed_slot)
        fill(self.slot, [(slot, say(label)) for slot, label in slot_choices(declaration, self._story, self._report)])
        self.lock.setEnabled(declaration.attribute in LOCKABLE)
        self._list_values()

    def _list_values(self) -> None:
        declaration = self._declaration()
        self.value.setEditable(declaration.values is None)
        values = declaration.values(self._slot(), self._story) if declaration.values else []
        fill(self.value, [(value, say(label)) for value, label in values])
        self._validate()

    def _validate(self) -> None:
        problem = ""
        try:
            self.change()
        except StorygateError as error:
            problem = explain(error)
        self._problem.setText(problem)
        self.allow(not problem)
