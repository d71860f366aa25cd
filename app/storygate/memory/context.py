"""What to know before writing a chapter."""

from storygate.gate.describe import state_of
from storygate.gate.report import Report


def context_text(report: Report, chapter_id: str, budget: int, *, offset: int = 0) -> str:
    """At most `budget` characters, in the book's language, as things stand at that offset in the chapter."""
    book, bible = report.story.book, report.story.bible
    position = book.positions[chapter_id]
    recent = book.chapters[max(0, position - 2) : position + 1]
    subjects = dict.fromkeys(claim.subject for chapter in reversed(recent) for claim in report.claims(chapter.id))
    lines: list[str] = []
    for subject in subjects:
        for label, value, _ in state_of(subject, report.history, bible, chapter_id, offset):
            line = f"{bible.name(subject)} {label.render(book.language)}: {value.render(book.language)}".strip()
            budget -= len(line) + 1
            if budget < 0:
                return "\n".join(lines)
            lines.append(line)
    return "\n".join(lines)
