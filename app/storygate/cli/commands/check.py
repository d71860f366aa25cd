from pathlib import Path

import click

from storygate.cli.loading import bible_option, book_argument, format_option, language_option, load


@click.command("check")
@book_argument
@bible_option
@click.option("--semantic", is_flag=True, help="Also have the model in STORYGATE_BASE_URL review it.")
@format_option
@language_option
def command(book: Path, bible: Path | None, semantic: bool, as_json: bool) -> int:
    """List the slips in BOOK, each with its proof."""
    from storygate.checker import Checker
    from storygate.cli.findings import notices_of, report_json, show_report
    from storygate.cli.model import model_client, reviewed
    from storygate.cli.output import echo_json
    from storygate.fixes.batch import replacements
    from storygate.story.findings import Severity

    loaded = load(book, bible)
    client = model_client() if semantic else None
    checker = Checker(processes=True)
    report = checker.check(loaded.story)
    if client:
        report = reviewed(report, checker, client, book)
    mended = replacements(report, checker)
    if as_json:
        echo_json(report_json(loaded, report, mended))
    else:
        show_report(loaded, report, mended)
    severities = {finding.severity for finding in report.findings} | {notice.severity for notice in notices_of(report)}
    return int(bool(severities - {Severity.HINT}))
