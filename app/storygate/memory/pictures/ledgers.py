"""Each ledger's figure across the book."""

from typing import NamedTuple

from storygate.gate.report import Report
from storygate.memory.pictures.lanes import position_of, value_changes
from storygate.story.book import Span
from storygate.story.claims import Attribute, Key


class Point(NamedTuple):
    position: float
    value: float
    span: Span


def ledgers_in(report: Report) -> dict[Key, str]:
    """With what to call each; those that span the most chapters first."""
    history, name = report.history, report.story.bible.name
    keys = sorted(key for key in history.writers if key[0] == Attribute.FIGURE)
    keys.sort(
        key=lambda key: (len(history.writers[key]), len(history.runs[history.writers[key][0]].writes[key])),
        reverse=True,
    )
    return {key: " · ".join(filter(None, (name(key[1]), key[2]))) for key in keys}


def points_of(key: Key, report: Report) -> list[Point]:
    return [
        Point(position_of(fact.span, report.story.book), fact.value, fact.span)
        for fact in value_changes(report, key)
        if isinstance(fact.value, int | float)
    ]


def figure_text(value: float) -> str:
    return f"{value:,.2f}".rstrip("0").rstrip(".")
