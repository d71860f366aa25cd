"""Adds or edits a hand-built event at a sentence."""

from PySide6.QtWidgets import (
    QComboBox,
    QFormLayout,
    QLineEdit,
    QSpinBox,
    QWidget,
)

from storygate.gate.authoring import PAYLOAD_FIELDS, EventForm
from storygate.story.bible import Bible, EntityKind
from storygate.story.canon import StoryEvent
from storygate.story.events import EventType
from storygate_ui.choices import TickList, choice, chosen_or_typed, entities, fill, tick
from storygate_ui.dialogs import Dialog
from storygate_ui.inspector.forms import side_by_side

_NO_ORDER = -1


class EventDialog(Dialog):
    def __init__(self, parent: QWidget, bible: Bible, placed: StoryEvent) -> None:
        super().__init__(parent, self.tr("Event"), self.tr("Save"), placed.anchor.quote[:200] if placed.anchor else "")
        self._bible, self._placed, event = bible, placed, placed.event
        self._nobody = "—"
        self.type = choice([(kind.value, label) for kind, label in self._types().items()], event.type)
        self.summary = QLineEdit(event.summary)
        self.order = QSpinBox(minimum=_NO_ORDER, maximum=10**9)
        self.order.setSpecialValueText(self.tr("Not given"))
        self.order.setValue(_NO_ORDER if event.time.order is None else event.time.order)
        self.flashback = tick(self.tr("Flashback"), event.time.flashback)
        self.place = choice(entities(bible, EntityKind.LOCATION, nobody=self._nobody), event.where.location_id)
        self.actors = TickList(entities(bible, EntityKind.CHARACTER), event.who.actors)
        self.actors.setMaximumHeight(96)
        patched, patch = next(iter(event.state_patch.entity_updates.items()), (None, None))
        self.changed = choice(entities(bible, EntityKind.CHARACTER, EntityKind.ITEM, nobody=self._nobody), patched)
        self.outcome = choice()
        self._form = form = QFormLayout()
        form.addRow(self.tr("Type"), self.type)
        form.addRow(self.tr("Summary"), self.summary)
        self.payload: dict[str, QComboBox] = {}
        for name, (label, kinds) in self._payload_fields().items():
            self.payload[name] = choice(entities(bible, *kinds, nobody=self._nobody), event.payload.get(name))
            form.addRow(label, self.payload[name])
        self.payload["relation"].setEditable(True)
        self.payload["relation"].setCurrentText(str(event.payload.get("relation", "")))
        form.addRow(self.tr("Moment (a rising number)"), side_by_side(self.order, self.flashback))
        form.addRow(self.tr("Where"), self.place)
        form.addRow(self.tr("Who acts"), self.actors)
        form.addRow(self.tr("Also changes"), side_by_side(self.changed, self.outcome))
        self.body.addLayout(form)
        self.type.currentIndexChanged.connect(self._show_payload)
        self.changed.currentIndexChanged.connect(lambda: self._list_outcomes())
        self._show_payload()
        self._list_outcomes(patch.updates if patch else None)

    def story_event(self) -> StoryEvent:
        changed, outcome = self.changed.currentData(), self.outcome.currentData()
        form = EventForm(
            self.type.currentData(),
            self.summary.text().strip(),
            None if self.order.value() == _NO_ORDER else self.order.value(),
            self.flashback.isChecked(),
            self.place.currentData(),
            list(self.actors.values()),
            {name: chosen_or_typed(box) for name, box in self.payload.items()},
            {changed: outcome} if changed and outcome else {},
        )
        return self._placed.model_copy(update={"event": form.event(self._placed.event.event_id)})

    def _show_payload(self) -> None:
        for name, box in self.payload.items():
            self._form.setRowVisible(box, name in PAYLOAD_FIELDS.get(self.type.currentData(), ()))

    def _list_outcomes(self, chosen: object = None) -> None:
        def each(field: str, label: str, kind: EntityKind) -> list[tuple[object, str]]:
            return [({field: entity.id}, label.format(name=entity.name)) for entity in self._bible.of_kind(kind)]

        kind = self._bible.kind_of(self.changed.currentData())
        outcomes = each("location_id", self.tr("is in {name}"), EntityKind.LOCATION) if kind else []
        if kind is EntityKind.CHARACTER:
            outcomes = [({"alive": False}, self.tr("is dead")), ({"alive": True}, self.tr("is alive")), *outcomes]
            outcomes += each("faction_id", self.tr("belongs to {name}"), EntityKind.FACTION)
        elif kind:
            outcomes += each("owner_id", self.tr("is held by {name}"), EntityKind.CHARACTER)
        fill(self.outcome, outcomes, chosen)

    def _types(self) -> dict[EventType, str]:
        return {
            EventType.OTHER: self.tr("Something happens"),
            EventType.DEATH: self.tr("Death"),
            EventType.REVIVAL: self.tr("Revival"),
            EventType.TRAVEL: self.tr("Journey"),
            EventType.OWNERSHIP_CHANGE: self.tr("Handover"),
            EventType.ITEM_CREATE: self.tr("An item is made"),
            EventType.ITEM_DESTROY: self.tr("An item is destroyed"),
            EventType.FACTION_CHANGE: self.tr("Change of faction"),
            EventType.RELATIONSHIP_CHANGE: self.tr("Change of relationship"),
            EventType.TIME_ADVANCE: self.tr("Time passes"),
        }

    def _payload_fields(self) -> dict[str, tuple[str, tuple[EntityKind, ...]]]:
        people, places, factions = (EntityKind.CHARACTER,), (EntityKind.LOCATION,), (EntityKind.FACTION,)
        return {
            "character_id": (self.tr("Character"), people),
            "item_id": (self.tr("Item"), (EntityKind.ITEM,)),
            "old_owner_id": (self.tr("Taken from"), people + places),
            "new_owner_id": (self.tr("Given to"), people + places),
            "from_location_id": (self.tr("Sets out from"), places),
            "to_location_id": (self.tr("Arrives in"), places),
            "old_faction_id": (self.tr("Leaves"), factions),
            "new_faction_id": (self.tr("Joins"), factions),
            "target_id": (self.tr("With"), people),
            "relation": (self.tr("Who is now their"), ()),
        }
