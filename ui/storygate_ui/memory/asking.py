"""Questions to the memory: typed as a sentence, or set in a small form."""

from PySide6.QtCore import QModelIndex
from PySide6.QtWidgets import QHBoxLayout, QLineEdit, QPushButton

from storygate.gate.report import Report
from storygate.memory.query import TOPIC_NAMES, Answer, Query, answer
from storygate.memory.question import parse_question
from storygate.story.bible import Bible, EntityKind
from storygate.story.errors import StorygateError
from storygate_ui.background import Task
from storygate_ui.choices import choice, entities, fill
from storygate_ui.memory.following import FollowingPane
from storygate_ui.memory.rows import Rows
from storygate_ui.memory.scope import PositionRange
from storygate_ui.session import Session
from storygate_ui.wording import explain, named, plain_label, say


class AskPane(FollowingPane):
    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self._question = named(QLineEdit(clearButtonEnabled=True), self.tr("Question"))
        self._question.setPlaceholderText(
            self.tr("Ask in Chinese or English: everything Ann held in the last 5 chapters")
        )
        self._subject = named(choice(), self.tr("About"))
        topics = [(None, self.tr("Everything")), *((topic, say(name)) for topic, name in TOPIC_NAMES.items())]
        self._topic = named(choice(topics), self.tr("Topic"))
        self._range = PositionRange(session)
        look_up = QPushButton(self.tr("Look up"))
        self._outcome = plain_label(role="muted", wrap=True)
        self._rows = Rows(self.tr("Answers"), (self.tr("Chapter"), self.tr("Topic"), self.tr("Fact")), (150, 90))
        form = QHBoxLayout()
        form.addWidget(self._subject, 1)
        for widget in (self._topic, self._range, look_up):
            form.addWidget(widget)
        self.column.addWidget(self._question)
        self.column.addLayout(form)
        self.column.addWidget(self._outcome)
        self.column.addWidget(self._rows, 1)
        self._listed: Bible | None = None
        self._found: tuple[Report, list[Answer]] | None = None
        self._task: Task | None = None
        self._question.returnPressed.connect(self._ask)
        look_up.clicked.connect(self._use_form)
        self._rows.clicked.connect(self._go)
        self._rows.activated.connect(self._go)

    def clear(self) -> None:
        self._found = None
        self._rows.clear()
        self._outcome.clear()

    def refresh(self) -> None:
        if (bible := self.session.story.bible) is not self._listed:
            self._listed = bible
            fill(self._subject, entities(bible, *EntityKind, nobody=self.tr("Anybody")), self._subject.currentData())

    def _ask(self) -> None:
        if not self.session.chapter or not self._question.text().strip():
            return
        try:
            query = parse_question(self._question.text(), self.session.story, self.session.chapter)
        except StorygateError as error:
            self.clear()
            self._outcome.setText(explain(error))
            return
        # The form shows how the question was understood.
        self.refresh()
        self._subject.setCurrentIndex(max(0, self._subject.findData(query.subject)))
        self._topic.setCurrentIndex(max(0, self._topic.findData(query.topic)))
        self._range.choose(query.first, query.last)
        self._look_up(query)

    def _use_form(self) -> None:
        first, last = self._range.chosen()
        self._look_up(
            Query(self._subject.currentData() or "", self._topic.currentData(), first if first > 1 else 0, last)
        )

    def _look_up(self, query: Query) -> None:
        def start(report: Report, _: None) -> None:
            if self._task:
                self._task.cancel()
            self._task = self.session.work.run_long(
                self.tr("Looking it up"),
                lambda progress: answer(report, query, progress),
                lambda found: self._show(report, found),
            )

        self.session.save()
        self.derive(lambda report: None, start)

    def _show(self, report: Report, answers: list[Answer]) -> None:
        self._found, self._task = (report, answers), None
        self._rows.show_rows((each.title, say(TOPIC_NAMES[each.topic]), each.text) for each in answers)
        found = self.tr("Found: {count}. Click one to go to its sentence.").format(count=len(answers))
        self._outcome.setText(found if answers else self.tr("Nothing of the kind was found in those chapters."))

    def _go(self, index: QModelIndex) -> None:
        if self._found and (span := self._found[1][index.row()].span).chapter:
            self.session.go_to(span, self._found[0].story)
