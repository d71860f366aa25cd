from pathlib import Path

import click

from storygate.cli import loading
from storygate.story.errors import StorygateError
from storygate.story.message import Message


@click.command("import")
@click.argument("source", type=loading.PATH)
@click.argument("project", type=loading.PATH)
@loading.bible_option
@loading.force_option
@loading.format_option
@loading.language_option
def command(source: Path, project: Path, bible: Path | None, force: bool, as_json: bool) -> None:
    """Make a .storygate PROJECT from a file or a folder."""
    from storygate.cli.output import echo, echo_json
    from storygate.store import Project

    if not loading.is_project(project):
        raise StorygateError(Message("“{file}” must be a file that ends in .storygate.", file=str(project)))
    loading.require_new(project, force)
    loaded = loading.load(source, bible)
    Project.create(project, loaded.story, overwrite=force).close()
    count = len(loaded.story.book.chapters)
    if as_json:
        echo_json({"file": str(project), "chapters": count})
    else:
        echo(loaded.say(Message("Created “{file}”. Chapters: {count}.", file=str(project), count=count)))
