"""What commands print."""

import json
import re
from typing import Any

import click

from storygate.cli.loading import Loaded
from storygate.story.book import Span

_CONTROL = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f]")


def echo_json(value: object) -> None:
    click.echo(json.dumps(value, ensure_ascii=False, indent=2))


def echo(text: str = "", **style: Any) -> None:
    """Control characters in the writer's text are not for the terminal to obey."""
    click.secho(_CONTROL.sub("\ufffd", text), **style)


def passage_json(loaded: Loaded, span: Span) -> dict[str, Any] | None:
    return loaded.manuscript.passage(span)._asdict() if span.chapter else None


def place(loaded: Loaded, span: Span) -> str:
    """`book.txt:12:5 (第三章)`, which terminals and editors can follow, or `第三章:2:5` outside a text file."""
    _, line, column, _ = loaded.manuscript.passage(span)
    title = loaded.story.book.chapter(span.chapter).title
    return f"{loaded.path}:{line}:{column} ({title})" if loaded.manuscript.bodies else f"{title}:{line}:{column}"
