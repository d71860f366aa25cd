from pathlib import Path

import click

from storygate.cli import loading
from storygate.story.message import Message


@click.command("fix")
@loading.book_argument
@loading.bible_option
@click.option("--output", type=loading.PATH, metavar="FILE", required=True, help="The copy to write.")
@loading.force_option
@loading.format_option
@loading.language_option
def command(book: Path, bible: Path | None, output: Path, force: bool, as_json: bool) -> None:
    """Apply every safe text fix to a copy of BOOK."""
    from storygate.checker import Checker
    from storygate.cli.copying import write_copy
    from storygate.cli.output import echo, echo_json
    from storygate.fixes.batch import combined, safe_repairs

    loading.require_new(output, force)
    loading.require_another(output, book)
    loaded = loading.load(book, bible)
    checker = Checker(processes=True)
    repairs, rejections = safe_repairs(checker.check(loaded.story), checker)
    change = combined(repairs)
    write_copy(loaded, change, output)
    remaining = sum(each.is_alarm for each in checker.check(loaded.story.apply(change)).findings)
    made = [
        loaded.manuscript.passage(finding.span)._asdict()
        | {"rule": finding.rule, "before": fix.before, "after": fix.after}
        for finding, fix in repairs
    ]
    rejected = [rejection.log_line(loaded.language) for rejection in rejections]
    if as_json:
        echo_json({"file": str(output), "fixes": made, "rejected": rejected, "remaining": remaining})
        return
    for line in (*(f"{each['line']}: {each['before']} → {each['after']}" for each in made), *rejected):
        echo(line)
    summary = Message(
        "Wrote “{file}”. Fixes made: {count}. Findings left for you: {left}.",
        file=str(output),
        count=len(made),
        left=remaining,
    )
    echo(loaded.say(summary))
