"""The result of a check."""

from dataclasses import dataclass
from functools import cached_property

from storygate.gate.history import History
from storygate.story.claims import Claim
from storygate.story.findings import Action, Finding, Notice, action_for, unfolded
from storygate.story.snapshot import Story


@dataclass(frozen=True)
class Report:
    """Immutable. Every span in it refers to the text of `story`."""

    story: Story
    history: History
    findings: tuple[Finding, ...] = ()
    """In reading order, with later repeats folded under the first."""
    dismissed: tuple[Finding, ...] = ()
    notices: tuple[Notice, ...] = ()

    @property
    def action(self) -> Action:
        return action_for(self.findings)

    def claims(self, chapter: str) -> tuple[Claim, ...]:
        """What the gate was given for a chapter, in order."""
        return self.history.run(chapter).claims

    def findings_in(self, chapter: str) -> list[Finding]:
        """A chapter's findings, each repeat on its own."""
        return self._by_chapter.get(chapter, [])

    @cached_property
    def _by_chapter(self) -> dict[str, list[Finding]]:
        grouped: dict[str, list[Finding]] = {}
        for finding in sorted(unfolded(self.findings), key=lambda finding: finding.span.start):
            grouped.setdefault(finding.span.chapter, []).append(finding)
        return grouped
