"""The command line. Each file in `commands` that defines `command` is one, and is loaded only when it is wanted."""

import atexit
import gc
import io
import logging
import os
import pkgutil
import sys
from collections.abc import Sequence
from importlib import import_module
from typing import NoReturn

import click

from storygate.cli import commands
from storygate.story.errors import StorygateError
from storygate.story.message import Message, verbatim

_CANNOT_RUN = 2


class _Commands(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return sorted(_modules())

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in (modules := _modules()):
            return None
        command: click.Command = import_module(f"{commands.__name__}.{modules[cmd_name]}").command
        return command


def _modules() -> dict[str, str]:
    names = (module.name for module in pkgutil.iter_modules(commands.__path__))
    return {name.rstrip("_").replace("_", "-"): name for name in names}


@click.group("storygate", cls=_Commands, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(package_name="storygate")
def program() -> None:
    """Finds continuity slips in serial fiction.

    BOOK is a .storygate project, a txt, md or docx file, or a folder of chapters.
    """


def main(arguments: Sequence[str] | None = None) -> NoReturn:
    """Exits with 0 when all is well, 1 when there are errors or warnings, and 2 when it could not run."""
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="replace")
    debugging = bool(os.environ.get("STORYGATE_DEBUG"))
    # A rule that fails is already reported as a notice.
    logging.basicConfig(handlers=None if debugging else [logging.NullHandler()])
    # A check makes millions of objects that all last until the process ends.
    gc.set_threshold(1_000_000)
    atexit.register(gc.freeze)
    # Only single characters are ever sounded, and pypinyin's phrases are most of its loading time.
    os.environ.setdefault("PYPINYIN_NO_PHRASES", "1")
    settings: dict[str, str] = {}
    try:
        sys.exit(program.main(arguments, "storygate", standalone_mode=False, obj=settings) or 0)
    except click.exceptions.NoArgsIsHelpError as error:
        click.echo(error.format_message())
        sys.exit(0)
    except click.ClickException as error:
        problem = verbatim(error.format_message())
    except click.Abort:
        problem = Message("Interrupted.")
    except StorygateError as error:
        problem = error.message
    except Exception as error:
        if debugging:
            raise
        problem = Message("Unexpected error: {error}. Set STORYGATE_DEBUG=1 for details.", error=repr(error))
    text = problem.render("zh" if settings.get("language") == "zh" else "en")
    click.echo(f"storygate: {' '.join(text.splitlines())}", err=True)
    sys.exit(_CANNOT_RUN)
