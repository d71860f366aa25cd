"""What the kinds of slip and the gate's actions are called."""

from PySide6.QtCore import QObject

from storygate.story.findings import Action, Kind


class Labels(QObject):
    def kinds(self) -> dict[Kind, str]:
        return {
            Kind.DEAD_ACTS: self.tr("The dead act"),
            Kind.LIVING_DEAD: self.tr("Life and death"),
            Kind.PLACE: self.tr("Whereabouts"),
            Kind.ITEM_HOLDER: self.tr("Who has it"),
            Kind.ITEM_GONE: self.tr("Lost items"),
            Kind.INJURY: self.tr("Wounds"),
            Kind.ALLEGIANCE: self.tr("Allegiance"),
            Kind.RELATION: self.tr("Kinship"),
            Kind.TRAIT: self.tr("Traits and ages"),
            Kind.RANK: self.tr("Rank"),
            Kind.TIME: self.tr("Time"),
            Kind.QUANTITY: self.tr("Figures"),
            Kind.NAME: self.tr("Names"),
            Kind.REVEAL: self.tr("Reveals"),
            Kind.KNOWLEDGE: self.tr("Who knows"),
            Kind.PROMISE: self.tr("Promises"),
            Kind.WORLD_RULE: self.tr("World rules"),
        }

    def actions(self) -> dict[Action, str]:
        return {
            Action.PASS: self.tr("Consistent"),
            Action.AUTO_FIX: self.tr("Can be patched"),
            Action.REWRITE: self.tr("Needs rewriting"),
            Action.ASK_USER: self.tr("Needs your answer"),
        }
