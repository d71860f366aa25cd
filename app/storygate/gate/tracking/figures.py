"""Ledgers, and a short journal of the numbers told in each unit.

A FIGURE's subject is its owner, its slot the label and its value the balance. The reader's claims carry a `Figure`,
which tells a gain from a balance; a bare claim is a balance.
"""

from math import inf
from typing import NamedTuple

from storygate.gate.registry import Tracker
from storygate.gate.state import State
from storygate.gate.tracking.keeping import add_to_list, listed
from storygate.story.bible import Bible
from storygate.story.claims import TOLD_NOW, Attribute, Claim, Source
from storygate.story.figures import DRIFT, NUMBER, POINTS, UNKNOWN, Figure, Mark, Nature, Role
from storygate.story.message import Message, verbatim
from storygate.story.numerals import Amount, parse_amount, tidy

_JOURNAL = "_journal"
_NAMED = "_named_figures"
_KEEPER = "_keeper"
_DRIFT = "_drift"
_SKIP = "_figures_skip"
JOURNAL_LENGTH = 40
_NAMED_LENGTH = 8
_FEW = 3
MOVES = (Role.GAINED, Role.SPENT)
BALANCES = (Role.HELD, Role.LEFT, Role.BECOMES, Role.ROSE_TO)


class Account(NamedTuple):
    """The detail of a kept FIGURE, whose value is the running balance."""

    opening: Claim
    """The last balance that the text gave."""
    disputed: bool = False
    """A later one was reported. The story may go on from either, so the next is taken as it stands."""


def figure_of(claim: Claim) -> Figure | None:
    if isinstance(claim.detail, Figure):
        return claim.detail
    amount = parse_amount(str(claim.value))
    return amount and Figure(amount, POINTS, Role.HELD, claim.words, nature=Nature.POINTS, marks=Mark.OWNED)


def number_position(claim: Claim, state: State) -> tuple[int, int]:
    """Finer than `State.position`, since one clause may hold several numbers."""
    return state.chapter_of(claim.span), (claim.focus or claim.span).start


def paragraphs_apart(entry: Claim, claim: Claim) -> float:
    """From an earlier number to a later one. Paragraphs are counted by chapter, so another chapter is endlessly far."""
    apart: int = claim.detail.paragraph - entry.detail.paragraph
    return apart if entry.span.chapter == claim.span.chapter else inf


def journal(unit: str, state: State) -> tuple[Claim, ...]:
    """The latest numbers in the unit, oldest first."""
    return listed((_JOURNAL, "", unit), state)


def namesakes(figure: Figure, state: State) -> list[Claim]:
    """The latest numbers in its unit with the same term, word beside them or person, however long ago."""
    return [entry for name in _names(figure) for entry in listed((_NAMED, figure.unit, name), state)]


def _names(figure: Figure) -> list[str]:
    setting = figure.setting
    if figure.amount.high <= _FEW and not figure.term:
        return []
    words = [word for word in setting.beside if len(word) > 1]
    return [*filter(None, [figure.term]), *words, *setting.people]


def owner_of(claim: Claim, figure: Figure, state: State) -> str:
    """Where the text does not say, a figure is that of whoever has been keeping it."""
    if Mark.OWNED in figure.marks or (Mark.PANEL not in figure.marks and state.get(*claim.key)):
        return claim.subject
    keeper = state.get(_KEEPER, "", claim.slot)
    return str(keeper.value) if keeper else claim.subject


def account_of(claim: Claim, figure: Figure, state: State) -> Account | None:
    kept = state.get(Attribute.FIGURE, owner_of(claim, figure, state), claim.slot)
    if kept is None:
        return None
    return kept.detail if isinstance(kept.detail, Account) else Account(kept)


def drifted(label: str, direction: int, since: Claim, state: State) -> bool:
    drift = state.get(_DRIFT, str(direction), label)
    return drift is not None and number_position(drift, state) > number_position(since, state)


def time_skipped(since: Claim, state: State) -> bool:
    skip = state.get(_SKIP)
    return skip is not None and number_position(skip, state) > number_position(since, state)


def signed(figure: Figure) -> Amount:
    low, high = figure.amount
    return Amount(low, high) if figure.role is Role.GAINED else Amount(-high, -low)


def _apply(claim: Claim, state: State, contradicted: bool) -> None:
    figure = figure_of(claim)
    if figure is None:
        return
    claim = claim._replace(detail=figure)
    if claim.attribute == Attribute.FIGURE:
        claim = claim._replace(subject=owner_of(claim, figure, state))
        if claim.telling in TOLD_NOW or claim.source is Source.WRITER:
            _post(claim, figure, state, contradicted)
        if figure.role in BALANCES and Mark.PANEL in figure.marks:
            return
    if contradicted:
        claim = claim._replace(detail=figure._replace(marks=figure.marks | Mark.DISPUTED))
    add_to_list((_JOURNAL, "", figure.unit), claim, JOURNAL_LENGTH, state)
    if Mark.BARE in figure.marks and figure.unit != UNKNOWN:
        add_to_list((_JOURNAL, "", UNKNOWN), claim, JOURNAL_LENGTH, state)
    for name in _names(figure):
        add_to_list((_NAMED, figure.unit, name), claim, _NAMED_LENGTH, state)


def _post(claim: Claim, figure: Figure, state: State, contradicted: bool) -> None:
    kept = state.get(*claim.key)
    account = kept.detail if kept and isinstance(kept.detail, Account) else None
    running = kept.value if kept and isinstance(kept.value, int | float) else None
    if figure.role in MOVES:
        if kept and running is not None and figure.amount.exact and Mark.PERHAPS not in figure.marks:
            balance = tidy(running + signed(figure).low)
            if balance >= 0:
                state.set(claim._replace(value=balance, words="", event=True, detail=account or Account(kept)))
    elif kept and account and contradicted:
        state.set(kept._replace(detail=account._replace(disputed=True)))
    elif figure.role in BALANCES and Mark.PERHAPS not in figure.marks and figure.amount.low + figure.amount.exact > 0:
        state.set(claim._replace(detail=Account(claim)))
        if state.get(_KEEPER, "", claim.slot) is None:
            state.set(Claim(_KEEPER, "", claim.subject, claim.span, claim.slot))


def _apply_drift(claim: Claim, state: State, contradicted: bool) -> None:
    state.set(claim._replace(attribute=_DRIFT, subject=str(claim.value)))


def _apply_scene(claim: Claim, state: State, contradicted: bool) -> None:
    if claim.value == "skip":
        state.set(claim._replace(attribute=_SKIP))


def _describe(fact: Claim, bible: Bible) -> tuple[Message, Message]:
    return verbatim(fact.slot), verbatim(fact.wording)


TRACKERS = (
    Tracker((Attribute.FIGURE, NUMBER), _apply, Attribute.FIGURE, _describe),
    Tracker((DRIFT,), _apply_drift),
    Tracker((Attribute.SCENE,), _apply_scene),
)
