"""The dual check for one finding: every candidate, the symbolic check, the semantic check, then the score."""

from collections.abc import Iterator
from dataclasses import replace

from storygate.checker import Checker
from storygate.fixes.bridges import bridges
from storygate.fixes.canon import canon_changes, patches
from storygate.fixes.model import Approach, Fix, FixSettings, Judge, Proposal, Rejection
from storygate.fixes.symbolic import SymbolicCheck, redundancy
from storygate.fixes.text import earlier_substitution, substitutions
from storygate.gate.report import Report
from storygate.story.errors import StorygateError
from storygate.story.findings import Finding
from storygate.story.message import Message

_APPROACH_STEP = 3.0
_CHECK_PASSED = 1.0
_ORDER_STEP = 0.1


def candidates(finding: Finding, report: Report) -> Iterator[Fix]:
    story = report.story
    yield from patches(finding, story)
    yield from substitutions(finding, story.book)
    yield from bridges(finding, report)
    yield from earlier_substitution(finding, story.book)
    yield from canon_changes(finding, story)


def propose(finding: Finding, report: Report, checker: Checker, judge: Judge | None = None) -> Proposal:
    """`checker` is the one that made the report, and is used from its own thread."""
    settings = report.story.decisions.single(FixSettings)
    symbolic = SymbolicCheck(report, checker)
    accepted: list[Fix] = []
    rejections: list[Rejection] = []
    unjudged: Message | None = None
    for order, fix in enumerate(candidates(finding, report)):
        score = _APPROACH_STEP * (len(Approach) - list(Approach).index(fix.approach)) - _ORDER_STEP * order
        if settings.symbolic_check:
            if reason := redundancy(fix, accepted) or symbolic.objection(finding, fix):
                rejections.append(Rejection(fix, "Symbolic Check", reason))
                continue
            score += _CHECK_PASSED
        if judge and settings.semantic_check and fix.change.edits and unjudged is None:
            try:
                if reason := judge(finding, fix):
                    rejections.append(Rejection(fix, "Semantic Check", reason))
                    continue
                score += _CHECK_PASSED
            except StorygateError as error:
                unjudged = error.message
        accepted.append(replace(fix, score=score))
    return Proposal(finding, tuple(sorted(accepted, key=lambda fix: -fix.score)), tuple(rejections), unjudged)
