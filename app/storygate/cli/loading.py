"""The arguments that commands share, and the book that they name."""

from dataclasses import dataclass, replace
from pathlib import Path
from typing import TYPE_CHECKING

import click

from storygate.story.errors import StorygateError
from storygate.story.message import Language, Message

if TYPE_CHECKING:
    from storygate.manuscript import Manuscript
    from storygate.story.book import Chapter
    from storygate.story.snapshot import Story

PATH = click.Path(path_type=Path, readable=False)


def _note_language(context: click.Context, _: click.Parameter, language: Language | None) -> None:
    if language:
        context.ensure_object(dict)["language"] = language


book_argument = click.argument("book", type=PATH)
bible_option = click.option("--bible", type=PATH, metavar="FILE", help="The cast, as JSON or CSV.")
force_option = click.option("--force", is_flag=True, help="Overwrite the file if it exists.")
format_option = click.option(
    "--format",
    "as_json",
    type=click.Choice(["text", "json"]),
    default="text",
    callback=lambda context, parameter, value: value == "json",
    help="For people (the default) or for programs.",
)
language_option = click.option(
    "--language",
    type=click.Choice(["zh", "en"]),
    is_eager=True,
    expose_value=False,
    callback=_note_language,
    help="The language of messages. By default, the book's.",
)


@dataclass(frozen=True)
class Loaded:
    path: Path
    story: "Story"
    manuscript: "Manuscript"
    language: Language

    def say(self, message: Message) -> str:
        return message.render(self.language)

    def chapter(self, position: int | None) -> "Chapter":
        """Counted from 1; the last by default."""
        chapters = self.story.book.chapters
        if not chapters or not (position is None or 1 <= position <= len(chapters)):
            raise StorygateError(
                Message(
                    "There is no chapter {number}: the book has {count}.", number=position or 0, count=len(chapters)
                )
            )
        return chapters[-1 if position is None else position - 1]


def is_project(path: Path) -> bool:
    return path.suffix.lower() == ".storygate" and not path.is_dir()


def load(book: Path, bible: Path | None = None, *, cast: bool = True) -> Loaded:
    """Writes nothing. With `cast` off, a manuscript's cast is not looked for."""
    from storygate.manuscript import Manuscript, read_manuscript
    from storygate.manuscript.bible_file import merge_bibles, read_bible
    from storygate.story.snapshot import Story

    given = read_bible(bible) if bible else None
    if is_project(book):
        from storygate.store import Project

        story = Project.open(book, read_only=True).story
        story = replace(story, bible=merge_bibles(story.bible, given)) if given else story
        manuscript = Manuscript(story.book)
    else:
        manuscript = read_manuscript(book)
        story = Story(manuscript.book)
        if cast:
            from storygate.reader import cast as finding

            story = replace(story, bible=finding.complete(given, story.book) if given else finding.discover(story.book))
    settings = click.get_current_context().ensure_object(dict)
    loaded = Loaded(book, story, manuscript, settings.setdefault("language", story.book.language))
    for name in manuscript.skipped:
        click.echo(loaded.say(Message("Skipped “{file}”: it is not txt, Markdown or docx.", file=name)), err=True)
    return loaded


def require_new(path: Path, force: bool) -> None:
    if path.exists() and not force:
        raise StorygateError(Message("“{file}” already exists. Add --force to overwrite it.", file=str(path)))


def require_another(output: Path, book: Path) -> None:
    if output.exists() and book.exists() and output.samefile(book):
        raise StorygateError(Message("The output must be a copy, not the book itself."))
