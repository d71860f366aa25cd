"""What a model said of a chapter. It costs money and varies, so it is kept in the project, as input."""

from typing import ClassVar, Literal, TypeAlias

from pydantic import BaseModel, ConfigDict

from storygate.story.book import Chapter
from storygate.story.claims import Value
from storygate.story.decisions import Decision, Decisions
from storygate.story.findings import Kind
from storygate.story.fingerprint import digest

NoteCategory: TypeAlias = Literal["summary", "events", "reveals", "items", "injuries", "promises"]


class Quoted(BaseModel):
    """Holds only while its quote is found in the chapter."""

    model_config = ConfigDict(frozen=True, defer_build=True)
    quote: str


class ModelNote(Quoted):
    category: NoteCategory
    text: str


class ModelClaim(Quoted):
    attribute: str
    subject: str
    value: Value
    confidence: float


class ModelFinding(Quoted):
    kind: Kind
    explanation: str
    evidence: str
    evidence_chapter: str
    replacement: str
    confidence: float


class ModelOpinion(Quoted):
    """A second opinion on a warning. It is shown beside the warning, and never hides it."""

    clash: str
    agrees: bool
    reason: str


class ReviewPart(BaseModel):
    """The answer for one run of paragraphs, good for as long as they and the model stay the same."""

    model_config = ConfigDict(frozen=True, defer_build=True)
    digest: str
    notes: tuple[ModelNote, ...] = ()
    claims: tuple[ModelClaim, ...] = ()
    findings: tuple[ModelFinding, ...] = ()
    opinions: tuple[ModelOpinion, ...] = ()


class Review(Decision):
    kind: ClassVar[str] = "review"
    chapter: str
    model: str
    text_digest: str
    """Of the chapter's text, or empty while some part has no answer."""
    parts: tuple[ReviewPart, ...] = ()

    def covers(self, chapter: Chapter) -> bool:
        return self.text_digest == digest(chapter.text)

    def notes(self, chapter: Chapter) -> list[ModelNote]:
        return [note for part in self.parts for note in part.notes if note.quote in chapter.text]


class ReviewSettings(Decision):
    kind: ClassVar[str] = "review_settings"
    id: str = "review_settings"
    confidence_percent: int = 70
    """A model's findings and claims count only from this confidence up."""


def review_id(chapter: str) -> str:
    return f"review:{chapter}"


def review_of(decisions: Decisions, chapter: str) -> Review | None:
    return decisions.find(Review, review_id(chapter))


def is_reviewed(decisions: Decisions, chapter: Chapter) -> bool:
    review = review_of(decisions, chapter.id)
    return not chapter.text.strip() or bool(review and review.covers(chapter))
