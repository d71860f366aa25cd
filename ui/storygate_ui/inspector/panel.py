"""The inspector: the cast above, the chosen entity's state at the cursor below."""

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import (
    QLineEdit,
    QPushButton,
    QSplitter,
    QToolButton,
    QTreeView,
    QVBoxLayout,
    QWidget,
)

from storygate.story.bible import Entity, EntityKind, Standing
from storygate.story.book import NOWHERE, Span
from storygate_ui.choices import choice
from storygate_ui.inspector.forms import side_by_side
from storygate_ui.inspector.rows import EntityRows
from storygate_ui.inspector.state_card import StateCard
from storygate_ui.session import Session
from storygate_ui.theme import icon

_PROPOSED = "proposed"


class Inspector(QWidget):
    add_wanted = Signal()
    edit_wanted = Signal(object)
    value_wanted = Signal(str)
    event_wanted = Signal()
    judged = Signal(object, bool)
    """(Entity, whether it is a real name)"""

    def __init__(self, session: Session) -> None:
        super().__init__()
        self._session = session
        self._proposed: list[Entity] = []
        self._listed_for: object = None
        self.search = QLineEdit(placeholderText=self.tr("Find a name"), clearButtonEnabled=True)
        self.group = choice(
            [
                ("", self.tr("Everything")),
                (EntityKind.CHARACTER.value, self.tr("Characters")),
                (EntityKind.ITEM.value, self.tr("Items")),
                (EntityKind.LOCATION.value, self.tr("Places")),
                (EntityKind.FACTION.value, self.tr("Factions")),
                (Standing.DISCOVERED.value, self.tr("Unconfirmed")),
                (Standing.REJECTED.value, self.tr("Rejected")),
                (_PROPOSED, self.tr("New names")),
            ]
        )
        self.group.setAccessibleName(self.tr("Show"))
        self.model = EntityRows()
        self.list = QTreeView(rootIsDecorated=False, uniformRowHeights=True, headerHidden=True)
        self.list.setAccessibleName(self.tr("Cast"))
        self.list.setModel(self.model)
        self.list.setColumnWidth(0, 140)
        self.card = StateCard(session, self.tr("State at the cursor"))
        self._news = QPushButton(flat=True)
        self._edit = QPushButton(self.tr("Edit…"), flat=True)
        self._confirm = QPushButton(self.tr("Confirm"))
        self._reject = QPushButton(self.tr("Not a name"))
        self._lay_out()
        self.search.textChanged.connect(self._list_entities)
        self.group.currentIndexChanged.connect(self._list_entities)
        self.list.selectionModel().currentChanged.connect(self.show_state)
        self.list.doubleClicked.connect(self._edit.click)
        self._news.clicked.connect(lambda: self.group.setCurrentIndex(self.group.findData(_PROPOSED)))
        self._edit.clicked.connect(lambda: self.edit_wanted.emit(self.current()))
        self._confirm.clicked.connect(lambda: self.judged.emit(self.current(), True))
        self._reject.clicked.connect(lambda: self.judged.emit(self.current(), False))
        session.opened.connect(lambda: self.propose([]))
        session.story_changed.connect(self._follow_story)
        session.chapter_changed.connect(self._follow_story)
        session.report_ready.connect(self.show_state)
        session.cursor_moved.connect(self.show_state)

    def current(self) -> Entity | None:
        index = self.list.currentIndex()
        return self.model.rows[index.row()] if index.isValid() else None

    def choose(self, entity_id: str) -> None:
        if not self._select(entity_id):
            self.search.clear()
            self.group.setCurrentIndex(0)
            self._select(entity_id)

    def propose(self, entities: list[Entity]) -> None:
        if entities != self._proposed:
            self._proposed = entities
            if self.group.currentData() == _PROPOSED:
                self._list_entities()
            else:
                self._announce_new_names()

    def show_state(self) -> None:
        report, entity = self._session.whole_report, self.current()
        at = self._position()
        self.model.move_to(report, at)
        self.list.viewport().update()
        self.card.show_state(entity, report, at)
        self._edit.setEnabled(entity is not None)
        self._confirm.setVisible(entity is not None and entity.standing is not Standing.CONFIRMED)
        self._reject.setVisible(entity is not None and entity.standing is Standing.DISCOVERED)

    def _position(self) -> Span:
        cursor = self._session.selection()
        return self._session.in_report(cursor._replace(start=cursor.end)) or NOWHERE

    def _follow_story(self) -> None:
        listing_for = self._session.story.bible, self._session.chapter
        if listing_for != self._listed_for:
            self._listed_for = listing_for
            self._list_entities()

    def _new_names(self) -> list[Entity]:
        known = {entity.id for entity in self._session.story.bible.entities}
        return [entity for entity in self._proposed if entity.id not in known]

    def _announce_new_names(self) -> None:
        count = len(self._new_names())
        self._news.setText(self.tr("New names in this chapter: {count}").format(count=count))
        self._news.setVisible(count > 0 and self.group.currentData() != _PROPOSED)

    def _list_entities(self) -> None:
        story, group, wanted = self._session.story, self.group.currentData(), self.search.text().strip().casefold()
        self._announce_new_names()
        listed = [
            entity
            for entity in (self._new_names() if group == _PROPOSED else story.bible.entities)
            if (group == entity.standing if entity.standing is Standing.REJECTED else True)
            and group in ("", _PROPOSED, entity.kind, entity.standing)
            and (not wanted or any(wanted in spelling.casefold() for spelling in entity.spellings))
        ]
        text = story.book.chapter(self._session.chapter).text[:50_000] if self._session.chapter else ""
        listed.sort(key=lambda entity: not any(map(text.__contains__, entity.spellings)))
        old = self.current()
        self.model.show([*listed] if group or wanted else [None, *listed])
        if not (old and self._select(old.id)) and not self.list.currentIndex().isValid():
            self.list.setCurrentIndex(self.model.index(0, 0))
        self.show_state()

    def _select(self, entity_id: str) -> bool:
        row = next((row for row, entity in enumerate(self.model.rows) if entity and entity.id == entity_id), None)
        if row is not None:
            self.list.setCurrentIndex(self.model.index(row, 0))
        return row is not None

    def _lay_out(self) -> None:
        add = QToolButton()
        add.setText(self.tr("Add"))
        add.setIcon(icon("plus"))
        add.setToolTip(self.tr("Add a name to the cast"))
        add.clicked.connect(self.add_wanted)
        value = QPushButton(self.tr("Set a value…"), flat=True)
        value.clicked.connect(lambda: self.value_wanted.emit(entity.id if (entity := self.current()) else ""))
        event = QPushButton(self.tr("Event…"), flat=True)
        event.clicked.connect(self.event_wanted)
        halves = QSplitter(Qt.Orientation.Vertical, childrenCollapsible=False, handleWidth=1)
        halves.addWidget(self.list)
        halves.addWidget(self.card)
        halves.setSizes([260, 300])
        layout = QVBoxLayout(self)
        layout.setContentsMargins(8, 8, 8, 6)
        layout.addLayout(side_by_side(self.search, self.group, add))
        layout.addWidget(self._news)
        layout.addWidget(halves, 1)
        layout.addLayout(side_by_side(self._confirm, self._reject))
        layout.addLayout(side_by_side(self._edit, value, event))
