"""A secret is in the mouth of someone who never learned it."""

from collections.abc import Iterator

from storygate.gate.registry import Rule
from storygate.gate.state import State
from storygate.gate.tracking.truths import SECRET_PLACE, learned_by, watching
from storygate.story.claims import Attribute, Claim
from storygate.story.findings import Finding, Kind, Severity
from storygate.story.message import Message
from storygate.story.truths import DECLARED_WORDS, HIDING_PLACE

_KEPT_FOR = 30
"""Chapters, after which a hiding place may be another of the same name, or have got about."""


def _check(claim: Claim, state: State) -> Iterator[Finding]:
    if claim.speaker and (secret := _kept_from(claim.speaker, claim, state)):
        name = state.bible.name(claim.speaker)
        message = Message("{name} speaks of “{words}”, but never learned that secret.", name=name, words=claim.words)
        question = Message("How does {name} know?", name=name)
        told = claim._replace(attribute=Attribute.KNOWS, subject=claim.speaker, slot=secret.slot, value=True)
        proof = secret._replace(attribute=Attribute.KNOWS, subject=claim.speaker, value=False)
        yield RULE.finding(told, message, proof, severity=Severity.WARNING, question=question)


def _kept_from(speaker: str, claim: Claim, state: State) -> Claim | None:
    if claim.attribute == DECLARED_WORDS:
        declared = watching(claim, Attribute.KNOWS, state)
        own = next((each for each in declared if each.subject == speaker), None)
        return (None if own.value else own) if own else next((each for each in declared if each.value), None)
    secret = state.get(SECRET_PLACE, "", claim.slot)
    if secret is None or state.value(Attribute.KNOWS, speaker, claim.slot):
        return None
    learned = learned_by(speaker, state)
    told_since = learned and state.chapter_of(learned[-1].span) >= state.chapter_of(secret.span)
    return None if told_since or state.chapters_since(secret) > _KEPT_FOR else secret


RULE = Rule(
    "secret-spoken",
    Kind.KNOWLEDGE,
    Message("Someone knows what they never learned"),
    (HIDING_PLACE, DECLARED_WORDS),
    _check,
)
