"""Each character's rank on each ladder. The slot is the ladder's name and the value the step."""

from storygate.gate.registry import Tracker
from storygate.gate.state import State
from storygate.story.bible import Bible
from storygate.story.claims import TOLD_AS_PAST, TOLD_NOW, Attribute, Claim, Source, Telling
from storygate.story.message import Message, verbatim
from storygate.story.ranks import UNSETTLED_RANK, Rung

_UNSETTLED = "_unsettled_rank"
_SHOWN = "_rank_last_shown"
_HOST = "_rank_host"


def rung_of(claim: Claim, bible: Bible) -> Rung | None:
    """A bare claim can be placed only on one of the bible's ladders."""
    if isinstance(claim.detail, Rung):
        return claim.detail
    steps = next((ladder.steps for ladder in bible.ladders if ladder.name == claim.slot), ())
    return Rung(steps.index(claim.value)) if claim.value in steps else None


def holder_of(claim: Claim, state: State) -> str:
    """Panels that name nobody are all about one person, and a doubtful promotion is of whoever is on that ladder."""
    rung = claim.detail if isinstance(claim.detail, Rung) else Rung(0)
    if rung.hosted and (host := state.get(_HOST)):
        return str(host.value)
    if claim.event and rung.rivals and not state.get(*claim.key):
        climbers = [rival for rival in sorted(rung.rivals) if _is_just_below(rival, claim.slot, rung, state)]
        return climbers[0] if len(climbers) == 1 else claim.subject
    return claim.subject


def _is_just_below(person: str, ladder: str, rung: Rung, state: State) -> bool:
    known = state.get(Attribute.RANK, person, ladder)
    held = known and rung_of(known, state.bible)
    return held is not None and 0 < rung.step - held.step <= 2


def last_shown(known: Claim, state: State) -> Claim:
    """The narration that last bore the rank out. Doubts from before it are over."""
    shown = state.get(_SHOWN, known.subject, known.slot)
    return shown if shown and state.position(shown) > state.position(known) else known


def unsettled_since(fact: Claim, person: str, direction: int, state: State) -> Claim | None:
    """What may have moved the rank that way, after the paragraph that gave it."""
    doubt = state.get(_UNSETTLED, person, str(direction))
    if doubt and state.position(doubt) > state.end_of(fact):
        return doubt
    return None


def _apply(claim: Claim, state: State, contradicted: bool) -> None:
    claim = claim._replace(subject=holder_of(claim, state))
    known = state.get(*claim.key)
    if contradicted or not (claim.telling in TOLD_NOW or _is_past_promotion(claim)):
        return
    rung, earlier = rung_of(claim, state.bible), known and rung_of(known, state.bible)
    if rung and (rung.short or (rung.guessed and not claim.event)):
        return
    if rung and rung.boxed and state.get(_HOST) is None:
        state.set(Claim(_HOST, "", claim.subject, claim.span))
    if rung and earlier and claim.source is not Source.WRITER:
        change = rung.compare(earlier)
        sharper = (rung.stage is not None and earlier.stage is None) or rung.department not in ("", earlier.department)
        if change == 0 and claim.telling is Telling.NARRATED and not rung.guessed:
            state.set(claim._replace(attribute=_SHOWN))
        if (change == 0 and not sharper) or (change < 0 and (not claim.event or _is_past_promotion(claim))):
            return
    state.set(claim)


def _is_past_promotion(claim: Claim) -> bool:
    """It counts unless something higher is known."""
    return claim.telling in TOLD_AS_PAST and claim.event


def _apply_unsettled(claim: Claim, state: State, contradicted: bool) -> None:
    state.set(claim._replace(attribute=_UNSETTLED, slot=str(claim.value)))


def _describe(fact: Claim, bible: Bible) -> tuple[Message, Message]:
    return verbatim(fact.slot), verbatim(fact.wording)


TRACKERS = (
    Tracker((Attribute.RANK,), _apply, Attribute.RANK, _describe),
    Tracker((UNSETTLED_RANK,), _apply_unsettled),
)
