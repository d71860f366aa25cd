from pathlib import Path

import click

from storygate.cli import loading
from storygate.story.errors import StorygateError
from storygate.story.message import Message


@click.command("report")
@loading.book_argument
@loading.bible_option
@click.option("--output", type=loading.PATH, metavar="FILE", required=True, help="The HTML page to write.")
@loading.force_option
@loading.language_option
def command(book: Path, bible: Path | None, output: Path, force: bool) -> None:
    """Write the continuity report as one HTML page."""
    from storygate.checker import Checker
    from storygate.cli.output import echo
    from storygate.memory.pictures.page import write_report

    if output.suffix.lower() not in (".html", ".htm"):
        raise StorygateError(Message("“{file}” must end in .html.", file=output.name))
    loading.require_new(output, force)
    loading.require_another(output, book)
    loaded = loading.load(book, bible)
    write_report(Checker(processes=True).check(loaded.story), output, loaded.language)
    echo(loaded.say(Message("Wrote “{file}”.", file=str(output))))
