"""R1: a handover starts from someone who does not have the item."""

from collections.abc import Iterator

from storygate.gate.effects import changes_to, payload_id
from storygate.gate.rules.events.base import event_rule
from storygate.gate.state import State
from storygate.gate.tracking.events import HANDED
from storygate.story.claims import Attribute, Claim
from storygate.story.events import Event, EventType
from storygate.story.findings import Finding, Kind
from storygate.story.message import Message


def _check(claim: Claim, state: State) -> Iterator[Finding]:
    event: Event = claim.detail
    for change in changes_to(Attribute.HOLDER, claim):
        item = state.bible.by_id.get(change.subject)
        whole = state.get(Attribute.INTACT, change.subject)
        if item and whole and whole.value is False and change.value and event.type != EventType.ITEM_CREATE:
            message = Message("{item} changes hands, but it no longer exists.", item=item.name)
            yield RULE.finding(change, message, whole, kind=Kind.ITEM_GONE)
        elif item and (held := state.get(Attribute.HOLDER, item.id)) and held.value:
            yield from _check_giver(event, change, held, state)


def _check_giver(event: Event, change: Claim, held: Claim, state: State) -> Iterator[Finding]:
    item = state.bible.by_id[change.subject]
    handed = state.value(HANDED, item.id) == held.value
    if handed and not item.unique:
        return
    giver = payload_id(event, "old_owner_id") if payload_id(event, "item_id") in (None, item.id) else None
    name = state.bible.name
    names = {"item": item.name, "holder": name(held.value)}
    if giver and giver != held.value:
        message = Message("{giver} hands over {item}, but {holder} has it.", giver=name(giver), **names)
    elif (
        not giver
        and item.unique
        and change.value not in (held.value, None)
        and (handed or event.type == EventType.ITEM_CREATE)
    ):
        message = Message(
            "{item} is one of a kind, but goes to both {holder} and {other}.", other=name(change.value), **names
        )
    else:
        return
    question = Message("Who has {item}: {holder} or {other}?", other=name(change.value), **names)
    yield RULE.finding(change, message, held, question=question)


RULE = event_rule("R1", Kind.ITEM_HOLDER, Message("A one-of-a-kind item has two holders"), _check)
