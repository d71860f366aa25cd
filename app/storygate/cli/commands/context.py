from pathlib import Path

import click

from storygate.cli import loading


@click.command("context")
@loading.book_argument
@loading.bible_option
@click.option("--chapter", type=int, metavar="N", help="The chapter to be written. By default, the one after the last.")
@click.option("--recent", type=click.IntRange(1, 20), metavar="N", help="How many chapters to recall. By default, 3.")
@click.option("--budget", type=click.IntRange(min=100), metavar="N", help="The most characters. By default, 3000.")
@loading.format_option
@loading.language_option
def command(
    book: Path, bible: Path | None, chapter: int | None, recent: int | None, budget: int | None, as_json: bool
) -> None:
    """Show what to know before writing a chapter."""
    from storygate.checker import Checker
    from storygate.cli.output import echo, echo_json
    from storygate.memory.context import context_text
    from storygate.memory.written import MemorySettings
    from storygate.story.book import Chapter
    from storygate.story.snapshot import Change

    loaded = loading.load(book, bible)
    story = loaded.story
    if chapter in (None, len(story.book.chapters) + 1):
        target = Chapter.new("")
        story = story.with_chapters([*story.book.chapters, target])
    else:
        target = loaded.chapter(chapter)
    settings = story.decisions.single(MemorySettings)
    story = story.apply(
        Change(put=(settings.model_copy(update={"recent_chapters": recent or settings.recent_chapters}),))
    )
    text = context_text(Checker(processes=True).check(story), target.id, budget or settings.budget)
    if as_json:
        echo_json({"text": text})
    else:
        echo(text)
