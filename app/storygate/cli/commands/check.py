from pathlib import Path

import click

from storygate.cli.loading import bible_option, book_argument, format_option, language_option, load


@click.command("check")
@book_argument
@bible_option
@format_option
@language_option
def command(book: Path, bible: Path | None, as_json: bool) -> int:
    """List the slips in BOOK, each with its proof."""
    from storygate.checker import Checker
    from storygate.cli.findings import notices_of, report_json, show_report
    from storygate.cli.output import echo_json
    from storygate.fixes.batch import replacements
    from storygate.story.findings import Severity

    loaded = load(book, bible)
    checker = Checker(processes=True)
    report = checker.check(loaded.story)
    mended = replacements(report, checker)
    if as_json:
        echo_json(report_json(loaded, report, mended))
    else:
        show_report(loaded, report, mended)
    severities = {finding.severity for finding in report.findings} | {notice.severity for notice in notices_of(report)}
    return int(bool(severities - {Severity.HINT}))
