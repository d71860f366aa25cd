"""One entity's state at the cursor, each value linked to the sentence that set it."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING

from storygate.story.bible import Entity
from storygate.story.book import Span
from storygate.story.claims import Attribute, Claim
from storygate.story.notes import note_on
from storygate.story.snapshot import Change
from storygate_ui.cards import Card, tinted
from storygate_ui.session import Session
from storygate_ui.theme import colors
from storygate_ui.wording import escaped, say

if TYPE_CHECKING:
    from storygate.gate.describe import Line
    from storygate.gate.report import Report

_MOST_LINES = 20


class StateCard(Card):
    def __init__(self, session: Session, name: str) -> None:
        super().__init__(name)
        self._session = session

    def show_state(self, entity: Entity | None, report: Report | None, at: Span) -> None:
        parts = []
        if entity:
            parts.append(f"<p><b>{escaped(entity.name)}</b>&nbsp; {tinted(' · '.join(entity.aliases))}</p>")
        if report is None:
            parts.append(tinted(self.tr("Reading the story…")))
        else:
            from storygate.gate.profile import profile

            lines = profile(entity.id if entity else "", report, at, _MOST_LINES)
            rows = "".join(self._row(line, report, at) for line in lines)
            parts.append(f"<table width='100%' cellpadding='2'>{rows}</table>")
            if not lines:
                parts.append(tinted(self.tr("Nothing is known at this point of the story.")))
        if entity and (note := note_on(self._session.story.decisions, entity.id)):
            parts.append(f"<p>{tinted(note)}</p>")
        self.show_html("".join(parts))

    def _row(self, line: Line, report: Report, at: Span) -> str:
        from storygate.gate.profile import lock_on
        from storygate.gate.rules.lock_broken import LOCKABLE

        fact, text = line.fact, say(line.value)
        go = partial(self._session.go_to, fact.span, report.story)
        value = self.link(text, go) if fact.span.chapter else escaped(text)
        lock = ""
        if lock_on(fact, report, at):
            lock = self.link(self.tr("unlock"), partial(self._unlock, fact), colors().warning)
        elif fact.attribute in LOCKABLE and (fact.subject or fact.attribute != Attribute.PLACE):
            # A place with no subject is the scene's, which moves on with the story.
            lock = self.link(self.tr("lock"), partial(self._lock, fact, report), colors().muted)
        return (
            f"<tr><td>{tinted(say(line.label))}</td><td>{value}</td><td align='right'><small>{lock}</small></td></tr>"
        )

    def _lock(self, fact: Claim, report: Report) -> None:
        from storygate.gate.authoring import stated

        change = Change(put=(stated(fact, report.story, lock=True),))
        self._session.apply(change, self.tr("Lock a fact"), base=report.story)

    def _unlock(self, fact: Claim) -> None:
        from storygate.gate.authoring import unlocking

        self._session.apply(unlocking(fact, self._session.story), self.tr("Unlock a fact"))
