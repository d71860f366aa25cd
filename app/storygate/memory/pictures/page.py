"""The continuity report as one HTML page that needs nothing else."""

from importlib.resources import files
from pathlib import Path

from storygate.gate.profile import profile
from storygate.gate.report import Report
from storygate.manuscript import disk
from storygate.memory.pictures.lanes import Timeline
from storygate.memory.pictures.ledgers import figure_text, ledgers_in, points_of
from storygate.story.book import NOWHERE, Span
from storygate.story.findings import Severity
from storygate.story.message import Language, Message
from storygate.story.progress import Progress, ignore_progress
from storygate.story.sentences import sentence_around

_LANES = 40
_CHARTS = 8
_FACTS_PER_ATTRIBUTE = 5


def write_report(report: Report, path: Path, language: Language, progress: Progress = ignore_progress) -> None:
    """`progress` may raise to cancel, and then nothing is written."""
    import jinja2

    book = report.story.book
    end = Span(book.chapters[-1].id, len(book.chapters[-1].text), 0) if book.chapters else NOWHERE
    timeline = Timeline(report)

    def in_sentence(span: Span) -> tuple[str, str, str]:
        whole = sentence_around(book, span)
        return book.quote(whole._replace(end=span.start)), book.quote(span), book.quote(whole._replace(start=span.end))

    entities = report.story.bible.by_id.values()
    series = ((name, points_of(key, report)) for key, name in list(ledgers_in(report).items())[:_CHARTS])
    source = files("storygate_resources").joinpath("templates/report.html").read_text("utf-8")
    page = jinja2.Template(source, autoescape=True, trim_blocks=True, lstrip_blocks=True).render(
        language=language,
        say=lambda message: message.render(language),
        headings=_headings(report),
        book=book,
        in_sentence=in_sentence,
        figure_text=figure_text,
        findings=sorted(report.findings, key=lambda finding: finding.severity is Severity.HINT),
        notices=report.notices,
        lanes=[(each.name, lane) for each in timeline.entities[:_LANES] if (lane := timeline.lane(each.id))],
        charts=[(name, points) for name, points in series if len(points) > 1],
        states=[
            (each.name, lines) for each in entities if (lines := profile(each.id, report, end, _FACTS_PER_ATTRIBUTE))
        ],
    )
    progress(1, 1)
    disk.write_bytes(path, page.encode(errors="replace"))


def _headings(report: Report) -> dict[str, Message]:
    counts = {each.value: sum(finding.severity is each for finding in report.findings) for each in Severity}
    return {
        "title": Message("Continuity report"),
        "summary": Message(
            "Chapters: {chapters}. Errors: {error}. Warnings: {warning}. Hints: {hint}.",
            chapters=len(report.story.book.chapters),
            **counts,
        ),
        "findings": Message("Findings"),
        "timeline": Message("Timeline"),
        "figures": Message("Figures"),
        "state": Message("Where the story stands"),
    }
