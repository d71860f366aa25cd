from pathlib import Path

import click

from storygate.cli.loading import book_argument, format_option, language_option, load
from storygate.story.message import Message


@click.command("chapters")
@book_argument
@format_option
@language_option
def command(book: Path, as_json: bool) -> None:
    """List the chapters, with their lengths."""
    from storygate.cli.output import echo, echo_json
    from storygate.manuscript.counts import count

    loaded = load(book, cast=False)
    chapters = loaded.story.book.chapters
    counts = [count(chapter.text, loaded.story.book.language, chapter.title) for chapter in chapters]
    counted = list(zip(chapters, counts, strict=True))
    if as_json:
        echo_json({"chapters": [{"title": each.title, "count": n, "volume": each.volume} for each, n in counted]})
        return
    volume = ""
    for position, (chapter, length) in enumerate(counted, 1):
        if chapter.volume not in ("", volume):
            echo(chapter.volume, bold=True)
        volume = chapter.volume
        echo(f"{position:>5} {length:>9,}  {chapter.title}")
    total = loaded.say(Message("Total"))
    echo(f"{sum(counts):>15,}  {total}", bold=True)
