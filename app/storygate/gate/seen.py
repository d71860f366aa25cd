"""Which findings are new, so that importing a long book is no flood."""

from collections.abc import Iterable
from typing import ClassVar

from storygate.gate.report import Report
from storygate.story.anchors import anchor_at
from storygate.story.book import Book
from storygate.story.decisions import Decision
from storygate.story.findings import Finding, unfolded


class SeenFindings(Decision):
    kind: ClassVar[str] = "seen_findings"
    id: str = "seen_findings"
    marks: tuple[str, ...] = ()

    @classmethod
    def of(cls, report: Report) -> "SeenFindings":
        return cls(marks=tuple(_mark(finding, report.story.book) for finding in unfolded(report.findings)))

    def new_among(self, findings: Iterable[Finding], book: Book) -> list[Finding]:
        """Those that were not there then, and are not in a published chapter."""
        marks = set(self.marks)
        return [
            finding
            for finding in unfolded(findings)
            if _mark(finding, book) not in marks
            and not (finding.span.chapter and book.chapter(finding.span.chapter).published)
        ]


def _mark(finding: Finding, book: Book) -> str:
    return f"{anchor_at(book, finding.span).paragraph if finding.span.chapter else ''}|{finding.clash}"
