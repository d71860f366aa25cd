"""A report as JSON, and for people."""

from collections import Counter
from collections.abc import Mapping
from typing import Any

from storygate.cli.loading import Loaded
from storygate.cli.output import echo, passage_json, place
from storygate.gate.report import Report
from storygate.story.findings import Finding, Notice, Severity
from storygate.story.message import Message

_COLOURS = {Severity.ERROR: "red", Severity.WARNING: "yellow", Severity.HINT: "cyan"}
_NAMES = {Severity.ERROR: Message("error"), Severity.WARNING: Message("warning"), Severity.HINT: Message("hint")}
_REPEATS_SHOWN = 3


def notices_of(report: Report) -> list[Notice]:
    """Every problem that has no passage."""
    placeless = (finding for finding in report.findings if not finding.span.chapter)
    return [*(Notice(finding.rule, finding.severity, finding.message) for finding in placeless), *report.notices]


def _located(report: Report) -> list[tuple[int, Finding]]:
    """A finding with no passage may have repeats that have one. They have no index."""
    pairs = []
    for index, finding in enumerate(report.findings):
        pairs += [(index, finding)] if finding.span.chapter else [(-1, r) for r in finding.repeats if r.span.chapter]
    return pairs


def report_json(loaded: Loaded, report: Report, replacements: Mapping[int, str]) -> dict[str, Any]:
    positions = report.story.book.positions
    return {
        "action": report.action,
        "findings": [_finding_json(loaded, finding, replacements.get(index)) for index, finding in _located(report)],
        "notices": [
            {
                "code": notice.code,
                "severity": notice.severity,
                "message": loaded.say(notice.message),
                "chapter": positions[notice.chapter] + 1 if notice.chapter in positions else None,
            }
            for notice in notices_of(report)
        ],
    }


def _finding_json(loaded: Loaded, finding: Finding, replacement: str | None) -> dict[str, Any]:
    return {
        "rule": finding.rule,
        "kind": finding.kind,
        "severity": finding.severity,
        "layer": finding.layer,
        "message": loaded.say(finding.message),
        **loaded.manuscript.passage(finding.span)._asdict(),
        "evidence": [passage_json(loaded, span) for span in finding.evidence],
        "replacement": replacement,
        "question": finding.question and loaded.say(finding.question),
        "repeats": [_finding_json(loaded, repeat, None) for repeat in finding.repeats if repeat.span.chapter],
    }


def show_report(loaded: Loaded, report: Report, replacements: Mapping[int, str]) -> None:
    located, notices = _located(report), notices_of(report)
    for index, finding in located:
        _show_finding(loaded, finding, replacements.get(index))
    for notice in notices:
        echo(f"{loaded.say(_NAMES[notice.severity])}: {loaded.say(notice.message)}\n", fg=_COLOURS[notice.severity])
    counts = Counter([finding.severity for _, finding in located] + [notice.severity for notice in notices])
    summary = Message(
        "Errors: {errors}. Warnings: {warnings}. Hints: {hints}.",
        errors=counts[Severity.ERROR],
        warnings=counts[Severity.WARNING],
        hints=counts[Severity.HINT],
    )
    echo(loaded.say(summary if counts else Message("No slips found.")), bold=True)


def _show_finding(loaded: Loaded, finding: Finding, replacement: str | None) -> None:
    book, say = loaded.story.book, loaded.say
    echo(place(loaded, finding.span), bold=True)
    echo(f"  {say(_NAMES[finding.severity])} [{finding.rule}] {say(finding.message)}", fg=_COLOURS[finding.severity])
    echo(f"  > {book.quote(finding.span)}")
    for span in finding.evidence:
        echo("  " + say(Message("Earlier, at {place}: {quote}", place=place(loaded, span), quote=book.quote(span))))
    if replacement is not None:
        echo("  " + say(Message("Suggested: {text}", text=replacement)), fg="green")
    repeats = [repeat.span for repeat in finding.repeats if repeat.span.chapter]
    for span in repeats[:_REPEATS_SHOWN]:
        echo("  " + say(Message("Again at {place}", place=place(loaded, span))), dim=True)
    if len(repeats) > _REPEATS_SHOWN:
        echo("  " + say(Message("Further repeats: {count}", count=len(repeats) - _REPEATS_SHOWN)), dim=True)
    echo()
