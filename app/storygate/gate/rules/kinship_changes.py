"""R9: two people are related otherwise than before, with no wedding, adoption or revelation."""

from collections.abc import Iterator

from storygate.gate.registry import Rule
from storygate.gate.state import State
from storygate.gate.tracking.kin import implied_ties, is_fresh, is_undirected, known_ties, right_term, told_of
from storygate.story.claims import FACTUAL, Attribute, Claim, Telling
from storygate.story.findings import Finding, Kind, Severity
from storygate.story.kin import ONLY_CHILD, PERHAPS_NAMED, SENIORITY, UNNAMED_SIBLING, Term, Tie, tie_in
from storygate.story.message import Message

_OTHER_AGE = {"大": "小", "小": "大", "年长": "小", "年幼": "大"}
_RULED_OUT = {ONLY_CHILD: ("male", "female"), "only son": ("male",), "only daughter": ("female",)}


def _check(claim: Claim, state: State) -> Iterator[Finding]:
    if claim.event or claim.telling not in FACTUAL:
        return
    if claim.attribute == PERHAPS_NAMED and not any(known_ties(state, Attribute.KIN, claim.subject, claim.slot)):
        return
    if claim.attribute == SENIORITY:
        yield from _check_age(claim, state)
    elif (tie := tie_in(claim.value)) and (claim.sure or not _is_so_to_another(claim, tie, state)):
        yield from _check_tie(claim, tie, state)


def _is_so_to_another(claim: Claim, tie: Tie, state: State) -> bool:
    """A guessed "my sister" who is known to be someone else's sister shows that the guess was wrong."""
    others = (
        other
        for fact, other in told_of(state, claim.slot)
        if fact.sure and fact.detail.likeliest not in ("", claim.subject)
    )
    return any(map(tie.agrees_with, others))


def _check_tie(claim: Claim, tie: Tie, state: State) -> Iterator[Finding]:
    known = list(known_ties(state, Attribute.KIN, claim.subject, claim.slot))
    insists = isinstance(claim.detail, Term) and claim.detail.by_blood and all(each.sphere for _, each in known)
    loosely = claim.telling is Telling.SPOKEN and isinstance(claim.detail, Term) and not claim.detail.by_blood
    for fact, earlier in known:
        if loosely and tie.bond == "sibling" and not tie._replace(bond="cousin").excludes(earlier):
            continue  # In speech a cousin is often a brother or a sister.
        if not _is_proof(claim, tie, fact, earlier, state):
            continue
        if _clashes(claim, tie, earlier) or (insists and not tie.sphere and earlier.sphere in ("sworn", "adoptive")):
            right = right_term(claim, fact, earlier) if tie.sphere == earlier.sphere else None
            yield RULE.finding(claim, _both_ways(claim, fact, state), fact, right=right)
            return
    if known or tie.sphere:
        return
    for first, second, implied in implied_ties(state, claim.subject, claim.slot) if claim.slot else ():
        if _clashes(claim, tie, implied) and claim.sure:
            message = Message(
                "{other} is {name}'s {tie} here, which does not follow from how each is related to {third}.",
                name=state.bible.name(claim.subject),
                other=state.bible.name(claim.slot),
                tie=claim.wording,
                third=state.bible.name(first.slot if first.subject == claim.subject else first.subject),
            )
            yield RULE.finding(claim, message, second, first, severity=Severity.WARNING)
            return
    if tie.bond != "sibling":
        return
    alone = state.get(Attribute.KIN, claim.subject)
    if alone and tie.sex in _RULED_OUT.get(str(alone.value), ()):
        message = Message(
            "{name} has a brother or sister here ({tie}), but was an only child.",
            name=state.bible.name(claim.subject),
            tie=claim.wording,
        )
        yield RULE.finding(claim, message, alone)


def _is_proof(claim: Claim, tie: Tie, fact: Claim, earlier: Tie, state: State) -> bool:
    """A wrong guess often lands on another relative, so one proves little but a near rival, and not for long."""
    if fact.sure or fact.event or state.get(*fact.key):
        return True
    return tie.is_mistaken_for(earlier) or (claim.sure and is_fresh(fact, state))


def _clashes(claim: Claim, tie: Tie, earlier: Tie) -> bool:
    if isinstance(claim.detail, Term) and claim.detail.names_pair and not claim.sure:
        # 姐弟俩 may be any two, unless it is nearly what these two are.
        return tie.is_mistaken_for(earlier) or (is_undirected(claim, tie) and tie.inverse().is_mistaken_for(earlier))
    return tie.excludes(earlier) and (not is_undirected(claim, tie) or tie.inverse().excludes(earlier))


def _both_ways(claim: Claim, fact: Claim, state: State) -> Message:
    name = state.bible.name
    return Message(
        "{other} is {name}'s {tie} here, but earlier {earlier_other} was {earlier_name}'s {earlier_tie}.",
        name=name(claim.subject),
        other=name(claim.slot),
        tie=claim.wording,
        earlier_name=name(fact.subject),
        earlier_other=name(fact.slot),
        earlier_tie=fact.wording,
    )


def _check_age(claim: Claim, state: State) -> Iterator[Finding]:
    by_birth = [
        fact
        for fact, tie in known_ties(state, Attribute.KIN, claim.subject, claim.slot)
        if tie.bond in ("sibling", "cousin") and not tie.sphere and tie.age not in ("", claim.value)
    ]
    for fact in by_birth[:1]:
        elder, younger = (claim.slot, claim.subject) if claim.value == "elder" else (claim.subject, claim.slot)
        message = Message(
            "{elder} is older than {younger} here, but was the younger of the two.",
            elder=state.bible.name(elder),
            younger=state.bible.name(younger),
        )
        yield RULE.finding(claim, message, fact, right=_OTHER_AGE.get(claim.words))


RULE = Rule(
    "R9",
    Kind.RELATION,
    Message("Kinship changes"),
    (Attribute.KIN, PERHAPS_NAMED, SENIORITY, UNNAMED_SIBLING),
    _check,
    intended_after=4,
)
