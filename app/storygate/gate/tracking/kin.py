"""Keeps ties between people, each under the direction in which it was first told.

For KIN and ADDRESS the slot is the other person's id. The value is a tie in the words of story/kin.py, or the writer's
own; None ends it. An event replaces what was known.
"""

from collections.abc import Iterator

from storygate.gate.registry import Tracker
from storygate.gate.state import State
from storygate.gate.tracking.keeping import keep_first
from storygate.story.bible import Bible
from storygate.story.book import NOWHERE
from storygate.story.claims import FACTUAL, Attribute, Claim, Source
from storygate.story.kin import ADDRESS, BIRTH, RELATIVE_OF, Term, Tie, tie_in
from storygate.story.message import Message, verbatim

_BY_SPHERE = "_tie"
_TOLD = "_told_ties"
"""What each person has been said to be to anyone."""
NUMBERED = "_numbered"
"""The first telling of a tie with its number."""
_RELATIVE = "_relative"
_CHAPTERS_FOR_A_GUESS = 6
_SPHERES = ("", "adoptive", "sworn", "school")


def known_ties(state: State, attribute: str, whose: str, who: str) -> Iterator[tuple[Claim, Tie]]:
    """What has been told of the two, with what it makes `who` to `whose`."""
    for sphere in _SPHERES:
        for subject, other in ((whose, who), (who, whose)):
            kept = state.get(_BY_SPHERE, subject, f"{attribute}/{sphere}/{other}")
            if kept and (tie := tie_in(kept.value)):
                yield kept.detail, tie if subject == whose else tie.inverse()


def told_of(state: State, person: str) -> list[tuple[Claim, Tie]]:
    """What the person has been said to be to anyone. Each claim's detail is an `Among`."""
    return [(fact, tie) for fact in state.all(_TOLD, person) if (tie := tie_in(fact.value))]


def implied_ties(state: State, whose: str, who: str) -> Iterator[tuple[Claim, Claim, Tie]]:
    """What two sure facts make `who` to `whose`, by way of a third person."""
    for relative in state.all(_RELATIVE, whose):
        if state.get(_RELATIVE, who, relative.slot):
            for first, near in known_ties(state, Attribute.KIN, whose, relative.slot):
                for second, far in known_ties(state, Attribute.KIN, relative.slot, who):
                    between = state.bible.by_id.get(relative.slot)
                    sex = near.sex or far.inverse().sex or (between.gender if between else None) or ""
                    if first.sure and second.sure and (tie := near._replace(sex=sex).then(far)):
                        yield first, second, tie


def is_fresh(guess: Claim, state: State) -> bool:
    return state.chapters_since(guess) <= _CHAPTERS_FOR_A_GUESS


def is_undirected(claim: Claim, tie: Tie) -> bool:
    """叔侄二人 does not say who is the uncle."""
    return isinstance(claim.detail, Term) and claim.detail.names_pair and tie.inverse().bond != tie.bond


def right_term(claim: Claim, fact: Claim, tie: Tie) -> str | None:
    """The word that `claim` should have, given that `fact` makes the tie `tie`."""
    said = tie_in(claim.value)
    opposite = claim.detail.opposite if isinstance(claim.detail, Term) else ""
    if said and opposite and said.age != tie.age and not said._replace(age="").excludes(tie):
        return opposite
    if isinstance(fact.detail, Term) and fact.detail.names_pair:
        return None
    if fact.subject == claim.subject:
        plain = fact.detail.plain if isinstance(fact.detail, Term) else ""
        return plain or fact.words or (str(fact.value) if fact.source is Source.WRITER else None)
    if said and said.sex and isinstance(fact.detail, Term):
        return fact.detail.inverses[said.sex == "female"] or None
    return None


def _apply(claim: Claim, state: State, contradicted: bool) -> None:
    if contradicted or claim.telling not in FACTUAL:
        return
    tie = tie_in(claim.value)
    if claim.event and claim.slot:
        _reopen(claim, state, tie)
    if claim.value is None or (tie and is_undirected(claim, tie)):
        return
    if tie is None:
        state.set(claim)
        return
    slot = f"{claim.attribute}/{tie.sphere}/{claim.slot}"
    kept = state.get(_BY_SPHERE, claim.subject, slot)
    earlier = tie_in(kept.value) if kept else None
    if kept is None or earlier is None or (claim.sure and not kept.sure) or _says_more(tie, earlier):
        state.set(claim._replace(attribute=_BY_SPHERE, slot=slot, detail=claim))
        if claim.attribute == Attribute.KIN and (claim.sure or claim.event):
            _show(claim, state)
    elif claim.attribute == Attribute.KIN and not state.get(*claim.key):
        # A guess is shown once a second passage bears it out.
        _show(kept.detail, state)


def _show(claim: Claim, state: State) -> None:
    state.set(claim)
    for subject, other in ((claim.subject, claim.slot), (claim.slot, claim.subject)):
        state.set(Claim(_RELATIVE, subject, True, NOWHERE, other))


def _says_more(tie: Tie, earlier: Tie) -> bool:
    return tie.bond != earlier.bond or (bool(tie.age) and not earlier.age)


def _reopen(claim: Claim, state: State, tie: Tie | None) -> None:
    for subject, other in ((claim.subject, claim.slot), (claim.slot, claim.subject)):
        for attribute in (Attribute.KIN, ADDRESS):
            for sphere in _SPHERES:
                kept = state.get(_BY_SPHERE, subject, f"{attribute}/{sphere}/{other}")
                if kept and (claim.source is Source.WRITER or tie or not _is_blood(kept)):
                    state.forget(*kept.key)
                    state.forget(attribute, subject, other)
        if claim.source is Source.WRITER:
            state.forget(Attribute.KIN, subject, other)


def _is_blood(kept: Claim) -> bool:
    """Someone's wedding does not change whose child they are."""
    tie = tie_in(kept.value)
    stated = kept.detail.attribute == Attribute.KIN
    return stated and tie is not None and not tie.sphere and tie.bond not in ("spouse", "betrothed", "former", "cousin")


def numbered_slot(claim: Claim) -> str | None:
    return f"{claim.value}/{claim.slot}" if isinstance(claim.detail, Term) and claim.detail.ordinal else None


def _keep_number(claim: Claim, state: State, contradicted: bool) -> None:
    if slot := numbered_slot(claim):
        keep_first(claim._replace(attribute=NUMBERED, slot=slot, detail=claim), state, contradicted)


def _keep_told(claim: Claim, state: State, contradicted: bool) -> None:
    """The first telling of each tie is kept, until a surer one comes."""
    slot = f"{claim.value}/{claim.detail.likeliest}"
    kept = state.get(_TOLD, claim.subject, slot)
    if claim.subject and not contradicted and (kept is None or (claim.sure and not kept.sure) or claim.detail.sole):
        state.set(claim._replace(attribute=_TOLD, slot=slot))


def _keep_birth(claim: Claim, state: State, contradicted: bool) -> None:
    if claim.event or (claim.sure and not contradicted and not state.get(BIRTH, claim.subject)):
        state.set(claim)


def _describe(fact: Claim, bible: Bible) -> tuple[Message, Message]:
    label = verbatim(bible.name(fact.slot)) if fact.slot else Message("Family")
    return label, verbatim(fact.wording)


TRACKERS = (
    Tracker((Attribute.KIN, ADDRESS), _apply, Attribute.KIN, _describe, fixed=True),
    # These are shown no claims. They only let their bookkeeping outlast a reset.
    *(Tracker((), keep_first, kept, fixed=True) for kept in (_BY_SPHERE, _RELATIVE)),
    Tracker((Attribute.KIN, ADDRESS), _keep_number),
    Tracker((RELATIVE_OF,), _keep_told),
    Tracker((BIRTH,), _keep_birth),
)
