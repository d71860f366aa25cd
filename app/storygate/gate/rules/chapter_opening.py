"""A chapter opens somewhere that the last one's ending cannot lead to."""

from collections.abc import Iterator

from storygate.gate.registry import Rule
from storygate.gate.state import State
from storygate.story.claims import Attribute, Claim, Source, Telling
from storygate.story.findings import Finding, Kind, Severity
from storygate.story.message import Message
from storygate.story.whereabouts import ENDS_IN, OPENS_IN


def _check(claim: Claim, state: State) -> Iterator[Finding]:
    ending = state.get(ENDS_IN, claim.subject)
    if not ending or state.chapters_since(ending) != 1:
        return
    narrated = claim.telling is ending.telling is Telling.NARRATED
    if not narrated or state.bible.same_place(str(ending.value), str(claim.value)):
        return
    stated = state.get(Attribute.PLACE, claim.subject)
    if stated and state.chapters_since(stated) == 0 and stated.source is Source.WRITER:
        return
    far = ending.detail.region and claim.detail.region not in (None, ending.detail.region)
    if far or (ending.detail.wild and not claim.detail.wild):
        name = state.bible.name
        names = {"name": name(claim.subject), "there": name(ending.value), "here": name(claim.value)}
        yield RULE.finding(
            claim._replace(attribute=Attribute.PLACE),
            Message("The last chapter ends with {name} entering {there}, but this one opens in {here}.", **names),
            ending._replace(attribute=Attribute.PLACE),
            severity=Severity.WARNING,
            question=Message("How did {name} get from {there} to {here}?", **names),
        )


RULE = Rule("chapter-opening", Kind.PLACE, Message("A chapter opens somewhere else"), (OPENS_IN,), _check)
