"""Candidates that change the canon and leave the text. They are also the answers to a finding's question."""

from collections.abc import Iterator

from storygate.fixes.model import Approach, Fix
from storygate.gate.authoring import stated
from storygate.story.anchors import Anchor, anchor_at, anchor_if_placed
from storygate.story.bible import EntityKind
from storygate.story.book import Book, Span
from storygate.story.canon import Correction, Dismissal, StoryEvent
from storygate.story.claims import Attribute, Claim, Source, Telling
from storygate.story.decisions import Decision
from storygate.story.findings import Finding
from storygate.story.message import Message
from storygate.story.sentences import sentence_around
from storygate.story.snapshot import Change, Story
from storygate.story.times import AGE_GUESS


def patches(finding: Finding, story: Story) -> Iterator[Fix]:
    for fact in finding.patch:
        label = Message(
            "Move {item} to {place}", item=story.bible.name(fact.subject), place=story.bible.name(fact.value)
        )
        yield Fix(Approach.PATCH, label, Change(put=(stated(fact, story),)))


def canon_changes(finding: Finding, story: Story) -> Iterator[Fix]:
    claim, book = finding.claim, story.book
    if not claim.span.chapter:
        return
    if claim.source is Source.WRITER:
        yield from _event_as_flashback(claim.span, story)
        return
    here = anchor_at(book, claim.span)
    if truth := _new_truth(finding):
        yield _fix(Message("This is true from here on"), stated(truth, story))
    sentence = anchor_at(book, sentence_around(book, claim.span))
    yield _fix(Message("This is a flashback"), Correction(anchor=sentence, telling=Telling.REMEMBERED))
    if claim.speaker or claim.telling is Telling.SPOKEN:
        yield _fix(Message("This is a lie"), _correction(claim, here, Telling.RUMOURED))
    if story.bible.kind_of(claim.subject) is EntityKind.CHARACTER:
        yield _fix(Message("This is another person"), Correction(anchor=here, subject=claim.subject))
    else:
        yield _fix(Message("This is about something else"), _correction(claim, here))
    read = [fact for fact in finding.against if fact.span.chapter and fact.source is not Source.WRITER]
    if read and read[0] is finding.against[0]:
        # A death may be told twice, as the dying and the burial, and either would keep the finding.
        same = (fact for fact in read if fact.subject == read[0].subject and fact.value == read[0].value)
        misread = tuple(Correction(anchor=anchor_at(book, fact.span), subject=fact.subject) for fact in same)
        yield Fix(Approach.CANON, Message("The earlier passage does not mean that"), Change(put=misread))


def dismissal(finding: Finding, book: Book) -> Change:
    """Hides the finding and its repeats."""
    return Change(
        put=tuple(
            Dismissal(anchor=anchor_if_placed(book, each.span), clash=each.clash)
            for each in (finding, *finding.repeats)
        )
    )


def restoration(finding: Finding, story: Story) -> Change:
    """Shows a dismissed finding again."""
    chapter = finding.span.chapter
    return Change(
        remove=tuple(
            each.id
            for each in story.decisions.of(Dismissal)
            if each.clash == finding.clash and (each.anchor.chapter if each.anchor else "") == chapter
        )
    )


def _new_truth(finding: Finding) -> Claim | None:
    """What would have to be so for the passage to be right."""
    claim = finding.claim
    fact = next(iter(finding.against), None)
    if fact is None or claim.attribute == Attribute.NAME:
        return None
    if fact.key == claim.key:
        return claim._replace(attribute=Attribute.AGE) if claim.attribute == AGE_GUESS else claim
    implied = fact._replace(span=claim.span, words="")
    if fact.attribute in (Attribute.ALIVE, Attribute.INTACT):
        return implied._replace(value=not fact.value)
    if fact.attribute == Attribute.HOLDER and claim.attribute == Attribute.USE:
        return implied._replace(value=claim.value)
    if fact.attribute in (Attribute.PLACE, Attribute.INJURY):
        return implied._replace(value=None)
    return None


def _event_as_flashback(span: Span, story: Story) -> Iterator[Fix]:
    here = anchor_at(story.book, span)
    for old in story.decisions.of(StoryEvent):
        if old.anchor and old.anchor[:3] == here[:3] and not old.event.time.flashback:
            event = old.event.model_copy(update={"time": old.event.time.model_copy(update={"flashback": True})})
            yield _fix(Message("This is a flashback"), old.model_copy(update={"event": event}))


def _correction(claim: Claim, anchor: Anchor, telling: Telling | None = None) -> Correction:
    return Correction(anchor=anchor, attribute=claim.attribute, subject=claim.subject, telling=telling)


def _fix(label: Message, decision: Decision) -> Fix:
    return Fix(Approach.CANON, label, Change(put=(decision,)))
