"""Has chapters reviewed, asking only about what has changed."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from storygate.gate.report import Report
from storygate.semantic.answers import Answer, verified
from storygate.semantic.client import ModelClient, UnusableReply, prompt
from storygate.semantic.endpoint import Endpoint
from storygate.semantic.requests import Part, parts_of, reply_tokens, request_for
from storygate.semantic.retrieval import PassageIndex
from storygate.semantic.tokens import estimate
from storygate.story.book import Chapter
from storygate.story.cache import Cache
from storygate.story.errors import StorygateError
from storygate.story.findings import Notice, Severity
from storygate.story.fingerprint import digest
from storygate.story.message import Message
from storygate.story.progress import Progress, ignore_progress
from storygate.story.reviews import Review, ReviewPart, is_reviewed, review_id, review_of
from storygate.story.snapshot import Story

_UNUSABLE_IN_A_ROW = 3


class Cost(NamedTuple):
    chapters: int
    requests: int
    tokens: int
    """An upper estimate, replies included."""


def cost_of(story: Story, chapters: Iterable[Chapter], endpoint: Endpoint) -> Cost:
    unasked = [count for chapter in chapters if (count := len(_unanswered(story, chapter, endpoint)))]
    book = sum(estimate(chapter.text) for chapter in story.book.chapters)
    each = min(endpoint.context_tokens, 2 * book + estimate(prompt("review")) + reply_tokens(endpoint))
    return Cost(len(unasked), sum(unasked), sum(unasked) * each)


class Reviewer:
    def __init__(self, report: Report, client: ModelClient, cache: Cache | None = None) -> None:
        """`cache` keeps the answers of a run that has no project to keep them in."""
        self._report, self._client, self._cache = report, client, cache
        self._index = PassageIndex(report)
        self._unusable = 0

    def review(self, chapters: list[Chapter], progress: Progress = ignore_progress) -> Iterator[Review | Notice]:
        """Gives a chapter's Review anew after every request, so that a run that stops has lost nothing.

        A chapter that fails gives a Notice. A failure that would repeat, such as a wrong key, ends the run.
        """
        for done, chapter in enumerate(chapters):
            try:
                for review in self._review(chapter):
                    yield review
                    progress(done, len(chapters))
                self._unusable = 0
            except StorygateError as error:
                self._unusable += 1
                if not isinstance(error, UnusableReply) or self._unusable >= _UNUSABLE_IN_A_ROW:
                    message = Message("Not reviewed from {chapter} on: {why}", chapter=chapter.title, why=error.message)
                    yield Notice("not-reviewed", Severity.WARNING, message, chapter.id)
                    return
                message = Message("{chapter} was not reviewed: {why}", chapter=chapter.title, why=error.message)
                yield Notice("not-reviewed", Severity.WARNING, message, chapter.id)
            progress(done + 1, len(chapters))

    def _review(self, chapter: Chapter) -> Iterator[Review]:
        story, endpoint = self._report.story, self._client.endpoint
        parts = list(parts_of(chapter, endpoint))
        answers = _answers(story, chapter)

        def so_far() -> Review:
            kept = tuple(answers[part.digest] for part in parts if part.digest in answers)
            whole = digest(chapter.text) if len(kept) == len(parts) else ""
            return Review(
                id=review_id(chapter.id), chapter=chapter.id, model=endpoint.model, text_digest=whole, parts=kept
            )

        unanswered = _unanswered(story, chapter, endpoint)
        for part in unanswered:
            answers[part.digest] = self._ask(part)
            yield so_far()
        if not unanswered and not is_reviewed(story.decisions, chapter):
            yield so_far()

    def _ask(self, part: Part) -> ReviewPart:
        endpoint = self._client.endpoint
        request = request_for(part.span, self._report, self._index, endpoint)
        key = f"answer:{part.digest}", digest(prompt("review"))
        answer = next((answer for _, answer in self._cache.load([key])), None) if self._cache else None
        if answer is None:
            answer = self._client.ask(prompt("review"), request.data, Answer, reply_tokens(endpoint))
            if self._cache:
                self._cache.store([(*key, answer)])
        return verified(answer, part.span, part.digest, self._report.story, request.warnings)


def _answers(story: Story, chapter: Chapter) -> dict[str, ReviewPart]:
    review = review_of(story.decisions, chapter.id)
    return {part.digest: part for part in review.parts} if review else {}


def _unanswered(story: Story, chapter: Chapter, endpoint: Endpoint) -> list[Part]:
    review = review_of(story.decisions, chapter.id)
    if review and review.model == endpoint.model and review.covers(chapter):
        return []
    answers = _answers(story, chapter)
    return [part for part in parts_of(chapter, endpoint) if part.digest not in answers]
