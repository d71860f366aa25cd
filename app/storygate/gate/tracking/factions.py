"""Each character's faction: the value is its id, or None. Former and second factions are kept apart."""

from storygate.gate.registry import Tracker
from storygate.gate.state import State
from storygate.story.bible import Bible
from storygate.story.claims import TOLD_NOW, Attribute, Claim, Source, Telling
from storygate.story.factions import UNSETTLED_FACTION, Tie
from storygate.story.message import Message, verbatim

LEFT = "_left_faction"
"""The slot is the faction, and the claim the event by which the character left it."""
ALSO = "_also_faction"
"""The slot is a faction that they belong to beside the main one."""
UNSETTLED = "_unsettled_faction"
"""The value is True for a spy or a disguise, which lasts."""


def _tie_of(claim: Claim) -> Tie:
    return claim.detail if isinstance(claim.detail, Tie) else Tie()


def can_hold_both(first: Claim, second: Claim, bible: Bible) -> bool:
    kinds = _tie_of(first).kind, _tie_of(second).kind
    names = bible.name(first.value), bible.name(second.value)
    # One is born or married into families, but whoever has gone over to one serves it alone.
    serves = first.event and all(name[0] != bible.name(first.subject)[0] for name in names)
    return kinds[0] != kinds[1] or ("family" in kinds and not serves) or names[0] in names[1] or names[1] in names[0]


def is_anothers(claim: Claim, state: State) -> bool:
    """A guessed member is not believed while somebody on stage is known to be one."""
    return any(state.value(Attribute.FACTION, rival) == claim.value for rival in sorted(_tie_of(claim).rivals))


def _apply(claim: Claim, state: State, contradicted: bool) -> None:
    known = state.get(*claim.key)
    told_now = claim.telling in TOLD_NOW
    if contradicted or not (told_now or (claim.telling is Telling.BACKSTORY and (claim.event or known is None))):
        return
    if not claim.event and is_anothers(claim, state):
        return
    if claim.source is Source.READER and claim.value and state.bible.kind_of(claim.value) is None:
        # A name that is not in the cast may contradict what is known, but is never kept.
        if claim.event:
            _apply_unsettled(claim._replace(value=False), state, contradicted)
        return
    if left := _tie_of(claim).left:
        state.set(claim._replace(attribute=LEFT, slot=left))
        if known is None or known.value == left:
            state.set(claim)
        return
    if known is not None and known.value == claim.value:
        if claim.sure and not known.sure and not known.event:
            state.set(claim)
        return
    if known is not None and known.value is not None:
        if claim.source is Source.READER and can_hold_both(known, claim, state.bible):
            side, claim = (claim, known) if _tie_of(claim).kind or not _tie_of(known).kind else (known, claim)
            state.set(side._replace(attribute=ALSO, slot=str(side.value)))
        elif claim.event and claim.sure and told_now:
            state.set(claim._replace(attribute=LEFT, slot=str(known.value)))
        else:
            state.set(known._replace(attribute=ALSO, slot=str(known.value)))
    state.forget(LEFT, claim.subject, str(claim.value))
    if claim is not known:
        state.set(claim)


def _apply_unsettled(claim: Claim, state: State, contradicted: bool) -> None:
    if not state.value(UNSETTLED, claim.subject):
        state.set(claim._replace(attribute=UNSETTLED))


def _describe(fact: Claim, bible: Bible) -> tuple[Message, Message]:
    return Message("Faction"), verbatim(bible.name(fact.value)) if fact.value else Message("None")


TRACKERS = (
    Tracker((Attribute.FACTION,), _apply, Attribute.FACTION, _describe),
    Tracker((UNSETTLED_FACTION,), _apply_unsettled),
)
