"""Promises. The slot is a label and the value is the terms in words; the reader adds them as `Terms`."""

import re

from storygate.gate.registry import Tracker
from storygate.gate.state import State
from storygate.gate.tracking.keeping import add_to_list, listed
from storygate.story.bible import Bible
from storygate.story.claims import Attribute, Claim, Source, Telling
from storygate.story.gist import Gist
from storygate.story.message import Message, verbatim
from storygate.story.numerals import EN_NUMBER, ZH_NUMBER, parse_amount
from storygate.story.promises import KEPT, TERMS, Force, Term, Terms

_FILED = "_terms"
_DECLARED = "declared"
_SAME_WORDING = 1.5
_MOST = 100
_COUNTED = re.compile(rf"(?P<number>{ZH_NUMBER}|{EN_NUMBER}) ?(?P<unit>个?[\u3400-\u9fff]|[a-z]+)")
_ATOM = re.compile(r"[\u3400-\u9fff]|[a-z]{3,}")


def given(state: State, kind: str) -> list[Claim]:
    """The promises and offers that have a term of this kind, and all that the writer declared."""
    headings = (_DECLARED, *(f"{force}/{kind}" for force in Force))
    return [claim for heading in headings for claim in listed((_FILED, "", heading), state)]


def _declared_terms(claim: Claim) -> Terms:
    """Without the reader's lexicons, a unit stands for itself and every character counts."""
    text = f"{claim.slot} {claim.value}".lower()
    atoms = frozenset(_ATOM.findall(_COUNTED.sub(" ", text)))
    words = frozenset(text[at : at + 2] for at in range(len(text))) | atoms
    terms = tuple(
        Term(match["unit"], amount, match[0], 0, atoms)
        for match in _COUNTED.finditer(str(claim.value).lower())
        if (amount := parse_amount(match["number"]))
    )
    return Terms(Gist(atoms, words, frozenset({claim.subject})), terms)


def _apply(claim: Claim, state: State, contradicted: bool) -> None:
    if contradicted or claim.telling is Telling.DREAMED:
        return
    if claim.attribute == Attribute.PROMISE and claim.value is None:
        state.forget(*claim.key)
        return
    if claim.attribute == Attribute.PROMISE and (claim.event or claim.source is not Source.READER):
        state.set(claim)
    if isinstance(claim.detail, Terms):
        for kind in dict.fromkeys(term.kind for term in claim.detail.terms):
            add_to_list((_FILED, "", f"{claim.detail.force}/{kind}"), claim, _MOST, state)
    else:
        add_to_list((_FILED, "", _DECLARED), claim._replace(detail=_declared_terms(claim)), 4 * _MOST, state)


def _close(claim: Claim, state: State, contradicted: bool) -> None:
    """Takes the subject's promise that is most like the sentence off the list of open ones."""
    told = [fact for fact in state.all(Attribute.PROMISE, claim.subject) if isinstance(fact.detail, Terms)]
    best = max(told, key=lambda fact: fact.detail.gist.overlap(claim.detail), default=None)
    if best and best.detail.gist.overlap(claim.detail) >= _SAME_WORDING:
        state.forget(*best.key)


def _describe(fact: Claim, bible: Bible) -> tuple[Message, Message]:
    return Message("Promise") if fact.detail or not fact.slot else verbatim(fact.slot), verbatim(str(fact.value))


TRACKERS = (Tracker((Attribute.PROMISE, TERMS), _apply, Attribute.PROMISE, _describe), Tracker((KEPT,), _close))
