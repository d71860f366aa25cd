from pathlib import Path

import click

from storygate.cli import loading
from storygate.story.message import Message


@click.command("export")
@click.argument("project", type=loading.PATH)
@click.argument("file", type=loading.PATH)
@click.option("--from", "first", type=int, metavar="N", help="Start at the Nth chapter.")
@click.option("--to", "last", type=int, metavar="N", help="End with the Nth chapter.")
@loading.force_option
@loading.format_option
@loading.language_option
def command(project: Path, file: Path, first: int | None, last: int | None, force: bool, as_json: bool) -> None:
    """Write the book as txt, md, docx or epub, or its cast as json or csv."""
    from storygate.cli.output import echo, echo_json
    from storygate.manuscript.bible_file import BIBLE_SUFFIXES, write_bible
    from storygate.manuscript.export import export_book

    loading.require_new(file, force)
    loading.require_another(file, project)
    cast_only = file.suffix.lower() in BIBLE_SUFFIXES
    loaded = loading.load(project, cast=cast_only)
    book = loaded.story.book
    if cast_only:
        write_bible(loaded.story.bible, file)
    elif first is None and last is None:
        export_book(book, file)
    else:
        start, end = (book.positions[loaded.chapter(number).id] for number in (1 if first is None else first, last))
        export_book(book, file, book.chapters[start : end + 1])
    if as_json:
        echo_json({"file": str(file)})
    else:
        echo(loaded.say(Message("Wrote “{file}”.", file=str(file))))
