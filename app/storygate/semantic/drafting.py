"""A repaired passage, or the next scene, from the model. Each goes through the gate, and is only ever offered."""

from typing import Any, NamedTuple

from pydantic import BaseModel, Field

from storygate.checker import Checker
from storygate.fixes.symbolic import SymbolicCheck
from storygate.gate.report import Report
from storygate.memory.context import context_text
from storygate.semantic.client import ModelClient, prompt
from storygate.semantic.tokens import cut_to
from storygate.story.book import Edit, Span
from storygate.story.errors import StorygateError
from storygate.story.findings import Finding
from storygate.story.message import Message
from storygate.story.progress import Progress
from storygate.story.sentences import sentence_around
from storygate.story.snapshot import Change

MOST_ATTEMPTS = 3
_REPLY_SHARE = 0.25
_CONTEXT_SHARE = 0.25
_NEARBY_SHARE = 0.1


class Prose(BaseModel):
    text: str = Field(min_length=1)


class Draft(NamedTuple):
    before: str
    text: str
    change: Change
    attempts: int
    objection: Message | None
    """What the gate still holds against the last attempt."""


class Drafter:
    def __init__(self, report: Report, checker: Checker, client: ModelClient) -> None:
        """`checker` is a fork of the one that made the report."""
        self._report, self._client = report, client
        self._book = report.story.book
        self._gate = SymbolicCheck(report, checker)

    def rewrite(self, finding: Finding, progress: Progress) -> Draft:
        sentence = sentence_around(self._book, finding.span)
        data = {
            "problem": finding.message.render(self._book.language),
            "earlier": [self._book.quote(sentence_around(self._book, span)) for span in finding.evidence[:3]],
            "preceding": self._preceding(sentence),
            "passage": self._book.quote(sentence),
        }
        return self._revise("rewrite", data, sentence, "", finding, progress)

    def next_scene(self, chapter: str, wish: str, progress: Progress) -> Draft:
        """The context holds the chapter's plan from the outline, and the summary of the scene before."""
        text = self._book.chapter(chapter).text
        end = Span(chapter, len(text), len(text))
        tokens = self._tokens(_CONTEXT_SHARE)
        data = {
            "chapter": self._book.chapter(chapter).title,
            "context": cut_to(context_text(self._report, chapter, tokens, offset=len(text)), tokens),
            "preceding": self._preceding(end),
            "wish": cut_to(wish, self._tokens(_NEARBY_SHARE)),
        }
        return self._revise("draft", data, end, "\n" if text and not text.endswith("\n") else "", None, progress)

    def _revise(
        self,
        task: str,
        data: dict[str, Any],
        span: Span,
        lead: str,
        finding: Finding | None,
        progress: Progress,
    ) -> Draft:
        if forbidden := self._gate.forbidden(Change(edits=(Edit(span, ""),))):
            raise StorygateError(forbidden)
        for attempt in range(1, MOST_ATTEMPTS + 1):
            progress(attempt - 1, MOST_ATTEMPTS)
            reply = self._client.ask(prompt(task), data, Prose, self._tokens(_REPLY_SHARE))
            text = "\n".join(reply.text.strip().splitlines())
            change = Change(edits=(Edit(span, lead + text),))
            objection = self._gate.objection(finding, change) if finding else self._gate.replay(change).objection
            if objection is None:
                break
            data = data | {"rejected": text, "rejected_because": objection.render(self._book.language)}
        return Draft(self._book.quote(span), text, change, attempt, objection)

    def _preceding(self, span: Span) -> str:
        tokens = self._tokens(_NEARBY_SHARE)
        before = self._book.chapter(span.chapter).text[max(0, span.start - 4 * tokens) : span.start]
        return cut_to(before[::-1], tokens)[::-1]

    def _tokens(self, share: float) -> int:
        return int(self._client.endpoint.context_tokens * share)
