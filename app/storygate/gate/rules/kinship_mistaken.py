"""R9, where the reader is not sure of both people: someone's elder sister, then someone's younger sister."""

from collections.abc import Iterator

from storygate.gate.registry import Rule
from storygate.gate.state import State
from storygate.gate.tracking.kin import is_fresh, known_ties, told_of
from storygate.story.claims import Attribute, Claim, Telling
from storygate.story.findings import Finding, Kind, Severity
from storygate.story.kin import RELATIVE_OF, Among, Tie, tie_in
from storygate.story.message import Message

_ENOUGH = 4
"""The points, from `_likeness` and `_sameness`, at which two tellings are taken to be about one pair."""
_A_LARGE_FAMILY = 4
_A_FEW = 3


def _check(claim: Claim, state: State) -> Iterator[Finding]:
    tie = tie_in(claim.value)
    if tie is None or claim.event:
        return
    if claim.subject:
        yield from _check_person(claim, tie, state)
        return
    for person in sorted(claim.detail.stage):
        for finding in _check_person(claim._replace(subject=person), tie, state):
            if _both_on_stage(claim, tie, finding.against[0]):
                yield finding
                return


def _both_on_stage(claim: Claim, tie: Tie, fact: Claim) -> bool:
    """With neither person known, only a near rival of a sure tie between two who are there will do."""
    earlier = tie_in(fact.value)
    there = not fact.detail.likeliest or fact.detail.likeliest in claim.detail.stage
    rival = earlier is not None and tie.is_mistaken_for(earlier)
    return fact.sure and there and rival and not _is_courtesy(claim, tie)


def _check_person(claim: Claim, tie: Tie, state: State) -> Iterator[Finding]:
    here: Among = claim.detail
    if here.likeliest and any(known_ties(state, Attribute.KIN, here.likeliest, claim.subject)):
        return
    told = [(fact, earlier) for fact, earlier in told_of(state, claim.subject) if here.may_be(fact.detail)]
    if not told or any(tie.agrees_with(earlier) for _, earlier in told):
        return
    crowded = len({earlier.bond for _, earlier in told}) >= _A_LARGE_FAMILY
    clashes = [
        (fact, earlier)
        for fact, earlier in told
        if tie.excludes(earlier) and (fact.sure or is_fresh(fact, state))
        if _likeness(claim, tie, fact, earlier) + _sameness(here, fact.detail) - crowded >= _ENOUGH
    ]
    if clashes and not _fits_another(claim, tie, state):
        fact, earlier = clashes[0]
        message = Message(
            "{name}'s tie is “{later}” here, but was “{earlier}”. Are these the same two people?",
            name=state.bible.name(claim.subject),
            later=claim.words,
            earlier=fact.words,
        )
        yield RULE.finding(claim, message, fact, severity=Severity.WARNING, right=_right(claim, tie, fact, earlier))


def _likeness(claim: Claim, tie: Tie, fact: Claim, earlier: Tie) -> int:
    """Everyone is a daughter and a niece, but few in a story are both a 侄女 and a 外甥女."""
    here: Among = claim.detail
    then: Among = fact.detail
    polite = _is_courtesy(claim, tie) + _is_courtesy(fact, earlier)
    # One word for both ends of a tie is a misreading of whose it is.
    if claim.words == fact.words or (polite and tie.bond != earlier.bond) or len({tie.sex, earlier.sex} - {""}) == 2:
        return 0
    guesses = not claim.sure and not fact.sure
    if tie.is_mistaken_for(earlier):
        insists = not (here.unnamed or then.unnamed) and (here.term.by_blood or then.term.by_blood)
        return 4 - guesses - (polite == 2) + insists + 3 * then.sole
    # A relative with no name may be anyone in a crowd.
    anyone = (here.unnamed and (not claim.sure or len(here.stage) > _A_FEW)) or (then.unnamed and not fact.sure)
    return 2 - (guesses or anyone) if tie.is_by_blood and earlier.is_by_blood else 0


def _is_courtesy(claim: Claim, tie: Tie) -> bool:
    """In speech almost anyone may be a brother or a sister."""
    return claim.telling is Telling.SPOKEN and tie.bond == "sibling" and not claim.detail.term.by_blood


def _sameness(here: Among, then: Among) -> int:
    """How far the other person is the same in both tellings."""
    if here.likeliest and here.likeliest == then.likeliest:
        return 3
    on_stage = then.likeliest in here.people or here.likeliest in then.people
    points = 1 if on_stage else 0 if here.people & then.people else -1
    if here.unnamed or then.unnamed:
        # To have one more relative is no slip, unless this one is in view.
        return points - 2 + 3 * (on_stage and (here.present or then.present))
    return points


def _fits_another(claim: Claim, tie: Tie, state: State) -> bool:
    """A guess is wrong if someone else on stage is known to be just that."""
    others = sorted(claim.detail.stage - {claim.subject}) if not claim.sure else ()
    told = (each for person in others for each in told_of(state, person))
    return any(tie.agrees_with(earlier) and claim.detail.may_be(fact.detail) for fact, earlier in told)


def _right(claim: Claim, tie: Tie, fact: Claim, earlier: Tie) -> str | None:
    here, then = claim.detail, fact.detail
    if here.term.names_pair or then.term.names_pair:
        return None
    if not tie._replace(age="").excludes(earlier):
        return here.term.opposite or None
    if here.inverted == then.inverted:
        return then.term.plain or fact.words
    sex = here.sex if here.inverted else tie.sex
    return (then.term.inverses[sex == "female"] or None) if sex else None


RULE = Rule("kinship-mistaken", Kind.RELATION, Message("A tie seems to change"), (RELATIVE_OF,), _check)
