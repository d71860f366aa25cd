"""A model's review, and what is kept of it: only what quotes the text and names the cast."""

from collections.abc import Iterator
from typing import Annotated, Any, Literal

from pydantic import BaseModel, ConfigDict, Field, OnErrorOmit, model_validator

from storygate.story.bible import Bible, EntityKind
from storygate.story.book import Book, Span
from storygate.story.claims import Attribute, Value
from storygate.story.findings import Finding, Kind
from storygate.story.reviews import ModelClaim, ModelFinding, ModelNote, ModelOpinion, NoteCategory, ReviewPart
from storygate.story.snapshot import Story

Confidence = Annotated[float, Field(ge=0, le=1)]
_SHORTEST_QUOTE = 3
_LONGEST_QUOTE = 200
_LONGEST_REMARK = 300


class Note(BaseModel):
    category: NoteCategory
    text: str
    quote: str


class Happening(BaseModel):
    quote: str
    subject: str
    change: Literal["dies", "arrives", "handed_to", "destroyed", "joins"]
    target: str = ""
    confidence: Confidence


class Slip(BaseModel):
    quote: str
    evidence: str
    kind: Kind
    explanation: str
    replacement: str = ""
    confidence: Confidence


class Opinion(BaseModel):
    number: int
    quote: str
    reason: str
    agrees: bool


class Answer(BaseModel):
    model_config = ConfigDict(json_schema_extra={"required": ["slips", "changes", "notes", "opinions"]})

    slips: list[OnErrorOmit[Slip]]
    changes: list[OnErrorOmit[Happening]] = []
    notes: list[OnErrorOmit[Note]] = []
    opinions: list[OnErrorOmit[Opinion]] = []

    @model_validator(mode="before")
    @classmethod
    def _null_is_nothing(cls, given: Any) -> Any:
        return (
            {key: [] if value is None else value for key, value in given.items()} if isinstance(given, dict) else given
        )


_CHANGES = {
    "dies": (Attribute.ALIVE, EntityKind.CHARACTER, None),
    "arrives": (Attribute.PLACE, EntityKind.CHARACTER, EntityKind.LOCATION),
    "handed_to": (Attribute.HOLDER, EntityKind.ITEM, EntityKind.CHARACTER),
    "destroyed": (Attribute.INTACT, EntityKind.ITEM, None),
    "joins": (Attribute.FACTION, EntityKind.CHARACTER, EntityKind.FACTION),
}


def verified(answer: Answer, part: Span, digest: str, story: Story, warnings: list[Finding]) -> ReviewPart:
    passage = story.book.quote(part)
    notes = (note for note in answer.notes if _quotes(note.quote, passage))
    return ReviewPart(
        digest=digest,
        notes=tuple(ModelNote(category=note.category, text=_remark(note.text), quote=note.quote) for note in notes),
        claims=tuple(_claims(answer, passage, story.bible)),
        findings=tuple(_findings(answer, part, story.book)),
        opinions=tuple(
            ModelOpinion(quote=quote, clash=warning.clash, agrees=opinion.agrees, reason=_remark(opinion.reason))
            for number, warning in enumerate(warnings, 1)
            for opinion in answer.opinions
            if opinion.number == number
            and _quotes(opinion.quote, passage)
            and (quote := story.book.quote(warning.span))
        ),
    )


def _claims(answer: Answer, passage: str, bible: Bible) -> Iterator[ModelClaim]:
    for said in answer.changes:
        attribute, subject_kind, target_kind = _CHANGES[said.change]
        subject = _entity(said.subject, subject_kind, bible)
        value: Value = _entity(said.target, target_kind, bible) if target_kind else False
        if subject and value is not None and _quotes(said.quote, passage):
            yield ModelClaim(
                quote=said.quote, attribute=attribute, subject=subject, value=value, confidence=said.confidence
            )


def _findings(answer: Answer, part: Span, book: Book) -> Iterator[ModelFinding]:
    position = book.positions[part.chapter]
    for slip in answer.slips:
        if not _quotes(slip.quote, book.quote(part)):
            continue
        text = book.chapters[position].text
        before = {part.chapter: text[: text.find(slip.quote)]}
        texts = ((each.id, before.get(each.id, each.text)) for each in reversed(book.chapters[: position + 1]))
        if home := next((chapter for chapter, earlier in texts if _quotes(slip.evidence, earlier)), None):
            usable = "\n" not in slip.replacement and len(slip.replacement) <= 2 * _LONGEST_QUOTE
            yield ModelFinding(
                quote=slip.quote,
                kind=slip.kind,
                explanation=_remark(slip.explanation),
                evidence=slip.evidence,
                evidence_chapter=home,
                replacement=slip.replacement if usable and slip.replacement != slip.quote else "",
                confidence=slip.confidence,
            )


def _quotes(quote: str, text: str) -> bool:
    return _SHORTEST_QUOTE <= len(quote.strip()) <= _LONGEST_QUOTE and "\n" not in quote and quote in text


def _remark(text: str) -> str:
    return " ".join("".join(each if each.isprintable() else " " for each in text).split())[:_LONGEST_REMARK]


def _entity(name: str, kind: EntityKind, bible: Bible) -> str | None:
    matches = [entity.id for entity in bible.of_kind(kind) if name.partition("/")[0].strip() in entity.spellings]
    return matches[0] if len(matches) == 1 else None
