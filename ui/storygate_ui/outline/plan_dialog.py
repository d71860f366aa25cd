"""One chapter's plan: synopsis, time, events and dependencies."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import (
    QFormLayout,
    QHBoxLayout,
    QLineEdit,
    QPlainTextEdit,
    QPushButton,
    QVBoxLayout,
    QWidget,
)

from storygate.memory.outline.plans import CHANGES, Plan, PlannedEvent, plan_of, targets_in
from storygate.story.bible import Bible, EntityKind
from storygate.story.book import new_id
from storygate.story.snapshot import Story
from storygate_ui.choices import TickList, choice, entities, tick
from storygate_ui.dialogs import Dialog
from storygate_ui.wording import say


class EventRow(QWidget):
    def __init__(self, event: PlannedEvent, bible: Bible) -> None:
        super().__init__()
        self._id = event.id
        self.text = QLineEdit(event.text, placeholderText=self.tr("What happens (empty removes it)"))
        people = entities(bible, EntityKind.CHARACTER, EntityKind.ITEM, nobody=self.tr("Not checked"))
        self.subject = choice(people, event.subject or None)
        self.subject.setToolTip(self.tr("The event counts as written once the prose shows this change"))
        self.change = choice([(attribute.value, say(label)) for attribute, label in CHANGES.items()], event.attribute)
        self.written = tick(self.tr("Written"), event.written)
        row = QHBoxLayout(self)
        row.setContentsMargins(0, 0, 0, 0)
        row.addWidget(self.text, 1)
        for widget in (self.subject, self.change, self.written):
            row.addWidget(widget)
        self.subject.currentIndexChanged.connect(lambda row: self.change.setEnabled(row > 0))
        self.change.setEnabled(bool(event.subject))

    def planned(self) -> PlannedEvent:
        subject = self.subject.currentData() or ""
        return PlannedEvent(
            id=self._id,
            text=self.text.text().strip(),
            subject=subject,
            attribute=self.change.currentData() if subject else "",
            written=self.written.isChecked(),
        )


class PlanDialog(Dialog):
    def __init__(self, parent: QWidget, story: Story, chapter: str) -> None:
        super().__init__(parent, self.tr("Plan"), self.tr("Save"), story.book.chapter(chapter).title)
        self._plan = plan = plan_of(story, chapter)
        self._bible = story.bible
        self.synopsis = QPlainTextEdit(plan.synopsis, tabChangesFocus=True)
        self.anchor = QLineEdit(plan.timeline_anchor, placeholderText=self.tr("T+3 days, or a date"))
        self.flashback = tick(self.tr("Flashback"), plan.flashback)
        self.events: list[EventRow] = []
        self._event_rows = QVBoxLayout()
        more = QPushButton(self.tr("Add an event"), flat=True, autoDefault=False)
        more.clicked.connect(lambda: self._add_event(PlannedEvent(id=new_id(), text="")))
        self._event_rows.addWidget(more, alignment=Qt.AlignmentFlag.AlignLeft)
        for event in plan.events:
            self._add_event(event)
        targets = {key: name for key, (home, name) in targets_in(story).items() if home != chapter}
        # What it already depends on comes first, whether or not that still exists.
        keys, gone = dict.fromkeys((*plan.dependencies, *targets)), self.tr("(no longer in the book)")
        self.needs = TickList(((key, targets.get(key, gone)) for key in keys), plan.dependencies)
        time = QHBoxLayout()
        time.addWidget(self.anchor, 1)
        time.addWidget(self.flashback)
        form = QFormLayout()
        form.addRow(self.tr("Synopsis"), self.synopsis)
        form.addRow(self.tr("Time"), time)
        form.addRow(self.tr("Events"), self._event_rows)
        form.addRow(self.tr("Depends on"), self.needs)
        self.body.addLayout(form)
        self.resize(720, 520)

    def plan(self) -> Plan:
        return self._plan.model_copy(
            update={
                "synopsis": self.synopsis.toPlainText().strip(),
                "timeline_anchor": self.anchor.text().strip(),
                "flashback": self.flashback.isChecked(),
                "events": tuple(event for row in self.events if (event := row.planned()).text),
                "dependencies": self.needs.values(),
            }
        )

    def _add_event(self, event: PlannedEvent) -> None:
        self.events.append(row := EventRow(event, self._bible))
        self._event_rows.insertWidget(len(self.events) - 1, row)
        row.text.setFocus()
