"""Who has each item, whether it still exists, and when it was last used.

HOLDER holds a character's or place's id, the writer's words for a place that is not in the cast, or None.
INTACT holds True or False. USE holds the last user's id, or None. None of them has a slot.
"""

from storygate.gate.registry import Tracker
from storygate.gate.state import State
from storygate.gate.tracking.keeping import keep
from storygate.story.bible import Bible, EntityKind, Standing
from storygate.story.claims import NARRATION, Attribute, Claim, Source, Telling
from storygate.story.handling import (
    GIVEN_BACK,
    IN_HAND,
    LACKS,
    MAY_BE_GONE,
    MAY_HAVE_MOVED,
    ONE_OF_A_KIND,
    SET_OFF,
    UNSETTLED,
    WORKS_ONCE,
    Act,
    Handling,
)
from storygate.story.message import Message, verbatim

TIMES_USED = "_item_times_used"
ENOUGH_USES = 5
"""The count stops here, so that one more use does not replay the rest of the book."""
_SAME_MOMENT = 200
"""Talk of an item within this many characters of a handover is about that handover."""
_SAME_BREATH = 30
_PUT_AWAY = (Act.STORE, Act.STOW, Act.LEAVE)


def handling_of(claim: Claim) -> Handling:
    """The reader's account, or what a bare claim from the writer or a model amounts to."""
    if isinstance(claim.detail, Handling):
        return claim.detail
    if claim.attribute == Attribute.INTACT:
        return Handling(Act.MEND if claim.value else Act.DESTROY)
    if claim.attribute == Attribute.USE:
        return Handling(Act.USE)
    return Handling(Act.GIVE if claim.event else Act.CARRY, firm=claim.value is not None)


def is_put_away(held: Claim, state: State) -> bool:
    return handling_of(held).act in _PUT_AWAY or state.bible.kind_of(held.value) is EntityKind.LOCATION


def is_one_of_a_kind(item: str, state: State) -> bool:
    entity = state.bible.by_id.get(item)
    return bool(entity and entity.unique) or state.get(ONE_OF_A_KIND, item) is not None


def is_confirmed(item: str, state: State) -> bool:
    entity = state.bible.by_id.get(item)
    return entity is not None and entity.standing is Standing.CONFIRMED


def _apply_holder(claim: Claim, state: State, contradicted: bool) -> None:
    held = state.get(*claim.key)
    handling = handling_of(claim)
    is_spoken_gift = handling.act is Act.GIVE and handling.firm and claim.speaker and handling.parted == claim.speaker
    if claim.source is Source.WRITER:
        _change_hands(claim, state)
    elif contradicted:
        _dispute(claim, state)
    elif claim.event and (claim.telling is Telling.NARRATED or is_spoken_gift):
        _hand_over(claim, held, state)
    elif claim.telling is Telling.NARRATED:
        _apply_use(claim, state, contradicted)
    elif handling.act is Act.REGAIN:
        _change_hands(claim._replace(detail=handling._replace(firm=False)), state)
    elif held is None and claim.telling is Telling.BACKSTORY:
        state.set(claim)
    elif held and held.value != claim.value:
        _unsettle(claim, state, contradicted)


def _hand_over(claim: Claim, held: Claim | None, state: State) -> None:
    handling = handling_of(claim)
    before = handling_of(held) if held else None
    if held and before and handling.act is Act.SET_DOWN:
        _loosen(held, state)
    elif held and before and before.firm and before.act is Act.GIVE and _is_put_away_at_once(claim, held):
        # The new holder puts it away. If that is somebody unknown, it is out of everyone's reach.
        if held.value is None:
            state.set(claim._replace(detail=handling._replace(act=Act.LEAVE, parted=before.parted)))
    elif held and before and held.value == claim.value and before.firm and before.act is not Act.CARRY:
        # Taking what one has just been given is no new fact, and the handover is the better proof.
        if handling.act is Act.SHOW and _is_same_moment(claim, held):
            _loosen(held, state)
    elif handling.act is not Act.SET_DOWN:
        if held and before and not handling.parted:
            unclear = held.value in (claim.value, None) or (not before.firm and before.parted)
            lost_it = before.parted if unclear else str(held.value)
            handling = handling._replace(parted=lost_it if lost_it != claim.value else None)
        _change_hands(claim._replace(detail=handling), state)


def _is_put_away_at_once(claim: Claim, handover: Claim) -> bool:
    return handling_of(claim).act in (Act.STORE, Act.STOW) and _is_same_moment(claim, handover, _SAME_BREATH)


def _change_hands(claim: Claim, state: State) -> None:
    state.set(claim)
    state.forget(LACKS, claim.subject, str(claim.value))
    _drop_guesses(claim, state)
    gone = state.get(Attribute.INTACT, claim.subject)
    if gone and gone.value is False:
        how = handling_of(gone).act
        replaced = claim.event and not (is_confirmed(claim.subject, state) and state.bible.by_id[claim.subject].unique)
        if (
            replaced
            or how is Act.MISLAY
            or (how is Act.LOSE and handling_of(claim).act in (Act.REGAIN, Act.LIFT, Act.TAKE))
        ):
            state.set(claim._replace(attribute=Attribute.INTACT, value=True, words="", detail=None))


def _drop_guesses(claim: Claim, state: State) -> None:
    """A later passage that goes unchallenged is better evidence than a guess."""
    for attribute, moment in ((MAY_BE_GONE, 0), (MAY_HAVE_MOVED, _SAME_MOMENT)):
        guess = state.get(attribute, claim.subject)
        firm_move = claim.event and handling_of(claim).firm and attribute == MAY_HAVE_MOVED
        if guess and (firm_move or claim.source is Source.WRITER or not _is_same_moment(claim, guess, moment)):
            state.forget(attribute, claim.subject)


def _guess_a_move(claim: Claim, state: State, contradicted: bool) -> None:
    """It leaves whoever had it, unless that may be the one who gets it."""
    held, handling = state.get(Attribute.HOLDER, claim.subject), handling_of(claim)
    had_it = str(held.value) if held and state.bible.kind_of(held.value) is EntityKind.CHARACTER else None
    if had_it in handling.might_be and handling.act is Act.TAKE and held and handling_of(held).firm:
        return
    parted = handling.parted or (had_it if had_it not in handling.might_be else None)
    state.set(claim._replace(detail=handling._replace(parted=parted)))


def _dispute(claim: Claim, state: State) -> None:
    """Once a hold is broken, either passage may be the truth, and later ones prove nothing more."""
    state.forget(MAY_HAVE_MOVED, claim.subject)
    if held := state.get(Attribute.HOLDER, claim.subject):
        _loosen(held, state)


def _loosen(held: Claim, state: State) -> None:
    state.set(held._replace(detail=handling_of(held)._replace(firm=False, lapsed=True)))


def _apply_use(claim: Claim, state: State, contradicted: bool) -> None:
    if contradicted:
        _dispute(claim, state)
    if contradicted or claim.telling is not Telling.NARRATED or handling_of(claim).act not in IN_HAND:
        return
    _drop_guesses(claim, state)
    if claim.subject in state.bible.by_id:
        state.set(claim._replace(attribute=Attribute.USE))
        if (times := int(state.value(TIMES_USED, claim.subject) or 0)) < ENOUGH_USES:
            state.set(claim._replace(attribute=TIMES_USED, value=times + 1))
    held = state.get(Attribute.HOLDER, claim.subject)
    act = handling_of(claim).act
    again = held is not None and held.value == claim.value
    if held and (not handling_of(claim).firm or (again and (handling_of(held).firm or not claim.sure))):
        return
    # Whoever uses it unchallenged has it now. Where that is nobody known, a firm fact is worth more.
    # One use may be a loan; a second in a row, or a first from their own pocket, shows whose it is.
    if claim.value or (held and (act is Act.FETCH or is_put_away(held, state))):
        own = handling_of(claim).own
        shown = Handling(Act.CARRY, claim.sure and (again or (act is Act.CARRY and (own or held is None))), own=own)
        _change_hands(claim._replace(attribute=Attribute.HOLDER, detail=shown), state)


def _apply_intact(claim: Claim, state: State, contradicted: bool) -> None:
    known = state.get(*claim.key)
    if claim.value:
        state.forget(MAY_BE_GONE, claim.subject)
    elif claim.telling is Telling.SPOKEN and handling_of(claim).firm and handling_of(claim).act is not Act.MISLAY:
        state.set(claim._replace(attribute=MAY_BE_GONE, detail=handling_of(claim)._replace(firm=False)))
    if claim.source is not Source.WRITER:
        if claim.value and (known is None or known.value):
            return
        told = claim.telling in NARRATION
        if not claim.value and (not told or (known and not known.value and handling_of(known).act is not Act.MISLAY)):
            return
    state.set(claim)
    if claim.source is not Source.WRITER:
        state.forget(Attribute.HOLDER, claim.subject)


def _unsettle(claim: Claim, state: State, contradicted: bool) -> None:
    held = state.get(Attribute.HOLDER, claim.subject)
    if held and not _is_same_moment(claim, held):
        _loosen(held, state)
    if (guess := state.get(MAY_HAVE_MOVED, claim.subject)) and not _is_same_moment(claim, guess):
        state.forget(*guess.key)
    for lack in state.all(LACKS, claim.subject):
        if not _is_same_moment(claim, lack):
            state.forget(*lack.key)


def _is_same_moment(claim: Claim, earlier: Claim, moment: int = _SAME_MOMENT) -> bool:
    return claim.span.past_end_of(earlier.span) < moment


def _set_off(claim: Claim, state: State, contradicted: bool) -> None:
    if state.get(WORKS_ONCE, claim.subject):
        state.set(claim._replace(attribute=MAY_BE_GONE, value=False, detail=Handling(Act.CONSUME)))


def _describe_holder(fact: Claim, bible: Bible) -> tuple[Message, Message]:
    if fact.value is None:
        return Message("Holder"), Message("unknown")
    label = Message("Holder") if bible.kind_of(fact.value) is EntityKind.CHARACTER else Message("Kept in")
    return label, verbatim(bible.name(fact.value))


def _describe_intact(fact: Claim, bible: Bible) -> tuple[Message, Message]:
    conditions = {Act.CONSUME: Message("used up"), Act.LOSE: Message("lost"), Act.MISLAY: Message("missing")}
    gone = conditions.get(handling_of(fact).act, Message("destroyed"))
    return Message("Condition"), Message("intact") if fact.value else gone


def _describe_use(fact: Claim, bible: Bible) -> tuple[Message, Message]:
    return Message("Last used by"), verbatim(bible.name(fact.value)) if fact.value else Message("unknown")


TRACKERS = (
    Tracker((Attribute.HOLDER,), _apply_holder, Attribute.HOLDER, _describe_holder),
    Tracker((Attribute.INTACT,), _apply_intact, Attribute.INTACT, _describe_intact),
    Tracker((Attribute.USE,), _apply_use, Attribute.USE, _describe_use),
    Tracker((UNSETTLED,), _unsettle),
    Tracker((SET_OFF,), _set_off),
    Tracker((MAY_HAVE_MOVED,), _guess_a_move),
    Tracker((GIVEN_BACK, ONE_OF_A_KIND, WORKS_ONCE, LACKS, MAY_BE_GONE), keep),
)
