"""One person calls another by a title that does not fit what they are to each other: 师妹, then 师姐."""

from collections.abc import Iterator

from storygate.gate.registry import Rule
from storygate.gate.state import State
from storygate.gate.tracking.kin import is_undirected, known_ties, right_term
from storygate.story.claims import Attribute, Claim
from storygate.story.findings import Finding, Kind, Severity
from storygate.story.kin import ADDRESS, Tie, tie_in
from storygate.story.message import Message


def _check(claim: Claim, state: State) -> Iterator[Finding]:
    tie = tie_in(claim.value)
    if tie is None or claim.event or is_undirected(claim, tie):
        return
    for attribute in (Attribute.KIN, ADDRESS) if claim.attribute == ADDRESS else (ADDRESS,):
        for fact, earlier in known_ties(state, attribute, claim.subject, claim.slot):
            if not (claim.sure and fact.sure) and tie.agrees_with(earlier.inverse()):
                return  # Speaker and listener were guessed the wrong way round.
            related = Attribute.KIN in (attribute, claim.attribute)
            if _drifts(tie, earlier, related or fact.subject == claim.subject, related) and (claim.sure or fact.sure):
                message = Message(
                    "{name} calls {other} “{title}” here, which does not fit the earlier “{earlier}”.",
                    name=state.bible.name(claim.subject),
                    other=state.bible.name(claim.slot),
                    title=claim.wording,
                    earlier=fact.wording,
                )
                right = right_term(claim, fact, earlier)
                yield RULE.finding(claim, message, fact, severity=Severity.WARNING, right=right)
                return


def _drifts(tie: Tie, earlier: Tie, binding: bool, related: bool) -> bool:
    """Titles are lent freely out of courtesy, so only a change within one kind of tie counts.

    Between people who are not known to be related, 哥 and 姐 say nothing of age.
    """
    if tie.sex and earlier.sex and tie.sex != earlier.sex:
        return False
    if tie.sphere == "school" and binding:
        return tie.excludes(earlier)
    if tie.bond == "sibling" and not tie.sphere and not related:
        return False
    return tie.bond == earlier.bond and tie.excludes(earlier) and (binding or tie.sphere == "school")


RULE = Rule(
    "address-drifts",
    Kind.RELATION,
    Message("A form of address drifts"),
    (ADDRESS, Attribute.KIN),
    _check,
    intended_after=3,
)
