"""What the memory adds to each check."""

from storygate.gate.report import Report
from storygate.memory.episode_facts import WrittenFacts
from storygate.memory.threads import RULE_ID, open_threads
from storygate.story.canon import CheckSettings
from storygate.story.findings import Finding, Notice, Severity


def review(report: Report) -> tuple[list[Finding], list[Notice]]:
    """The threads still open at the end of what is written, as hints, and the faults in the writer's own facts."""
    story = report.story
    last = next((chapter for chapter in reversed(story.book.chapters) if chapter.text), None)
    wanted = last and RULE_ID not in story.decisions.single(CheckSettings).rules_off
    hints = [hint for hint in open_threads(report, last.id) if hint.span.chapter] if last and wanted else []
    return sorted(hints, key=lambda hint: story.book.order(hint.span)), _notices(report)


def _notices(report: Report) -> list[Notice]:
    if not report.story.decisions.of(WrittenFacts):
        return []
    from storygate.memory.problems import facts_problems

    return [
        Notice(problem.code, Severity.WARNING, problem.message, chapter) for chapter, problem in facts_problems(report)
    ]
