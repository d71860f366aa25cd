"""Scores a report against a story's labelled slips."""

from dataclasses import asdict, dataclass
from importlib.resources import files
from pathlib import Path

from pydantic import BaseModel, ValidationError

from storygate.gate.report import Report
from storygate.story.book import Book, Span
from storygate.story.errors import StorygateError
from storygate.story.message import Message
from storygate.story.sentences import sentence_around


class Label(BaseModel):
    quote: str
    evidence: str = ""
    kind: str = ""


class Labels(BaseModel):
    slips: list[Label]


@dataclass(frozen=True)
class Score:
    slips: int = 0
    caught: int = 0
    false_alarms: int = 0

    def __add__(self, other: "Score") -> "Score":
        return Score(self.slips + other.slips, self.caught + other.caught, self.false_alarms + other.false_alarms)

    def as_json(self) -> dict[str, float]:
        precision, recall = self.caught / max(self.caught + self.false_alarms, 1), self.caught / max(self.slips, 1)
        return asdict(self) | {"precision": round(precision, 3), "recall": round(recall, 3)}


def shipped_stories() -> list[Path]:
    return sorted(labels.parent for labels in Path(str(files("storygate_resources")), "labelled").glob("*/labels.json"))


def read_labels(path: Path) -> Labels:
    try:
        return Labels.model_validate_json(path.read_text("utf-8-sig"))
    except (OSError, UnicodeError, ValidationError):
        raise StorygateError(Message("“{file}” is not a list of labelled slips.", file=str(path))) from None


def find_quote(book: Book, quote: str) -> Span:
    for chapter in book.chapters:
        if (start := chapter.text.find(quote)) >= 0:
            return Span(chapter.id, start, start + len(quote))
    raise StorygateError(Message("The labelled quote “{quote}” is not in the book.", quote=quote))


def score(report: Report, labels: Labels) -> Score:
    """A slip is caught by any error or warning in its sentence; one anywhere else is a false alarm."""
    book = report.story.book
    sentences = [sentence_around(book, find_quote(book, label.quote)) for label in labels.slips]
    alarms = [finding.span for finding in report.findings if finding.is_alarm]
    caught = sum(any(map(sentence.overlaps, alarms)) for sentence in sentences)
    return Score(len(sentences), caught, sum(not any(map(alarm.overlaps, sentences)) for alarm in alarms))
