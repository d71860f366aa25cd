from pathlib import Path

import click

from storygate.cli.loading import bible_option, book_argument, format_option, language_option, load
from storygate.story.message import Message

_HEADINGS = {
    "characters": Message("Characters"),
    "locations": Message("Places"),
    "items": Message("Items"),
    "factions": Message("Factions"),
    "ladders": Message("Ranks"),
}


@click.command("cast")
@book_argument
@bible_option
@format_option
@language_option
def command(book: Path, bible: Path | None, as_json: bool) -> None:
    """List the characters, places, items and factions."""
    from storygate.cli.output import echo, echo_json
    from storygate.manuscript.bible_shape import bible_json

    loaded = load(book, bible)
    groups = bible_json(loaded.story.bible)
    if as_json:
        echo_json(groups)
        return
    if not any(groups.values()):
        echo(loaded.say(Message("No names found.")))
    for group, entries in groups.items():
        if entries:
            echo(loaded.say(_HEADINGS[group]), bold=True)
        for entry in entries:
            details = " < ".join(entry["steps"]) if "steps" in entry else ", ".join(entry["aliases"])
            echo(f"  {entry['name']} ({details})" if details else f"  {entry['name']}")
