"""R9, where the reader knows only one of the two people: someone's elder sister, then someone's younger sister."""

from collections.abc import Iterator

from storygate.gate.registry import Rule
from storygate.gate.state import State
from storygate.gate.tracking.kin import TOLD, known_ties
from storygate.story.claims import Attribute, Claim
from storygate.story.findings import Finding, Kind, Severity
from storygate.story.kin import RELATIVE_OF, Among, Tie, tie_in
from storygate.story.message import Message

_WITHIN_CHAPTERS = 15


def _check(claim: Claim, state: State) -> Iterator[Finding]:
    here: Among = claim.detail
    tie = tie_in(claim.value)
    if tie is None or any(known_ties(state, Attribute.KIN, here.likeliest, claim.subject)):
        return
    told = [(kept.detail, earlier) for kept in state.all(TOLD, claim.subject) if (earlier := tie_in(kept.value))]
    shared = [(fact, earlier) for fact, earlier in told if fact.detail.people & here.people]
    if any(tie.agrees_with(earlier) for _, earlier in shared):
        return
    for fact, earlier in shared:
        recent = state.chapter - state.chapter_of(fact.span) <= _WITHIN_CHAPTERS
        settled = any(other is not fact and other.sure and earlier.agrees_with(each) for other, each in told)
        if tie.is_mistaken_for(earlier) and recent and not (claim.sure and fact.sure) and (fact.sure or not settled):
            message = Message(
                "{name}'s tie is “{later}” here, but was “{earlier}”. Are these the same two people?",
                name=state.bible.name(claim.subject),
                later=claim.words,
                earlier=fact.words,
            )
            yield RULE.finding(claim, message, fact, severity=Severity.WARNING, right=_right(claim, tie, fact, earlier))
            return


def _right(claim: Claim, tie: Tie, fact: Claim, earlier: Tie) -> str | None:
    if not tie._replace(age="").excludes(earlier):
        return claim.detail.term.opposite or None
    return (fact.detail.term.plain or fact.words) if claim.detail.inverted == fact.detail.inverted else None


RULE = Rule("kinship-mistaken", Kind.RELATION, Message("A tie seems to change"), (RELATIVE_OF,), _check)
