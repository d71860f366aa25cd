"""Everything the writer has told the gate, with what has lost its sentence."""

from collections.abc import Callable

from PySide6.QtWidgets import QDialogButtonBox, QPushButton, QTreeWidget, QTreeWidgetItem, QWidget

from storygate.gate.authoring import canon_of, span_of
from storygate.story.canon import StoryEvent
from storygate.story.decisions import Decision
from storygate.story.snapshot import Change
from storygate_ui.dialogs import Dialog
from storygate_ui.session import Session
from storygate_ui.wording import say


class CanonDialog(Dialog):
    def __init__(self, parent: QWidget, session: Session, edit_event: Callable[[StoryEvent], object]) -> None:
        explanation = self.tr("One whose sentence is gone is orphaned: it is kept, and has no effect.")
        super().__init__(parent, self.tr("Your decisions"), "", explanation)
        self._session, self._edit_event = session, edit_event
        self._decisions: list[Decision] = []
        self.list = QTreeWidget()
        self.list.setRootIsDecorated(False)
        self.list.setHeaderLabels([self.tr("Decision"), self.tr("Where"), self.tr("Sentence")])
        self.list.setColumnWidth(0, 260)
        self.list.setColumnWidth(1, 130)
        self.body.addWidget(self.list)
        self._go = self._button(self.tr("Go to sentence"), self._go_to)
        self._edit = self._button(self.tr("Edit event…"), self._edit_current)
        self._remove = self._button(self.tr("Remove"), self._remove_current)
        self.list.currentItemChanged.connect(self._enable)
        session.story_changed.connect(self._refresh)
        self.resize(760, 440)
        self._refresh()

    def _button(self, text: str, run: Callable[[], object]) -> QPushButton:
        button = self.buttons.addButton(text, QDialogButtonBox.ButtonRole.ActionRole)
        button.setAutoDefault(False)
        button.clicked.connect(run)
        return button

    def _refresh(self) -> None:
        story = self._session.story
        placed = [(span_of(decision, story), decision, words) for decision, words in canon_of(story)]
        placed.sort(key=lambda each: story.book.order(each[0]) if each[0] else (-2, 0))
        self.list.clear()
        self._decisions = [decision for _, decision, _ in placed]
        for span, decision, words in placed:
            where = self.tr("Orphaned")
            if span:
                where = story.book.chapter(span.chapter).title if span.chapter else self.tr("Opening")
            QTreeWidgetItem(self.list, [say(words), where, decision.anchor.quote if decision.anchor else ""])
        self.list.setCurrentIndex(self.list.model().index(0, 0))
        self._enable()

    def _current(self) -> Decision | None:
        row = self.list.currentIndex().row()
        return self._decisions[row] if 0 <= row < len(self._decisions) else None

    def _enable(self) -> None:
        decision = self._current()
        self._remove.setEnabled(decision is not None)
        self._edit.setEnabled(isinstance(decision, StoryEvent))
        self._go.setEnabled(bool(decision and decision.anchor and span_of(decision, self._session.story)))

    def _go_to(self) -> None:
        if (decision := self._current()) and (span := span_of(decision, self._session.story)):
            self.reject()
            self._session.go_to(span)

    def _edit_current(self) -> None:
        if isinstance(decision := self._current(), StoryEvent):
            self.reject()
            self._edit_event(decision)

    def _remove_current(self) -> None:
        if decision := self._current():
            self._session.apply(Change(remove=(decision.id,)), self.tr("Remove a decision"))
