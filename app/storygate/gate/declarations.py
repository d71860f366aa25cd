"""What the writer can declare by hand, and the choices for each."""

import unicodedata
from collections.abc import Callable
from typing import NamedTuple, TypeAlias

from storygate.gate.describe import describe
from storygate.gate.report import Report
from storygate.story.bible import EntityKind
from storygate.story.body import Gravity
from storygate.story.book import Span
from storygate.story.claims import Attribute, Claim, Source, Value
from storygate.story.errors import StorygateError
from storygate.story.message import Message, verbatim
from storygate.story.snapshot import Story

Choices: TypeAlias = list[tuple[Value, Message]]
_PEOPLE, _ITEMS, _WORLD = (EntityKind.CHARACTER,), (EntityKind.ITEM,), (None,)
_MOST_SLOTS = 200
_NAMED_BY_LABEL = (Attribute.INJURY, Attribute.TRAIT)


class Declaration(NamedTuple):
    attribute: Attribute
    label: Message
    subjects: tuple[EntityKind | None, ...]
    """None is the world."""
    values: Callable[[str, Story], Choices] | None = None
    """The choices for a slot. With none, the value is typed."""
    slot: Message | None = None
    """What to call the slot, if it has one."""
    numeric: bool = False

    @property
    def typed_slot(self) -> bool:
        return self.attribute not in (Attribute.KIN, Attribute.RANK)

    def fact(self, subject: str, slot: str, value: object, span: Span) -> Claim:
        if self.slot and not slot:
            raise StorygateError(Message("Fill in “{field}”.", field=self.slot))
        if value == "" or not (value is None or isinstance(value, str | bool)):
            raise StorygateError(Message("Give a value."))
        words = value if isinstance(value, str) and (self.values is None or self.attribute == Attribute.RANK) else ""
        return Claim(
            self.attribute,
            subject,
            _number(words) if self.numeric else value,
            span,
            slot,
            True,
            words=words,
            source=Source.WRITER,
        )


def _number(typed: str) -> int | float:
    import cn2an

    try:
        number = float(cn2an.cn2an(unicodedata.normalize("NFKC", typed).replace(",", ""), "smart"))
    except (ValueError, KeyError, IndexError):
        raise StorygateError(Message("“{typed}” is not a number.", typed=typed)) from None
    return int(number) if number.is_integer() else number


def _either(yes: Message, no: Message) -> Callable[[str, Story], Choices]:
    return lambda slot, story: [(True, yes), (False, no)]


def _one_of(*kinds: EntityKind) -> Callable[[str, Story], Choices]:
    return lambda slot, story: [
        *((entity.id, verbatim(entity.name)) for kind in kinds for entity in story.bible.of_kind(kind)),
        (None, Message("None, or unknown")),
    ]


def _steps(ladder_name: str, story: Story) -> Choices:
    ladders = (ladder for ladder in story.bible.ladders if ladder.name == ladder_name)
    return [(step, verbatim(step)) for ladder in ladders for step in ladder.steps]


def _wounds(part: str, story: Story) -> Choices:
    return [
        (Gravity.HURT.value, Message("Hurt")),
        (Gravity.DISABLED.value, Message("Out of use until it heals")),
        (Gravity.USELESS.value, Message("Of no use for good")),
        (Gravity.LOST.value, Message("Lost")),
        (None, Message("Healed")),
    ]


DECLARATIONS = (
    Declaration(Attribute.ALIVE, Message("Life"), _PEOPLE, _either(Message("alive"), Message("dead"))),
    Declaration(Attribute.HOLDER, Message("Holder"), _ITEMS, _one_of(EntityKind.CHARACTER, EntityKind.LOCATION)),
    Declaration(Attribute.PLACE, Message("Place"), _PEOPLE + _ITEMS, _one_of(EntityKind.LOCATION)),
    Declaration(Attribute.INTACT, Message("Condition"), _ITEMS, _either(Message("whole"), Message("gone"))),
    Declaration(Attribute.FACTION, Message("Faction"), _PEOPLE, _one_of(EntityKind.FACTION)),
    Declaration(Attribute.INJURY, Message("Wound"), _PEOPLE, _wounds, Message("Part of the body")),
    Declaration(Attribute.TRAIT, Message("Trait"), _PEOPLE, slot=Message("Which trait")),
    Declaration(Attribute.KIN, Message("Kin: what another is to them"), _PEOPLE, slot=Message("The other person")),
    Declaration(Attribute.AGE, Message("Age"), _PEOPLE, numeric=True),
    Declaration(Attribute.RANK, Message("Rank"), _PEOPLE, _steps, Message("Ladder")),
    Declaration(Attribute.FIGURE, Message("Figure"), (*EntityKind, None), slot=Message("Its label"), numeric=True),
    Declaration(Attribute.PROMISE, Message("Promise"), _PEOPLE, slot=Message("A short name for it")),
    Declaration(
        Attribute.KNOWS,
        Message("Secret"),
        _PEOPLE,
        _either(Message("knows it"), Message("does not know it")),
        Message("The words that give it away"),
    ),
    Declaration(Attribute.REVEAL, Message("Established truth"), _WORLD, slot=Message("Words that would deny it")),
    Declaration(
        Attribute.LAW, Message("Rule of the world"), (None, EntityKind.LOCATION), slot=Message("Words that break it")
    ),
    Declaration(Attribute.TIME, Message("Date or time"), _WORLD),
)


def slot_choices(declaration: Declaration, story: Story, report: Report | None) -> list[tuple[str, Message]]:
    """People, ladders, or the slots that the book already uses."""
    if declaration.attribute == Attribute.KIN:
        return [(entity.id, verbatim(entity.name)) for entity in story.bible.of_kind(EntityKind.CHARACTER)]
    if declaration.attribute == Attribute.RANK:
        return [(ladder.name, verbatim(ladder.name)) for ladder in story.bible.ladders]
    if report is None or declaration.slot is None or declaration.attribute in (Attribute.REVEAL, Attribute.LAW):
        return []
    history, attribute = report.history, declaration.attribute
    owners = {slot: subject for subject in history.subjects(attribute) for slot in history.slots[attribute, subject]}
    found = [("", verbatim(""))]
    for slot in sorted(owners)[:_MOST_SLOTS]:
        fact = next(history.changes((attribute, owners[slot], slot)), None)
        line = describe(fact, story.bible) if fact else None
        found.append((slot, line.label if line and attribute in _NAMED_BY_LABEL else verbatim(slot)))
    return found
