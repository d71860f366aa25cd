"""Someone has an item that the narration said they failed to get, or did not bring."""

from collections.abc import Iterator

from storygate.gate.registry import Rule
from storygate.gate.state import State
from storygate.gate.tracking.items import handling_of
from storygate.story.claims import Attribute, Claim, Telling
from storygate.story.findings import Finding, Kind
from storygate.story.handling import IN_HAND, LACKS, Act
from storygate.story.message import Message

_CHAPTERS = 8


def _check(claim: Claim, state: State) -> Iterator[Finding]:
    if claim.event or claim.telling is not Telling.NARRATED or claim.subject not in state.bible.by_id:
        return
    lack = state.get(LACKS, claim.subject, str(claim.value))
    use = handling_of(claim)
    if (
        lack
        and use.firm
        and not use.explained
        and use.act in IN_HAND - {Act.FETCH}
        and state.chapters_since(lack) <= _CHAPTERS
    ):
        names = {"user": state.bible.name(claim.value), "item": state.bible.name(claim.subject)}
        message = Message("{user} has {item} here, but was without it earlier and has not got it since.", **names)
        yield RULE.finding(claim, message, lack, right=use.substitute)


RULE = Rule(
    "item-never-obtained",
    Kind.ITEM_GONE,
    Message("An item is used that was never obtained"),
    (Attribute.HOLDER, Attribute.USE),
    _check,
)
