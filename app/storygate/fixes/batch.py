"""Fixes for a whole book at once. They are replayed together, and singly only where that finds fault."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import chain
from typing import NamedTuple

from storygate.checker import Checker
from storygate.fixes.bridges import bridges
from storygate.fixes.model import Fix, FixSettings, Judge, Rejection
from storygate.fixes.symbolic import Outcome, SymbolicCheck
from storygate.fixes.text import substitutions
from storygate.gate.report import Report
from storygate.story.claims import Attribute
from storygate.story.findings import Finding, Severity, unfolded
from storygate.story.snapshot import Change, edited


class Repair(NamedTuple):
    finding: Finding
    fix: Fix


class SafeRepairs(NamedTuple):
    repairs: list[Repair]
    rejections: list[Rejection]


def combined(repairs: Iterable[Repair]) -> Change:
    return Change(edits=tuple(edit for repair in repairs for edit in repair.fix.change.edits))


def safe_repairs(report: Report, checker: Checker, judge: Judge | None = None) -> SafeRepairs:
    """For each error, the substitution in its own sentence, if exactly one survives the checks.

    Nobody looks at these one by one, so the symbolic check runs even when it is switched off.
    """
    symbolic = SymbolicCheck(report, checker)
    repairs = []
    rejections = []
    for finding in unfolded(report.findings):
        # Who acts in place of the dead is a guess at the plot, not a value.
        if finding.severity is not Severity.ERROR or finding.claim.attribute == Attribute.PRESENT:
            continue
        fixes = list(substitutions(finding, report.story))
        if len(fixes) > 1:
            fixes = [fix for fix in fixes if symbolic.objection(finding, fix.change) is None]
        if len(fixes) != 1:
            continue
        if reason := symbolic.forbidden(fixes[0].change):
            rejections.append(Rejection(fixes[0], "Symbolic Check", reason))
        elif (
            judge and report.story.decisions.single(FixSettings).semantic_check and (reason := judge(finding, fixes[0]))
        ):
            rejections.append(Rejection(fixes[0], "Semantic Check", reason))
        else:
            repairs.append(Repair(finding, fixes[0]))
    proven = _proven_together(_apart(repairs), symbolic)
    for finding, fix in repairs:
        if (finding, fix) not in proven and (reason := symbolic.objection(finding, fix.change)):
            rejections.append(Rejection(fix, "Symbolic Check", reason))
    return SafeRepairs(proven, rejections)


def replacements(report: Report, checker: Checker) -> dict[int, str]:
    """For each finding that has one, by its index: the best proven text to stand in place of its quote."""
    symbolic = SymbolicCheck(report, checker)
    book = report.story.book
    untried = {
        index: _rewordings(finding, symbolic)
        for index, finding in enumerate(report.findings)
        if finding.span.chapter and finding.is_alarm
    }
    found = {}
    while untried:
        turn = {
            index: Repair(report.findings[index], fix) for index, fixes in untried.items() if (fix := next(fixes, None))
        }
        proven = {id(repair) for repair in _proven(_apart(list(turn.values())), symbolic)}
        for index, repair in turn.items():
            if id(repair) in proven:
                span = repair.finding.span
                found[index] = edited(book.quote(span), repair.fix.change.edits, span.start)
        untried = {index: untried[index] for index in turn if index not in found}
    return found


def _rewordings(finding: Finding, symbolic: SymbolicCheck) -> Iterator[Fix]:
    for fix in chain(substitutions(finding, symbolic.report.story), bridges(finding, symbolic.report)):
        (edit,) = fix.change.edits
        if finding.span.contains(edit.span) and "\n" not in edit.text and symbolic.forbidden(fix.change) is None:
            yield fix


def _apart(repairs: Sequence[Repair]) -> list[Repair]:
    """Leaves out a repair that touches the words of an earlier one."""
    kept: list[Repair] = []
    taken: set[tuple[str, int]] = set()
    for repair in repairs:
        spans = [edit.span for edit in repair.fix.change.edits]
        places = {(span.chapter, at) for span in spans for at in range(span.start, max(span.end, span.start + 1))}
        if taken.isdisjoint(places):
            taken |= places
            kept.append(repair)
    return kept


def _proven(repairs: list[Repair], symbolic: SymbolicCheck) -> list[Repair]:
    """Those that remove their findings, and are not the cause of a new one."""
    if not repairs:
        return []
    outcome = symbolic.replay(combined(repairs))
    if len(repairs) == 1 and outcome.objection:
        return []
    suspects = _suspects(repairs, outcome)
    return [
        repair
        for repair in repairs
        if symbolic.removes(repair.finding, outcome)
        and (id(repair) not in suspects or symbolic.objection(repair.finding, repair.fix.change) is None)
    ]


def _suspects(repairs: list[Repair], outcome: Outcome) -> set[int]:
    """The repairs that a new finding points at, by chapter or else by subject or kind; all of them, if none."""
    suspects: set[int] = set(map(id, repairs)) if outcome.broken else set()
    for added in outcome.added:
        chapters = {span.chapter for span in (added.span, *added.evidence)}
        near = [repair for repair in repairs if repair.finding.span.chapter in chapters]
        alike = [
            repair
            for repair in repairs
            if repair.finding.kind is added.kind or repair.finding.claim.subject == (added.claim.subject or None)
        ]
        suspects.update(map(id, near or alike or repairs))
    return suspects


def _proven_together(repairs: list[Repair], symbolic: SymbolicCheck) -> list[Repair]:
    """Two repairs that are each sound may clash, so what is left is replayed as a whole until it is clean."""
    repairs = _proven(repairs, symbolic)
    while repairs:
        outcome = symbolic.replay(combined(repairs))
        suspects = _suspects(repairs, outcome)
        sound = [each for each in repairs if id(each) not in suspects and symbolic.removes(each.finding, outcome)]
        if len(sound) == len(repairs):
            break
        repairs = sound
    return repairs
