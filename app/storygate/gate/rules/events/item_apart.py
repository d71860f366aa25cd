"""R2: an item is not where its holder is. The patch moves it there."""

from collections.abc import Iterator

from storygate.gate.effects import AUDIT
from storygate.gate.registry import Rule
from storygate.gate.state import State
from storygate.gate.tracking.events import STATED_PLACE
from storygate.story.bible import EntityKind
from storygate.story.claims import Attribute, Claim
from storygate.story.findings import Finding, Kind, Severity
from storygate.story.message import Message


def _check(claim: Claim, state: State) -> Iterator[Finding]:
    bible = state.bible
    for item in bible.of_kind(EntityKind.ITEM):
        stated = state.get(STATED_PLACE, item.id)
        held = stated and state.get(Attribute.HOLDER, item.id)
        if not stated or not held or state.value(Attribute.INTACT, item.id) is False:
            continue
        kept_in_a_place = bible.kind_of(held.value) is EntityKind.LOCATION
        right = held if kept_in_a_place else state.get(Attribute.PLACE, str(held.value))
        if not right or not isinstance(right.value, str) or not isinstance(stated.value, str):
            continue
        just_changed = claim.value or claim.span in (stated.span, held.span, right.span)
        if just_changed and not bible.same_place(stated.value, right.value):
            wrong = stated._replace(attribute=Attribute.PLACE, span=claim.span)
            message = Message(
                "{item} is in {place}, but belongs with {holder} in {right}.",
                item=item.name,
                place=bible.name(stated.value),
                holder=bible.name(held.value),
                right=bible.name(right.value),
            )
            proof = [fact for fact in (right, held) if fact.span != claim.span]
            patch = [wrong._replace(value=right.value, words="")]
            yield RULE.finding(wrong, message, *proof, severity=Severity.WARNING, patch=patch)


RULE = Rule("R2", Kind.ITEM_HOLDER, Message("An item is not where its holder is"), (AUDIT,), _check, checks_writer=True)
