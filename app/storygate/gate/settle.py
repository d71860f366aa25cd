"""From everything that the rules raised to what the writer sees: one finding per cause, less the dismissed."""

from collections.abc import Hashable, Iterable, Sequence
from dataclasses import replace

from storygate.gate.inputs import Placed
from storygate.gate.registry import rules
from storygate.story.canon import Dismissal
from storygate.story.claims import Attribute, Source
from storygate.story.findings import Finding, Kind, Severity

_RANK = {Severity.ERROR: 0, Severity.WARNING: 1, Severity.HINT: 2}
_RULES_AT_ONE_PLACE = 8


def sift(findings: Iterable[Finding], placed: Sequence[Placed]) -> tuple[list[Finding], list[Finding]]:
    """One chapter's findings in order, as (kept, dismissed). Where two rules see one slip, the surer speaks."""
    dismissals = [(span, decision.clash) for span, decision in placed if isinstance(decision, Dismissal)]
    distinct: list[Finding] = []
    for finding in sorted(findings, key=lambda finding: (finding.span.start, _precedence(finding))):
        if not any(_same_slip(other, finding) for other in distinct[-_RULES_AT_ONE_PLACE:]):
            distinct.append(finding)
    kept: list[Finding] = []
    dismissed: list[Finding] = []
    for finding in distinct:
        hidden = any(
            clash == finding.clash and (span == finding.span or span.overlaps(finding.span))
            for span, clash in dismissals
        )
        (dismissed if hidden else kept).append(finding)
    return kept, dismissed


def cause(finding: Finding) -> Hashable:
    claim = finding.claim
    if not finding.against:
        return finding.rule, claim.key, claim.span, finding.message
    # Whatever the dead do, and whoever uses what is gone, the cause is the same.
    value = None if claim.attribute in (Attribute.PRESENT, Attribute.USE) else claim.value
    return finding.rule, claim.subject, claim.slot, value, finding.against[0].span


def fold(findings: Iterable[Finding]) -> tuple[Finding, ...]:
    """Puts later findings under the first with the same cause."""
    groups: dict[Hashable, list[Finding]] = {}
    for finding in findings:
        groups.setdefault(cause(finding), []).append(finding)
    limits = {rule.id: rule.intended_after for rule in rules() if rule.intended_after}
    folded = []
    for group in groups.values():
        if len(group) >= limits.get(group[0].rule, len(group) + 1):
            group = [replace(finding, severity=Severity.HINT) for finding in group]
        folded.append(replace(group[0], repeats=tuple(group[1:])) if len(group) > 1 else group[0])
    return tuple(folded)


def _precedence(finding: Finding) -> tuple[int, bool, bool]:
    """The surer first. A lock says more than the rule behind it, and a date or a promise more than a bare number."""
    return _RANK[finding.severity], finding.rule != "R8", finding.kind is Kind.QUANTITY


def _same_slip(first: Finding, second: Finding) -> bool:
    one, other = first.claim, second.claim
    if one.source is Source.WRITER or not one.span.overlaps(other.span):
        return False
    return one.key[1:] == other.key[1:] or bool(one.focus and other.focus and one.focus.overlaps(other.focus))
