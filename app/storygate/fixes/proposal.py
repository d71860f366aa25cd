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

_APPROACH_STEP = 3.0
_CHECK_PASSED = 1.0
_ORDER_STEP = 0.1


def candidates(finding: Finding, report: Report) -> Iterator[Fix]:
    story = report.story
    yield from patches(finding, story)
    yield from substitutions(finding, story)
    yield from bridges(finding, report)
    yield from earlier_substitution(finding, story.book)
    yield from canon_changes(finding, story)


def propose(finding: Finding, report: Report, checker: Checker) -> Proposal:
    """The symbolic check. `checker` is the one that made the report, and is used from its own thread."""
    checking = report.story.decisions.single(FixSettings).symbolic_check
    symbolic = SymbolicCheck(report, checker)
    accepted: list[Fix] = []
    rejections = []
    for order, fix in enumerate(candidates(finding, report)):
        if checking and (reason := redundancy(fix, accepted) or symbolic.objection(finding, fix.change)):
            rejections.append(Rejection(fix, "Symbolic Check", reason))
        else:
            preference = _APPROACH_STEP * (len(Approach) - list(Approach).index(fix.approach)) - _ORDER_STEP * order
            accepted.append(replace(fix, score=preference + _CHECK_PASSED * checking))
    return Proposal(finding, _best_first(accepted), tuple(rejections))


def judged(proposal: Proposal, judge: Judge) -> Proposal:
    """The semantic check, on the text fixes that passed the symbolic one. It is slow, and needs no checker."""
    accepted = []
    rejections = list(proposal.rejections)
    try:
        for fix in proposal.fixes:
            if not fix.change.edits:
                accepted.append(fix)
            elif reason := judge(proposal.finding, fix):
                rejections.append(Rejection(fix, "Semantic Check", reason))
            else:
                accepted.append(replace(fix, score=fix.score + _CHECK_PASSED))
    except StorygateError as error:
        return replace(proposal, unjudged=error.message)
    return Proposal(proposal.finding, _best_first(accepted), tuple(rejections))


def _best_first(fixes: list[Fix]) -> tuple[Fix, ...]:
    return tuple(sorted(fixes, key=lambda fix: -fix.score))
