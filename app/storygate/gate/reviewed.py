"""Brings a model's stored answers into a check. Whatever no longer stands in the text is dropped."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from storygate.gate.inputs import Placed
from storygate.story.book import Book, Edit, Span
from storygate.story.canon import CheckSettings, Correction
from storygate.story.claims import Attribute, Claim, Source, claim_order
from storygate.story.findings import Finding, Severity
from storygate.story.message import Message, verbatim
from storygate.story.reviews import Review, ReviewSettings
from storygate.story.sentences import sentence_around
from storygate.story.snapshot import Story

SEMANTIC_RULE = "semantic"


class Reviews:
    def __init__(self, story: Story) -> None:
        self._story = story
        self._threshold = story.decisions.single(ReviewSettings).confidence_percent / 100
        reviews = story.decisions.of(Review)
        self._by_chapter = {review.chapter: review for review in reviews if review.chapter in story.book.positions}

    def claims(self, chapter: str) -> tuple[Claim, ...]:
        review = self._by_chapter.get(chapter)
        return tuple(self._claims(review)) if review else ()

    def added_to(self, symbolic: Sequence[Finding], chapter: str, placed: Sequence[Placed]) -> Sequence[Finding]:
        """The rules' findings with the model's opinions, and the model's own where the rules found nothing."""
        review = self._by_chapter.get(chapter)
        if review is None:
            return symbolic
        book = self._story.book
        settled = [sentence_around(book, each.span) for each in symbolic if each.is_alarm]
        settled += [span for span, decision in placed if isinstance(decision, Correction)]
        found = () if SEMANTIC_RULE in self._story.decisions.single(CheckSettings).rules_off else self._findings(review)
        new = (each for each in found if not any(map(each.span.overlaps, settled)))
        return [*(self._with_opinion(finding, review) for finding in symbolic), *new]

    def _claims(self, review: Review) -> Iterator[Claim]:
        for said in (said for part in review.parts for said in part.claims):
            span = _find(self._story.book, review.chapter, said.quote)
            if span and said.confidence >= self._threshold and said.subject in self._story.bible.by_id:
                yield Claim(said.attribute, said.subject, said.value, span, event=True, source=Source.MODEL)

    def _findings(self, review: Review) -> Iterator[Finding]:
        book = self._story.book
        for said in (said for part in review.parts for said in part.findings):
            span, proof = _find(book, review.chapter, said.quote), _find(book, said.evidence_chapter, said.evidence)
            if span and proof and book.order(proof) < book.order(span) and said.confidence >= self._threshold:
                claim = Claim(SEMANTIC_RULE, "", said.quote, span, said.kind, source=Source.MODEL)
                yield Finding(
                    SEMANTIC_RULE,
                    said.kind,
                    Severity.WARNING,
                    verbatim(said.explanation),
                    claim,
                    (claim._replace(value=said.evidence, span=proof),),
                    (Edit(span, said.replacement),) if said.replacement else (),
                    layer="semantic",
                )

    def _with_opinion(self, finding: Finding, review: Review) -> Finding:
        quote = self._story.book.quote(finding.span)
        for said in (said for part in review.parts for said in part.opinions):
            if said.clash == finding.clash and said.quote == quote:
                agrees = Message("The model agrees: {reason}", reason=said.reason)
                doubts = Message("The model doubts this: {reason}", reason=said.reason)
                return replace(finding, opinion=agrees if said.agrees else doubts)
        return finding


def with_model_claims(read: tuple[Claim, ...], said: tuple[Claim, ...]) -> tuple[Claim, ...]:
    """A model only fills gaps: where the reader has a view of the same thing in the same place, that view stands."""
    if not said:
        return read

    def already_read(claim: Claim) -> bool:
        same = (claim.attribute, Attribute.USE)
        return any(
            each.subject == claim.subject and each.attribute in same and each.span.overlaps(claim.span) for each in read
        )

    return tuple(sorted((*read, *(claim for claim in said if not already_read(claim))), key=claim_order))


def _find(book: Book, chapter: str, quote: str) -> Span | None:
    start = book.chapter(chapter).text.find(quote) if chapter in book.positions else -1
    return Span(chapter, start, start + len(quote)) if start >= 0 else None
