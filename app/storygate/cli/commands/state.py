from pathlib import Path

import click

from storygate.cli.loading import bible_option, book_argument, format_option, language_option, load


@click.command("state")
@book_argument
@bible_option
@click.option("--chapter", type=int, metavar="N", help="As of the end of the Nth chapter. By default, the last.")
@format_option
@language_option
def command(book: Path, bible: Path | None, chapter: int | None, as_json: bool) -> None:
    """Show who is alive, where they are and who holds what."""
    from storygate.checker import Checker
    from storygate.cli.output import echo_json
    from storygate.cli.state import show_state, state_json

    loaded = load(book, bible)
    chapter_id = loaded.chapter(chapter).id
    history = Checker(processes=True).check(loaded.story).history
    if as_json:
        echo_json(state_json(loaded, history, chapter_id))
    else:
        show_state(loaded, history, chapter_id)
