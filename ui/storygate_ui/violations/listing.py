"""Which of a report's findings and notices are listed."""

from typing import NamedTuple

from storygate.gate.report import Report
from storygate.gate.seen import SeenFindings
from storygate.story.findings import Finding, Notice, Severity

ALARMS = f"{Severity.ERROR} {Severity.WARNING}"
DISMISSED = "dismissed"


class Listing(NamedTuple):
    """The defaults are the filters that the panel starts with."""

    severities: str = ALARMS
    """Parted by spaces, or else DISMISSED."""
    kind: str = ""
    chapter: str | None = None
    seen: SeenFindings | None = None
    """With it, only new findings are listed."""

    def rows(self, report: Report) -> list[Finding | Notice]:
        if self.severities == DISMISSED:
            dismissed = (each for each in report.dismissed if self.chapter in (None, each.span.chapter))
            return [each for each in dismissed if self.kind in ("", each.kind)]
        findings = self._in_scope(report)
        if self.seen:
            findings = list({id(each): each for each in self.seen.new_among(findings, report.story.book)}.values())
        rows: list[Finding | Notice] = [each for each in findings if self.kind in ("", each.kind)]
        if not self.kind:
            rows += (each for each in report.notices if self.chapter is None or each.chapter in ("", self.chapter))
        return [row for row in rows if row.severity in self.severities.split()]

    def _in_scope(self, report: Report) -> list[Finding]:
        if self.chapter is None:
            return list(report.findings)
        return [finding for chapter in dict.fromkeys(("", self.chapter)) for finding in report.findings_in(chapter)]
