"""A vow, a deal or a bet is recalled with other terms."""

from collections.abc import Iterator
from math import inf, sqrt
from typing import NamedTuple

from storygate.gate.registry import Rule
from storygate.gate.state import State
from storygate.gate.tracking.promises import given
from storygate.story.book import Span
from storygate.story.claims import Attribute, Claim
from storygate.story.findings import Finding, Kind, Severity
from storygate.story.gist import Gist
from storygate.story.message import Message
from storygate.story.numerals import Amount
from storygate.story.promises import OUTCOME, RATE, Force, Term, Terms

_NEAR = 8
"""Chapters, within which less wording has to be shared."""
_ENOUGH = 3
"""Points, of which a shared word gives one."""
_ONE_TALK = 400
_TIMES_APART = 50
_SHORT = 10
"""Atoms, up to which a passage's shared words count in full."""
_COMMON_KINDS = frozenset({"=location", "=item", "个", "人", "点", "声", "下", "口", "道", "名"})
_PLAIN_KINDS = frozenset(
    {OUTCOME, "length", "times", "层", "里", "级", "age", "件", "条", "只", "张", "场", "步", "份", "头", "把"}
)
"""Terms that many promises in one story have. Any kind in neither set tells promises apart."""


class _Match(NamedTuple):
    points: float
    promise: Claim
    term: Term


def _same(old: Term, new: Term, context: frozenset[str] = frozenset()) -> bool:
    if isinstance(old.value, Amount) and isinstance(new.value, Amount):
        scale = old.unit / new.unit if old.kind == new.kind else 1
        return Amount(old.value.low * scale * 0.98, old.value.high * scale * 1.02).meets(new.value)
    if isinstance(old.value, frozenset) and isinstance(new.value, frozenset):
        return bool(old.value & new.value) or 2 * len(new.value & context) >= len(new.value)
    return str(old.value) in str(new.value) or str(new.value) in str(old.value)


def _of_kind(promise: Claim, term: Term) -> list[Term]:
    """A declared promise has its units as they are written."""
    return [old for old in promise.detail.terms if old.kind == term.kind or term.words.lower().endswith(old.kind)]


def _wording(first: Gist, second: Gist, old: Term, new: Term) -> float:
    """Points for what the two passages, and the two terms' own clauses, have in common."""
    if new.kind == OUTCOME:
        shared = old.near & new.near
        alike = len(shared) >= 0.6 * min(len(old.near), len(new.near))
        return 1.5 + (len(shared) >= 4) if alike and (len(shared) >= 2 or shared & {"输", "赢"}) else -_ENOUGH
    words, beside = len(first.words & second.words), len((old.near or first.atoms) & (new.near or second.atoms))
    if new.kind in _COMMON_KINDS and not (first.likeness(second) >= 0.6 and first.rare & second.rare):
        return -_ENOUGH
    # An English word says more than a pair of characters, and long passages share some by chance.
    weight = (1.5 if new.words.isascii() else 1) * min(1, _SHORT / sqrt(len(first.atoms) * len(second.atoms) or 1))
    rare = min(1, len(first.rare & second.rare) / 2)
    return weight * (min(3, words) + 0.6 * min(3, beside)) + 1.5 * first.likeness(second) + rare


def _likeness(promise: Claim, claim: Claim, term: Term, old: Term, state: State) -> float:
    """Points for being the same promise, and the same term of it."""
    first: Gist = promise.detail.gist
    second: Gist = claim.detail.gist
    wording = _wording(first, second, old, term)
    # Each is plainly about something, and it is not the same thing.
    about = len(term.near) >= 2 and (
        len(old.near) >= 2 or (not term.words.isascii() and term.near.isdisjoint(first.atoms))
    )
    apart = 1.5 * (about and wording < 1.25 and first.rare.isdisjoint(second.rare))
    return (
        wording
        + 0.5 * int(promise.detail.force + claim.detail.force - 2 * Force.OFFER)
        + _rarity(term)
        + _others_agree(promise, claim, term)
        + 0.5 * bool(first.names & second.names or promise.subject == claim.subject)
        - apart
        - (RATE in old.near ^ term.near)
        - _in_one_talk(promise, claim)
        - 1.5 * _is_of_another_size(old, term)
        - 1.5 * (state.chapters_since(promise) > _NEAR)
    )


def _in_one_talk(promise: Claim, claim: Claim) -> bool:
    """People haggle."""
    return claim.span.past_start_of(promise.span) < _ONE_TALK


def _rarity(term: Term) -> float:
    if term.kind in _COMMON_KINDS:
        return -1
    return 0 if term.kind in _PLAIN_KINDS else 0.5 if isinstance(term.value, frozenset) else 1.5


def _others_agree(promise: Claim, claim: Claim, term: Term) -> bool:
    others = (new for new in claim.detail.terms if new.kind != term.kind and not isinstance(new.value, frozenset))
    return any(_same(old, new) for new in others for old in _of_kind(promise, new))


def _is_of_another_size(old: Term, new: Term) -> bool:
    sizes = [term.value.low * term.unit for term in (old, new) if isinstance(term.value, Amount)]
    return len(sizes) == 2 and max(sizes) > _TIMES_APART * min(sizes)


def _changed(claim: Claim, term: Term, state: State) -> _Match | None:
    """The promise whose term this one recalls, if they differ and no other reading fits."""
    matches = [
        _Match(_likeness(promise, claim, term, old, state), promise, old)
        for promise in given(state, term.kind)
        for old in _of_kind(promise, term)
    ]
    best = max(matches, key=lambda match: match.points, default=None)
    if best is None:
        return None
    # Where little but its kind links a term to a promise, anything that gave its value is the likelier source.
    doubt = inf if _rarity(term) > 1 and best.points < 1.5 * _ENOUGH else 1.5
    rivals = (each for each in matches if each.promise is best.promise or each.points >= best.points - doubt)
    if any(_same(each.term, term, each.promise.detail.context) for each in rivals):
        return None
    # The old term is named too, so this one is something else: "three years, and it has been five".
    if term.kind != OUTCOME and any(_same(each, best.term) for each in _of_kind(claim, term)):
        return None
    offered = [each for each in matches if each.promise.detail.force and each.points > 0]
    sole = best in offered and all(each.term.value == best.term.value for each in offered)
    if sole and doubt == inf and claim.detail.force is Force.SEALED and not _in_one_talk(best.promise, claim):
        # Nothing else of the kind has been promised.
        best = best._replace(points=best.points + 1)
    return best if best.points >= _ENOUGH else None


def _check(claim: Claim, state: State) -> Iterator[Finding]:
    if claim.event or not isinstance(claim.detail, Terms):
        return
    if changed := [(match, term) for term in claim.detail.terms if (match := _changed(claim, term, state))]:
        match, term = max(changed, key=lambda each: each[0].points)
        yield _finding(claim, term, match.promise, match.term)


def _at(claim: Claim, term: Term) -> Claim:
    clause = next((span for span in claim.detail.clauses if span.start <= term.start < span.end), claim.span)
    return claim._replace(
        span=clause, focus=Span(clause.chapter, term.start, term.start + len(term.words)), value=term.words
    )


def _finding(claim: Claim, term: Term, promise: Claim, old: Term) -> Finding:
    message = Message("This recalls the terms as “{now}”, but they were “{then}”.", now=term.words, then=old.words)
    return RULE.finding(_at(claim, term), message, _at(promise, old), severity=Severity.WARNING, right=old.words)


RULE = Rule("promise-changed", Kind.PROMISE, Message("A promise's terms change"), (Attribute.PROMISE,), _check)
