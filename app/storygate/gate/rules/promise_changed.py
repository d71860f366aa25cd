"""A vow, a deal or a bet is recalled with other terms."""

from collections.abc import Iterator

from storygate.gate.registry import Rule
from storygate.gate.state import State
from storygate.gate.tracking.promises import given
from storygate.story.book import Span
from storygate.story.claims import Attribute, Claim
from storygate.story.findings import Finding, Kind, Severity
from storygate.story.message import Message
from storygate.story.numerals import Amount
from storygate.story.times import DEED, Gist, Term, Terms

_NEAR = 8
"""Chapters, within which less wording has to be shared."""
_ENOUGH = 2.25
_COMMON_KINDS = frozenset({"until", "=location", "=item", "个", "人"})
_TELLING_KINDS = frozenset(
    {
        "share",
        "until",
        "money",
        "=meal",
        "=gift",
        "=outing",
        "=fraction",
        "=colour",
        "=split",
        "=placing",
        "招",
        "=date",
        "=day",
        "=hour",
    }
)
"""Terms that few promises in one story have."""


def _same(old: Term, new: Term) -> bool:
    if isinstance(old.value, Amount) and isinstance(new.value, Amount):
        scale = old.unit / new.unit if old.kind == new.kind else 1
        return Amount(old.value.low * scale * 0.98, old.value.high * scale * 1.02).meets(new.value)
    if old.kind == "until" or old.kind.startswith(DEED):
        return not set(str(old.value)).isdisjoint(str(new.value)) if not new.words.isascii() else old.value == new.value
    return str(old.value) in str(new.value) or str(new.value) in str(old.value)


def _of_kind(promise: Claim, term: Term) -> list[Term]:
    """A declared promise has its units as they are written."""
    return [old for old in promise.detail.terms if old.kind == term.kind or term.words.lower().endswith(old.kind)]


def _likeness(promise: Claim, claim: Claim, term: Term, old: Term, state: State) -> float:
    """Points for being the same promise, and the same term of it."""
    first: Gist = promise.detail.gist
    second: Gist = claim.detail.gist
    words, beside, likeness = (
        len(first.words & second.words),
        len((old.near or first.atoms) & (term.near or second.atoms)),
        first.likeness(second),
    )
    solemn, telling, english = (
        promise.attribute == Attribute.PROMISE,
        term.kind in _TELLING_KINDS or term.kind.startswith(DEED),
        claim.words.isascii(),
    )
    bare = (solemn or not first.atoms) and telling and min(len(old.near), len(term.near)) <= 1 and term.kind != "until"
    alike = likeness >= 0.6 if term.kind in _COMMON_KINDS else likeness >= 0.3 or (beside >= 3 and not english)
    if not (bare or (alike and (beside or words or len(first.atoms & second.atoms) >= 2))):
        return 0
    if term.kind.startswith(DEED) and not solemn and len(first.atoms & second.atoms) < 2:
        return 0
    if term.kind in ("个", "人") and not (words and first.rare & second.rare):
        return 0
    points = (
        (1.5 if english else 1) * (min(3, words) + min(3, beside) * 0.6)
        + 1.5 * likeness
        + min(1, len(first.rare & second.rare) / 2)
    )
    points += telling + solemn + (bare + bool(first.names & second.names or promise.subject == claim.subject)) / 2
    points -= state.chapter - state.chapter_of(promise.span) > _NEAR
    return points - 1.5 * (term.kind in ("=location", "=item"))


def _check(claim: Claim, state: State) -> Iterator[Finding]:
    if claim.event or not isinstance(claim.detail, Terms):
        return
    for term in claim.detail.terms:
        scored = [
            (_likeness(promise, claim, term, old, state), promise, old)
            for promise in given(state, term.kind)
            for old in _of_kind(promise, term)
        ]
        best = max(scored, key=lambda each: each[0], default=None)
        if best is None or best[0] < _ENOUGH:
            continue
        points, promise, old = best
        if any(_same(each, term) and (other is promise or score >= points - 1) for score, other, each in scored):
            continue
        # The old term is named too, so this one is something else: "three years, and it has been five".
        if any(_same(old, each) for each in claim.detail.terms if each.kind == term.kind):
            continue
        yield _finding(claim, term, promise, old, state)
        return


def _at(claim: Claim, term: Term) -> Claim:
    clause = next((span for span in claim.detail.clauses if span.start <= term.start < span.end), claim.span)
    return claim._replace(
        span=clause, focus=Span(clause.chapter, term.start, term.start + len(term.words)), value=term.words
    )


def _finding(claim: Claim, term: Term, promise: Claim, old: Term, state: State) -> Finding:
    message = Message("This recalls the terms as “{now}”, but they were “{then}”.", now=term.words, then=old.words)
    return RULE.finding(_at(claim, term), message, _at(promise, old), severity=Severity.WARNING, right=old.words)


RULE = Rule("promise-changed", Kind.PROMISE, Message("A promise's terms change"), (Attribute.PROMISE,), _check)
