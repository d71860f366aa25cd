"""The semantic layer on the command line."""

from __future__ import annotations

import sys
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING

import click

from storygate.checker import Checker
from storygate.gate.report import Report
from storygate.story.cache import Cache
from storygate.story.findings import Notice
from storygate.story.message import Message
from storygate.story.snapshot import Change

if TYPE_CHECKING:
    from storygate.semantic.client import ModelClient


def model_client() -> ModelClient:
    from storygate.semantic.client import ModelClient
    from storygate.semantic.endpoint import from_environment

    return ModelClient(from_environment())


def reviewed(report: Report, checker: Checker, client: ModelClient, book: Path | None) -> Report:
    """The report with the model's answers in it. With `book`, they are cached for the next run."""
    from storygate.semantic.review import Reviewer, cost_of

    story = report.story

    def tell(message: Message) -> None:
        if sys.stderr.isatty():
            click.echo(message.render(story.book.language), err=True)

    cost = cost_of(story, story.book.chapters, client.endpoint)
    tell(Message("At most {requests} requests and about {tokens} tokens.", requests=cost.requests, tokens=cost.tokens))
    outcomes = list(
        Reviewer(report, client, Cache(book) if book else None).review(
            list(story.book.chapters),
            lambda done, total: tell(Message("Reviewed {done} of {total} chapters.", done=done, total=total)),
        )
    )
    after = checker.check(story.apply(Change(put=tuple(each for each in outcomes if not isinstance(each, Notice)))))
    return replace(after, notices=(*after.notices, *(each for each in outcomes if isinstance(each, Notice))))
